"""Picture files, through Pillow: their pixels, and a copy with a route drawn on it."""

import io
import struct
import warnings
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from mazeology.formats.opened import DESKTOP, Limits, Opened
from mazeology.formats.pixels import Pixels, check_area
from mazeology.formats.pixels.colour import GREY_WEIGHTS, TINT_BIAS, TINT_SHIFT
from mazeology.maze.errors import FormatError, OptionError, quote
from mazeology.maze.grid import Cell

_FORMATS = {"png": "PNG", "jpg": "JPEG", "jpeg": "JPEG", "gif": "GIF", "bmp": "BMP"}
_AMBER, _BLUE = (217, 138, 0), (0, 90, 255)
_ROUTE_WIDTH = 0.25
_PIXELS_A_STRIP = 1 << 20


def decode(data: bytes, limits: Limits = DESKTOP) -> Pixels:
    """The first frame of a PNG, JPEG, GIF or BMP file, upright."""
    image = _load(data, limits)
    width, height = image.size
    alpha = image.getchannel("A").tobytes() if image.mode == "RGBA" else None
    if image.mode == "L":
        return Pixels(width, height, image.tobytes())
    greys, tints, (red, green, blue) = [], [], GREY_WEIGHTS
    rows = 1 + _PIXELS_A_STRIP // width
    for top in range(0, height, rows):
        strip = image.crop((0, top, width, min(height, top + rows)))
        r, g, b = (np.asarray(band, np.uint16) for band in strip.split()[:3])
        grey = (red * r + green * g + blue * b + 128) >> 8
        tint = (b + TINT_BIAS - grey) >> TINT_SHIFT << 4 | (r + TINT_BIAS - grey) >> TINT_SHIFT
        greys.append(grey.astype(np.uint8).tobytes())
        tints.append(tint.astype(np.uint8).tobytes())
    return Pixels(width, height, b"".join(greys), alpha, b"".join(tints))


def draw_on(data: bytes, opened: Opened, route: Sequence[Cell], format: str = "png") -> bytes:  # noqa: A002
    """The picture that `opened` was read from, at its own size, with a route drawn on it."""
    if format.lower() not in _FORMATS:
        raise OptionError(
            f"A picture cannot be saved as {quote(format)}. Try png, jpg, gif or bmp."
        )
    if opened.lattice is None:
        raise OptionError("That maze was not read from a picture, so there is none to draw on.")
    image, kind = _load(data, DESKTOP), _FORMATS[format.lower()]
    if image.mode == "RGBA" and kind != "PNG":
        image = _on_paper(image)
    image = image.convert("RGBA" if image.mode == "RGBA" else "RGB")

    xs, ys = opened.lattice
    pitch = (xs[-1] - xs[0]) / (len(xs) - 1)
    points = [(int(xs[cell % len(xs)]), int(ys[cell // len(xs)])) for cell in route]
    reach = int(pitch * _ROUTE_WIDTH / 2)
    # Amber would be lost on a picture that is amber already.
    colour = _BLUE if _is_amber(image, points) else _AMBER
    pen = ImageDraw.Draw(image)
    for (x, y), (u, v) in zip(points, points[1:] or points, strict=False):
        if x == u or y == v:
            box = (min(x, u) - reach, min(y, v) - reach, max(x, u) + reach, max(y, v) + reach)
            pen.rectangle(box, fill=colour)
        else:
            pen.line((x, y, u, v), fill=colour, width=2 * reach + 1)

    file = io.BytesIO()
    try:
        image.save(file, kind, **({"quality": 95, "subsampling": 0} if kind == "JPEG" else {}))
    except (OSError, ValueError, struct.error) as error:
        raise OptionError(f"That picture is too large for {kind}. Save it as PNG.") from error
    return file.getvalue()


def _is_amber(image: Image.Image, points: list[tuple[int, int]]) -> bool:
    """Whether most of a route would lie on amber."""
    colours = np.array([image.getpixel(point) for point in points[:200]]).reshape(
        -1, len(image.mode)
    )
    return 2 * int((abs(colours[:, :3] - _AMBER).max(axis=1) < 48).sum()) > len(colours)


def _on_paper(image: Image.Image) -> Image.Image:
    """A transparent picture on white or, if what shows is light, on black."""
    shown = np.asarray(image.convert("L"))[np.asarray(image.getchannel("A")) > 64]
    paper = "black" if shown.size and np.quantile(shown, 0.2) > 128 else "white"
    return Image.alpha_composite(Image.new("RGBA", image.size, paper), image).convert("RGB")


def _load(data: bytes, limits: Limits) -> Image.Image:
    """The picture in mode L, RGB or RGBA."""
    limits.check_bytes(len(data))
    try:
        with warnings.catch_warnings():
            # Pillow warns of sizes within our limit, and of damaged metadata that it can skip.
            warnings.simplefilter("ignore")
            image = Image.open(io.BytesIO(data), formats=sorted(set(_FORMATS.values())))
            check_area(*image.size, limits)
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
            return _in_plain_mode(image)
    except FormatError:
        raise
    except Image.DecompressionBombError as error:
        raise FormatError(
            f"That picture is too large: the limit is {limits.pixels:,} pixels."
        ) from error
    except Exception as error:  # Pillow's decoders raise a dozen kinds on damaged files.
        raise FormatError("That picture is damaged or cut short, and cannot be decoded.") from error


def _in_plain_mode(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Pillow's own conversion clips 16 bits rather than scaling them.
        levels = np.asarray(image)
        grey = Image.fromarray((levels >> 8).astype(np.uint8))
        if "transparency" not in image.info:
            return grey
        grey.putalpha(Image.fromarray(levels != image.info["transparency"]))
        return grey.convert("RGBA")
    mode = "RGBA" if image.has_transparency_data else "L" if image.mode in ("1", "L") else "RGB"
    return image if image.mode == mode else image.convert(mode)
