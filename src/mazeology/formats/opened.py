"""What every reader is given and gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import dist
from typing import NamedTuple, Protocol

from mazeology.maze.errors import FormatError
from mazeology.maze.grid import Cell, Point, Route
from mazeology.maze.model import Maze
from mazeology.maze.shapes import MAX_CELLS


class Limits(NamedTuple):
    """The most that a reader takes on."""

    cells: int
    tiles: int
    bytes: int
    pixels: int

    def check_size(self, width: int, height: int, *, tiles: bool) -> None:
        """Refuse a square maze that is too large."""
        most, unit = (self.tiles, "tiles") if tiles else (self.cells, "cells")
        if width * height > most:
            raise FormatError(
                f"That maze is too large: it has {width:,}×{height:,} {unit}, "
                f"and the limit is {most:,}."
            )

    def check_bytes(self, count: int) -> None:
        """Refuse a file that is too large."""
        if count > self.bytes:
            raise FormatError(f"That file is too large: the limit is {self.bytes / 1e6:g} MB.")


DESKTOP = Limits(cells=MAX_CELLS, tiles=MAX_CELLS, bytes=100_000_000, pixels=100_000_000)
LAB = DESKTOP._replace(cells=1_000_000, tiles=2001 * 2001)


class Placement(Protocol):
    """How a maze lies in its picture. The middle of the first pixel is (0.5, 0.5)."""

    @property
    def corridor(self) -> float:
        """A corridor's usual width."""

    def cell_at(self, maze: Maze, pixel: Point) -> Cell:
        """The cell of the corridor that is nearest to a point."""

    def points(self, maze: Maze, route: Route) -> list[Point]:
        """A route as a line along the corridors' middles."""


class Lattice(NamedTuple):
    """A square maze's `Placement`: the middle of each column and each row, in pixels."""

    xs: Sequence[float]
    ys: Sequence[float]

    @property
    def corridor(self) -> float:
        longer = max(self, key=len)
        return (longer[-1] - longer[0]) / (len(longer) - 1) if len(longer) > 1 else longer[0]

    def cell_at(self, maze: Maze, pixel: Point) -> Cell:
        """From just outside the maze, a gap counts as nearer than it is."""
        x, y = (
            min(range(len(middles)), key=lambda n: abs(middles[n] - at))
            for middles, at in zip(self, pixel, strict=True)
        )
        width, height = len(self.xs), len(self.ys)
        off = max(abs(self.xs[x] - pixel[0]), abs(self.ys[y] - pixel[1])) / self.corridor
        floor = (maze.terrain or maze.sides) if maze.tiles else None

        def distance(cell: Cell) -> float:
            gap = off > 0.6 and any(maze.sides[cell] >> n & 1 for n in maze.grid.outer_sides(cell))
            return dist(self.points(maze, [cell])[0], pixel) - gap * self.corridor

        reach = 2
        while True:
            columns = range(max(0, x - reach), min(width, x + reach + 1))
            rows = range(max(0, y - reach), min(height, y + reach + 1))
            near = (row * width + column for row in rows for column in columns)
            cells = [cell for cell in near if not floor or floor[cell]]
            if cells or reach > width + height:
                return min(cells, key=distance, default=y * width + x)
            reach *= 2

    def points(self, maze: Maze, route: Route) -> list[Point]:
        return [(self.xs[cell % len(self.xs)], self.ys[cell // len(self.xs)]) for cell in route]


@dataclass(frozen=True)
class Opened:
    """A maze from a file.

    `notes` are sentences for the user about whatever had to be decided, and `diagonal` is the
    file's own rule for diagonal moves. Only a picture has a `placement`, which is also its
    `lattice` if it shows a clean square maze, and `doubts`, which are spots on which the route
    hangs. With `ends_guessed` nothing shows where the ends are, and with `ends_contradicted` the
    picture has gaps or marks that speak against the guess. The desktop then gives it no goals.
    """

    maze: Maze
    kind: str
    notes: list[str] = field(default_factory=list)
    diagonal: str = "none"
    lattice: Lattice | None = None
    placement: Placement | None = field(default=None, repr=False)
    is_vector: bool = False
    ends_guessed: bool = False
    ends_contradicted: bool = False
    doubts: Sequence[tuple[Point, str]] = ()
