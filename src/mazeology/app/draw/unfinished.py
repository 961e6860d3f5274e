"""The drawings in the save that Resume can bring back."""

from mazeology.app.draw import records
from mazeology.app.draw.attempt import Attempt
from mazeology.app.schema import Json
from mazeology.app.store import Store


class Unfinished:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._resumed: tuple[Attempt, Json, str] | None = None

    @property
    def _drawings(self) -> list[Json]:
        drawings: list[Json] = self._store.data["draw"]["unfinished"]
        return drawings

    def next_after(self, attempt: Attempt) -> Json:
        """The newest drawing but this one; or, from an older one, the next older."""
        names = [drawing["id"] for drawing in self._drawings]
        if attempt.state["id"] not in names:
            return self._drawings[-1] if names else None
        return self._drawings[names.index(attempt.state["id"]) - 1] if len(names) > 1 else None

    def resume(self, drawing: Json, new_name: str) -> Attempt:
        """Open a drawing. Another tab may have it too, so changing it will make a new one."""
        attempt = Attempt.restore(drawing)
        self._resumed = attempt, drawing, new_name
        return attempt

    def keep(self, attempt: Attempt) -> None:
        """Store the attempt if it is unfinished, and otherwise see that it is not stored."""
        if self._resumed and self._resumed[0] is attempt:
            _, drawing, new_name = self._resumed
            if attempt.sheet.actions() == drawing["done"]:
                return
            attempt.state["id"], self._resumed = new_name, None
            self.forget(drawing["id"], drawing["done"])
        if attempt.sheet.is_worth_keeping and not attempt.won:
            records.add(self._store, "unfinished", [attempt.stored()])
        elif any(drawing["id"] == attempt.state["id"] for drawing in self._drawings):
            self.forget(attempt.state["id"])

    def forget(self, name: str, done: Json = None) -> None:
        """Drop a drawing; with `done`, only if it has got no further than that."""

        def change(data: Json) -> None:
            drawings = data["draw"]["unfinished"]
            drawings[:] = [d for d in drawings if d["id"] != name or done not in (None, d["done"])]

        self._store.change(change)
