"""What a picture's header tells, so that one too large is refused before it is decoded."""

import re
from typing import Literal

from mazeology.app.opening.types import PictureFile
from mazeology.formats.opened import LAB
from mazeology.formats.pictures import picture_kind
from mazeology.formats.pixels.picture import check_area
from mazeology.maze.errors import FormatError

_SIZED = ("png", "gif", "bmp", "jpeg")
_FOR_THE_BROWSER = {
    "avif": rb"\0\0\0.ftypavi[fs]",
    "heic": rb"\0\0\0.ftyp(?:he[iv][cmsx]|m[is]f1)",
}
_DAMAGED = "That picture is damaged or cut short, and cannot be decoded."
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def _pair(data: bytes, at: int, size: int, order: Literal["big", "little"]) -> tuple[int, int]:
    if len(data) < at + 2 * size:
        raise FormatError(_DAMAGED)
    # A BMP that is stored from the top down has a negative height.
    first, second = (
        abs(int.from_bytes(data[n : n + size], order, signed=size == 4)) for n in (at, at + size)
    )
    return first, second


def picture_size(data: bytes, kind: str) -> tuple[int, int]:
    """The width and height of a "png", "gif", "bmp" or "jpeg"."""
    if kind == "png":
        return _pair(data, 16, 4, "big")
    if kind == "gif":
        return _pair(data, 6, 2, "little")
    if kind == "bmp":
        return _pair(data, 18, 2 if data[14] == 12 else 4, "little")
    at = 2
    while at + 4 < len(data) and data[at] == 0xFF and data[at + 1] not in _JPEG_FRAMES:
        at += 1 if data[at + 1] == 0xFF else 2 + int.from_bytes(data[at + 2 : at + 4])
    height, width = _pair(data, at + 5, 2, "big")
    return width, height


def picture_file(data: bytes) -> PictureFile | None:
    """None if a file is no picture."""
    head = data[:20_000]
    others = (kind for kind, mark in _FOR_THE_BROWSER.items() if re.match(mark, head, re.DOTALL))
    kind = picture_kind(data) or next(others, None)
    if kind is None:
        return None
    LAB.check_bytes(len(data))
    if kind in _SIZED:
        check_area(*picture_size(data, kind), LAB)
    if kind in (*_SIZED, "webp"):
        return {"isVector": False, "failure": _DAMAGED}
    failure = (
        f"This browser cannot decode that {kind.upper()} picture. "
        "Save it as JPEG or PNG, or take a screenshot of it."
    )
    return {"isVector": kind == "svg", "failure": failure}
