"""The shapes of maze, one to a file."""

from collections.abc import Sequence

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import Grid
from mazeology.maze.shapes.square import SquareGrid

MAX_CELLS = 25_000_000

SHAPES = {"square": SquareGrid}


def make_grid(shape: str, size: int | Sequence[int], max_cells: int = MAX_CELLS) -> Grid:
    """The grid of a shape and size. One number stands for that length on every side."""
    if shape not in SHAPES:
        raise OptionError(f"There is no shape {quote(shape)}. Choose from: {', '.join(SHAPES)}.")
    lengths = tuple(size) if isinstance(size, Sequence) else (size, size)
    if len(lengths) != 2 or any(type(n) is not int or n < 1 for n in lengths):
        raise OptionError("A size is a width and a height, in whole numbers from 1.")
    grid = SHAPES[shape](*lengths)
    if grid.cells > max_cells:
        raise OptionError(f"That maze is too large: the limit is {max_cells:,} cells.")
    return grid
