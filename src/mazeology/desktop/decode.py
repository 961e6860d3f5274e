"""Picture files, through Pillow: as they are shown, and as each reader takes them."""

import io
import warnings
from contextlib import suppress

from PIL import ExifTags, Image

from mazeology.formats.opened import DESKTOP, Limits
from mazeology.formats.photo.model import Photo, working_size
from mazeology.formats.pictures import picture_kind
from mazeology.formats.pixels import Pixels, check_area
from mazeology.formats.pixels.colour import GREY_WEIGHTS, TINT_BIAS, TINT_SHIFT
from mazeology.formats.pixels.picture import shows_light
from mazeology.maze.errors import FormatError

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
_PIXELS_A_STRIP = 1 << 20
_SAMPLE_SIZE = (211, 199)
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decode(data: bytes, limits: Limits = DESKTOP) -> Pixels:
    """The first frame of a picture file, upright."""
    return as_pixels(load_image(data, limits))


def load_image(data: bytes, limits: Limits = DESKTOP) -> Image.Image:
    """The first frame, upright, in mode L, RGB or RGBA."""
    limits.check_bytes(len(data))
    try:
        with warnings.catch_warnings():
            # Pillow warns of sizes within our limit, and of damaged metadata that it can skip.
            warnings.simplefilter("ignore")
            if picture_kind(data) == "svg":
                from mazeology.desktop.vectors import rasterise

                return rasterise(data, limits)
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            check_area(*image.size, limits)
            image.load()
            image.info.pop("zoom", None)
            return _in_plain_mode(_upright(image))
    except FormatError:
        raise
    except Image.DecompressionBombError as error:
        raise FormatError(
            f"That picture is too large: the limit is {limits.pixels:,} pixels."
        ) from error
    except Exception as error:  # Pillow's decoders raise a dozen kinds on damaged files.
        raise FormatError("That picture is damaged or cut short, and cannot be decoded.") from error


def _upright(image: Image.Image) -> Image.Image:
    """Pillow's `exif_transpose` writes every tag out again, and so fails on any bad one."""
    turn = None
    with suppress(Exception):
        turn = _TURNS[image.getexif()[ExifTags.Base.Orientation]]
    return image if turn is None else image.transpose(turn)


def _in_plain_mode(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        import numpy as np

        # Pillow's own conversion clips deep pixels rather than scaling them.
        levels = np.asarray(image)
        white = 65535 if image.mode.startswith("I;16") else float(np.nanmax(levels)) or 1
        grey = Image.fromarray((levels * np.float32(255.99 / white)).clip(0).astype(np.uint8))
        if "transparency" not in image.info:
            return grey
        grey.putalpha(Image.fromarray(levels != image.info["transparency"]))
        return grey.convert("RGBA")
    mode = "RGBA" if image.has_transparency_data else "L" if image.mode in ("1", "L") else "RGB"
    return image if image.mode == mode else image.convert(mode)


def as_pixels(image: Image.Image) -> Pixels:
    """A picture for the exact reader."""
    width, height = image.size
    if image.mode == "L":
        return Pixels(width, height, image.tobytes())
    alpha = image.getchannel("A").tobytes() if image.mode == "RGBA" else None
    greys, tints, rows = [], [], 1 + _PIXELS_A_STRIP // width
    for top in range(0, height, rows):
        strip = image.crop((0, top, width, min(height, top + rows)))
        grey, tint = _grey_and_tint(*strip.split()[:3])
        greys.append(grey)
        tints.append(tint)
    return Pixels(width, height, b"".join(greys), alpha, b"".join(tints))


def _grey_and_tint(*bands: Image.Image) -> tuple[bytes, bytes]:
    import numpy as np

    (r, g, b), (red, green, blue) = (np.asarray(band, np.uint16) for band in bands), GREY_WEIGHTS
    grey = (red * r + green * g + blue * b + 128) >> 8
    tint = (b + TINT_BIAS - grey) >> TINT_SHIFT << 4 | (r + TINT_BIAS - grey) >> TINT_SHIFT
    return grey.astype(np.uint8).tobytes(), tint.astype(np.uint8).tobytes()


def as_photo(image: Image.Image) -> Photo:
    """A picture for the photo reader."""
    size = working_size(*image.size)
    scaled = on_paper(image).resize(size, Image.Resampling.BICUBIC, reducing_gap=2).convert("RGB")
    return Photo(*size, *(band.tobytes() for band in scaled.split()))


def sample(image: Image.Image) -> Image.Image:
    """Pixels that are picked evenly, and not blended."""
    return image.resize(_SAMPLE_SIZE, Image.Resampling.NEAREST)


def on_paper(image: Image.Image) -> Image.Image:
    """A transparent picture on white or, if what shows is light, on black."""
    if image.mode != "RGBA":
        return image
    greys, alphas = (band.tobytes() for band in sample(image).convert("LA").split())
    paper = Image.new("RGB", image.size, "black" if shows_light(greys, alphas) else "white")
    paper.paste(image, mask=image)
    return paper
