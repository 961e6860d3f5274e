"""The one reader, which tells the kind of a file by its content."""

from mazeology.formats.binary import MAGIC, reading_binary
from mazeology.formats.opened import DESKTOP, LAB, Lattice, Limits, Opened
from mazeology.formats.pictures import Decoder, picture_kind, reading_picture, refuse_other_files
from mazeology.formats.text.arrays import read_rows
from mazeology.formats.text.legend import LegendError, parse_legend, write_legend
from mazeology.formats.text.reading import reading_text
from mazeology.formats.tiles import as_cells
from mazeology.maze.work import Work, finish

__all__ = [
    "DESKTOP",
    "LAB",
    "Decoder",
    "Lattice",
    "LegendError",
    "Limits",
    "Opened",
    "as_cells",
    "picture_kind",
    "read",
    "read_rows",
    "reading",
    "write_legend",
]


def reading(
    data: bytes, limits: Limits = DESKTOP, decode: Decoder | None = None, legend: str | None = None
) -> Work[Opened]:
    """`read` in slices."""
    limits.check_bytes(len(data))
    parse_legend(legend or "")
    if data.startswith(MAGIC):
        return (yield from reading_binary(data, limits))
    if kind := picture_kind(data):
        return (yield from reading_picture(data, kind, limits, decode))
    refuse_other_files(data)
    return (yield from reading_text(data, limits))


def read(
    data: bytes, limits: Limits = DESKTOP, decode: Decoder | None = None, legend: str | None = None
) -> Opened:
    """The maze in a file of any kind, or that a code names. Pictures need `decode`.

    A `legend` such as "wall=#,start=P" says what the file's characters or numbers mean.
    """
    return finish(reading(data, limits, decode, legend))
