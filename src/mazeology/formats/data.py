"""Writing a maze in the formats that can be read back."""

from mazeology.formats.binary import writing_binary
from mazeology.formats.json_file import writing_json
from mazeology.formats.text.moving_ai import write_map
from mazeology.formats.text.writing import write_blocks, writing_lines
from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import Route
from mazeology.maze.model import Maze
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.work import Work, finish

DATA_FORMATS = ("text", "blocks", "unicode", "json", "binary", "map")

EXTENSIONS = {".txt": "text", ".json": "json", ".maze": "binary", ".map": "map"}
"""The format that a file's extension stands for."""


def writing(maze: Maze, format: str, route: Route | None = None) -> Work[bytes]:  # noqa: A002
    """`write` in slices."""
    if format not in DATA_FORMATS:
        raise OptionError(
            f"There is no data format {quote(format)}. Choose from: {', '.join(DATA_FORMATS)}."
        )
    route = [maze.checked(cell) for cell in route or ()]
    if format == "json":
        return (yield from writing_json(maze, route))
    if format == "binary":
        return (yield from writing_binary(maze))
    if not isinstance(maze.grid, SquareGrid):
        raise OptionError(
            f"Text can hold only square mazes, and this is a {maze.grid.shape} one. "
            "Use JSON, the binary format or a picture."
        )
    if format == "map":
        return write_map(maze)
    if format == "blocks":
        return write_blocks(maze, route)
    return (yield from writing_lines(maze, route, unicode=format == "unicode"))


def write(maze: Maze, format: str, route: Route | None = None) -> bytes:  # noqa: A002
    """A maze as the contents of a file. Text and JSON also show the `route`."""
    return finish(writing(maze, format, route))
