"""Square cells in rows: cell y * width + x covers [x, x+1] by [y, y+1]."""

from typing import ClassVar

from mazeology.maze.grid import OUTSIDE, Cell
from mazeology.maze.shapes.lattice import LatticeGrid, polygon

NORTH, EAST, SOUTH, WEST = range(4)

_CORNERS = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))


class SquareGrid(LatticeGrid):
    shape = "square"
    label = "Square"
    binary_id = 0
    levels: ClassVar = {"easy": (15, 15), "medium": (25, 25), "hard": (40, 40)}
    period = (2, 2)
    polygons = tuple([polygon((x, y), _CORNERS) for x in (0.5, 1.5)] for y in (0.5, 1.5))

    def __init_subclass__(cls) -> None:
        # The fast paths take any SquareGrid for a full rectangle, and never ask for its neighbours.
        raise TypeError("SquareGrid cannot be extended. Extend LatticeGrid, or make a SubGrid.")

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self.extent = (width, height)

    def neighbours(self, cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
        width = self.width
        x = cell % width
        return (
            cell - width if cell >= width else OUTSIDE,
            cell + 1 if x + 1 < width else OUTSIDE,
            cell + width if cell + width < self.cells else OUTSIDE,
            cell - 1 if x else OUTSIDE,
        )

    def gates(self) -> tuple[tuple[Cell, int], tuple[Cell, int]]:
        return (0, NORTH), (self.cells - 1, SOUTH)

    def least_steps(self, a: Cell, b: Cell) -> int:
        width = self.width
        return abs(a % width - b % width) + abs(a // width - b // width)

    def cell_at(self, x: float, y: float) -> Cell:
        if 0 <= x < self.width and 0 <= y < self.height:
            return int(y) * self.width + int(x)
        return OUTSIDE
