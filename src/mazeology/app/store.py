"""The save while the page is open."""

from collections.abc import Callable

from mazeology.app.save import SAVE, read_save, write_save
from mazeology.app.schema import Json
from mazeology.maze.errors import FormatError

Change = Callable[[Json], object]

_DAMAGED = "Your save was damaged. What could be read is kept, and the original is set aside."
_LATER = "Your save is from a later version, so it is left alone. Nothing new is saved here."


class Store:
    """The save, and the changes to it that storage does not have yet.

    Another tab may write at any time. So a change is a function, which is applied again to
    whatever is found in storage until the shell confirms that it has been written.
    """

    def __init__(self) -> None:
        self.data: Json = read_save(None).data
        self.notices: list[str] = []
        self.on_reset: list[Callable[[], None]] = []
        self._changes: list[Change] = []
        self._offered = 0
        self._stored: str | None = None
        self._state = "sound"

    @property
    def settings(self) -> Json:
        return self.data["settings"]

    def change(self, change: Change) -> None:
        """Make a change. It must do no harm if it is applied twice."""
        change(self.data)
        self._changes.append(change)

    def sync(self, stored: str | None) -> Json:
        """Take in what storage holds. Say what to write there, and whether to keep a copy first."""
        if stored != self._stored:
            self._stored = stored
            self.data, state = read_save(stored)
            if state != "sound" and state != self._state:
                self.notices.append(_LATER if state == "later" else _DAMAGED)
            self._state = state
            for change in self._changes:
                change(self.data)
        damaged = self._state in ("damaged", "foreign")
        wanted = self._state != "later" and (damaged or self._changes)
        self._offered = len(self._changes)
        return {"write": write_save(self.data) if wanted else None, "setAside": damaged}

    def written(self, text: str) -> None:
        """The shell has stored what the last `sync` offered."""
        del self._changes[: self._offered]
        self._offered, self._stored, self._state = 0, text, "sound"

    def merge(self, text: str) -> None:
        """Take an exported save's settings, and the better of its records and ours."""
        theirs, state = read_save(text)
        if state == "foreign":
            raise FormatError("That file is not a Mazeology save. Nothing was changed.")
        if state == "later":
            raise FormatError("That save is from a later version. Nothing was changed.")
        self.change(lambda data: data.update(SAVE.merge(data, SAVE.read(theirs))))
        self.notices.append(
            "Save imported."
            if state == "sound"
            else "That save is damaged. Part of it was imported."
        )

    def reset(self) -> None:
        def erase(data: Json) -> None:
            data.clear()
            data.update(SAVE.read({}))

        self.change(erase)
        for forget in self.on_reset:
            forget()
