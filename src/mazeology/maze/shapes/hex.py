"""Hexagons that stand on a corner, in rows. Odd rows lie half a cell to the right."""

from math import floor, sqrt
from typing import ClassVar

from mazeology.maze.grid import OUTSIDE, Cell
from mazeology.maze.shapes.lattice import LatticeGrid, polygon

NORTH_EAST, EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST = range(6)

_SIDE = 1 / sqrt(3)
_ROW = 1.5 * _SIDE
_CORNERS = (
    (0, -_SIDE),
    (0.5, -_SIDE / 2),
    (0.5, _SIDE / 2),
    (0, _SIDE),
    (-0.5, _SIDE / 2),
    (-0.5, -_SIDE / 2),
)


class HexGrid(LatticeGrid):
    shape = "hex"
    label = "Hexagon"
    binary_id = 1
    levels: ClassVar = {"easy": (14, 16), "medium": (23, 27), "hard": (37, 43)}
    period = (2, 2 * _ROW)
    polygons = tuple(
        [polygon((x + y / 2, _SIDE + y * _ROW), _CORNERS) for x in (0.5, 1.5)] for y in (0, 1)
    )

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self.extent = (width + (0.5 if height > 1 else 0), height * _ROW + _SIDE / 2)

    @classmethod
    def book_size(cls, n: int) -> tuple[int, int]:
        return round(0.93 * n), round(1.08 * n)

    def neighbours(self, cell: Cell) -> tuple[Cell, Cell, Cell, Cell, Cell, Cell]:
        width = self.width
        x, odd = cell % width, cell // width & 1
        up, down = cell - width + odd, cell + width + odd
        if 0 < x < width - 1 and width <= cell < self.cells - width:
            return up, cell + 1, down, down - 1, cell - 1, up - 1
        above, below = cell >= width, cell + width < self.cells
        east, west = x + odd < width, x + odd > 0
        return (
            up if above and east else OUTSIDE,
            cell + 1 if x + 1 < width else OUTSIDE,
            down if below and east else OUTSIDE,
            down - 1 if below and west else OUTSIDE,
            cell - 1 if x else OUTSIDE,
            up - 1 if above and west else OUTSIDE,
        )

    def gates(self) -> tuple[tuple[Cell, int], tuple[Cell, int]]:
        return (0, NORTH_WEST), (self.cells - 1, SOUTH_EAST)

    def least_steps(self, a: Cell, b: Cell) -> int:
        (ay, ax), (by, bx) = divmod(a, self.width), divmod(b, self.width)
        down, across = by - ay, (bx - by // 2) - (ax - ay // 2)
        return max(abs(down), abs(across), abs(down + across))

    def cell_at(self, x: float, y: float) -> Cell:
        if not (0 <= x < self.extent[0] and 0 <= y < self.extent[1]):
            return OUTSIDE
        row, depth = divmod(y, _ROW)
        # Beside the peaks of a row's roofs hang the cells of the row above.
        if depth < _SIDE * abs((x - row % 2 / 2) % 1 - 0.5):
            row -= 1
        column = floor(x - row % 2 / 2)
        if 0 <= column < self.width and 0 <= row < self.height:
            return int(row) * self.width + column
        return OUTSIDE
