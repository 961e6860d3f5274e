"""The trail: what is left of a walk once every return to an earlier cell is cut out of it."""

from collections.abc import Iterator
from typing import NamedTuple

from mazeology.draw.graph import UNREACHABLE, MazeGraph
from mazeology.draw.matcher import Visit
from mazeology.maze.grid import Cell


class Trail(NamedTuple):
    """A route that ends in `cell`. Other trails are named by their number in `Trails`."""

    cell: Cell
    before: int | None
    """The trail that is one step shorter."""
    steps: int
    cells: int
    """A bit for each cell on it."""
    nearest: tuple[int, int]
    """The least distance of any of its cells to a goal, and to the start."""
    fork: int | None
    """In a dead end: the longest part of it from which an end could still be reached."""
    break_at: int | None
    """After a jump that skipped too much: the trail that the line left. This one starts anew."""
    skipped: int
    """How many of its cells the line never came to."""
    ink: int
    walls: int
    stray: float


class Trails:
    """Every trail that one line has had. Trails with a common beginning share it.

    They refer to one another by number, and a visit lets go of the one before once its trail is
    known: freeing a chain of a few thousand objects overflows WebAssembly's stack.
    """

    def __init__(self, graph: MazeGraph, *, is_note: bool) -> None:
        self.graph, self.is_note = graph, is_note
        self.all: list[Trail] = []

    def __getitem__(self, number: int) -> Trail:
        return self.all[number]

    def back_from(self, number: int | None) -> Iterator[int]:
        """A trail, and then each shorter part of it."""
        while number is not None:
            yield number
            number = self.all[number].before

    def visit_at(self, number: int) -> Visit:
        """A walk that has just reached the end of a trail."""
        trail = self.all[number]
        visit = Visit(trail.cell, trail.ink, trail.stray)
        visit.trail, visit.walls = number, trail.walls
        visit.trespass = trail.break_at is not None and trail.cell in self.graph.blind
        if trail.before is not None:
            visit.came_from = self.all[trail.before].cell
        return visit

    def of(self, visit: Visit, skip: int) -> int:
        """The trail of a walk. A slip over a wall is mended if it skips at most `skip` cells."""
        if visit.trail is not None:
            return visit.trail
        unknown = [visit]
        while (before := unknown[-1].before) and before.trail is None:
            unknown.append(before)
        number = before.trail if before else None
        for each in reversed(unknown):
            each.trail = number = self._after(number, each, skip)
            each.before = None
        return self.of(visit, skip)

    def _after(self, number: int | None, visit: Visit, skip: int) -> int:
        if number is None or (visit.jumped and self.is_note):
            return self._begin(visit, None)
        break_at = self.all[number].break_at
        if break_at is None:
            if not visit.jumped:
                return self._step(number, visit.cell, visit)
            break_at = number
        if (mended := self._mend(break_at, visit, skip)) is not None:
            return mended
        if visit.jumped:
            return self._begin(visit, break_at)
        return self._step(number, visit.cell, visit)

    def _mend(self, number: int, visit: Visit, skip: int) -> int | None:
        """Join a walk that has crossed a wall to the trail that it left, if it has earned that."""
        left = self.all[number]
        # It came out on its own trail, and now takes another door from there.
        if not visit.jumped and left.cells >> visit.came_from & 1 > left.cells >> visit.cell & 1:
            return self._step(self._step(number, visit.came_from, visit), visit.cell, visit)
        routes = self.graph.routes_from(visit.cell, skip + 1)
        for origin in (number, left.fork):
            if origin is not None and (route := routes.get(self.all[origin].cell)):
                skipped = sum(not left.cells >> cell & 1 for cell in route[1:])
                if self.all[origin].skipped + skipped <= 2 * skip:
                    mended = origin
                    for cell in route[-2::-1]:
                        mended = self._step(mended, cell, visit, skipped=cell != visit.cell)
                    return mended
        return None

    def _begin(self, visit: Visit, break_at: int | None) -> int:
        cell = visit.cell
        nearest = self.graph.to_goal[cell], self.graph.to_start[cell]
        totals = visit.ink, visit.walls, visit.stray
        self.all.append(Trail(cell, None, 0, 1 << cell, nearest, None, break_at, 0, *totals))
        return len(self.all) - 1

    def _step(self, number: int, cell: Cell, visit: Visit, *, skipped: bool = False) -> int:
        trail, graph = self.all[number], self.graph
        if trail.cells >> cell & 1:
            return next(n for n in self.back_from(number) if self.all[n].cell == cell)
        to_goal, to_start = trail.nearest
        is_hopeless = trail.fork is None and not self._can_finish(trail, cell)
        self.all.append(
            Trail(
                cell,
                number,
                trail.steps + 1,
                trail.cells | 1 << cell,
                (min(to_goal, graph.to_goal[cell]), min(to_start, graph.to_start[cell])),
                number if is_hopeless else trail.fork,
                trail.break_at,
                trail.skipped + skipped,
                *(visit.ink, visit.walls, visit.stray),
            )
        )
        return len(self.all) - 1

    def _can_finish(self, trail: Trail, cell: Cell) -> bool:
        """Whether an end can be reached from `cell` without crossing the trail.

        The start is an end too, so that working backward from the ring does not turn red.
        """
        graph, (to_goal, to_start) = self.graph, trail.nearest
        if to_start == UNREACHABLE:
            return True  # Nothing there is worse than anything else.
        return graph.can_descend(cell, graph.to_goal, to_goal, trail.cells) or (
            to_start > 0 and graph.can_descend(cell, graph.to_start, to_start, trail.cells)
        )
