"""Mazes from files, streams and codes."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from mazeology.formats.codes import is_code
from mazeology.formats.opened import DESKTOP, Limits, Opened
from mazeology.formats.reading import reading
from mazeology.maze.model import Maze
from mazeology.maze.work import Work, finish

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from mazeology.formats.pixels import Pixels

Source = str | os.PathLike[str]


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


def _decode(data: bytes, limits: Limits) -> "Pixels":
    from mazeology.desktop.decode import decode

    return decode(data, limits)


def opening(data: bytes, legend: str | None = None) -> Work[Opened]:
    """Read a maze of any kind, in slices. Only a picture loads Pillow."""
    return reading(data, DESKTOP, _decode, legend)


def examine(source: Source, *, legend: str | None = None) -> Opened:
    """Like `load`, but with the file's kind, its diagonal rule and notes on what was assumed."""
    return finish(opening(fetch(source), legend))


def load(source: Source, *, legend: str | None = None) -> Maze:
    """The maze in a file of any kind that Mazeology reads, or the one that a code names.

    A `legend` such as `"wall=#,start=P"` says what a file's characters or numbers mean.
    """
    return examine(source, legend=legend).maze


def loads(data: "str | bytes | ArrayLike", *, legend: str | None = None) -> Maze:
    """The maze in a file's contents or in an array, or the one that a code names."""
    if isinstance(data, str):
        data = data.encode(errors="replace")
    if isinstance(data, bytes | bytearray | memoryview):
        return finish(opening(bytes(data), legend)).maze
    from mazeology.desktop.interop import from_array

    return from_array(data, legend=legend)
