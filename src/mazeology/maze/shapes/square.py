"""Square cells in rows: cell y * width + x covers [x, x+1] by [y, y+1]."""

from mazeology.maze.grid import OUTSIDE, Cell, FlatGrid, Point, Wall

NORTH, EAST, SOUTH, WEST = range(4)

_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))


class SquareGrid(FlatGrid):
    shape = "square"

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = self.size = self.extent = (width, height)
        self.cells = width * height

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

    def centre(self, cell: Cell) -> Point:
        y, x = divmod(cell, self.width)
        return x + 0.5, y + 0.5

    def wall(self, cell: Cell, side: int) -> Wall:
        y, x = divmod(cell, self.width)
        (ax, ay), (bx, by) = _CORNERS[side : side + 2]
        return Wall((x + ax, y + ay), (x + bx, y + by))

    def cell_at(self, x: float, y: float) -> Cell:
        if 0 <= x < self.width and 0 <= y < self.height:
            return int(y) * self.width + int(x)
        return OUTSIDE
