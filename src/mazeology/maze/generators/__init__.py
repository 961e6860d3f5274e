"""Carving mazes. The same recipe gives the same maze on every machine, for good."""

import os
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.generators.backtracker import backtracker, square_backtracker
from mazeology.maze.grid import Grid
from mazeology.maze.model import Maze
from mazeology.maze.shapes import MAX_CELLS, make_grid
from mazeology.maze.shapes.square import SquareGrid

MAX_SEED = 2**64 - 1

GENERATORS = {"backtracker": backtracker}


class Recipe(NamedTuple):
    """All that decides a generated maze."""

    grid: Grid
    algorithm: str
    seed: int

    @property
    def code(self) -> str:
        """The recipe as a maze code, such as `square.25x25.backtracker.7`."""
        size = "x".join(map(str, self.grid.size))
        return f"{self.grid.shape}.{size}.{self.algorithm}.{self.seed}"

    def finish(self, sides: bytearray) -> Maze:
        """The maze that has these passages, and gaps in the outer wall at its two ends."""
        (start, _), (goal, _) = gates = self.grid.gates()
        for cell, side in gates:
            if side is not None:
                sides[cell] |= 1 << side
        return Maze(self.grid, bytes(sides), start, (goal,), self.code)

    def carve(self) -> Maze:
        """Make the maze."""
        random = Random(self.seed).random
        if isinstance(self.grid, SquareGrid):
            return self.finish(square_backtracker(self.grid, random))
        return self.finish(GENERATORS[self.algorithm](self.grid, random))


def make_recipe(
    shape: str, size: int | Sequence[int], algorithm: str, seed: int, max_cells: int = MAX_CELLS
) -> Recipe:
    """A recipe whose every part has been checked."""
    grid = make_grid(shape, size, max_cells)
    if algorithm not in GENERATORS:
        raise OptionError(
            f"There is no generator {quote(algorithm)}. Choose from: {', '.join(GENERATORS)}."
        )
    if type(seed) is not int or not 0 <= seed <= MAX_SEED:
        raise OptionError(f"A seed is a whole number from 0 to {MAX_SEED}.")
    return Recipe(grid, algorithm, seed)


def generate(
    size: int | Sequence[int],
    *,
    shape: str = "square",
    algorithm: str = "backtracker",
    seed: int | None = None,
) -> Maze:
    """Make a maze. Without a seed it takes a fresh one, which the maze's `code` records."""
    if seed is None:
        seed = int.from_bytes(os.urandom(8))
    return make_recipe(shape, size, algorithm, seed).carve()
