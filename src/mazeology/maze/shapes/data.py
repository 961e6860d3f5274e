"""A grid that is given cell by cell, and follows no pattern."""

from collections.abc import Sequence
from itertools import pairwise, product
from math import atan2, ceil, dist, tau
from typing import NamedTuple, Self

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import OUTSIDE, Cell, FlatGrid, Point, Wall
from mazeology.maze.shapes.connected import checking_connected
from mazeology.maze.work import Work, finish, stage

MAX_CELLS = 50_000
MAX_COORDINATE = 10_000
MAX_WIDTH = 10
"""The most that one cell may measure across or down."""
STEPS_PER_UNIT = 1000
"""Coordinates are rounded to thousandths, so that every file holds them exactly."""

# `cell_at` tries only the cells that reach into a point's bucket, a square of this side.
_BUCKET, _MOST_IN_BUCKET = 2, 100
_SAME_CORNER = 2 / STEPS_PER_UNIT
_CELLS_A_SLICE = 64
_UNITS = "Lengths are in cells, so neighbouring centres should be about 1 apart."


class CellData(NamedTuple):
    """One cell. Side `n` runs from corner `n` of `outline` to the next, before `neighbours[n]`."""

    centre: Point
    outline: Sequence[Point]
    neighbours: Sequence[Cell]


class DataGrid(FlatGrid):
    """Polygons of three to eight sides. `data` holds them, as they were checked and rounded."""

    shape = "data"
    label = "Irregular"
    binary_id = 5
    dimensions = 1

    def __init__(self, cells: Sequence[CellData]) -> None:
        finish(self._building(cells))

    @classmethod
    def from_cells(cls, cells: Sequence[CellData]) -> Work[Self]:
        """Build a grid in slices."""
        grid = cls.__new__(cls)
        yield from grid._building(cells)
        return grid

    def _building(self, cells: Sequence[CellData]) -> Work[None]:
        if not 1 <= len(cells) <= MAX_CELLS:
            raise OptionError(f"A grid given by data has from 1 to {MAX_CELLS:,} cells.")
        self.cells, self.size, self.extent = len(cells), (len(cells),), (0, 0)
        self.data: list[CellData] = []
        self._buckets: dict[tuple[int, int], list[Cell]] = {}
        self._longest_step = 1 / STEPS_PER_UNIT
        for cell, given in enumerate(cells):
            self._add(cell, _checked(cell, given, self.cells))
            if not cell % _CELLS_A_SLICE:
                yield 0.45 * cell / self.cells
        for cell in range(self.cells):
            self._check_fit(cell)
            if not cell % _CELLS_A_SLICE:
                yield 0.45 + 0.5 * cell / self.cells
        yield from stage(checking_connected(self), 0.95, 1)

    def _add(self, cell: Cell, data: CellData) -> None:
        xs, ys = zip(*data.outline, strict=True)
        if max(max(xs) - min(xs), max(ys) - min(ys)) > MAX_WIDTH:
            raise OptionError(f"Cell {cell} is more than {MAX_WIDTH} across. {_UNITS}")
        columns, rows = (range(int(min(v) / _BUCKET), int(max(v) / _BUCKET) + 1) for v in (xs, ys))
        for key in product(columns, rows):
            (bucket := self._buckets.setdefault(key, [])).append(cell)
            if len(bucket) > _MOST_IN_BUCKET:
                raise OptionError(f"The cells around cell {cell} are too crowded. {_UNITS}")
        self.extent = max(self.extent[0], *xs), max(self.extent[1], *ys)
        self.data.append(data)

    def _check_fit(self, cell: Cell) -> None:
        """Refuse a cell that disagrees with its neighbours, or whose centre is in another cell."""
        centre, _, neighbours = self.data[cell]
        for other in neighbours:
            if other == OUTSIDE:
                continue
            if cell not in self.neighbours(other):
                raise OptionError(
                    f"Cell {cell} has cell {other} as a neighbour, but not the other way round."
                )
            if other < cell:
                (a, b, _), (c, d, _) = self.door(cell, other), self.door(other, cell)
                if min(max(dist(a, d), dist(b, c)), max(dist(a, c), dist(b, d))) > _SAME_CORNER:
                    raise OptionError(
                        f"Cells {other} and {cell} are neighbours, "
                        "but the side between them is not the same in both outlines."
                    )
                self._longest_step = max(self._longest_step, dist(centre, self.centre(other)))
        for other in self._near(*centre):
            if other != cell and _encloses(self.data[other].outline, *centre):
                raise OptionError(f"Cells {cell} and {other} overlap.")

    def neighbours(self, cell: Cell) -> Sequence[Cell]:
        return self.data[cell].neighbours

    def least_steps(self, a: Cell, b: Cell) -> int:
        # The margin keeps rounding from counting the longest step as two.
        return ceil(dist(self.centre(a), self.centre(b)) / (self._longest_step * (1 + 1e-9)))

    def centre(self, cell: Cell) -> Point:
        return self.data[cell].centre

    def wall(self, cell: Cell, side: int) -> Wall:
        outline = self.data[cell].outline
        return Wall(outline[side], outline[(side + 1) % len(outline)])

    def cell_at(self, x: float, y: float) -> Cell:
        if 0 <= x < self.extent[0] and 0 <= y < self.extent[1]:
            for cell in self._near(x, y):
                if _encloses(self.data[cell].outline, x, y):
                    return cell
        return OUTSIDE

    def _near(self, x: float, y: float) -> Sequence[Cell]:
        return self._buckets.get((int(x / _BUCKET), int(y / _BUCKET)), ())

    def _identity(self) -> object:
        return self.data

    def __repr__(self) -> str:
        return f"DataGrid({self.cells} cells)"


def centroid(corners: Sequence[tuple[int, int]], grain: int) -> tuple[int, int]:
    """A polygon's centre of area, to the nearest multiple of `grain`, in exact arithmetic."""
    size = x = y = 0
    for (ax, ay), (bx, by) in pairwise([*corners, corners[0]]):
        part = ax * by - ay * bx
        size, x, y = size + part, x + (ax + bx) * part, y + (ay + by) * part
    size = 3 * size * grain or 1
    return (2 * x + size) // (2 * size) * grain, (2 * y + size) // (2 * size) * grain


def _checked(cell: Cell, given: CellData, count: int) -> CellData:
    """A cell with its coordinates rounded, once it is known to be valid by itself."""
    try:
        centre, outline, neighbours = given
        outline, neighbours = tuple(outline), tuple(neighbours)
    except (TypeError, ValueError):
        raise OptionError(f"Cell {cell} needs a centre, an outline and neighbours.") from None
    if not 3 <= len(outline) <= 8:
        raise OptionError(f"Cell {cell} needs from 3 to 8 corners, and has {len(outline)}.")
    if len(neighbours) != len(outline):
        raise OptionError(
            f"Cell {cell} has {len(outline)} sides, and needs a neighbour or {OUTSIDE} for each."
        )
    for other in neighbours:
        if type(other) is not int or not OUTSIDE <= other < count or other == cell:
            raise OptionError(
                f"Cell {cell} has the neighbour {quote(other)}, which is no other cell."
            )
        if other != OUTSIDE and neighbours.count(other) > 1:
            raise OptionError(f"Cell {cell} has cell {other} as a neighbour on two sides.")
    centre, outline = _point(cell, centre), tuple(_point(cell, corner) for corner in outline)
    if not _surrounds(outline, centre):
        raise OptionError(
            f"The outline of cell {cell} must go once round its centre, "
            "with every side in full view from there."
        )
    return CellData(centre, outline, neighbours)


def _point(cell: Cell, given: Point) -> Point:
    try:
        x, y = (round(v * float(STEPS_PER_UNIT)) / STEPS_PER_UNIT for v in given)
        if 0 <= x <= MAX_COORDINATE and 0 <= y <= MAX_COORDINATE:
            return x, y
    except (TypeError, ValueError, OverflowError):
        pass
    raise OptionError(
        f"Cell {cell} has the point {quote(given)}. "
        f"A point is two numbers from 0 to {MAX_COORDINATE:,}."
    )


def _surrounds(outline: Sequence[Point], centre: Point) -> bool:
    """Whether the outline, seen from the centre, turns one way only, and one full turn."""
    spokes = [(x - centre[0], y - centre[1]) for x, y in (*outline, outline[0])]
    turns = [(ax * by - ay * bx, ax * bx + ay * by) for (ax, ay), (bx, by) in pairwise(spokes)]
    one_way = all(sine > 1e-7 for sine, _ in turns) or all(sine < -1e-7 for sine, _ in turns)
    return one_way and abs(sum(atan2(*turn) for turn in turns)) < 1.5 * tau


def _encloses(outline: Sequence[Point], x: float, y: float) -> bool:
    """The even-odd rule. A point on a side that two cells share lies in just one of them."""
    inside, a = False, outline[-1]
    for b in outline:
        if (a[1] > y) != (b[1] > y):
            (top_x, top_y), (low_x, low_y) = (a, b) if a[1] < b[1] else (b, a)
            inside ^= x < top_x + (y - top_y) * (low_x - top_x) / (low_y - top_y)
        a = b
    return inside
