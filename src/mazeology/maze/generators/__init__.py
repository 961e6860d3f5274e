"""Carving mazes. The same recipe gives the same maze on every machine, for good.

So the order in which a generator draws its random numbers may never change.
"""

import os
from array import array
from collections.abc import Sequence
from typing import NamedTuple

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.generators.braid import remove_dead_ends
from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.generators.catalogue import GENERATORS, generators_for
from mazeology.maze.grid import Grid
from mazeology.maze.model import Maze
from mazeology.maze.shapes import MAX_CELLS, is_registered, make_grid
from mazeology.maze.work import Work, finish, stage

__all__ = ["GENERATORS", "MAX_SEED", "Recipe", "generate", "generators_for", "make_recipe"]

MAX_SEED = 2**64 - 1


class Recipe(NamedTuple):
    """All that decides a generated maze. `braid` is the percentage of dead ends to remove."""

    grid: Grid
    algorithm: str
    seed: int
    braid: int = 0

    @property
    def code(self) -> str:
        """The recipe as a maze code, such as `square.25x25.backtracker.7`."""
        if not is_registered(self.grid):
            raise OptionError("Only a maze of a registered shape has a code.")
        size = "x".join(map(str, self.grid.size))
        code = f"{self.grid.shape}.{size}.{self.algorithm}.{self.seed}"
        return f"{code}.b{self.braid}" if self.braid else code

    def carve(self) -> Maze:
        """Make the maze."""
        return finish(self.carving())

    def carving(self, log: "array[int] | None" = None) -> Work[Maze]:
        """Make the maze in slices.

        For each passage opened or shut, `log` gains `cell * 8 + side` for both of its cells.
        The gaps in the outer wall, which come last, are not logged.
        """
        _check_generator(self.algorithm, self.grid)
        builder = MazeBuilder(self.grid, self.seed, log)
        carved = 0.8 if self.braid else 1
        yield from stage(GENERATORS[self.algorithm].run(builder), 0, carved)
        if self.braid:
            yield from stage(remove_dead_ends(builder, self.braid), carved, 1)
        (start, _), (goal, _) = gates = self.grid.gates()
        for cell, side in gates:
            if side is not None:
                builder.sides[cell] |= 1 << side
        code = self.code if is_registered(self.grid) else None
        return Maze(self.grid, bytes(builder.sides), start, (goal,), code)


def _check_generator(algorithm: str, grid: Grid) -> None:
    names = [name for name, generator in GENERATORS.items() if generator.suits(type(grid))]
    if algorithm not in names:
        cause = f"There is no generator {quote(algorithm)} for {grid.shape} mazes."
        if algorithm in GENERATORS and not is_registered(grid):
            cause = f"The generator {quote(algorithm)} needs a full rectangle of squares."
        raise OptionError(f"{cause} Choose from: {', '.join(names)}.")


def make_recipe(
    shape: str,
    size: int | Sequence[int] | Grid,
    algorithm: str,
    seed: int,
    max_cells: int = MAX_CELLS,
    braid: int = 0,
) -> Recipe:
    """A recipe whose every part has been checked. A grid may stand for the shape and the size."""
    grid = size if isinstance(size, Grid) else make_grid(shape, size, max_cells)
    _check_generator(algorithm, grid)
    if type(seed) is not int or not 0 <= seed <= MAX_SEED:
        raise OptionError(f"A seed is a whole number from 0 to {MAX_SEED}.")
    if type(braid) is not int or not 0 <= braid <= 100:
        raise OptionError("Braiding is a whole percentage from 0 to 100.")
    return Recipe(grid, algorithm, seed, braid)


def fresh_seed() -> int:
    """A seed that nobody has had before."""
    return int.from_bytes(os.urandom(8))


def generate(
    size: int | Sequence[int] | Grid,
    *,
    shape: str = "square",
    algorithm: str = "backtracker",
    seed: int | None = None,
    braid: int = 0,
) -> Maze:
    """Make a maze, and remove `braid` percent of its dead ends.

    Without a seed it takes a fresh one, which the maze's `code` records. In place of a size and
    a shape it takes any grid; a maze on a sub-grid or a data grid has no code.
    """
    if seed is None:
        seed = fresh_seed()
    return make_recipe(shape, size, algorithm, seed, braid=braid).carve()
