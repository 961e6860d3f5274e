"""What every reader is given and gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mazeology.maze.errors import FormatError
from mazeology.maze.model import Maze
from mazeology.maze.shapes import MAX_CELLS


class Limits(NamedTuple):
    """The most that a reader takes on."""

    cells: int
    tiles: int
    bytes: int
    pixels: int

    def check_size(self, width: int, height: int, *, tiles: bool) -> None:
        """Refuse a square maze that is too large."""
        most, unit = (self.tiles, "tiles") if tiles else (self.cells, "cells")
        if width * height > most:
            raise FormatError(
                f"That maze is too large: it has {width:,}×{height:,} {unit}, "
                f"and the limit is {most:,}."
            )

    def check_bytes(self, count: int) -> None:
        """Refuse a file that is too large."""
        if count > self.bytes:
            raise FormatError(f"That file is too large: the limit is {self.bytes / 1e6:g} MB.")


DESKTOP = Limits(cells=MAX_CELLS, tiles=MAX_CELLS, bytes=100_000_000, pixels=100_000_000)
LAB = DESKTOP._replace(cells=1_000_000, tiles=2001 * 2001)


class Lattice(NamedTuple):
    """Where a maze lies in a picture: the middle of each column and each row, in pixels."""

    xs: Sequence[float]
    ys: Sequence[float]


@dataclass(frozen=True)
class Opened:
    """A maze from a file.

    `notes` are sentences for the user about whatever had to be decided, and `diagonal` is the
    file's own rule for diagonal moves. Only a picture has a `lattice`.
    """

    maze: Maze
    kind: str
    notes: list[str] = field(default_factory=list)
    diagonal: str = "none"
    lattice: Lattice | None = None
