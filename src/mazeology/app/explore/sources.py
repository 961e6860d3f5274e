"""Where an explorer's maze comes from: a recipe, or a file."""

from dataclasses import replace
from typing import NamedTuple

from mazeology.app import link
from mazeology.app.explore.form import MazeLimits, mode_for
from mazeology.app.schema import Json
from mazeology.formats.opened import Opened
from mazeology.maze.errors import MazeError
from mazeology.maze.generators import Recipe
from mazeology.maze.model import Maze
from mazeology.maze.work import Work, stage

# Up to this many cells, it is worth carving a file's code to see if the file is really that maze.
CHECKED_CELLS = 40_000


class Source(NamedTuple):
    """A maze, the recipe or the packed file that gives it again, and its rule for diagonals."""

    maze: Maze
    recipe: Recipe | None = None
    file: str | None = None
    rule: str = "either"

    def stored(self) -> Json:
        return {"code": self.maze.code, "file": self.file, "rule": self.rule}


def carving(recipe: Recipe) -> Work[Source]:
    return Source((yield from recipe.carving()), recipe)


def restoring(stored: Json, limits: MazeLimits) -> Work[Source]:
    if stored["code"]:
        return (yield from carving(limits.read_code(stored["code"])))
    maze = yield from link.unpacking(stored["file"])
    return Source(maze, None, stored["file"], stored["rule"])


def opening(reading: Work[Opened], limits: MazeLimits, notices: list[str]) -> Work[Source]:
    """The maze in a file. What the reader had to decide is added to `notices`."""
    opened = yield from stage(reading, 0, 0.8)
    maze, grid = opened.maze, opened.maze.grid
    if not limits.shows(grid):
        raise MazeError(f"That maze opens in {mode_for(type(grid)).title()}.")
    # A flat maze is limited by its reader alone: a tile map may be 2001 tiles wide.
    if limits.mode == "cube":
        limits.check(grid)
    if maze.code and grid.cells <= CHECKED_CELLS and max(grid.size) <= limits.longest_side:
        source = yield from stage(carving(limits.read_code(maze.code)), 0.8, 0.9)
        if source.maze == maze:
            return source
    maze = replace(maze, code=None)
    file = yield from stage(link.packing(maze), 0.9, 1)
    notices += opened.notes
    return Source(maze, None, file, "either" if opened.diagonal == "none" else opened.diagonal)
