"""Carving mazes. The same recipe gives the same maze on every machine, for good.

So the order in which a generator draws its random numbers may never change.
"""

import os
from array import array
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.generators.braid import remove_dead_ends
from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.generators.catalogue import GENERATORS, generators_for
from mazeology.maze.grid import Grid
from mazeology.maze.model import Maze
from mazeology.maze.numbers import as_whole
from mazeology.maze.shapes import MAX_CELLS, is_registered, make_grid
from mazeology.maze.work import Work, finish, stage

# Outlines and chosen ends load at first use, because Draw starts without them.
if TYPE_CHECKING:
    from mazeology.maze.generators.ends import Ends, GivenEnds
    from mazeology.maze.generators.watching import CarvingWatcher
    from mazeology.maze.outlines import Silhouette

__all__ = [
    "GENERATORS",
    "MAX_SEED",
    "Recipe",
    "generate",
    "generators_for",
    "make_recipe",
    "making_recipe",
]

MAX_SEED = 2**64 - 1
USUAL_SIZE = 15

Size = int | Sequence[int] | Grid | None
Picture = str | bytes | os.PathLike[str]
Mask: TypeAlias = "Silhouette | Picture | None"

READERS: "dict[str, Callable[[Picture], Silhouette]]" = {}
"""How a picture file becomes a "mask". The package fills this in from its desktop side."""


class Recipe(NamedTuple):
    """All that decides a generated maze. `braid` is the percentage of dead ends to remove."""

    grid: Grid
    algorithm: str
    seed: int
    braid: int = 0
    ends: "Ends" = "corners"

    @property
    def has_code(self) -> bool:
        """Whether a code can name the maze. None can name a picture's, or a grid of one's own."""
        return is_registered(self.grid) or self.grid.code is not None

    @property
    def code(self) -> str:
        """The recipe as a maze code, such as `square.25x25.backtracker.7`."""
        if not self.has_code:
            raise OptionError("Only a maze of a registered shape has a code.")
        grid = self.grid.code or f"{self.grid.shape}.{'x'.join(map(str, self.grid.size))}"
        parts = [grid, self.algorithm, str(self.seed)]
        if self.braid:
            parts.append(f"b{self.braid}")
        if self.ends != "corners":
            parts.append(self.ends if isinstance(self.ends, str) else "{}to{}".format(*self.ends))
        return ".".join(parts)

    def carve(self) -> Maze:
        """Make the maze."""
        return finish(self.carving())

    def carving(self, log: "array[int] | None" = None) -> Work[Maze]:
        """Make the maze in slices.

        For each passage opened or shut, `log` gains `cell * 8 + side` for both of its cells.
        The gaps in the outer wall, which come last, are not logged.
        """
        _check_generator(self.algorithm, self.grid)
        if self.ends == "corners":
            builder = MazeBuilder(self.grid, self.seed, log)
            yield from self._building(builder)
            gates = self.grid.gates()
        else:
            from mazeology.maze.generators.ends import placing_gates, planning_ends

            start, goal = yield from stage(planning_ends(self.grid, self.ends), 0, 0.05)
            builder = MazeBuilder(self.grid, self.seed, log, (start, goal))
            yield from stage(self._building(builder), 0.05, 0.7)
            closed = Maze(self.grid, bytes(builder.sides), start, (goal,))
            gates = yield from stage(placing_gates(closed, self.ends), 0.7, 1)
        for cell, side in gates:
            if side is not None:
                builder.sides[cell] |= 1 << side
        (start, _), (goal, _) = gates
        code = self.code if self.has_code else None
        return Maze(self.grid, bytes(builder.sides), start, (goal,), code)

    def _building(self, builder: MazeBuilder) -> Work[None]:
        carved = 0.8 if self.braid else 1
        yield from stage(GENERATORS[self.algorithm].run(builder), 0, carved)
        if self.braid:
            yield from stage(remove_dead_ends(builder, self.braid), carved, 1)


def _check_generator(algorithm: str, grid: Grid | None) -> None:
    """Refuse a generator that cannot carve a grid or, without one, an outline."""
    kind = type(grid) if grid else Grid
    names = [name for name, generator in GENERATORS.items() if generator.suits(kind)]
    if algorithm not in names:
        cause = f"There is no generator {quote(algorithm)}."
        if grid and (is_registered(grid) or algorithm not in GENERATORS):
            cause = f"There is no generator {quote(algorithm)} for {grid.shape} mazes."
        elif algorithm in GENERATORS:
            cause = f"The generator {quote(algorithm)} needs a full rectangle of squares."
        raise OptionError(f"{cause} Choose from: {', '.join(names)}.")


def making_recipe(
    shape: str,
    size: Size,
    algorithm: str,
    seed: int,
    max_cells: int = MAX_CELLS,
    braid: int = 0,
    *,
    outline: str | None = None,
    text: str | None = None,
    mask: Mask = None,
    ends: "GivenEnds" = "corners",
) -> Work[Recipe]:
    """`make_recipe` in slices."""
    if outline is None and text is None and mask is None:
        size = USUAL_SIZE if size is None else size
        grid = size if isinstance(size, Grid) else make_grid(shape, size, max_cells)
        _check_generator(algorithm, grid)
        seed, braid = _checked_numbers(seed, braid)
    else:
        from mazeology.maze.outlines import choose_outline

        if isinstance(size, Grid):
            raise OptionError("An outline makes its own grid. Give it a size instead.")
        _check_generator(algorithm, None)
        seed, braid = _checked_numbers(seed, braid)
        if isinstance(mask, str | bytes | os.PathLike):
            mask = READERS["mask"](mask)
        chosen = choose_outline(outline, text, mask)
        assert chosen
        grid = yield from chosen.filling(shape, size, max_cells)
    if isinstance(ends, str) and ends == "corners":
        return Recipe(grid, algorithm, seed, braid)
    from mazeology.maze.generators.ends import checked_ends

    return Recipe(grid, algorithm, seed, braid, checked_ends(grid, ends))


def _checked_numbers(seed: int, braid: int) -> tuple[int, int]:
    if (whole_seed := as_whole(seed)) is None or not 0 <= whole_seed <= MAX_SEED:
        raise OptionError(f"A seed is a whole number from 0 to {MAX_SEED}.")
    if (percentage := as_whole(braid)) is None or not 0 <= percentage <= 100:
        raise OptionError("Braiding is a whole percentage from 0 to 100.")
    return whole_seed, percentage


def make_recipe(
    shape: str,
    size: Size,
    algorithm: str,
    seed: int,
    max_cells: int = MAX_CELLS,
    braid: int = 0,
    *,
    outline: str | None = None,
    text: str | None = None,
    mask: Mask = None,
    ends: "GivenEnds" = "corners",
) -> Recipe:
    """A recipe whose every part has been checked. A grid may stand for the shape and the size."""
    given = shape, size, algorithm, seed, max_cells, braid
    return finish(making_recipe(*given, outline=outline, text=text, mask=mask, ends=ends))


def fresh_seed() -> int:
    """A seed that nobody has had before."""
    return int.from_bytes(os.urandom(8))


def generate(
    size: Size = None,
    *,
    shape: str = "square",
    algorithm: str = "backtracker",
    seed: int | None = None,
    braid: int = 0,
    outline: str | None = None,
    text: str | None = None,
    mask: Mask = None,
    ends: "GivenEnds" = "corners",
    watcher: "CarvingWatcher | None" = None,
) -> Maze:
    """Make a maze, and remove `braid` percent of its dead ends.

    Without a seed it takes a fresh one, which the maze's `code` records. In place of a size and
    a shape it takes any grid; a maze on a sub-grid or a data grid has no code.

    The maze can fill a built-in `outline`, a `text`, or the picture file `mask`. Then the size is
    its longer side, and may be left out. `ends` is "corners", "centre", "farthest" or two cells.
    A `watcher` is told of each passage as it is opened or shut.
    """
    given = shape, size, algorithm, fresh_seed() if seed is None else seed, MAX_CELLS, braid
    recipe = make_recipe(*given, outline=outline, text=text, mask=mask, ends=ends)
    if watcher is None:
        return recipe.carve()
    from mazeology.maze.generators.watching import carving_watched

    return finish(carving_watched(recipe, watcher))
