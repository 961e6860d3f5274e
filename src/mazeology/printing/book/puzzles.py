"""A maze with its answer, and what both ways of choosing a book's mazes need."""

from random import Random
from typing import NamedTuple

from mazeology.maze.errors import OptionError
from mazeology.maze.generators import Recipe
from mazeology.maze.grid import Grid, Route
from mazeology.maze.model import Maze
from mazeology.maze.search import searching
from mazeology.maze.work import Work

# Seeds are short, so that a code can be typed from paper.
_SEEDS = 1_000_000

PATIENCE = 1500
"""After so many tries running with nothing new, a grid is taken to have no more mazes."""


class Puzzle(NamedTuple):
    """A maze and its answer, which is empty if there is none."""

    maze: Maze
    route: Route

    @property
    def has_fork(self) -> bool:
        """Whether a wrong way leaves the route anywhere before the goal."""
        maze, route = self
        return any(len(maze.exits(cell)) > (2 if n else 1) for n, cell in enumerate(route[:-1]))


def carving(grid: Grid, algorithm: str, random: Random) -> Work[Maze]:
    """The maze of the next seed."""
    return Recipe(grid, algorithm, int(random.random() * _SEEDS)).carving()


def solving(maze: Maze) -> Work[Puzzle]:
    """A maze with its answer."""
    return Puzzle(maze, (yield from searching(maze)).path if maze.goals else [])


def too_few(size: int, found: int, wanted: int) -> OptionError:
    """The refusal of a book that would have to repeat itself."""
    return OptionError(
        f"There are too few different mazes with a fork at size {size}: {found} were found for "
        f"a book of {wanted}. Ask for fewer mazes or larger ones, or choose another generator."
    )
