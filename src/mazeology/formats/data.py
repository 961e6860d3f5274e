"""Writing a maze in the formats that can be read back."""

from collections.abc import Callable

from mazeology.formats.binary import writing_binary
from mazeology.formats.json_file import writing_json
from mazeology.formats.tables import write_csv, write_npy
from mazeology.formats.text.moving_ai import write_map
from mazeology.formats.text.outlined import writing_outlined
from mazeology.formats.text.writing import write_blocks, writing_lines
from mazeology.formats.tiled import write_tmx
from mazeology.formats.tiling import as_tile_map, check_squares
from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import Grid, Route
from mazeology.maze.model import Maze
from mazeology.maze.work import Work, finish

TILE_FORMATS: dict[str, Callable[[Maze, Route], bytes]] = {
    "blocks": write_blocks,
    "map": lambda maze, _: write_map(as_tile_map(maze)),
    "csv": write_csv,
    "npy": write_npy,
    "tmx": write_tmx,
}
"""The formats in which a wall is a tile, each with its writer."""

DATA_FORMATS = ("text", "blocks", "unicode", "json", "binary", "map")
TABLE_FORMATS = ("csv", "npy", "tmx")
"""Tables of numbers, for other programs."""
FORMATS = (*DATA_FORMATS, *TABLE_FORMATS)

EXTENSIONS = {".txt": "text", ".json": "json", ".maze": "binary"} | {
    f".{name}": name for name in TILE_FORMATS if name != "blocks"
}
"""The format that a file's extension stands for."""


def check_format(grid: Grid, format: str) -> None:  # noqa: A002
    """Refuse a format that does not exist, or cannot hold a maze on this grid."""
    if format not in FORMATS:
        raise OptionError(
            f"There is no data format {quote(format)}. Choose from: {', '.join(FORMATS)}."
        )
    if format not in ("json", "binary"):
        holders = {"csv": "CSV", "npy": "An array", "tmx": "A Tiled map"}
        check_squares(grid, holders.get(format, "Text"))


def writing(maze: Maze, format: str, route: Route | None = None) -> Work[bytes]:  # noqa: A002
    """`write` in slices."""
    check_format(maze.grid, format)
    route = [] if route is None else [maze.checked(cell) for cell in route]
    if format == "json":
        return (yield from writing_json(maze, route))
    if format == "binary":
        return (yield from writing_binary(maze))
    if format in TILE_FORMATS:
        return TILE_FORMATS[format](maze, route)
    lines = writing_lines if maze.grid.whole is maze.grid else writing_outlined
    return (yield from lines(maze, route, unicode=format == "unicode"))


def write(maze: Maze, format: str, route: Route | None = None) -> bytes:  # noqa: A002
    """A maze as the contents of a file. All but `binary` and `map` also show the `route`."""
    return finish(writing(maze, format, route))
