"""Fast ways to read the byte that holds a cell's open sides."""

from array import array
from collections.abc import Callable, Sequence

from mazeology.maze.grid import OUTSIDE, Cell
from mazeology.maze.model import Maze
from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST, SquareGrid
from mazeology.maze.work import Work, batches

Steps = Callable[[Cell], Sequence[int]]
"""What to add to a cell's number to reach each of its exits."""

OPEN_COUNT = bytes(mask.bit_count() for mask in range(256))
OPEN_SIDES = [tuple(side for side in range(8) if mask >> side & 1) for mask in range(256)]
_WITHOUT = [bytes(mask & 15 & ~(1 << side) for mask in range(256)) for side in range(4)]


def shut_border(sides: bytes, width: int) -> bytearray:
    """A square maze's sides, with no gap in the outer wall."""
    inner = bytearray(sides)
    for side, edge in (
        (NORTH, slice(width)),
        (EAST, slice(width - 1, None, width)),
        (SOUTH, slice(-width, None)),
        (WEST, slice(0, None, width)),
    ):
        inner[edge] = inner[edge].translate(_WITHOUT[side])
    return inner


def straight_steps(maze: Maze) -> Steps:
    """`maze.exits` as differences, which on squares come ready-made from a table."""
    if isinstance(maze.grid, SquareGrid):
        width = maze.grid.width
        inner, offsets = shut_border(maze.sides, width), (-width, 1, width, -1)
        table = [[offsets[side] for side in sides] for sides in OPEN_SIDES[:16]]
        return lambda cell: table[inner[cell]]

    neighbours, sides = maze.grid.neighbours, maze.sides

    def steps(cell: Cell) -> list[int]:
        around = neighbours(cell)
        return [around[side] - cell for side in OPEN_SIDES[sides[cell]] if around[side] != OUTSIDE]

    return steps


def count_exits(maze: Maze) -> Work[bytearray]:
    """How many passages meet in each cell. A gap in the outer wall is not a passage."""
    if isinstance(maze.grid, SquareGrid):
        return shut_border(maze.sides, maze.grid.width).translate(OPEN_COUNT)
    steps, counts = straight_steps(maze), bytearray()
    for batch in batches(maze.grid.cells):
        counts.extend(map(len, map(steps, batch)))
        yield batch.stop / maze.grid.cells
    return counts


def unset(cells: int) -> "array[int]":
    """A compact table that holds −1 for every cell."""
    return array("i", [-1]) * cells
