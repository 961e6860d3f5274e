"""Measuring mazes. All distances are in straight steps."""

from array import array
from typing import Any, NamedTuple, Self

from mazeology.maze.difficulty import grade_flooded
from mazeology.maze.flood import Flood
from mazeology.maze.grid import Cell
from mazeology.maze.model import Maze
from mazeology.maze.sides import count_exits
from mazeology.maze.work import Work, batches, finish, stage


class _Counts(NamedTuple):
    solution_length: int | None
    dead_ends: int
    junctions: int
    loops: int
    longest_path: int


class Statistics(_Counts):
    """A maze in numbers.

    A dead end has one passage and a junction three or more. `loops` is how many passages could
    be shut without parting any two cells. `longest_path` is the distance between the two
    connected cells that are farthest apart; with loops it is a lower bound on that.

    It is a tuple of those five. `decisions` and `wasted_steps` (see `Difficulty`) go by name only,
    like the later fields of `os.stat_result`, and are None where there is no route.
    """

    decisions: int | None = None
    wasted_steps: float | None = None

    def __new__(
        cls,
        *counts: Any,
        decisions: int | None = None,
        wasted_steps: float | None = None,
        **named: Any,
    ) -> Self:
        self = super().__new__(cls, *counts, **named)
        self.decisions, self.wasted_steps = decisions, wasted_steps
        return self

    def __repr__(self) -> str:
        named = f"decisions={self.decisions}, wasted_steps={self.wasted_steps}"
        return f"{super().__repr__()[:-1]}, {named})"

    def _replace(self, **changes: Any) -> Self:
        return type(self)(**(self._asdict() | vars(self) | changes))

    __replace__ = _replace

    @property
    def longest_is_exact(self) -> bool:
        """Whether `longest_path` is known to be the true figure."""
        return self.loops == 0


def distances(maze: Maze, start: Cell | None = None) -> "Work[array[int]]":
    """The steps to every cell from `start`, or from the maze's own; −1 where no route leads."""
    flood = Flood(maze)
    yield from flood.spread(maze.start if start is None else maze.checked(start))
    return flood.distance


def measuring(maze: Maze) -> Work[Statistics]:
    """Measure a maze in slices.

    In a tree, the cell farthest from any cell is one end of a longest path. So each region is
    flooded twice: to find that end, and then from it.
    """
    cells, counted = maze.grid.cells, 0.2
    exits = yield from stage(count_exits(maze), 0, counted)
    tally = []
    for count in range(9):
        tally.append(exits.count(count))
        yield counted

    graded = 0.0

    def share() -> float:
        return counted + graded + 0.6 * ((out.reached + back.reached) / (2 * cells))

    out, back = Flood(maze, share), Flood(maze, share)

    def longest_from(end: Cell) -> Work[int]:
        other_end = yield from back.spread(end)
        return back.distance[other_end]

    end = yield from out.spread(maze.start)
    grade = yield from stage(grade_flooded(maze, out), share(), share() + 0.19)
    graded = 0.195
    longest = yield from longest_from(end)
    regions = 1
    for batch in batches(cells):
        for cell in batch:
            if exits[cell] and out.distance[cell] < 0:
                regions += 1
                end = yield from out.spread(cell)
                longest = max(longest, (yield from longest_from(end)))
        yield share()
    passages = sum(count * times for count, times in enumerate(tally)) // 2
    loops = passages - out.reached + regions
    counts = tally[1], sum(tally[3:]), loops, longest
    if grade is None:
        return Statistics(None, *counts)
    length, decisions, wasted = grade
    return Statistics(length - 1, *counts, decisions=decisions, wasted_steps=wasted)


def statistics(maze: Maze) -> Statistics:
    """Measure a maze."""
    return finish(measuring(maze))
