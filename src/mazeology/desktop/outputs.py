"""Mazes as files, in every format."""

import os
import warnings
from collections.abc import Callable, Iterable
from io import BytesIO
from itertools import pairwise
from pathlib import Path

from mazeology.desktop.writing import replacing
from mazeology.formats.data import EXTENSIONS as DATA_EXTENSIONS
from mazeology.formats.data import FORMATS as DATA_FORMATS
from mazeology.formats.data import TILE_FORMATS, check_format, writing
from mazeology.formats.json_file import streaming_json
from mazeology.formats.opened import DESKTOP
from mazeology.formats.tiling import tile_count
from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import Route
from mazeology.maze.model import CellOrPlace, Maze
from mazeology.maze.search import Solution, diagonal_moves
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.work import Work, finish
from mazeology.printing.figure import Style, picture_size

RASTERS = ("png", "jpeg", "gif", "bmp")
PICTURES = ("svg", "pdf", *RASTERS)
FORMATS = (*DATA_FORMATS, *PICTURES)
UNPRINTABLE = ("binary", "npy", "pdf", *RASTERS)
EXTENSIONS = DATA_EXTENSIONS | {f".{name}": name for name in PICTURES} | {".jpg": "jpeg"}

_OTHER_NAMES = {"tiled": "tmx", "numpy": "npy"}


def choose_format(path: Path | None, name: str | None) -> str | None:
    """The format that is named, or else the one for the path's extension, if it has any."""
    if name is not None:
        known = _OTHER_NAMES.get(name.lower(), name.lower())
        known = EXTENSIONS.get("." + known.removeprefix("."), known)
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
    if not isinstance(maze.grid.whole, SquareGrid):
        return "json"
    return "blocks" if maze.tiles else "text"


def check_output(maze: Maze, name: str, style: Style) -> None:
    """Refuse what cannot be written. Only the grid matters, so this can come before the work."""
    if style.millimetres and name not in ("svg", "pdf"):
        raise OptionError("A width in millimetres is for SVG and PDF.")
    if name in DATA_FORMATS:
        check_format(maze.grid, name)
    elif name in RASTERS:
        from mazeology.desktop.png import check_fits

        check_fits(maze, style, name)
    else:
        picture_size(maze, style)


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


def streaming(
    maze: Maze, name: str, route: Route | None, style: Style, write: Callable[[bytes], object]
) -> Work[str | None]:
    """Hand a file's contents to `write`, and give a warning if we would not read it back."""
    size = 0

    def count(piece: bytes) -> None:
        nonlocal size
        size += len(piece)
        write(piece)

    if name == "json":
        yield from streaming_json(maze, route, count)
    else:
        count((yield from rendering(maze, name, route, style)))
    if size > DESKTOP.bytes and name != "pdf":
        excess = f"is {size / 1e6:,.0f} MB, and the limit is {DESKTOP.bytes / 1e6:g} MB"
    elif name in TILE_FORMATS and tile_count(maze) > DESKTOP.tiles:
        excess = f"has {tile_count(maze):,} tiles, and the limit is {DESKTOP.tiles:,}"
    else:
        return None
    return f"Mazeology will not read this file back: it {excess}. A .maze file holds any maze."


def _checked(maze: Maze, route: Iterable[CellOrPlace] | Solution) -> Route:
    """A caller's route, once each of its steps is known to be open."""
    given = route.path if isinstance(route, Solution) else route
    cells, square = list(map(maze.checked, given)), isinstance(maze.grid, SquareGrid)
    for a, b in pairwise(cells):
        if b not in maze.exits(a) and not (
            square and b in diagonal_moves(maze, a, "either").values()
        ):
            raise OptionError(f"The route cannot step from cell {a} to cell {b}.")
    return cells


def _write(
    maze: Maze,
    name: str | None,
    route: Iterable[CellOrPlace] | Solution | None,
    style: Style | None,
    write: Callable[[bytes], object],
) -> None:
    cells = None if route is None else _checked(maze, route) or None
    work = streaming(maze, name or plain_format(maze), cells, style or Style(), write)
    if warning := finish(work):
        warnings.warn(warning, stacklevel=3)


def dumps(
    maze: Maze,
    format: str | None = None,  # noqa: A002
    *,
    route: Iterable[CellOrPlace] | Solution | None = None,
    style: Style | None = None,
) -> bytes:
    """The contents that `save` would write. `style` matters only to pictures."""
    file = BytesIO()
    _write(maze, choose_format(None, format), route, style, file.write)
    return file.getvalue()


def save(
    maze: Maze,
    path: str | os.PathLike[str],
    format: str | None = None,  # noqa: A002
    *,
    route: Iterable[CellOrPlace] | Solution | None = None,
    style: Style | None = None,
) -> None:
    """Write a maze, by default in the format of the extension. A failure changes no file."""
    name = choose_format(Path(path), format)
    with replacing(Path(path)) as file:
        _write(maze, name, route, style, file.write)
