"""A data grid's cells in a binary file of version 3. docs/manual/formats.md gives the layout.

Nearly all that a cell has is foretold by those before it, so most numbers are 0 or 1. Numbers of
one kind go to one stream, where they deflate well.
"""

from collections.abc import Sequence
from itertools import pairwise

from mazeology.formats.varints import Source, damaged, section, signed_varint, varint
from mazeology.maze.grid import OUTSIDE, Cell, Point
from mazeology.maze.shapes.data import STEPS_PER_UNIT, CellData, DataGrid, centroid
from mazeology.maze.work import Work

MOST_BYTES_A_CELL = 100

_Steps = tuple[int, int]
"""A point in whole thousandths."""
_Side = tuple[_Steps, _Steps]

_GRAIN = 10
_NEW, _ONWARD, _BACKWARD = range(3)
_CELLS_A_SLICE = 256


class _Front:
    """The sides that have a cell on one hand only, each as a cell on the other would list it."""

    def __init__(self) -> None:
        self.owner: dict[_Side, Cell] = {}
        self.queue: list[_Side] = []
        self.place: dict[_Side, int] = {}
        self.head = 0
        self._after: dict[_Steps, _Steps] = {}
        self._before: dict[_Steps, _Steps] = {}

    def add(self, cell: Cell, outline: Sequence[_Steps]) -> None:
        for a, b in pairwise([*outline, outline[0]]):
            self.owner[a, b] = cell
            if (b, a) not in self.owner:
                self.place[b, a] = len(self.queue)
                self.queue.append((b, a))
                self._after[b], self._before[a] = a, b

    def take(self) -> _Side:
        """The oldest side that has been neither taken nor given a cell."""
        while self.head < len(self.queue):
            self.head += 1
            if (side := self.queue[self.head - 1]) not in self.owner:
                return side
        raise damaged("a cell begins at a side that is not there")

    def guesses(self, outline: Sequence[_Steps], count: int) -> list[_Steps | None]:
        """The next corner, if the outline goes on along the front, or is to end along it."""
        if not outline:
            return [None, None]
        back: _Steps | None = outline[0]
        for _ in range(count - len(outline)):
            back = back and self._before.get(back)
        return [self._after.get(outline[-1]), back]

    def beyond(self, outline: Sequence[_Steps]) -> list[Cell]:
        return [self.owner.get((b, a), OUTSIDE) for a, b in pairwise([*outline, outline[0]])]


def writing_cells(grid: DataGrid) -> Work[bytes]:
    starts, corners, moves, rests, centres, others = streams = [bytearray() for _ in range(6)]
    front, outlines, last = _Front(), [], (0, 0)
    known: dict[_Steps, int] = {}
    for cell, data in enumerate(grid.data):
        outline = list(map(_in_steps, data.outline))
        first, taken = (outline[0], outline[1]), 0
        if front.place.get(first, -1) >= front.head and first not in front.owner:
            taken, last = 1, outline[1]
            while front.take() != first:
                taken += 1
        starts += varint(6 * taken + len(outline) - 3)
        for n in range(2 if taken else 0, len(outline)):
            corner = outline[n]
            if corner in (guesses := front.guesses(outline[:n], len(outline))):
                corners.append(_ONWARD + guesses.index(corner))
            elif corner in known:
                corners += varint(_BACKWARD + len(known) - known[corner])
            else:
                known[corner] = len(known)
                corners.append(_NEW)
                for value, before in zip(corner, last, strict=True):
                    moves += signed_varint(value // _GRAIN - before // _GRAIN)
                    rests.append(value % _GRAIN)
            last = corner
        for value, guess in zip(_in_steps(data.centre), centroid(outline, _GRAIN), strict=True):
            centres += signed_varint(value - guess)
        front.add(cell, outline)
        outlines.append(outline)
        if not cell % _CELLS_A_SLICE:
            yield 0.8 * cell / grid.cells
    for cell, outline in enumerate(outlines):
        for other, guess in zip(grid.neighbours(cell), front.beyond(outline), strict=True):
            others += varint(0 if other == guess else other + 2)
        if not cell % _CELLS_A_SLICE:
            yield 0.8 + 0.2 * cell / grid.cells
    return b"".join(varint(len(stream)) + section(bytes(stream)) for stream in streams)


def reading_cells(source: Source, count: int) -> Work[list[CellData]]:
    starts, corners, moves, rests, centres, others = streams = [
        Source(source.section(source.below(MOST_BYTES_A_CELL * count + 1, "geometry")))
        for _ in range(6)
    ]
    front, outlines, last = _Front(), [], (0, 0)
    known: list[_Steps] = []
    for cell in range(count):
        taken, sides = divmod(starts.number(), 6)
        outline: list[_Steps] = []
        for _ in range(taken):
            outline = [*front.take()]
            last = outline[1]
        while len(outline) < sides + 3:
            if (kind := corners.below(_BACKWARD + len(known) + 1, "corner")) == _NEW:
                x, y = ((v // _GRAIN + moves.signed()) * _GRAIN + rests.number() for v in last)
                known.append(last := (x, y))
            elif kind > _BACKWARD:
                last = known[_BACKWARD - kind]
            elif guess := front.guesses(outline, sides + 3)[kind - _ONWARD]:
                last = guess
            else:
                raise damaged(f"cell {cell} follows a side that is not there")
            outline.append(last)
        front.add(cell, outline)
        outlines.append(outline)
        if not cell % _CELLS_A_SLICE:
            yield 0.6 * cell / count
    cells = []
    for cell, outline in enumerate(outlines):
        x, y = (value + centres.signed() for value in centroid(outline, _GRAIN))
        around = [n - 2 if (n := others.number()) else guess for guess in front.beyond(outline)]
        cells.append(CellData(in_cells(x, y), [in_cells(*corner) for corner in outline], around))
        if not cell % _CELLS_A_SLICE:
            yield 0.6 + 0.4 * cell / count
    if any(stream.at != len(stream.data) for stream in streams):
        raise damaged("something follows its cells")
    return cells


def _in_steps(point: Point) -> _Steps:
    return round(point[0] * STEPS_PER_UNIT), round(point[1] * STEPS_PER_UNIT)


def in_cells(x: int, y: int) -> Point:
    return x / STEPS_PER_UNIT, y / STEPS_PER_UNIT
