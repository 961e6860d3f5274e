"""The kinds of maze in a book: a shape of cell, and perhaps an outline to fill with it."""

from collections.abc import Sequence
from itertools import cycle
from math import lcm, sqrt
from typing import TYPE_CHECKING, Any, NamedTuple

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.generators import GENERATORS, make_recipe
from mazeology.maze.grid import Grid
from mazeology.maze.shapes import MAX_CELLS, SHAPES, make_grid
from mazeology.maze.shapes.lattice import LatticeGrid
from mazeology.maze.work import Work

if TYPE_CHECKING:
    from mazeology.maze.outlines import Outline, Silhouette

Names = str | Sequence[str]
"""One name, or several: as a list, or with commas between them."""

EVERY_OUTLINE, NO_OUTLINE = "all", "none"


class Kind(NamedTuple):
    """Plain, a maze of size n has about n × n cells. In an outline, n is its longer side."""

    shape: str
    outline: "Outline | None" = None

    @property
    def is_word(self) -> bool:
        return bool(self.outline and self.outline.kind == "text")

    def check(self, algorithm: str) -> None:
        """Refuse a shape that does not exist, or a generator that cannot carve this kind."""
        make_recipe(self.shape, 1, algorithm, 0)
        if self.outline and GENERATORS[algorithm].needs_rows:
            names = [name for name, each in GENERATORS.items() if not each.needs_rows]
            raise OptionError(
                f"The generator {quote(algorithm)} cannot fill an outline. "
                f"Choose from: {', '.join(names)}."
            )

    def making(self, size: int, aspect: float | None = None) -> Work[Grid]:
        """The grid of a size. A rectangle is `aspect` times as wide as it is high."""
        if self.outline:
            return (yield from self.outline.filling(self.shape, size, MAX_CELLS))
        grid = make_grid(self.shape, SHAPES[self.shape].book_size(size))
        return _stretched(grid, aspect) if aspect and isinstance(grid, LatticeGrid) else grid


def _stretched(grid: LatticeGrid, aspect: float) -> Grid:
    """A grid of about as many cells, as near to the aspect as whole rows and columns allow."""
    (columns, rows), (width, height) = grid.size, grid.extent
    stretch = sqrt(aspect * height / width)
    across, down = int(columns * stretch), int(rows / stretch)
    sizes = [(max(2, across + x), max(2, down + y)) for x in (0, 1) for y in (0, 1)]

    def misfit(size: tuple[int, int]) -> float:
        other = type(grid)(*size)
        ratio, share = other.extent[0] / other.extent[1] / aspect, other.cells / grid.cells
        return max(ratio, 1 / ratio) + max(share, 1 / share) / 2

    return make_grid(grid.shape, min(sizes, key=misfit))


def _split(names: Names | None) -> list[str]:
    parts = names if isinstance(names, list | tuple) else [] if names is None else [names]
    return [name.strip() for part in parts for name in str(part).split(",") if name.strip()]


def kinds_in_turn(
    shape: Names,
    outline: Names | None,
    text: Names | None,
    mask: "Silhouette | Sequence[Silhouette] | None",
) -> list[Kind]:
    """One round of kinds, in which shapes and outlines both change from each maze to the next.

    A shape that no outline can be filled with, such as the circle, takes its turn plain.
    """
    shapes = [name.lower() for name in _split(shape)] or [""]
    if outline is None and text is None and mask is None:
        return [Kind(name) for name in shapes]
    from mazeology.maze.outlines import OUTLINE_SHAPES

    outlines = _outlines(outline, text, mask)
    fillers = [name for name in shapes if name in OUTLINE_SHAPES]
    if not fillers:
        if any(outlines) and set(shapes) <= set(SHAPES):
            raise OptionError(f"An outline needs one of the shapes {', '.join(OUTLINE_SHAPES)}.")
        return [Kind(name) for name in shapes]
    turns, outlines_in_turn = lcm(len(outlines), len(fillers)), cycle(outlines)
    return [
        Kind(name, next(outlines_in_turn) if name in fillers else None)
        for name in shapes * (turns // len(fillers))
    ]


def turns_to_show(kinds: Sequence[Kind]) -> int:
    """How many mazes it takes for each outline to have had a turn."""
    outlines = [kind.outline for kind in kinds]
    return 1 + max((outlines.index(outline) for outline in outlines if outline), default=0)


def _outlines(
    outline: Names | None, text: Names | None, mask: "Silhouette | Sequence[Silhouette] | None"
) -> "list[Outline | None]":
    from mazeology.maze.outlines import OUTLINES, choose_outline

    names = [name.lower() for name in _split(outline)]
    names = [each for name in names for each in (OUTLINES if name == EVERY_OUTLINE else [name])]
    is_list = isinstance(mask, list | tuple)
    masks: Any = mask if is_list else [] if mask is None else [mask]
    # Text with no word in it is passed on whole, to be refused.
    words = _split(text) or ([] if text is None else [""])
    return [
        *(None if name == NO_OUTLINE else choose_outline(outline=name) for name in names),
        *(choose_outline(text=word) for word in words),
        *(choose_outline(mask=each) for each in masks),
    ] or [None]
