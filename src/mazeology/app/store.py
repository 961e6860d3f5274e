"""The save while the page is open."""

from collections.abc import Callable
from typing import TypedDict

from mazeology.app.save import SAVE, is_worth_protecting, read_save, write_save
from mazeology.app.schema import Json, checksum

Change = Callable[[Json], object]

_DAMAGED = "Your save was damaged. What could be read is kept, and the original is set aside."
_LATER = "Your save is from a later version, so it is left alone. Nothing new is saved here."


class Offer(TypedDict):
    """What the shell is to store."""

    write: str | None
    setAside: bool
    """Whether the stored save must be copied first, as it is damaged."""
    originals: dict[str, str]
    """Drawings and journals that failed, by the names to keep them under."""
    persist: bool
    """Whether there is enough to lose for asking the browser to keep it."""


class Store:
    """The save, and the changes to it that storage does not have yet.

    Another tab may write at any time. So a change is a function, which is applied again to
    whatever is found in storage until the shell confirms that it has been written.
    """

    def __init__(self) -> None:
        self.data: Json = read_save(None).data
        self.notices: list[str] = []
        self.on_reset: list[Callable[[], None]] = []
        # What could not be used, by the names under which the shell is to set it aside.
        self.originals: dict[str, str] = {}
        self._changes: list[Change] = []
        self._offered = 0
        self._stored: str | None = None
        self._state = "valid"

    @property
    def settings(self) -> Json:
        return self.data["settings"]

    @property
    def is_read_only(self) -> bool:
        return self._state == "later"

    def change(self, change: Change) -> None:
        """Make a change. It must do no harm if it is applied twice."""
        change(self.data)
        self._changes.append(change)

    def set_aside(self, text: str, notice: str) -> None:
        """Have the shell store something that failed, as it was found, and tell the player."""
        if (name := checksum(text)) not in self.originals:
            self.originals[name] = text
            self.notices.append(notice)

    def copy(self) -> "Store":
        """A store on which changes can be tried."""
        trial = Store()
        trial.data = read_save(write_save(self.data)).data
        return trial

    def adopt(self, trial: "Store") -> None:
        """Make the changes that were tried on a copy."""
        for change in trial._changes:
            self.change(change)

    def sync(self, stored: str | None) -> Offer:
        """Take in what storage holds. Say what to write there, and what to set aside first."""
        if stored != self._stored:
            self._stored = stored
            self.data, state = read_save(stored)
            if state != "valid" and state != self._state:
                self.notices.append(_LATER if state == "later" else _DAMAGED)
            self._state = state
            for change in self._changes:
                change(self.data)
        damaged = self._state in ("damaged", "foreign")
        wanted = not self.is_read_only and (damaged or self._changes or self.originals)
        self._offered = len(self._changes)
        return {
            "write": write_save(self.data) if wanted else None,
            "setAside": damaged,
            "originals": self.originals,
            "persist": is_worth_protecting(self.data),
        }

    def written(self, text: str) -> None:
        """The shell has stored what the last `sync` offered."""
        del self._changes[: self._offered]
        self.originals = {}
        self._offered, self._stored, self._state = 0, text, "valid"

    def reset(self) -> None:
        def erase(data: Json) -> None:
            data.clear()
            data.update(SAVE.read({}))

        self.change(erase)
        for forget in self.on_reset:
            forget()
