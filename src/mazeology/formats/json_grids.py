"""The fields of JSON of version 2 that give a data grid's cells, and a sub-grid's."""

import json
import re
from typing import Any

from mazeology.formats.record import file_errors
from mazeology.maze.errors import FormatError, quote
from mazeology.maze.shapes.data import CellData, DataGrid
from mazeology.maze.shapes.subgrid import SubGrid
from mazeology.maze.work import Work, batches


def writing_geometry(grid: DataGrid) -> Work[str]:
    """The value of `geometry`, a cell to a line."""
    lines: list[str] = []
    for batch in batches(grid.cells):
        lines += (json.dumps(grid.data[cell]._asdict()) for cell in batch)
        yield batch.stop / grid.cells
    return "[\n    " + ",\n    ".join(lines) + "\n  ]"


def reading_geometry(geometry: list[Any]) -> Work[DataGrid]:
    """The grid that `geometry` lists."""
    cells = []
    for number, cell in enumerate(geometry):
        if type(cell) is not dict or not cell.keys() >= set(CellData._fields):
            raise FormatError(f"Cell {number} needs a “centre”, an “outline” and “neighbours”.")
        cells.append(CellData(cell["centre"], cell["outline"], cell["neighbours"]))
    return file_errors(DataGrid.from_cells(cells))


def kept_runs(grid: SubGrid) -> list[tuple[int, int]]:
    """The value of `keep`: the first and the last of each run of kept cells."""
    return [(run.start(), run.end() - 1) for run in re.finditer(b"\1+", grid.mask)]


def mask_of(runs: list[Any], cells: int) -> bytes:
    """A byte for each cell of the whole grid: 1 if `keep` lists it."""
    mask, last = bytearray(cells), -1
    for run in runs:
        is_pair = type(run) is list and list(map(type, run)) == [int, int]
        if not (is_pair and last < run[0] <= run[1] < cells):
            raise FormatError(
                f"The run {quote(run)} is not a first and a last cell, "
                f"from 0 to {cells - 1} and after the run before."
            )
        first, last = run
        mask[first : last + 1] = b"\1" * (last + 1 - first)
    return bytes(mask)
