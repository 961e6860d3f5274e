"""Mazes from files, streams and codes."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from mazeology.formats.codes import is_code
from mazeology.formats.opened import DESKTOP, Opened
from mazeology.formats.pictures import picture_kind
from mazeology.formats.reading import reading
from mazeology.maze.errors import OptionError
from mazeology.maze.model import Maze
from mazeology.maze.work import Work, finish

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Source = str | os.PathLike[str]
Pixel = Sequence[float]


def drain(stream: BinaryIO) -> bytes:
    """All that a stream holds. One without end is refused as soon as it passes the limit."""
    data = stream.read(DESKTOP.bytes + 1)
    DESKTOP.check_bytes(len(data))
    return data


def fetch(source: Source) -> bytes:
    """A file's contents; or, where a code is given and no file has that name, the code."""
    if isinstance(source, str) and is_code(source) and not os.path.lexists(source):
        return source.encode()
    with Path(source).open("rb") as file:
        DESKTOP.check_bytes(os.fstat(file.fileno()).st_size)
        return drain(file)


def opening(
    data: bytes,
    legend: str | None = None,
    from_pixel: Pixel | None = None,
    to_pixel: Pixel | None = None,
) -> Work[Opened]:
    """Read a maze of any kind, in slices. Only a picture loads Pillow."""
    if picture_kind(data):
        from mazeology.desktop.pictures import opening_picture

        return opening_picture(data, from_pixel, to_pixel)
    if from_pixel is not None or to_pixel is not None:
        raise OptionError("That is not a picture, so its ends cannot be given in pixels.")
    return reading(data, DESKTOP, legend=legend)


def examine(
    source: Source,
    *,
    legend: str | None = None,
    from_pixel: Pixel | None = None,
    to_pixel: Pixel | None = None,
) -> Opened:
    """Like `load`, but with the file's kind, its diagonal rule and notes on what was assumed."""
    return finish(opening(fetch(source), legend, from_pixel, to_pixel))


def load(
    source: Source,
    *,
    legend: str | None = None,
    from_pixel: Pixel | None = None,
    to_pixel: Pixel | None = None,
) -> Maze:
    """The maze in a file of any kind that Mazeology reads, or the one that a code names.

    A `legend` such as `"wall=#,start=P"` says what a file's characters or numbers mean.
    `from_pixel` and `to_pixel` are a picture's ends, as (x, y). If they are neither given nor
    evident, the maze has no goals.
    """
    return examine(source, legend=legend, from_pixel=from_pixel, to_pixel=to_pixel).maze


def loads(
    data: "str | bytes | ArrayLike",
    *,
    legend: str | None = None,
    from_pixel: Pixel | None = None,
    to_pixel: Pixel | None = None,
) -> Maze:
    """The maze in a file's contents or in an array, or the one that a code names."""
    if isinstance(data, str):
        data = data.encode(errors="replace")
    if isinstance(data, bytes | bytearray | memoryview):
        return finish(opening(bytes(data), legend, from_pixel, to_pixel)).maze
    from mazeology.desktop.interop import from_array

    return from_array(data, legend=legend)
