"""Cubes in layers: cell (z * height + y) * width + x."""

from mazeology.maze.grid import OUTSIDE, Cell, Grid

NORTH, EAST, SOUTH, WEST, ABOVE, BELOW = range(6)


class CubeGrid(Grid):
    shape = "cube"
    label = "Cube"
    binary_id = 4
    dimensions = 3
    size_rule = "A cube’s size is a width, a height and a depth, in whole numbers from 1."

    def __init__(self, width: int, height: int, depth: int) -> None:
        self.width, self.height, self.depth = self.size = (width, height, depth)
        self.layer = width * height
        self.cells = self.layer * depth

    @classmethod
    def book_size(cls, n: int) -> tuple[int, int, int]:
        return (n + 1) // 2, (n + 1) // 2, 4

    def neighbours(self, cell: Cell) -> tuple[Cell, Cell, Cell, Cell, Cell, Cell]:
        width, layer = self.width, self.layer
        x, place = cell % width, cell % layer
        return (
            cell - width if place >= width else OUTSIDE,
            cell + 1 if x + 1 < width else OUTSIDE,
            cell + width if place + width < layer else OUTSIDE,
            cell - 1 if x else OUTSIDE,
            cell + layer if cell + layer < self.cells else OUTSIDE,
            cell - layer if cell >= layer else OUTSIDE,
        )

    def gates(self) -> tuple[tuple[Cell, None], tuple[Cell, None]]:
        return (0, None), (self.cells - 1, None)

    def position(self, cell: Cell) -> tuple[int, int, int]:
        """A cell's x, y and z."""
        return cell % self.width, cell % self.layer // self.width, cell // self.layer

    def least_steps(self, a: Cell, b: Cell) -> int:
        (ax, ay, az), (bx, by, bz) = self.position(a), self.position(b)
        return abs(ax - bx) + abs(ay - by) + abs(az - bz)
