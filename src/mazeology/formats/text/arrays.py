"""Grids of numbers that are not text."""

from collections.abc import Sequence

from mazeology.formats.assemble import assemble_tiles
from mazeology.formats.opened import DESKTOP, Limits, Opened
from mazeology.maze.errors import FormatError, quote


def read_rows(
    rows: Sequence[Sequence[object]], limits: Limits = DESKTOP, legend: str | None = None
) -> Opened:
    """The tile map in rows of numbers or booleans, in which 1 is wall and 0 is floor."""
    width = len(rows[0]) if rows else 0
    if not width:
        raise FormatError("There is no maze here: the array is empty.")
    limits.check_size(width, len(rows), tiles=True)
    for y, row in enumerate(rows):
        if len(row) != width:
            raise FormatError(f"Row {y} has {len(row):,} tiles, but row 0 has {width:,}.")
        if others := [value for value in row if value not in (0, 1)]:
            raise FormatError(f"Row {y}: {quote(others[0])} is not 0 or 1.")
    free = bytes(not value for row in rows for value in row)
    return assemble_tiles(width, len(rows), free, kind="array")
