"""A route drawn on the picture in which its maze was found."""

import io
import struct
from collections.abc import Sequence

from PIL import Image, ImageDraw

from mazeology.desktop.decode import load_image, on_paper
from mazeology.formats.opened import Opened
from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import FlatGrid, Point, Route

Colour = tuple[int, int, int]

_FORMATS = {"png": "PNG", "jpg": "JPEG", "jpeg": "JPEG", "gif": "GIF", "bmp": "BMP"}
_AMBER, _BLUE = (217, 138, 0), (0, 90, 255)
_ROUTE_WIDTH = 0.25
_SMOOTHED_PIXELS = 16_000_000
"""A curve is drawn up to four times too large, in so many pixels at most, and then reduced."""


def draw_on(data: bytes, opened: Opened, route: Route, format: str = "png") -> bytes:  # noqa: A002
    """The picture that `opened` was read from, at its own size, with a route drawn on it."""
    if format.lower() not in _FORMATS:
        raise OptionError(
            f"A picture cannot be saved as {quote(format)}. Try png, jpg, gif or bmp."
        )
    if opened.placement is None:
        raise OptionError("That maze was not read from a picture, so there is none to draw on.")
    if not isinstance(opened.maze.grid, FlatGrid):
        raise OptionError("A route cannot be drawn on the picture of a cube.")
    image, kind = load_image(data), _FORMATS[format.lower()]
    zoom = image.info.get("zoom", 1)
    if kind != "PNG" or "zoom" in image.info:
        image = on_paper(image)
    if image.mode == "L":
        image = image.convert("RGB")

    points = [(x * zoom, y * zoom) for x, y in opened.placement.points(opened.maze, route)]
    # Amber would be lost on a picture that is amber already.
    colour = _BLUE if _is_amber(image, points) else _AMBER
    draw = _rule if opened.lattice else _curve
    draw(image, points, _ROUTE_WIDTH * zoom * opened.placement.corridor, colour)

    file = io.BytesIO()
    try:
        image.save(file, kind, **({"quality": 95, "subsampling": 0} if kind == "JPEG" else {}))
    except (OSError, ValueError, struct.error) as error:
        raise OptionError(f"That picture is too large for {kind}. Save it as PNG.") from error
    return file.getvalue()


def _rule(image: Image.Image, points: Sequence[Point], width: float, colour: Colour) -> None:
    """A sharp line, of whole pixels."""
    pixels, reach, pen = (
        [(int(x), int(y)) for x, y in points],
        int(width / 2),
        ImageDraw.Draw(image),
    )
    for (x, y), (u, v) in zip(pixels, pixels[1:] or pixels, strict=False):
        if x == u or y == v:
            box = (min(x, u) - reach, min(y, v) - reach, max(x, u) + reach, max(y, v) + reach)
            pen.rectangle(box, fill=colour)
        else:
            pen.line((x, y, u, v), fill=colour, width=2 * reach + 1)


def _curve(image: Image.Image, points: Sequence[Point], width: float, colour: Colour) -> None:
    """A smooth line with round joins, from a dot to a ring."""
    scale = max(1, min(4, int((_SMOOTHED_PIXELS / image.width / image.height) ** 0.5)))
    radius = scale * max(0.6, min(width, max(image.size) / 90) / 2)
    large = [(scale * x - 0.5, scale * y - 0.5) for x, y in points]
    mask = Image.new("L", (scale * image.width, scale * image.height))
    pen = ImageDraw.Draw(mask)
    pen.line(large, 255, round(2 * radius))
    for point in large:
        pen.circle(point, radius - 0.5, 255)
    pen.circle(large[0], 2.2 * radius, 255)
    pen.circle(large[-1], 2.6 * radius, 0, 255, round(1.2 * radius))
    image.paste(colour, mask=mask.reduce(scale))


def _is_amber(image: Image.Image, points: Sequence[Point]) -> bool:
    """Whether most of a route would lie on amber."""
    under = [
        image.crop((int(x), int(y), int(x) + 1, int(y) + 1)).tobytes() for x, y in points[:200]
    ]
    alike = (all(abs(a - b) < 48 for a, b in zip(rgb, _AMBER, strict=False)) for rgb in under)
    return 2 * sum(alike) > len(under)
