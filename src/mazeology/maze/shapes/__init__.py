"""The shapes of maze, one to a file. Seeds rest on how each numbers its cells and sides."""

from collections.abc import Sequence

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import FlatGrid, Grid
from mazeology.maze.numbers import as_wholes
from mazeology.maze.shapes.circle import CircleGrid
from mazeology.maze.shapes.cube import CubeGrid
from mazeology.maze.shapes.hex import HexGrid
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.shapes.triangle import TriangleGrid

MAX_CELLS = 25_000_000

LEVELS = ("easy", "medium", "hard")

SHAPES: dict[str, type[Grid]] = {}
"""The shapes that a name and a size can give. `register` adds to it."""
LEVEL_SIZES: dict[str, dict[str, tuple[int, ...]]] = {}
"""The `levels` of each shape that has them."""

# DataGrid and SubGrid have these, though no size can give either.
_RESERVED_NAMES, _RESERVED_ID = ("data", "subgrid"), 5


def register(kind: type[Grid]) -> None:
    """Make a shape known to codes, files, books, the command line, Draw and Lab."""
    for name in ("shape", "label", "binary_id"):
        if not hasattr(kind, name):
            raise OptionError(f"{kind.__name__} needs a {name}.")
    name, number = kind.shape, kind.binary_id
    if not (name.isascii() and name.isalpha() and name.islower()):
        raise OptionError(f"A shape’s name is letters from a to z, unlike {quote(name)}.")
    if name in SHAPES or name in _RESERVED_NAMES:
        raise OptionError(f"There is already a shape {quote(name)}.")
    taken = sorted([_RESERVED_ID, *(other.binary_id for other in SHAPES.values())])
    if type(number) is not int or number < 0 or number in taken:
        raise OptionError(f"A binary id is a whole number from 0 that is not one of {taken}.")
    if kind.dimensions not in (1, 2, 3):
        raise OptionError("A shape’s size has one, two or three numbers.")
    if kind.levels and not (issubclass(kind, FlatGrid) and set(kind.levels) == set(LEVELS)):
        raise OptionError(f"Only a flat shape has levels, and they are {', '.join(LEVELS)}.")
    SHAPES[name] = kind
    if kind.levels:
        LEVEL_SIZES[name] = dict(kind.levels)


register(SquareGrid)
register(HexGrid)
register(TriangleGrid)
register(CircleGrid)
register(CubeGrid)


def is_registered(grid: Grid) -> bool:
    """Whether `make_grid` gives this grid from its shape and size, so that a code can name it."""
    return SHAPES.get(grid.shape) is type(grid)


def make_grid(shape: str, size: int | Sequence[int], max_cells: int = MAX_CELLS) -> Grid:
    """The grid of a shape and size. One number stands for that length on every side."""
    if shape not in SHAPES:
        raise OptionError(f"There is no shape {quote(shape)}. Choose from: {', '.join(SHAPES)}.")
    kind = SHAPES[shape]
    lengths = as_wholes(size) or as_wholes([size] * kind.dimensions) or ()
    if len(lengths) != kind.dimensions or min(lengths) < 1:
        raise OptionError(kind.size_rule)
    # A registered grid holds nothing per cell, so it can be counted once its lengths fit a float.
    if max(lengths) > max_cells or (grid := kind(*lengths)).cells > max_cells:
        raise OptionError(f"That maze is too large: the limit is {max_cells:,} cells.")
    return grid
