"""Rings of cells about a round one. Cells are numbered outward, each ring clockwise from the top.

Ring 0 is the centre, and the middles of ring r's cells are r from it. Ring 1 has six cells. The
count doubles at rings 2, 3, 6, 12, 24 and so on, which keeps a cell from π/4 to π/2 wide.
"""

from bisect import bisect_right
from math import atan2, cos, hypot, sin, tau
from typing import ClassVar, NamedTuple

from mazeology.maze.grid import OUTSIDE, Cell, FlatGrid, Point, Wall

# A second outward side, where there is one, follows the first. The centre has only outward sides.
INWARD, ANTICLOCKWISE, CLOCKWISE, OUTWARD = range(4)

_SPOKES = 6


class Band(NamedTuple):
    """Rings with equally many cells, from `ring` outward: the cells from `first` up to `end`."""

    ring: int
    per_ring: int
    first: Cell
    end: Cell


def _bands(rings: int) -> list[Band]:
    bands = [Band(0, 1, 0, 1)]
    ring, count = 1, _SPOKES
    while ring < rings:
        following, first = min(rings, max(ring + 1, count // 4)), bands[-1].end
        bands.append(Band(ring, count, first, first + (following - ring) * count))
        ring, count = following, 2 * count
    return bands


class CircleGrid(FlatGrid):
    shape = "circle"
    label = "Circle"
    binary_id = 3
    # These also have wide cells on the rim, where a pen has to land on the start.
    levels: ClassVar = {"easy": (9,), "medium": (15,), "hard": (24,)}
    dimensions = 1
    size_rule = "A circle’s size is its number of rings, a whole number from 1."

    def __init__(self, rings: int) -> None:
        self.rings, self.size = rings, (rings,)
        self.extent = (2 * rings - 1, 2 * rings - 1)
        self._bands = _bands(rings)
        self._ends = [band.end for band in self._bands]
        self._first_rings = [band.ring for band in self._bands]
        self.cells = self._ends[-1]

    @classmethod
    def book_size(cls, n: int) -> tuple[int]:
        return (round(0.6 * n),)

    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        if not cell:
            return tuple(range(1, _SPOKES + 1)) if self.rings > 1 else (OUTSIDE,) * _SPOKES
        _, count, first, end = self._bands[bisect_right(self._ends, cell)]
        index = (cell - first) % count
        inward = cell - count
        if inward < first:
            inward = first - (count - index + 1) // 2 if first > 1 else 0
        before = cell - 1 if index else cell + count - 1
        after = cell + 1 if index + 1 < count else cell - index
        if cell + count < end:
            return inward, before, after, cell + count
        if end == self.cells:
            return inward, before, after, OUTSIDE
        return inward, before, after, end + 2 * index, end + 2 * index + 1

    def gates(self) -> tuple[tuple[Cell, int | None], tuple[Cell, None]]:
        start = self.cells - self._bands[-1].per_ring
        return (start, OUTWARD if start else None), (0, None)

    def position(self, cell: Cell) -> tuple[int, int, int]:
        """A cell's ring, its place in that ring, and how many cells the ring has."""
        ring, count, first, _ = self._bands[bisect_right(self._ends, cell)]
        further, index = divmod(cell - first, count)
        return ring + further, index, count

    def least_steps(self, a: Cell, b: Cell) -> int:
        # With no walls the best way goes in to some ring, round, and out. Going further in pays
        # only where the count halves, so just the outermost ring of each band need be tried.
        (ring_a, index_a, count_a), (ring_b, index_b, count_b) = self.position(a), self.position(b)
        best, ring = ring_a + ring_b, min(ring_a, ring_b)
        while ring > 0:
            first_ring, count, _, _ = self._band(ring)
            apart = abs(index_a * count // count_a - index_b * count // count_b)
            best = min(best, ring_a + ring_b - 2 * ring + min(apart, count - apart))
            ring = first_ring - 1
        return best

    def centre(self, cell: Cell) -> Point:
        ring, index, count = self.position(cell)
        return self._point(ring, (index + 0.5) / count)

    def wall(self, cell: Cell, side: int) -> Wall:
        inner, outer, begin, end = self._span(cell, side)
        radius = inner if inner == outer else 0.0
        return Wall(self._point(inner, begin), self._point(outer, end), radius)

    def doorway(self, cell: Cell, neighbour: Cell) -> Point:
        inner, outer, begin, end = self._span(cell, self.side_towards(cell, neighbour))
        return self._point((inner + outer) / 2, (begin + end) / 2)

    def cell_at(self, x: float, y: float) -> Cell:
        rim = self.rings - 0.5
        reach = hypot(x - rim, y - rim) + 0.5
        if not reach < self.rings:
            return OUTSIDE
        ring = int(reach)
        first_ring, count, first, _ = self._band(ring)
        turn = atan2(x - rim, rim - y) / tau % 1
        return first + (ring - first_ring) * count + int(turn * count) % count

    def layout(self) -> dict[str, object]:
        return {
            "kind": "rings",
            "counts": [self._band(ring).per_ring for ring in range(self.rings)],
            "radii": [ring + 0.5 for ring in range(self.rings)],
        }

    def _band(self, ring: int) -> Band:
        return self._bands[bisect_right(self._first_rings, ring) - 1]

    def _span(self, cell: Cell, side: int) -> tuple[float, float, float, float]:
        """The radii between which a side runs, and the shares of a turn."""
        if not cell:
            return 0.5, 0.5, side / _SPOKES, (side + 1) / _SPOKES
        ring, index, count = self.position(cell)
        inner, outer = ring - 0.5, ring + 0.5
        if side == INWARD:
            return inner, inner, index / count, (index + 1) / count
        if side < OUTWARD:
            turn = (index + (side == CLOCKWISE)) / count
            return inner, outer, turn, turn
        beyond = self._band(ring + 1).per_ring
        place = index * beyond // count + side - OUTWARD
        return outer, outer, place / beyond, (place + 1) / beyond

    def _point(self, radius: float, turn: float) -> Point:
        """The point at a distance from the middle, a share of a turn clockwise from the top."""
        middle, angle = self.rings - 0.5, turn % 1 * tau
        return middle + radius * sin(angle), middle - radius * cos(angle)
