"""The walls in a picture, as the exact reader or the photo reader has them.

Both give the review the same things, in the pixels of the working copy.
"""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from mazeology.app.opening.frame import Frame
from mazeology.app.opening.types import Place
from mazeology.formats.opened import Lattice, Opened
from mazeology.formats.photo import Doubt, Walls, joining
from mazeology.formats.planes import Box, number, table
from mazeology.formats.tiles import as_tiles, terrain_of
from mazeology.maze.errors import MazeError
from mazeology.maze.search import searching
from mazeology.maze.work import Work

FLOOR, WALL = 1, 2
"""The values in an overlay, which has a byte for each pixel. It is 0 outside the maze."""

SHARED_CONSTANTS = {"OVERLAY_FLOOR": FLOOR, "OVERLAY_WALL": WALL}

_GUESSED = "Nothing marks the ends. Drag them if they are in the wrong places."
_TILE_TO_OVERLAY = table({b"\0": WALL}, FLOOR)


class Joined(NamedTuple):
    """A reading with its ends in place, and whether a route joins them."""

    reading: "PhotoReading | ExactReading"
    has_route: bool
    doubts: Sequence[Doubt] = ()


@dataclass(frozen=True)
class PhotoReading:
    walls: Walls
    start: Place | None
    goal: Place | None

    @property
    def source(self) -> object:
        """What the overlay is made from."""
        return self.walls

    @property
    def measures(self) -> tuple[Box, float, float]:
        """The maze's box, and the widths of a corridor and of a wall."""
        return self.walls.box, self.walls.corridor, self.walls.wall

    @property
    def cells(self) -> float:
        """About how many the maze will have."""
        walls = self.walls
        return len(walls.floor | walls.ink) / (walls.corridor + walls.wall) ** 2

    @property
    def is_light(self) -> bool:
        return self.walls.light_walls

    @property
    def notes(self) -> Sequence[str]:
        return self.walls.notes

    def joining(self, start: Place, goal: Place) -> Work[Joined]:
        route = yield from joining(self.walls, start, goal)
        reading = PhotoReading(route.walls, route.start, route.goal)
        return Joined(reading, bool(route.points), route.doubts)

    def overlay(self) -> bytes:
        ink, floor = self.walls.ink, self.walls.floor - self.walls.ink
        both = WALL * number(ink.plane()) + FLOOR * number(floor.plane())
        return both.to_bytes(ink.width * ink.height, "little")

    def building(self) -> Work[Opened]:
        from mazeology.formats.corridors import tracing

        if not (self.start and self.goal):
            raise MazeError("Place the dot and the ring first.")
        return Opened((yield from tracing(self.walls, self.start, self.goal)).maze, "picture")


@dataclass(frozen=True)
class ExactReading:
    """A square maze, and the `lattice` on which it lies in the working copy."""

    opened: Opened
    frame: Frame
    lattice: Lattice
    start: Place | None
    goal: Place | None
    is_light: bool = False

    @classmethod
    def of(cls, opened: Opened, lattice: Lattice, frame: Frame, green: bytes) -> "ExactReading":
        """`lattice` is in the crop's own pixels, and `green` is a plane of the working copy."""
        xs = [x * frame.width / frame.crop.width for x in lattice.xs]
        ys = [y * frame.height / frame.crop.height for y in lattice.ys]
        lattice, maze = Lattice(xs, ys), opened.maze
        start, goal = lattice.points(maze, [maze.start, maze.goal])
        reading = cls(opened, frame, lattice, start, goal)
        pixels = list(zip(reading.overlay()[::101], green[::101], strict=True))
        wall, floor = ([grey for part, grey in pixels if part == each] for each in (WALL, FLOOR))
        return replace(reading, is_light=sum(wall) * len(floor) > sum(floor) * len(wall))

    @property
    def source(self) -> object:
        return self.lattice

    @property
    def measures(self) -> tuple[Box, float, float]:
        (columns, rows), pitch = map(self._edges, self.lattice), self.lattice.corridor
        box = Box(round(columns[0]), round(rows[0]), round(columns[-1]), round(rows[-1]))
        return box, pitch, pitch if self.opened.maze.tiles else self._thickness

    @property
    def cells(self) -> float:
        # Walls and cells take turns in a tile map.
        return self.opened.maze.grid.cells / (4 if self.opened.maze.tiles else 1)

    @property
    def notes(self) -> Sequence[str]:
        if self.opened.ends_contradicted:
            return []
        return [_GUESSED] if self.opened.ends_guessed else self.opened.notes

    def joining(self, start: Place, goal: Place) -> Work[Joined]:
        maze = self.opened.maze
        first, last = (self.lattice.cell_at(maze, end) for end in (start, goal))
        maze = replace(maze, start=first, goals=maze.goals if last == maze.goal else (last,))
        solution = yield from searching(maze)
        start, goal = self.lattice.points(maze, [first, last])
        moved = replace(self, opened=replace(self.opened, maze=maze), start=start, goal=goal)
        return Joined(moved, solution.solved)

    def overlay(self) -> bytes:
        maze = as_tiles(self.opened.maze)
        tiles, (across, down) = terrain_of(maze).translate(_TILE_TO_OVERLAY), maze.grid.size
        columns, rows = map(self._edges, self.lattice)
        # The tiles are counted from 1, with a blank on each side.
        stretch = itemgetter(*(bisect(columns, x + 0.5) for x in range(self.frame.width)))
        shown = [bisect(rows, y + 0.5) for y in range(self.frame.height)]
        lines = {
            row: bytes(stretch(b"\0" + tiles[(row - 1) * across : row * across] + b"\0"))
            for row in set(shown) - {0, down + 1}
        }
        blank = bytes(self.frame.width)
        return b"".join(lines.get(row, blank) for row in shown)

    def building(self) -> Work[Opened]:
        yield 1.0
        return self.opened

    @property
    def _thickness(self) -> float:
        return max(1.0, self.lattice.corridor / 7)

    def _edges(self, middles: Sequence[float]) -> list[float]:
        """Where tiles meet along one axis. In a maze of cells, each wall is a thin tile."""
        inner, half = [(a + b) / 2 for a, b in pairwise(middles)], self.lattice.corridor / 2
        lines = [middles[0] - half, *inner, middles[-1] + half]
        if self.opened.maze.tiles:
            return lines
        return sorted(line + side * self._thickness / 2 for line in lines for side in (-1, 1))
