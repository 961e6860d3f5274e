"""Draw's levels of difficulty, and ready-made mazes for them."""

from mazeology.formats.codes import pack_walls
from mazeology.maze.generators import generate
from mazeology.maze.model import Maze
from mazeology.maze.shapes import LEVEL_SIZES, LEVELS

__all__ = ["LEVELS", "level_maze", "level_of", "ready_made", "record_name"]


def level_maze(level: str, seed: int, shape: str = "square") -> Maze:
    """The maze that a seed gives at a level. A shape that has no levels gives way to squares."""
    shape = shape if shape in LEVEL_SIZES else "square"
    return generate(LEVEL_SIZES[shape][level], shape=shape, seed=seed)


def level_of(maze: Maze) -> str | None:
    """The level that a maze is of, if Draw could have dealt it."""
    _, is_backtracker, seed = (maze.code or "").partition(".backtracker.")
    has_loops = ".b" in seed and len(maze.passages()) >= maze.grid.cells
    if not is_backtracker or has_loops:
        return None
    sizes = LEVEL_SIZES.get(maze.grid.shape, {})
    return next((level for level, size in sizes.items() if size == maze.grid.size), None)


def record_name(shape: str, level: str) -> str:
    """The name under which the save keeps a level's best times."""
    return level if shape == "square" else f"{shape} {level}"


def ready_made(level: str, seed: int) -> tuple[str, str]:
    """A maze's code and packed walls: enough for the page to show it before Python is up."""
    maze = level_maze(level, seed)
    return str(maze.code), pack_walls(maze)
