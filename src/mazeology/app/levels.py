"""Draw's levels of difficulty, and ready-made mazes for them."""

from mazeology.formats.codes import pack_walls
from mazeology.maze.generators import generate
from mazeology.maze.model import Maze

LEVELS = {"easy": 15, "medium": 25, "hard": 40}


def level_maze(level: str, seed: int) -> Maze:
    """The maze that a seed gives at a level."""
    return generate(LEVELS[level], seed=seed)


def ready_made(level: str, seed: int) -> tuple[str, str]:
    """A maze's code and packed walls: enough for the page to show it before Python is up."""
    maze = level_maze(level, seed)
    return str(maze.code), pack_walls(maze)
