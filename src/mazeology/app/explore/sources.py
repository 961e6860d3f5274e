"""Where an explorer's maze comes from: a recipe, or a file."""

from dataclasses import replace
from typing import NamedTuple

from mazeology.app import link
from mazeology.app.explore.form import MazeLimits, mode_for
from mazeology.app.schema import Json
from mazeology.maze.errors import MazeError
from mazeology.maze.generators import Recipe
from mazeology.maze.model import Maze
from mazeology.maze.work import Work, stage


class Source(NamedTuple):
    """A maze, the recipe or the packed file that gives it again, and its rule for diagonals.

    `name` is that of the file that it came from.
    """

    maze: Maze
    recipe: Recipe | None = None
    file: str | None = None
    rule: str = "either"
    name: str = ""

    def stored(self) -> Json:
        return {"code": self.maze.code, "file": self.file, "rule": self.rule, "name": self.name}


def carving(recipe: Recipe) -> Work[Source]:
    if recipe.has_code:
        return Source((yield from recipe.carving()), recipe)
    maze = yield from stage(recipe.carving(), 0, 0.8)
    file = yield from stage(link.packing(maze), 0.8, 1)
    return Source(maze, recipe, file, name="A maze in the shape of your picture")


def restoring(stored: Json, limits: MazeLimits) -> Work[Source]:
    if stored.get("code"):
        recipe = yield from stage(limits.reading_code(stored["code"]), 0, 0.1)
        return (yield from stage(carving(recipe), 0.1, 1))
    # Only its walls say what a file is. A code in it may name another maze.
    maze = replace((yield from link.unpacking(stored["file"])), code=None)
    if not limits.shows(maze.grid):
        raise MazeError(f"That maze opens in {mode_for(type(maze.grid)).title()}.")
    return Source(maze, None, stored["file"], stored["rule"], stored.get("name", ""))
