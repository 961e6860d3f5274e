"""A picture's size from its header, so that one too large is refused before it is decoded."""

from typing import Literal

from mazeology.maze.errors import FormatError

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def _pair(data: bytes, at: int, size: int, order: Literal["big", "little"]) -> tuple[int, int]:
    if len(data) < at + 2 * size:
        raise FormatError("That picture is damaged or cut short, and cannot be decoded.")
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
