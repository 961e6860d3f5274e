"""Telling a picture by its first bytes, and handing it to the picture reader."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from mazeology.formats.opened import Limits, Opened
from mazeology.maze.errors import FormatError
from mazeology.maze.work import Work

if TYPE_CHECKING:
    from mazeology.formats.pixels import Pixels

Decoder = Callable[[bytes, Limits], "Pixels"]

# A title may begin with “BM” or “GIF”, so the signatures reach as far as bytes that no text has.
_PICTURES = {
    "png": rb"\x89PNG",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "bmp": rb"BM.{12}[\x0c-\x7c]\0\0\0",
    "webp": rb"RIFF....WEBP",
    "tiff": rb"II[*+]\0|MM\0[*+]",
}
_PROLOGUE = rb"(?:\xef\xbb\xbf)?(?:\s|<\?.{0,999}?\?>|<!--.{0,9999}?-->){0,99}+"
_SVG = _PROLOGUE + rb"<(?:!DOCTYPE\s+)?(?:\w+:)?svg\b"
_OTHER_FILES = {
    "a PDF": rb"%PDF-",
    "a HEIC or AVIF picture, or a video": rb"\0\0\0.ftyp",
    "an archive or an office document": rb"PK\x03\x04|\x1f\x8b",
    "a web page": _PROLOGUE + rb"<(?i:(?:!doctype\s+)?html)",
}


def _signature(data: bytes, kinds: dict[str, bytes]) -> str | None:
    return next((kind for kind, mark in kinds.items() if re.match(mark, data, re.DOTALL)), None)


def picture_kind(data: bytes) -> str | None:
    """Whether a file is a "png", "jpeg", "gif", "bmp", "webp", "tiff" or "svg"."""
    return _signature(data, _PICTURES | {"svg": _SVG})


def refuse_other_files(data: bytes) -> None:
    """Name a well-known kind of file that is not read."""
    if kind := _signature(data, _OTHER_FILES):
        raise FormatError(
            f"This is {kind}. Mazes are read from text, JSON, .maze and .map files, "
            "and from PNG, JPEG, GIF, BMP, WebP, TIFF and SVG pictures."
        )


def reading_picture(data: bytes, kind: str, limits: Limits, decode: Decoder | None) -> Work[Opened]:
    """The maze in a picture of that kind."""
    if decode is None:
        article = "an" if kind == "svg" else "a"
        raise FormatError(
            f"This is {article} {kind.upper()} picture, and pictures are not read here."
        )
    from mazeology.formats.pixels import recognising

    return (yield from recognising(decode(data, limits), limits))
