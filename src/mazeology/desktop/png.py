"""Figures as PNG, JPEG, GIF or BMP."""

from bisect import bisect_left
from dataclasses import replace
from io import BytesIO

import numpy as np
from PIL import Image

from mazeology.desktop.raster import coverage
from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import Route
from mazeology.maze.model import Maze
from mazeology.maze.work import finish
from mazeology.printing.figure import AMBER, INK, PLAIN, Style, drawing, picture_size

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
    indices = coverage(figure, AMBER)
    indices >>= 4
    ink = coverage(figure, INK)
    ink &= 0xF0
    indices |= ink
    image = Image.fromarray(indices)
    image.putpalette(_palette())
    file = BytesIO()
    if kind == "jpeg":
        image.convert("RGB").save(file, kind, quality=92, subsampling=0)
    else:
        image.save(file, kind)
    return file.getvalue()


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


def _palette() -> bytes:
    """Entry 16 × i + a is white under a ÷ 15 of amber, under i ÷ 15 of ink."""
    amber, ink = (np.array(list(bytes.fromhex(colour[1:]))) for colour in (AMBER, INK))
    shares = np.linspace(0, 1, 16)[:, None]
    tints = 255 + (amber - 255) * shares
    return bytes(np.rint(tints + (ink - tints) * shares[:, None]).astype(np.uint8))
