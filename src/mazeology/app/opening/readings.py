"""The walls in a picture, as the exact reader or the photo reader has them.

Both give the review the same things, in the pixels of the working copy.
"""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from mazeology.app.opening.frame import Frame
from mazeology.app.opening.types import Place
from mazeology.formats.corridors import tracing
from mazeology.formats.opened import Lattice, Opened
from mazeology.formats.photo import Doubt, Walls, joining
from mazeology.formats.planes import Box, number, rows_of, table
from mazeology.formats.tiles import as_tiles, terrain_of
from mazeology.maze.errors import MazeError
from mazeology.maze.grid import Cell
from mazeology.maze.model import Maze
from mazeology.maze.search import searching
from mazeology.maze.work import Work

FLOOR, WALL = 1, 2
"""The values in an overlay, which has a byte for each pixel. It is 0 outside the maze."""

SHARED_CONSTANTS = {"OVERLAY_FLOOR": FLOOR, "OVERLAY_WALL": WALL}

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
        if not (self.start and self.goal):
            raise MazeError("Place the dot and the ring first.")
        return Opened((yield from tracing(self.walls, self.start, self.goal)).maze, "picture")


@dataclass(frozen=True)
class ExactReading:
    """A square maze whose columns and rows have their middles at `xs` and `ys`."""

    opened: Opened
    frame: Frame
    xs: Sequence[float]
    ys: Sequence[float]
    is_light: bool

    @classmethod
    def of(cls, opened: Opened, lattice: Lattice, frame: Frame, green: bytes) -> "ExactReading":
        """`lattice` is in the crop's own pixels, and `green` is a plane of the working copy."""
        xs = [x * frame.width / frame.crop.width for x in lattice.xs]
        ys = [y * frame.height / frame.crop.height for y in lattice.ys]
        reading = cls(opened, frame, xs, ys, is_light=False)
        pixels = list(zip(reading.overlay()[::101], green[::101], strict=True))
        wall, floor = ([grey for part, grey in pixels if part == each] for each in (WALL, FLOOR))
        return replace(reading, is_light=sum(wall) * len(floor) > sum(floor) * len(wall))

    @property
    def source(self) -> object:
        return self.xs

    @property
    def start(self) -> Place:
        return self._middle(self.opened.maze.start)

    @property
    def goal(self) -> Place:
        return self._middle(self.opened.maze.goal)

    @property
    def measures(self) -> tuple[Box, float, float]:
        columns, rows = self._edges(self.xs), self._edges(self.ys)
        box = Box(round(columns[0]), round(rows[0]), round(columns[-1]), round(rows[-1]))
        return box, self._pitch, self._pitch if self.opened.maze.tiles else self._thickness

    @property
    def notes(self) -> Sequence[str]:
        return self.opened.notes

    def joining(self, start: Place, goal: Place) -> Work[Joined]:
        maze = self.opened.maze
        first, last = self._nearest(start), self._nearest(goal)
        maze = replace(maze, start=first, goals=maze.goals if last == maze.goal else (last,))
        solution = yield from searching(maze)
        return Joined(replace(self, opened=replace(self.opened, maze=maze)), solution.solved)

    def overlay(self) -> bytes:
        maze: Maze = as_tiles(self.opened.maze)
        width, height = self.frame.width, self.frame.height
        across, down = _spans(self._edges(self.xs), width), _spans(self._edges(self.ys), height)
        tiles = rows_of(terrain_of(maze).translate(_TILE_TO_OVERLAY), maze.grid.size[0])
        lines = [
            b"".join(bytes([part]) * span for part, span in zip((0, *row, 0), across, strict=True))
            for row in tiles
        ]
        blank = bytes(width)
        return b"".join(line * n for line, n in zip((blank, *lines, blank), down, strict=True))

    def building(self) -> Work[Opened]:
        yield 1.0
        return self.opened

    @property
    def _pitch(self) -> float:
        longer = max(self.xs, self.ys, key=len)
        return (longer[-1] - longer[0]) / (len(longer) - 1) if len(longer) > 1 else self.xs[0]

    @property
    def _thickness(self) -> float:
        return max(1.0, self._pitch / 7)

    def _edges(self, middles: Sequence[float]) -> list[float]:
        """Where tiles meet along one axis. In a maze of cells, each wall is a thin tile."""
        inner = [(a + b) / 2 for a, b in pairwise(middles)]
        lines = [middles[0] - self._pitch / 2, *inner, middles[-1] + self._pitch / 2]
        if self.opened.maze.tiles:
            return lines
        return [line + side * self._thickness / 2 for line in lines for side in (-1, 1)]

    def _middle(self, cell: Cell) -> Place:
        y, x = divmod(cell, len(self.xs))
        return self.xs[x], self.ys[y]

    def _nearest(self, place: Place) -> Cell:
        """The cell at a place, or in a tile map the nearest open tile."""
        maze = self.opened.maze
        if maze.tiles:
            free = (tile for tile, kind in enumerate(terrain_of(maze)) if kind)
            return min(free, key=lambda tile: abs(complex(*self._middle(tile)) - complex(*place)))
        x, y = (
            bisect([(a + b) / 2 for a, b in pairwise(middles)], at)
            for middles, at in zip((self.xs, self.ys), place, strict=True)
        )
        return y * len(self.xs) + x


def _spans(edges: Sequence[float], length: int) -> list[int]:
    """The pixels before the first edge, between each pair, and after the last."""
    stops = [0, *(min(length, max(0, round(edge))) for edge in edges), length]
    return [max(0, b - a) for a, b in pairwise(sorted(stops))]
