"""The part of a binary file of version 2 or 3 that gives a data grid's cells, and a sub-grid's."""

from mazeology.formats.binary_cells import MOST_BYTES_A_CELL, in_cells, reading_cells, writing_cells
from mazeology.formats.opened import Limits
from mazeology.formats.record import check_cells, checked_grid, file_errors, part_of
from mazeology.formats.varints import Source, damaged, pack, section
from mazeology.maze.grid import OUTSIDE, Grid, Point
from mazeology.maze.shapes.data import MAX_CELLS, CellData, DataGrid
from mazeology.maze.shapes.subgrid import SubGrid
from mazeology.maze.work import Work, batches, stage


def writing_grid(grid: Grid) -> Work[bytes]:
    """What a reader needs besides the shape and size of `grid.whole`."""
    parts = []
    if isinstance(grid.whole, DataGrid):
        parts.append((yield from writing_cells(grid.whole)))
    parts += [b"\1", section(pack(grid.mask))] if isinstance(grid, SubGrid) else [b"\0"]
    return b"".join(parts)


def reading_grid(
    source: Source, version: int, shape: str, size: list[int], limits: Limits
) -> Work[Grid]:
    """The grid that `writing_grid` wrote."""
    if shape == DataGrid.shape:
        if len(size) != 1 or size[0] > MAX_CELLS:
            raise damaged("its size is out of range")
        reading = _reading_version_2 if version == 2 else reading_cells
        cells = yield from stage(reading(source, size[0]), 0, 0.2)
        whole: Grid = yield from stage(file_errors(DataGrid.from_cells(cells)), 0.2, 0.6)
    else:
        whole = checked_grid(shape, size, False, limits._replace(cells=limits.tiles))
    if source.below(2, "sub-grid flag"):
        return (yield from stage(part_of(whole, source.plane(whole.cells), limits), 0.6, 1))
    check_cells(whole.cells, limits)
    return whole


def _reading_version_2(file: Source, count: int) -> Work[list[CellData]]:
    source = Source(file.section(file.below(MOST_BYTES_A_CELL * count + 1, "geometry")))
    cells: list[CellData] = []
    corners: list[Point] = []
    x = y = 0
    for batch in batches(count):
        for cell in batch:
            x, y = x + source.signed(), y + source.signed()
            outline, neighbours = [], []
            for _ in range(source.below(9, "number of sides")):
                if not (back := source.below(len(corners) + 1, "corner")):
                    corners.append(in_cells(x + source.signed(), y + source.signed()))
                outline.append(corners[-(back or 1)])
                neighbours.append(cell + step if (step := source.signed()) else OUTSIDE)
            cells.append(CellData(in_cells(x, y), outline, neighbours))
        yield batch.stop / count
    if source.at != len(source.data):
        raise damaged("something follows its cells")
    return cells
