"""A maze that has no code, as text for a link or a save: its binary file, in Base64."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

from mazeology.formats.data import writing
from mazeology.formats.opened import LAB
from mazeology.formats.reading import reading
from mazeology.maze.errors import FormatError
from mazeology.maze.model import Maze
from mazeology.maze.work import Work


def packing(maze: Maze) -> Work[str]:
    return urlsafe_b64encode((yield from writing(maze, "binary"))).decode().rstrip("=")


def unpacking(text: str, most_cells: int = LAB.cells) -> Work[Maze]:
    try:
        data = urlsafe_b64decode(text + "==")
    except ValueError as error:
        raise FormatError("That link is damaged.") from error
    return (yield from reading(data, LAB._replace(cells=most_cells))).maze
