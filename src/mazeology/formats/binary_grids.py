"""The part of a binary file of version 2 that gives a data grid's cells, and a sub-grid's."""

from mazeology.formats.opened import Limits
from mazeology.formats.record import check_cells, checked_grid, file_errors, part_of
from mazeology.formats.varints import Source, damaged, pack, section, signed_varint, varint
from mazeology.maze.grid import OUTSIDE, Grid, Point
from mazeology.maze.shapes.data import MAX_CELLS, STEPS_PER_UNIT, CellData, DataGrid
from mazeology.maze.shapes.subgrid import SubGrid
from mazeology.maze.work import Work, batches, stage

_MOST_BYTES_A_CELL = 100

_Steps = tuple[int, int]
"""A point in whole thousandths."""


def writing_grid(grid: Grid) -> Work[bytes]:
    """What a reader needs besides the shape and size of `grid.whole`."""
    parts = []
    if isinstance(grid.whole, DataGrid):
        geometry = yield from _writing_cells(grid.whole)
        parts += [varint(len(geometry)), section(geometry)]
    parts += [b"\1", section(pack(grid.mask))] if isinstance(grid, SubGrid) else [b"\0"]
    return b"".join(parts)


def reading_grid(source: Source, shape: str, size: list[int], limits: Limits) -> Work[Grid]:
    """The grid that `writing_grid` wrote."""
    if shape == DataGrid.shape:
        if len(size) != 1 or size[0] > MAX_CELLS:
            raise damaged("its size is out of range")
        length = source.below(_MOST_BYTES_A_CELL * size[0] + 1, "geometry")
        cells = yield from stage(_reading_cells(Source(source.section(length)), size[0]), 0, 0.2)
        whole: Grid = yield from stage(file_errors(DataGrid.from_cells(cells)), 0.2, 0.6)
    else:
        whole = checked_grid(shape, size, False, limits._replace(cells=limits.tiles))
    if source.below(2, "sub-grid flag"):
        return (yield from stage(part_of(whole, source.plane(whole.cells), limits), 0.6, 1))
    check_cells(whole.cells, limits)
    return whole


def _in_steps(point: Point) -> _Steps:
    return round(point[0] * STEPS_PER_UNIT), round(point[1] * STEPS_PER_UNIT)


def _offset(point: _Steps, origin: _Steps) -> bytes:
    return signed_varint(point[0] - origin[0]) + signed_varint(point[1] - origin[1])


def _writing_cells(grid: DataGrid) -> Work[bytes]:
    """Small differences, which deflate well. A corner is spelt out once, and then referred to."""
    out, last = bytearray(), (0, 0)
    corners: dict[Point, int] = {}
    for batch in batches(grid.cells):
        for cell in batch:
            centre, outline, neighbours = grid.data[cell]
            out += _offset(_in_steps(centre), last) + varint(len(outline))
            last = _in_steps(centre)
            for corner, other in zip(outline, neighbours, strict=True):
                if corner in corners:
                    out += varint(len(corners) - corners[corner])
                else:
                    corners[corner] = len(corners)
                    out += b"\0" + _offset(_in_steps(corner), last)
                out += signed_varint(0 if other == OUTSIDE else other - cell)
        yield batch.stop / grid.cells
    return bytes(out)


def _reading_cells(source: Source, count: int) -> Work[list[CellData]]:
    cells: list[CellData] = []
    corners: list[Point] = []
    x = y = 0
    for batch in batches(count):
        for cell in batch:
            x, y = x + source.signed(), y + source.signed()
            outline, neighbours = [], []
            for _ in range(source.below(9, "number of sides")):
                if not (back := source.below(len(corners) + 1, "corner")):
                    corners.append(_in_cells(x + source.signed(), y + source.signed()))
                outline.append(corners[-(back or 1)])
                neighbours.append(cell + step if (step := source.signed()) else OUTSIDE)
            cells.append(CellData(_in_cells(x, y), outline, neighbours))
        yield batch.stop / count
    if source.at != len(source.data):
        raise damaged("something follows its cells")
    return cells


def _in_cells(x: int, y: int) -> Point:
    return x / STEPS_PER_UNIT, y / STEPS_PER_UNIT
