"""A line's points. They form a tree, since a line can go back to any of them and on from there."""

from typing import NamedTuple

from mazeology.maze.grid import Point


class Offcut(NamedTuple):
    """A piece that a line has left behind: a wrong branch, or a good stretch given up."""

    points: list[Point]
    wrong: bool


Ends = tuple[tuple[int, bool], ...]
"""The last point of each offcut, and whether it is a wrong branch."""


class Ink:
    """Points, known by number. The judge's samples are among them, but are not shown."""

    def __init__(self, point: Point) -> None:
        self.points = [point]
        self._before = [-1]
        self.shown = [True]
        self._line: list[Point] = [point]
        self._offcuts: list[Offcut] = []
        self._laid_out: tuple[int, Ends] = 0, ()

    def add(self, point: Point, after: int, *, shown: bool = True) -> int:
        number = len(self.points)
        self.points.append(point)
        self._before.append(after)
        self.shown.append(shown)
        if self._laid_out[0] == after:
            self._laid_out = number, self._laid_out[1]
            if shown:
                self._line.append(point)
        return number

    def pieces(self, tip: int, ends: Ends) -> tuple[list[Point], list[Offcut]]:
        """The line that ends at `tip`, and the offcuts. One that is line again has no points."""
        if self._laid_out != (tip, ends):
            taken = {-1}
            self._line = self._piece(tip, taken)
            # A good stretch goes first, or a wrong branch that hangs from it would take it along.
            order = sorted(range(len(ends)), key=lambda n: ends[n][1])
            found = {n: self._piece(ends[n][0], taken) for n in order}
            self._offcuts = [Offcut(found[n], wrong) for n, (_, wrong) in enumerate(ends)]
            self._laid_out = tip, ends
        return self._line, self._offcuts

    def _piece(self, end: int, taken: set[int]) -> list[Point]:
        """The points up to `end`, from the last that is `taken` already."""
        numbers = []
        while end not in taken:
            numbers.append(end)
            end = self._before[end]
        taken.update(numbers)
        shown = [n for n in reversed(numbers) if self.shown[n] or n == numbers[0]]
        return [self.points[n] for n in ([end, *shown] if shown and end >= 0 else shown)]
