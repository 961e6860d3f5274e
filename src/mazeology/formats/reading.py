"""The one reader, which tells the kind of a file by its content."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from mazeology.formats.binary import MAGIC, reading_binary
from mazeology.formats.opened import DESKTOP, LAB, Lattice, Limits, Opened
from mazeology.formats.text.reading import reading_text
from mazeology.formats.tiles import as_cells
from mazeology.maze.errors import FormatError
from mazeology.maze.work import Work, finish

if TYPE_CHECKING:
    from mazeology.formats.pixels import Pixels

__all__ = [
    "DESKTOP",
    "LAB",
    "Decoder",
    "Lattice",
    "Limits",
    "Opened",
    "as_cells",
    "picture_kind",
    "read",
    "reading",
]

Decoder = Callable[[bytes, Limits], "Pixels"]

# A title may begin with “BM” or “GIF”, so the signatures reach as far as bytes that no text has.
_PICTURES = {
    "png": rb"\x89PNG",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "bmp": rb"BM.{12}[\x0c-\x7c]\0\0\0",
}
_OTHER_FILES = {
    "a PDF": rb"%PDF-",
    "a WebP picture": rb"RIFF....WEBP",
    "a TIFF picture": rb"II\*\0|MM\0\*",
    "a HEIC or AVIF picture, or a video": rb"\0\0\0.ftyp",
    "an archive or an office document": rb"PK\x03\x04|\x1f\x8b",
    "SVG or a web page": rb"(\xef\xbb\xbf)?\s{0,99}<(\?xml|svg|!DOCTYPE|!doctype|html)",
}


def _signature(data: bytes, kinds: dict[str, bytes]) -> str | None:
    return next((kind for kind, mark in kinds.items() if re.match(mark, data, re.DOTALL)), None)


def picture_kind(data: bytes) -> str | None:
    """Whether a file is a "png", "jpeg", "gif" or "bmp"."""
    return _signature(data, _PICTURES)


def reading(data: bytes, limits: Limits = DESKTOP, decode: Decoder | None = None) -> Work[Opened]:
    """`read` in slices."""
    limits.check_bytes(len(data))
    if data.startswith(MAGIC):
        return (yield from reading_binary(data, limits))
    if kind := picture_kind(data):
        if decode is None:
            raise FormatError(f"This is a {kind.upper()} picture, and pictures are not read here.")
        from mazeology.formats.pixels import recognising

        return (yield from recognising(decode(data, limits), limits))
    if kind := _signature(data, _OTHER_FILES):
        raise FormatError(
            f"This is {kind}. Mazes are read from text, JSON, .maze and .map files, "
            "and from PNG, JPEG, GIF and BMP pictures."
        )
    return (yield from reading_text(data, limits))


def read(data: bytes, limits: Limits = DESKTOP, decode: Decoder | None = None) -> Opened:
    """The maze in a file of any kind, or that a code names. Pictures need `decode`."""
    return finish(reading(data, limits, decode))
