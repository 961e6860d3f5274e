"""Figures as PNG, JPEG, GIF or BMP."""

from bisect import bisect_left
from dataclasses import replace
from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazeology.desktop.own import with_maze
from mazeology.desktop.raster import coverage
from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import Route
from mazeology.maze.model import Maze
from mazeology.maze.work import finish
from mazeology.printing.figure import PLAIN, Style, drawing, picture_size
from mazeology.printing.figure.colours import WHITE

MAX_PIXELS = 100_000_000

MAX_SIDES = {"png": 1_000_000, "jpeg": 65_500, "gif": 65_535, "bmp": 1_000_000}
"""The formats, each with the longest side that common programs open."""


def picture(
    maze: Maze,
    route: Route | None = None,
    style: Style = PLAIN,
    format: str = "png",  # noqa: A002
) -> bytes:
    """A picture of a maze, and of a route through it."""
    kind = _kind(format)
    check_fits(maze, style, kind)
    figure = finish(drawing(maze, route, style))
    # Sixteen levels of each of the two colours make a palette, so a pixel costs one byte.
    indices = coverage(figure, style.route_colour)
    indices >>= 4
    ink = coverage(figure, style.wall_colour)
    ink &= 0xF0
    indices |= ink
    image = Image.fromarray(indices)
    if figure.paper is None and kind == "png":
        image.putpalette(_clear_palette(style), "RGBA")
    else:
        image.putpalette(_palette(style))
    file = BytesIO()
    if kind == "jpeg":
        image.convert("RGB").save(file, kind, quality=92, subsampling=0)
    else:
        image.save(file, kind)
    return with_maze(file.getvalue(), maze, route, style) if kind == "png" else file.getvalue()


def shrunk_to_fit(maze: Maze, style: Style = PLAIN, format: str = "png") -> Style:  # noqa: A002
    """The style, or if its picture is too large, the nearest one with smaller cells that is not."""
    kind = _kind(format)
    if _fits(maze, style, kind):
        return style
    styles = [
        replace(style, cell=cell, wall=max(1, style.wall * cell // style.cell))
        for cell in range(1 if maze.tiles else 2, style.cell)
    ]
    fitting = bisect_left(styles, True, key=lambda smaller: not _fits(maze, smaller, kind))
    return styles[fitting - 1] if fitting else style


def _kind(name: str) -> str:
    kind = name.lower().replace("jpg", "jpeg")
    if kind not in MAX_SIDES:
        raise OptionError(
            f"There is no picture format {quote(name)}. Choose from: {', '.join(MAX_SIDES)}."
        )
    return kind


def _fits(maze: Maze, style: Style, kind: str) -> bool:
    width, height = picture_size(maze, style)
    return width * height <= MAX_PIXELS and max(width, height) <= MAX_SIDES[kind]


def check_fits(maze: Maze, style: Style, kind: str) -> None:
    if not _fits(maze, style, kind):
        raise OptionError(_too_large(maze, style, kind))


def _too_large(maze: Maze, style: Style, kind: str) -> str:
    width, height = picture_size(maze, style)
    limit = (
        f"{MAX_PIXELS:,} pixels"
        if width * height > MAX_PIXELS
        else f"{MAX_SIDES[kind]:,} a side for {kind.upper()}"
    )
    smaller = shrunk_to_fit(maze, style, kind)
    advice = "Save it as SVG or PDF"
    if smaller != style:
        walls = "" if maze.tiles or smaller.wall == style.wall else f" and walls of {smaller.wall}"
        advice = f"Use a cell size of {smaller.cell} or less{walls}, or save it as SVG or PDF"
    return (
        f"That picture would be {width:,} × {height:,} pixels, and the limit is {limit}. {advice}."
    )


def channels(style: Style) -> NDArray[np.float64]:
    """The red, green and blue of the paper, the route and the walls. No paper is white."""
    colours = (style.paper or WHITE, style.route_colour, style.wall_colour)
    return np.array([list(bytes.fromhex(colour[1:])) for colour in colours], float)


def _blends(
    paper: NDArray[np.float64], route: NDArray[np.float64], wall: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Entry 16 × w + r is paper under r ÷ 15 of the route, under w ÷ 15 of a wall."""
    shares = np.linspace(0, 1, 16)[:, None]
    tints = paper + (route - paper) * shares
    return np.asarray(tints + (wall - tints) * shares[:, None])


def _palette(style: Style) -> bytes:
    return bytes(np.rint(_blends(*channels(style))).astype(np.uint8))


def _clear_palette(style: Style) -> bytes:
    """The same blends over no paper, each with its alpha."""
    _, route, wall = channels(style)
    blends = _blends(np.zeros(4), np.append(route, 255), np.append(wall, 255))
    blends[..., :3] *= 255 / np.maximum(blends[..., 3:], 1)
    return bytes(np.rint(blends).astype(np.uint8))
