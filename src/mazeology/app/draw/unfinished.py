"""Keeping the open drawing in the save, and bringing others back with Resume."""

from mazeology.app.draw import drawings
from mazeology.app.draw.attempt import Attempt
from mazeology.app.draw.view import check_showable
from mazeology.app.schema import Json, checksum
from mazeology.app.store import Store


class Unfinished:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._resumed: tuple[Attempt, Json, str] | None = None
        # The names of the drawings that Resume has gone through since a maze was last opened.
        self._visited: list[str] = []

    @property
    def _drawings(self) -> list[Json]:
        saved: list[Json] = self._store.data["draw"]["unfinished"]
        return saved

    def named(self, name: str) -> Json:
        return next((drawing for drawing in self._drawings if drawing["id"] == name), None)

    def next_after(self, attempt: Attempt) -> Json:
        """The drawing that Resume offers: this maze's first, then the newest, each in its turn."""

        def turn(drawing: Json) -> tuple[int, bool, float]:
            name, is_here = drawing["id"], drawings.is_same_maze(drawing, attempt.state)
            visit = self._visited.index(name) if name in self._visited else -1
            return visit, not is_here, -drawing.get("progress", 0) if is_here else 0

        others = [each for each in reversed(self._drawings) if each["id"] != attempt.state["id"]]
        return min(others, key=turn, default=None)

    def start_over(self) -> None:
        """Offer every drawing afresh."""
        self._visited = []

    def resume(self, drawing: Json, new_name: str, leaving: Attempt) -> Attempt | None:
        """Open a drawing, or set it aside if that fails.

        Another tab may have it too, so changing it will make a new one.
        """
        try:
            attempt = Attempt.restore(drawing)
            check_showable(attempt)
        except Exception:
            drawings.set_aside(self._store, drawing)
            return None
        left = leaving.state["id"]
        self._visited = [*(name for name in self._visited if name != left), left]
        self._resumed = attempt, drawing, new_name
        return attempt

    def keep(self, attempt: Attempt) -> None:
        """Store the attempt if it is unfinished, and otherwise see that it is not stored."""
        if self._resumed and self._resumed[0] is attempt:
            _, drawing, new_name = self._resumed
            if attempt.editor.actions() == drawing["done"]:
                return
            attempt.state["id"], self._resumed = new_name, None
            drawings.remove(self._store, drawing["id"], drawing["done"])
        name = attempt.state["id"]
        if attempt.editor.is_worth_keeping and not attempt.won:
            drawings.add(self._store, attempt.stored())
        elif self.named(name):
            drawings.remove(self._store, name)
            # An import may bring the drawing back, and the board must not then overwrite it.
            attempt.state["id"] = checksum(name)
