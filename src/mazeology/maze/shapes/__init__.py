"""The shapes of maze, one to a file. Seeds rest on how each numbers its cells and sides."""

from collections.abc import Sequence

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import Grid
from mazeology.maze.shapes.circle import CircleGrid
from mazeology.maze.shapes.cube import CubeGrid
from mazeology.maze.shapes.hex import HexGrid
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.shapes.triangle import TriangleGrid

MAX_CELLS = 25_000_000

SHAPES: dict[str, type[Grid]] = {
    "square": SquareGrid,
    "hex": HexGrid,
    "triangle": TriangleGrid,
    "circle": CircleGrid,
    "cube": CubeGrid,
}


def make_grid(shape: str, size: int | Sequence[int], max_cells: int = MAX_CELLS) -> Grid:
    """The grid of a shape and size. One number stands for that length on every side."""
    if shape not in SHAPES:
        raise OptionError(f"There is no shape {quote(shape)}. Choose from: {', '.join(SHAPES)}.")
    kind = SHAPES[shape]
    lengths = tuple(size) if isinstance(size, Sequence) else (size,) * kind.dimensions
    if len(lengths) != kind.dimensions or any(type(n) is not int or n < 1 for n in lengths):
        raise OptionError(kind.size_rule)
    # A grid holds nothing per cell, so it can be asked its count, once its lengths fit a float.
    if max(lengths) > max_cells or (grid := kind(*lengths)).cells > max_cells:
        raise OptionError(f"That maze is too large: the limit is {max_cells:,} cells.")
    return grid
