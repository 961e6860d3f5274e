"""Figures as pixels: how much of each pixel one colour covers, from 0 to 255."""

from math import ceil, comb, sqrt

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from mazeology.desktop.fonts import FILES
from mazeology.printing.figure.marks import Blocks, Colour, Figure, Group, Line, Mark, stride

Plane = NDArray[np.uint8]
Shapes = NDArray[np.float64]
"""Indexed by shape, point and axis."""

# How far a chord may stray from its curve, in pixels.
_TOLERANCE = 0.08
_SHAPES_AT_ONCE, _PIXELS_AT_ONCE = 4096, 1 << 17
_SUPERSAMPLE = 4


def coverage(figure: Figure, colour: Colour, layout: ImageFont.Layout | None = None) -> Plane:
    """The marks and words of one colour. Without a `layout`, Pillow sets type with its best one."""
    plane = np.zeros((int(figure.height), int(figure.width)), np.uint8)
    for group in figure.groups:
        for mark in group.marks:
            if mark.colour == colour and mark.numbers:
                _paint(plane, mark, group)
    for text in figure.texts:
        if text.colour == colour and text.size >= 1:
            font = ImageFont.truetype(FILES[text.font], text.size, layout_engine=layout)
            left, top, right, bottom = map(int, font.getbbox(text.words, anchor="ls"))
            patch = Image.new("L", (right - left, bottom - top))
            ImageDraw.Draw(patch).text((-left, -top), text.words, 255, font, "ls")
            x = round(text.x - text.align * font.getlength(text.words))
            _stamp(plane, np.asarray(patch), x + left, round(text.y) + top)
    return plane


def _paint(plane: Plane, mark: Mark, group: Group) -> None:
    every = np.frombuffer(mark.numbers).reshape(-1, stride(mark) // 2, 2)
    for first in range(0, len(every), _SHAPES_AT_ONCE):
        some = every[first : first + _SHAPES_AT_ONCE]
        shapes = some * group.scale + (group.x, group.y)
        if isinstance(mark, Blocks):
            _boxes(plane, shapes[:, 0], shapes[:, 0] + some[:, 1] * group.scale)
        elif not isinstance(mark, Line):
            _polygons(plane, shapes)
        elif mark.sharp:
            reach = mark.width * group.scale / 2
            _boxes(plane, shapes[:, 0] - reach, shapes[:, 1] + reach)
        else:
            _strokes(plane, _chords(shapes), mark.width * group.scale / 2)


def _boxes(plane: Plane, corners: Shapes, opposites: Shapes) -> None:
    """Fill whole pixels, so that a square maze has no grey in it and can be read back."""
    for left, top, right, bottom in np.rint(np.hstack([corners, opposites])).astype(int).tolist():
        plane[top:bottom, left:right] = 255


def _stamp(plane: Plane, patch: Plane, x: int, y: int) -> None:
    patch = patch[max(0, -y) :, max(0, -x) :]
    under = plane[max(0, y) :, max(0, x) :][: patch.shape[0], : patch.shape[1]]
    np.maximum(under, patch[: under.shape[0], : under.shape[1]], out=under)


def _polygons(plane: Plane, shapes: Shapes) -> None:
    """Draw each shape large and reduce it. Most are alike, and are drawn only once."""
    origins = np.floor(shapes.min(axis=1))
    outlines = ((shapes - origins[:, None]) * _SUPERSAMPLE).astype(int).reshape(len(shapes), -1)
    patches: dict[tuple[int, ...], Plane] = {}
    for (x, y), outline in zip(
        origins.astype(int).tolist(), map(tuple, outlines.tolist()), strict=True
    ):
        if outline not in patches:
            side = (max(outline) // _SUPERSAMPLE + 1) * _SUPERSAMPLE
            large = Image.new("L", (side, side))
            ImageDraw.Draw(large).polygon(outline, 255)
            patches[outline] = np.asarray(large.reduce(_SUPERSAMPLE))
        _stamp(plane, patches[outline], x, y)


def _chords(curves: Shapes) -> Shapes:
    """Béziers as straight pieces."""
    degree = curves.shape[1] - 1
    if degree == 1:
        return curves
    bend = np.linalg.norm(np.diff(curves, 2, axis=1), axis=2).max()
    count = max(1, ceil(sqrt(degree * (degree - 1) * bend / 8 / _TOLERANCE)))
    t = np.linspace(0, 1, count + 1)
    weights = [comb(degree, k) * t**k * (1 - t) ** (degree - k) for k in range(degree + 1)]
    points = np.stack(weights, axis=1) @ curves
    return np.stack([points[:, :-1], points[:, 1:]], axis=2).reshape(-1, 2, 2)


def _strokes(plane: Plane, segments: Shapes, radius: float) -> None:
    """Draw smooth segments with round ends.

    They are cut short, so that each fits a small square. In those squares, many at a time, a
    pixel's distance from the segment gives its coverage.
    """
    spans = segments[:, 1] - segments[:, 0]
    cuts = np.maximum(1, np.ceil(np.abs(spans).max(axis=1) / (2 * radius + 4))).astype(int)
    steps = np.repeat(spans / cuts[:, None], cuts, axis=0)
    ordinals = np.arange(len(steps)) - np.repeat(np.cumsum(cuts) - cuts, cuts)
    starts = np.repeat(segments[:, 0], cuts, axis=0) + steps * ordinals[:, None]

    side = ceil(np.abs(steps).max() + 2 * radius + 1)
    height, width = plane.shape
    columns, rows = np.arange(min(side, width)), np.arange(min(side, height))
    corners = np.floor(np.minimum(starts, starts + steps) - radius).astype(int)
    corners = corners.clip(0, (width - len(columns), height - len(rows)))
    offsets = (corners + 0.5 - starts).astype(np.float32)
    window = (rows[:, None] * width + columns)[:, :, None]
    batch = max(1, _PIXELS_AT_ONCE // window.size)
    for first in range(0, len(steps), batch):
        some = slice(first, first + batch)
        dx, dy = steps[some].T.astype(np.float32)
        x = columns.astype(np.float32)[None, :, None] + offsets[some, 0]
        y = rows.astype(np.float32)[:, None, None] + offsets[some, 1]
        square = np.maximum(dx * dx + dy * dy, 1e-12)
        along = (x * (dx / square) + y * (dy / square)).clip(0, 1)
        distance = np.sqrt((x - along * dx) ** 2 + (y - along * dy) ** 2)
        covered = ((radius + 0.5 - distance).clip(0, 1) * 255).astype(np.uint8)
        places = window + (corners[some, 1] * width + corners[some, 0])
        np.maximum.at(plane.reshape(-1), places.ravel(), covered.ravel())
