"""The mazes whose route the machine has shown, under whatever name they are opened again."""

from mazeology.app.schema import Json, checksum
from mazeology.maze.model import Maze


def entry(maze: Maze) -> Json:
    """What to merge into Draw's part of the save when Solve is used on a maze."""
    return {"shown": [maze.code] if maze.code else [], "shownWalls": [_walls_checksum(maze)]}


def includes(saved: Json, maze: Maze) -> bool:
    """Whether Solve was used on these walls, or on this code with any braiding or none."""
    if maze.code and _unbraided(maze.code) in map(_unbraided, saved["shown"]):
        return True
    return bool(saved["shownWalls"]) and _walls_checksum(maze) in saved["shownWalls"]


def _unbraided(code: str) -> list[str]:
    return code.split(".")[:4]


def _walls_checksum(maze: Maze) -> str:
    """The ends and the gaps in the outer wall play no part: a file may have moved them."""
    return checksum([maze.grid.shape, maze.grid.size, maze.passages()])
