"""Mazes as files, in every format."""

import os
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from mazeology.desktop.writing import write_file
from mazeology.formats.data import DATA_FORMATS, writing
from mazeology.formats.data import EXTENSIONS as DATA_EXTENSIONS
from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import Cell, Route
from mazeology.maze.model import Maze
from mazeology.maze.search import diagonal_moves
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.work import Work, finish
from mazeology.printing.figure import Style

RASTERS = ("png", "jpeg", "gif", "bmp")
PICTURES = ("svg", "pdf", *RASTERS)
FORMATS = (*DATA_FORMATS, *PICTURES)
UNPRINTABLE = ("binary", "pdf", *RASTERS)
EXTENSIONS = DATA_EXTENSIONS | {f".{name}": name for name in PICTURES} | {".jpg": "jpeg"}


def choose_format(path: Path | None, name: str | None) -> str | None:
    """The format that is named, or else the one for the path's extension, if it has any."""
    if name is not None:
        known = EXTENSIONS.get("." + name.lower().removeprefix("."), name.lower())
        if known not in FORMATS:
            raise OptionError(
                f"There is no format {quote(name)}. Choose from: {', '.join(FORMATS)}."
            )
        return known
    if path is None or not path.suffix:
        return None
    if path.suffix.lower() not in EXTENSIONS:
        raise OptionError(
            f"No format has the extension {quote(path.suffix)}. "
            f"Name a format, or use one of: {', '.join(EXTENSIONS)}."
        )
    return EXTENSIONS[path.suffix.lower()]


def plain_format(maze: Maze) -> str:
    """The format to use when nothing says which: text, for the mazes that text can hold."""
    if not isinstance(maze.grid, SquareGrid):
        return "json"
    return "blocks" if maze.tiles else "text"


def rendering(maze: Maze, name: str, route: Route | None, style: Style) -> Work[bytes]:
    """The contents of a file in this format, in slices."""
    if name in DATA_FORMATS:
        return (yield from writing(maze, name, route))
    if name == "svg":
        from mazeology.printing.svg import drawing_svg

        return (yield from drawing_svg(maze, route, style)).encode()
    if name == "pdf":
        from mazeology.desktop.pdf import pdf

        return pdf(maze, route, style)
    from mazeology.desktop.png import picture

    return picture(maze, route, style, name)


def _checked(maze: Maze, route: Sequence[Cell]) -> Route:
    """A caller's route, once each of its steps is known to be open."""
    cells, square = list(map(maze.checked, route)), isinstance(maze.grid, SquareGrid)
    for a, b in pairwise(cells):
        if b not in maze.exits(a) and not (
            square and b in diagonal_moves(maze, a, "either").values()
        ):
            raise OptionError(f"The route cannot step from cell {a} to cell {b}.")
    return cells


def dumps(
    maze: Maze,
    format: str | None = None,  # noqa: A002
    *,
    route: Sequence[Cell] | None = None,
    style: Style | None = None,
) -> bytes:
    """The contents that `save` would write. `style` matters only to pictures."""
    name = choose_format(None, format) or plain_format(maze)
    return finish(rendering(maze, name, _checked(maze, route or ()) or None, style or Style()))


def save(
    maze: Maze,
    path: str | os.PathLike[str],
    format: str | None = None,  # noqa: A002
    *,
    route: Sequence[Cell] | None = None,
    style: Style | None = None,
) -> None:
    """Write a maze, by default in the format of the extension. A failure changes no file."""
    name = choose_format(Path(path), format)
    write_file(Path(path), dumps(maze, name, route=route, style=style))
