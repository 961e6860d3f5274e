"""Triangles in rows. A cell points up where x + y is even, and down where it is odd.

A single column of those would meet only at their tips, so it is a single row turned on its side.
"""

from math import floor, sqrt
from typing import ClassVar

from mazeology.maze.grid import OUTSIDE, Cell, Point
from mazeology.maze.shapes.lattice import LatticeGrid, Polygon, polygon

# In a single column, LEFT faces the cell before and RIGHT the cell after.
LEFT, RIGHT, BASE = range(3)

_HALF_SIDE = sqrt(3) / 2
_ROW = 1.5


def _triangle(x: int, y: int, *, turned: bool = False) -> Polygon:
    """Cell (x, y), or its mirror image in the diagonal."""
    to_base = -1 if (x + y) % 2 else 1
    points: list[Point] = [
        ((x + 1) * _HALF_SIDE, y * _ROW + 0.75 + to_base / 4),
        (-_HALF_SIDE, to_base / 2),
        (0, -to_base),
        (_HALF_SIDE, to_base / 2),
    ]
    centre, *corners = [(b, a) for a, b in points] if turned else points
    return polygon(centre, corners)


class TriangleGrid(LatticeGrid):
    shape = "triangle"
    label = "Triangle"
    binary_id = 2
    levels: ClassVar = {"easy": (19, 12), "medium": (32, 19), "hard": (52, 31)}

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self._turned = width == 1 < height
        self._row_length, self._rows = (height, 1) if self._turned else (width, height)
        along, across = (self._row_length + 1) * _HALF_SIDE, self._rows * _ROW
        if self._turned:
            self.extent, self.period = (across, along), (2 * _ROW, 2 * _HALF_SIDE)
            self.polygons = [[_triangle(y, x, turned=True) for x in (0, 1)] for y in (0, 1)]
        else:
            self.extent, self.period = (along, across), (2 * _HALF_SIDE, 2 * _ROW)
            self.polygons = [[_triangle(x, y) for x in (0, 1)] for y in (0, 1)]

    @classmethod
    def book_size(cls, n: int) -> tuple[int, int]:
        return round(1.29 * n), round(0.77 * n)

    def neighbours(self, cell: Cell) -> tuple[Cell, Cell, Cell]:
        length = self._row_length
        x = cell % length
        facing = cell - length if (x + cell // length) & 1 else cell + length
        return (
            cell - 1 if x else OUTSIDE,
            cell + 1 if x + 1 < length else OUTSIDE,
            facing if 0 <= facing < self.cells else OUTSIDE,
        )

    def gates(self) -> tuple[tuple[Cell, int], tuple[Cell, int]]:
        return (0, LEFT), (self.cells - 1, RIGHT)

    def least_steps(self, a: Cell, b: Cell) -> int:
        # The sides lie on three families of parallel lines, and a step crosses one line.
        (ay, ax), (by, bx) = divmod(a, self._row_length), divmod(b, self._row_length)
        rising = (ax + ay) // 2 - (bx + by) // 2
        falling = (ax - ay + 1) // 2 - (bx - by + 1) // 2
        return abs(ay - by) + abs(rising) + abs(falling)

    def cell_at(self, x: float, y: float) -> Cell:
        if not (0 <= x < self.extent[0] and 0 <= y < self.extent[1]):
            return OUTSIDE
        along, down = (y / _HALF_SIDE, x / _ROW) if self._turned else (x / _HALF_SIDE, y / _ROW)
        # Each slanting line to the left of the point, of either family, begins another column.
        column = floor((along + down - 1) / 2) + floor((along - down + 1) / 2)
        if 0 <= column < self._row_length and down < self._rows:
            return int(down) * self._row_length + column
        return OUTSIDE
