"""The journeys in the save, and the one place that has been jumped to and not yet walked from."""

from contextlib import suppress
from itertools import count

from mazeology.app.infinite.place import Position, from_record
from mazeology.app.save.infinite import INFINITE
from mazeology.app.schema import Json
from mazeology.app.store import Store
from mazeology.maze.errors import OptionError


def _existing(records: list[Json]) -> list[Position]:
    places = []
    for record in reversed(records):
        with suppress(OptionError):
            places.append(from_record(record))
    return places


class Journeys:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def walked(self) -> list[Position]:
        """The journeys, the latest first."""
        return _existing(self._store.data["infinite"]["places"])

    @property
    def jumped(self) -> list[Position]:
        """The place that was jumped to, if the walker was last there."""
        return _existing(self._store.data["infinite"]["jumps"])

    def find(self, place: Position) -> Position | None:
        """How far the journey that a place is on has come in the save."""
        return next((each for each in self.walked if each.journey == place.journey), None)

    def branch(self, place: Position, stem: str) -> Position:
        """The place, on a new journey. Each page has its own `stem`, so no two pick one name."""
        taken = {each.name for each in self.walked}
        return place._replace(name=next(n for i in count() if (n := f"{stem}x{i}") not in taken))

    def keep(self, place: Position) -> None:
        """Save where the walker is. A place with no steps to it pushes no journey out."""

        def change(data: Json) -> None:
            walked, jumped = ([place.record()], []) if place.steps else ([], [place.record()])
            data["infinite"] = INFINITE.merge(data["infinite"], {"places": walked})
            data["infinite"]["jumps"] = jumped

        self._store.change(change)
