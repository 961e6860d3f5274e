"""The route, as a lazy stream from any cell."""

from collections.abc import Iterator
from typing import NamedTuple

from mazeology.infinite.crossing import Crossing, cross, entry_after, way_out_of_corner
from mazeology.infinite.world import Place, World
from mazeology.maze.work import Work, finish

# The mean number of cells in a crossing of a real zone. docs/infinite.md has the method.
MEAN_CROSSING = 1580


class Leg(NamedTuple):
    """A crossing at level 0, and for each cell of its zone, 1 if the search reached it."""

    crossing: Crossing
    reached: bytearray


def _ancestors(world: World, x: int, y: int) -> list[tuple[Place, int]]:
    """At each level, the zone that holds a place and its cell there, up to one at the origin."""
    chain: list[tuple[Place, int]] = []
    while not chain or x or y:
        (x, column), (y, row) = divmod(x, world.side), divmod(y, world.side)
        chain.append(((x, y), row * world.side + column))
    return chain


class Journey:
    """The one way from a cell to Giant's goal, or out to infinity.

    It works like an odometer. Each level has a crossing and a place on it; when one runs out,
    the level above moves on by a cell, and that cell is the next zone to cross.
    """

    def __init__(self, world: World, x: int = 0, y: int = 0) -> None:
        self.world = world
        self._start = _ancestors(world, *world.check(x, y))
        if world.levels is not None:
            self._start += [((0, 0), 0)] * (world.levels - len(self._start))
        self._crossings: dict[int, Crossing] = {}
        self._places: dict[int, int] = {}
        self._has_begun = False

    def planning(self) -> Work[None]:
        """Solve the outer levels, from the outermost inward. Far from the origin there are many."""
        top = len(self._start) - 1
        for level in range(top, 0, -1):
            if level not in self._crossings:
                self._begin(level)
                yield 1 - level / (top + 1)

    def next_leg(self, *, watched: bool = True) -> Leg | None:
        """The way across the next zone, or None once Giant's goal has been reached."""
        finish(self.planning())
        reached = bytearray(self.world.grid.cells) if watched else None
        if not self._has_begun:
            self._has_begun = True
            self._begin(0, reached)
        elif self._crossings[0].way_out is None:
            return None
        else:
            self._move_on(reached)
        return Leg(self._crossings[0], reached or bytearray())

    def __iter__(self) -> Iterator[Place]:
        """Every cell from here on."""
        while leg := self.next_leg(watched=False):
            for index in range(len(leg.crossing.path)):
                yield leg.crossing.place(index, self.world.side)

    def steps_beyond(self, mean_crossing: float = MEAN_CROSSING) -> float:
        """An estimate of the steps to Giant's goal that come after the present leg.

        Each level's remaining cells are known. A cell of level n is crossed in about
        `mean_crossing` ** n steps, which is not.
        """
        levels = (level for level in self._crossings if level)
        left = {
            level: len(self._crossings[level].path) - 1 - self._places[level] for level in levels
        }
        return sum(cells * mean_crossing**level for level, cells in left.items())

    def _way_out(self, level: int) -> int | None:
        above = self._crossings.get(level + 1)
        if above is None:
            return way_out_of_corner(self.world, level)
        return above.way_on(self._places[level + 1], self.world.side)

    def _begin(self, level: int, reached: bytearray | None = None) -> None:
        zone, cell = self._start[level] if level < len(self._start) else ((0, 0), 0)
        self._crossings[level] = cross(self.world, level, zone, cell, self._way_out(level), reached)
        self._places[level] = 0

    def _move_on(self, reached: bytearray | None) -> None:
        level = 1
        while level in self._places and self._places[level] + 1 == len(self._crossings[level].path):
            level += 1
        if level not in self._places:
            self._begin(level)
        self._places[level] += 1
        for below in range(level - 1, -1, -1):
            zone = self._crossings[below + 1].place(self._places[below + 1], self.world.side)
            way_in = self._crossings[below].way_out or 0
            entry = entry_after(self.world, below, zone, way_in)
            way_out = self._way_out(below)
            watch = None if below else reached
            self._crossings[below] = cross(self.world, below, zone, entry, way_out, watch)
            self._places[below] = 0
