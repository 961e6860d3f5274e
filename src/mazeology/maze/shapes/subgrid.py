"""Some of the cells of a flat grid, numbered again from 0."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Iterable
from typing import Self

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import OUTSIDE, Cell, FlatGrid, Point, Wall
from mazeology.maze.numbers import as_whole
from mazeology.maze.shapes.connected import checking_connected
from mazeology.maze.work import Work, batches, finish, stage

_KEPT = re.compile(b"\1+")


class SubGrid(FlatGrid):
    """The cells keep their order, their sides and their places. Those left out are OUTSIDE.

    `kept[cell]` is a cell's number in the `whole` grid, whose `size` and `extent` this one shares.
    The whole is never itself a sub-grid.
    """

    shape = "subgrid"
    label = "Part of a grid"

    def __init__(self, grid: FlatGrid, cells: Iterable[Cell]) -> None:
        if not isinstance(grid, FlatGrid):
            raise OptionError("A sub-grid is a part of a flat grid.")
        whole, kept = (grid.whole, grid.kept) if isinstance(grid, SubGrid) else (grid, None)
        mask = bytearray(whole.cells)
        for given in cells:
            if (cell := as_whole(given)) is None or not 0 <= cell < grid.cells:
                raise OptionError(
                    f"There is no cell {quote(given)} to keep. They run from 0 to {grid.cells - 1}."
                )
            mask[kept[cell] if kept else cell] = 1
        finish(self._building(whole, bytes(mask)))

    @classmethod
    def from_mask(cls, whole: FlatGrid, mask: bytes) -> Work[Self]:
        """Build a sub-grid in slices, from a byte for each cell of the whole: 1 to keep it."""
        if isinstance(whole, SubGrid) or len(mask) != whole.cells or mask.translate(None, b"\0\1"):
            raise OptionError("A mask has a 0 or a 1 for each cell of a whole grid.")
        grid = cls.__new__(cls)
        yield from grid._building(whole, mask)
        return grid

    def _building(self, whole: FlatGrid, mask: bytes) -> Work[None]:
        yield from stage(self._numbering(whole, mask), 0, 0.2)
        if not self.cells:
            raise OptionError("A sub-grid must keep at least one cell.")
        yield from stage(checking_connected(self), 0.2, 1)

    def _numbering(self, whole: FlatGrid, mask: bytes) -> Work[None]:
        self._whole, self.mask, self.size, self.extent = whole, mask, whole.size, whole.extent
        self.kept = array("i")
        # One entry more than there are cells, for the index OUTSIDE to find.
        self._numbers = array("i", [OUTSIDE]) * (whole.cells + 1)
        for batch in batches(whole.cells):
            for run in _KEPT.finditer(mask, batch.start, batch.stop):
                first = len(self.kept)
                self.kept.extend(range(*run.span()))
                self._numbers[slice(*run.span())] = array("i", range(first, len(self.kept)))
            yield batch.stop / whole.cells
        self.cells = len(self.kept)

    @property
    def whole(self) -> FlatGrid:
        return self._whole

    def from_whole(self, cell: Cell) -> Cell:
        """The number here of a cell of the whole grid, or OUTSIDE if it was left out."""
        return self._numbers[cell]

    def neighbours(self, cell: Cell) -> list[Cell]:
        numbers = self._numbers
        return [numbers[other] for other in self._whole.neighbours(self.kept[cell])]

    def gates(self) -> tuple[tuple[Cell, int | None], tuple[Cell, int | None]]:
        start, goal = self._whole.gates()
        return self._gate(*start), self._gate(*goal)

    def _gate(self, original: Cell, side: int | None) -> tuple[Cell, int | None]:
        """The first kept cell from a gate of the whole onward, or else the last one."""
        cell = min(bisect_left(self.kept, original), self.cells - 1)
        outer = self.outer_sides(cell)
        return cell, side if side is None or side in outer else next(iter(outer), None)

    def least_steps(self, a: Cell, b: Cell) -> int:
        return self._whole.least_steps(self.kept[a], self.kept[b])

    def centre(self, cell: Cell) -> Point:
        return self._whole.centre(self.kept[cell])

    def wall(self, cell: Cell, side: int) -> Wall:
        return self._whole.wall(self.kept[cell], side)

    def doorway(self, cell: Cell, neighbour: Cell) -> Point:
        return self._whole.doorway(self.kept[cell], self.kept[neighbour])

    def cell_at(self, x: float, y: float) -> Cell:
        return self._numbers[self._whole.cell_at(x, y)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SubGrid) and (self.whole, self.mask) == (other.whole, other.mask)

    __hash__ = FlatGrid.__hash__

    def __repr__(self) -> str:
        return f"SubGrid({self._whole!r}, {self.cells} cells)"
