"""Painting cells in and out. All of it is in whole numbers, because codes rest on the result."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from mazeology.maze.outlines.curves import Vertex

UNIT = 1024
"""The steps in a column, and in a row."""

_RUNS = (re.compile(b"\0+"), re.compile(b"\1+"))
_ROUND = ((64, 0), (60, 26), (47, 47), (26, 60))
_SQUARE = ((64, 40), (40, 64))


class Lattice(NamedTuple):
    """A shape's rows and columns, in ninetieths of a square's or a hexagon's width.

    Odd rows lie `shift` to the right. A triangle's centre is `lean` off the middle of its row.
    """

    shape: str
    column: int
    row: int
    shift: int = 0
    lean: int = 0

    def centre(self, x: int, y: int) -> Vertex:
        lean = -self.lean if (x + y) % 2 else self.lean
        return x * self.column + y % 2 * self.shift, y * self.row + lean

    def touch(self, upper: "Run", lower: "Run") -> bool:
        """Whether runs in one row and the next share a side."""
        y, begin, end = upper
        if self.shift:
            begin, end = begin - 1 + y % 2, end + y % 2
        begin, end = max(begin, lower.begin), min(end, lower.end)
        # Only a triangle that points up has a neighbour below.
        return begin + ((begin + y) % 2 if self.lean else 0) < end


SQUARES = Lattice("square", 90, 90)
LATTICES = {
    "square": SQUARES,
    "hex": Lattice("hex", 90, 78, shift=45),
    "triangle": Lattice("triangle", 45, 78, lean=13),
}


class Run(NamedTuple):
    """The cells of row `y` from `begin` up to `end`."""

    y: int
    begin: int
    end: int


Piece = list[Run]


def area(piece: Iterable[Run]) -> int:
    return sum(end - begin for _, begin, end in piece)


def _pen(quarter: Sequence[Vertex], columns: int, rows: int) -> list[Vertex]:
    """A pen's outline in UNITs, from a quarter of it with a radius of 64."""
    turns = zip(*(((x, y), (-y, x), (-x, -y), (y, -x)) for x, y in quarter), strict=True)
    return [(x * columns * UNIT // 128, y * rows * UNIT // 128) for turn in turns for x, y in turn]


class Canvas:
    """A byte for each cell of a grid: 1 inside the outline, and 0 outside."""

    def __init__(self, lattice: Lattice, width: int, height: int, data: bytes = b"") -> None:
        self.lattice, self.width, self.height = lattice, width, height
        self.data = bytearray(data or width * height)

    def row(self, y: int) -> bytearray:
        return self.data[y * self.width : (y + 1) * self.width]

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height and self.data[y * self.width + x] == 1

    def runs(self, y: int, value: int = 1) -> list[Run]:
        return [Run(y, *found.span()) for found in _RUNS[value].finditer(self.row(y))]

    def paint(self, runs: Iterable[Run], value: int = 1) -> None:
        """Set some cells. Those beyond the canvas are passed over."""
        for y, begin, end in runs:
            first, count = max(0, begin), min(self.width, end) - max(0, begin)
            if count > 0 and 0 <= y < self.height:
                first += y * self.width
                self.data[first : first + count] = bytes([value]) * count

    def fill(self, polygons: Iterable[Sequence[Vertex]]) -> None:
        """Paint each cell whose middle lies in an odd number of the polygons, given in UNITs."""
        crossings: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        for polygon in polygons:
            for a, b in pairwise([*polygon, polygon[0]]):
                (ax, ay), (bx, by) = (a, b) if a[1] < b[1] else (b, a)
                for y in range(-((UNIT // 2 - ay) // UNIT), -((UNIT // 2 - by) // UNIT)):
                    middle = UNIT if self.lattice.shift and y % 2 else UNIT // 2
                    x = (ax - middle) * (by - ay) + (bx - ax) * (y * UNIT + UNIT // 2 - ay)
                    # A middle that is on an edge counts on both sides, so symmetry is kept.
                    crossings[y].append((x // (UNIT * (by - ay)), -(-x // (UNIT * (by - ay)))))
        for y, columns in crossings.items():
            columns.sort()
            pairs = zip(columns[::2], columns[1::2], strict=True)
            self.paint(Run(y, first, last + 1) for (_, first), (last, _) in pairs)

    def stroke(self, path: Sequence[Vertex], columns: int, rows: int) -> None:
        """Paint along a path, given in UNITs, with a round pen that is so many cells across."""
        pen = _pen(_ROUND, columns, rows)
        for x, y in path:
            self.fill([[(x + dx, y + dy) for dx, dy in pen]])
        for (ax, ay), (bx, by) in pairwise(path):
            _, dx, dy = max((x * (by - ay) - y * (bx - ax), x, y) for x, y in pen)
            band = [(ax + dx, ay + dy), (bx + dx, by + dy), (bx - dx, by - dy), (ax - dx, ay - dy)]
            self.fill([band])

    def cap(self, centre: Vertex, columns: int, rows: int) -> None:
        """Square off the end of a stroke, but for a small chamfer."""
        x, y = centre
        self.fill([[(x + dx, y + dy) for dx, dy in _pen(_SQUARE, columns, rows)]])

    def pieces(self, value: int = 1) -> list[Piece]:
        """The connected groups of cells that hold a value, each as its runs from the top."""
        runs: list[Run] = []
        groups, above = Groups(), 0
        for y in range(self.height):
            first = len(runs)
            runs += self.runs(y, value)
            for lower in range(first, len(runs)):
                while above < first and runs[above].end < runs[lower].begin:
                    above += 1
                for upper in range(above, first):
                    if runs[upper].begin > runs[lower].end:
                        break
                    if self.lattice.touch(runs[upper], runs[lower]):
                        groups.join(upper, lower)
            above = first
        pieces: defaultdict[int, Piece] = defaultdict(list)
        for number, run in enumerate(runs):
            pieces[groups.find(number)].append(run)
        return list(pieces.values())

    def holes(self) -> list[Piece]:
        """The pieces of the outside that do not reach the canvas's edge."""
        return [piece for piece in self.pieces(0) if not any(map(self._at_edge, piece))]

    def _at_edge(self, run: Run) -> bool:
        if run.begin == 0 or run.end == self.width:
            return True
        beyond = Run(-1, -1, self.width + 1), Run(self.height, -1, self.width + 1)
        return (run.y == 0 and self.lattice.touch(beyond[0], run)) or (
            run.y == self.height - 1 and self.lattice.touch(run, beyond[1])
        )

    def drop_specks(self, least: int) -> None:
        """Clear each piece of fewer than `least` cells."""
        for piece in self.pieces():
            if area(piece) < least:
                self.paint(piece, 0)

    def smooth(self) -> None:
        """On triangles, fill the notches and then cut off the thorns that are one cell large."""
        for value in (0, 1) if self.lattice.lean else ():
            thorns = list(self._thorns(value))
            # Of something very small, that would leave nothing.
            if len(set(thorns)) < self.data.count(value):
                self.paint(thorns, 1 - value)

    def _thorns(self, value: int) -> Iterator[Run]:
        for y in range(self.height):
            for _, begin, end in self.runs(y, value):
                for x in (begin, end - 1):
                    around = (x - 1, y), (x + 1, y), (x, y - 1 if (x + y) % 2 else y + 1)
                    if sum(self.holds(*place) == value for place in around) < 2:
                        yield Run(y, x, x + 1)


class Groups:
    """Union-find over whole numbers."""

    def __init__(self) -> None:
        self._parents: dict[int, int] = {}

    def find(self, item: int) -> int:
        parents = self._parents
        while (parent := parents.get(item, item)) != item:
            parents[item] = parents.get(parent, parent)
            item = parents[item]
        return item

    def join(self, a: int, b: int) -> bool:
        """Merge two groups. False if they were one already."""
        a, b = sorted((self.find(a), self.find(b)))
        self._parents[b] = a
        return a != b
