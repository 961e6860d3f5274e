"""The one reader, which tells the kind of a file by its content."""

from mazeology.formats.arrays import NPY, read_rows, reading_npy
from mazeology.formats.binary import MAGIC, reading_binary
from mazeology.formats.opened import DESKTOP, LAB, Lattice, Limits, Opened
from mazeology.formats.pictures import Decoder, picture_kind, reading_picture, refuse_other_files
from mazeology.formats.text.cells import read_maz
from mazeology.formats.text.legend import LegendError, parse_legend, write_legend
from mazeology.formats.text.reading import reading_text
from mazeology.formats.tiled_reading import is_tiled, reading_tiled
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
    named = parse_legend(legend or "")
    if data.startswith(MAGIC):
        return (yield from reading_binary(data, limits))
    if kind := picture_kind(data):
        return (yield from reading_picture(data, kind, limits, decode))
    if data.startswith(NPY):
        return (yield from reading_npy(data, limits, named))
    if opened := read_maz(data, limits):
        return opened
    refuse_other_files(data)
    if is_tiled(data):
        return (yield from reading_tiled(data, limits, named))
    return (yield from reading_text(data, limits, named))


def read(
    data: bytes, limits: Limits = DESKTOP, decode: Decoder | None = None, legend: str | None = None
) -> Opened:
    """The maze in a file of any kind, or that a code names. Pictures need `decode`.

    A `legend` such as "wall=#,start=P" says what the file's characters or numbers mean.
    """
    return finish(reading(data, limits, decode, legend))
