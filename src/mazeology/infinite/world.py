"""The nested maze itself.

A zone is a backtracker maze of `side` × `side` cells. A cell of level 0 is a cell that one walks
in; a cell of level n + 1 is a whole zone of level n. Each passage between two such cells is one
door in the wall between the two zones, at a place that a hash decides.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from hashlib import blake2b
from itertools import product

from mazeology.maze.errors import OptionError
from mazeology.maze.generators import MAX_SEED, Recipe
from mazeology.maze.model import Maze
from mazeology.maze.numbers import as_whole, as_wholes
from mazeology.maze.shapes import make_grid
from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST, SquareGrid
from mazeology.maze.work import Work, finish

ZONE_SIDE = 100
GIANT_LEVELS = 6
MAX_DIGITS = 1000
CACHED_ZONES = 256

Place = tuple[int, int]
Mapper = Callable[[Callable[[int], bytes], Iterable[int]], Iterator[bytes]]
"""Something that works as `map` does, such as a process pool's."""

STEPS = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}

_TOO_FAR = 10**MAX_DIGITS
_WITHOUT_GAPS = {NORTH: 0b1110, SOUTH: 0b1011}


def opposite(side: int) -> int:
    return side ^ 2


def _carve_zone(grid: SquareGrid, seed: int) -> bytes:
    sides = bytearray(Recipe(grid, "backtracker", seed).carve().sides)
    sides[0] &= _WITHOUT_GAPS[NORTH]
    sides[-1] &= _WITHOUT_GAPS[SOUTH]
    return bytes(sides)


class World:
    """Giant, with six levels, or with `levels=None` the maze that has no end.

    Only tests have a use for other `levels` and for another `side`.
    """

    def __init__(self, seed: int, levels: int | None = None, side: int = ZONE_SIDE) -> None:
        if (number := as_whole(seed)) is None or not 0 <= number <= MAX_SEED:
            raise OptionError(f"A seed is a whole number from 0 to {MAX_SEED}.")
        self.seed, self.levels, self.side = number, levels, side
        self.grid = SquareGrid(side, side)
        self.width: int | None = None if levels is None else side**levels
        self.zone = lru_cache(CACHED_ZONES)(self._carve)

    @classmethod
    def giant(cls, seed: int) -> "World":
        """The maze of 10¹² × 10¹² cells."""
        return cls(seed, GIANT_LEVELS)

    def check(self, x: int, y: int) -> Place:
        """A place, if the world has it."""
        if (place := as_wholes((x, y))) is None or min(place) < 0:
            raise OptionError("A position is two whole numbers, neither of them negative.")
        x, y = place
        if max(x, y) >= _TOO_FAR:
            raise OptionError(f"A position has at most {MAX_DIGITS:,} digits.")
        if self.width is not None and max(x, y) >= self.width:
            raise OptionError(f"That is outside Giant, whose last cell is {self.width - 1:,}.")
        return x, y

    def _hash(self, what: str, level: int, x: int, y: int) -> int:
        text = f"{what} {self.seed:x} {level:x} {x:x} {y:x}"
        return int.from_bytes(blake2b(text.encode(), digest_size=8).digest())

    def _carve(self, level: int, x: int, y: int) -> bytes:
        """The open sides of a zone's cells, without its doors."""
        return _carve_zone(self.grid, self._hash("zone", level, x, y))

    def door(self, level: int, x: int, y: int, side: int) -> int:
        """The cell of a zone in which its door on one side is, if it has a door there."""
        # Two neighbours name their shared wall alike: as the west or north one of the later zone.
        wall = "west" if side in (EAST, WEST) else "north"
        along = self._hash(wall, level, x + (side == EAST), y + (side == SOUTH)) % self.side
        across = self.side - 1 if side in (EAST, SOUTH) else 0
        return along * self.side + across if wall == "west" else across * self.side + along

    def is_open(self, level: int, x: int, y: int, side: int) -> bool:
        """Whether a cell of a level has a passage on one side.

        At a zone's edge that needs the cell to be at the door, and the zone to be open on that
        side one level up. The first is cheap and rarely so, and no maze is carved to learn it.
        """
        dx, dy = STEPS[side]
        while level != self.levels:
            (x, column), (y, row) = divmod(x, self.side), divmod(y, self.side)
            cell = row * self.side + column
            if 0 <= column + dx < self.side and 0 <= row + dy < self.side:
                return bool(self.zone(level, x, y)[cell] >> side & 1)
            if min(x + dx, y + dy) < 0 or cell != self.door(level, x, y, side):
                return False
            level += 1
        return False

    def doors(self, level: int, x: int, y: int) -> Iterator[tuple[int, int]]:
        """A zone's doors, each as its side and its cell."""
        for side in STEPS:
            if self.is_open(level + 1, x, y, side):
                yield side, self.door(level, x, y, side)

    def zone_with_doors(self, level: int, x: int, y: int) -> bytearray:
        """The open sides of a zone's cells, doors included."""
        sides = bytearray(self.zone(level, x, y))
        for side, cell in self.doors(level, x, y):
            sides[cell] |= 1 << side
        return sides

    def window(self, x: int, y: int, width: int, height: int) -> Maze:
        """The cells from (x, y) rightward and down, as a maze with no goal."""
        return finish(self.cutting(x, y, width, height))

    def zones_in(self, x: int, y: int, width: int, height: int) -> int:
        """How many zones a window meets. Each is carved whole, however little of it shows."""
        (x, y), (width, height) = self.check(x, y), make_grid("square", (width, height)).size
        if self.width is not None and max(x + width, y + height) > self.width:
            raise OptionError(
                f"That window reaches outside Giant, whose last cell is {self.width - 1:,}."
            )
        side = self.side
        return ((x % side + width - 1) // side + 1) * ((y % side + height - 1) // side + 1)

    def cutting(
        self, x: int, y: int, width: int, height: int, mapper: Mapper | None = None
    ) -> Work[Maze]:
        """`window` in slices. Passages that leave the window are gaps in its border.

        With a `mapper`, that carves the zones, and none is cached.
        """
        count, grid = self.zones_in(x, y, width, height), make_grid("square", (width, height))
        (x, y), (width, height), side = self.check(x, y), grid.size, self.side
        spans = list(product(_spans(y, height, side), _spans(x, width, side)))
        places = ((across[0], down[0]) for down, across in spans)
        if mapper:
            seeds = (self._hash("zone", 0, *place) for place in places)
            zones = mapper(partial(_carve_zone, self.grid), seeds)
        else:
            zones = (self.zone(0, *place) for place in places)
        sides = bytearray(grid.cells)
        for done, ((zone_y, rows, top), (zone_x, columns, left)) in enumerate(spans):
            zone = bytearray(next(zones))
            for way in STEPS:
                cell = self.door(0, zone_x, zone_y, way)
                is_in_sight = cell // side in rows and cell % side in columns
                if is_in_sight and self.is_open(1, zone_x, zone_y, way):
                    zone[cell] |= 1 << way
            for n, row in enumerate(rows, top):
                start, source = n * width + left, row * side + columns.start
                sides[start : start + len(columns)] = zone[source : source + len(columns)]
            yield done / count
        return Maze(grid, bytes(sides), 0, ())


def _spans(start: int, length: int, side: int) -> Iterator[tuple[int, range, int]]:
    """Along one axis, each zone that a window meets: its cells there, and where they come."""
    zone, first = divmod(start, side)
    done = 0
    while done < length:
        cells = range(first, min(side, first + length - done))
        yield zone, cells, done
        zone, first, done = zone + 1, 0, done + len(cells)
