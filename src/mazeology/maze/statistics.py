"""Measuring mazes. All distances are in straight steps."""

from array import array
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from mazeology.maze.grid import Cell
from mazeology.maze.model import Maze
from mazeology.maze.sides import count_exits, straight_steps, unset
from mazeology.maze.work import SLICE, Work, batches, finish, stage


class Statistics(NamedTuple):
    """A maze in numbers.

    A dead end has one passage and a junction three or more. `loops` is how many passages could
    be shut without parting any two cells. `longest_path` is the distance between the two
    connected cells that are farthest apart; with loops it is a lower bound on that.
    """

    solution_length: int | None
    dead_ends: int
    junctions: int
    loops: int
    longest_path: int

    @property
    def longest_is_exact(self) -> bool:
        """Whether `longest_path` is known to be the true figure."""
        return self.loops == 0


class _Flood:
    """Breadth-first distances, filled in one connected region at a time."""

    def __init__(self, maze: Maze, share: Callable[[], float]) -> None:
        self.share = share
        self.steps = straight_steps(maze)
        self.distance = unset(maze.grid.cells)
        self.reached = 0

    def spread(self, source: Cell) -> Work[Cell]:
        """Flood the region of `source`, and give the cell that is farthest from it."""
        steps, distance, reached = self.steps, self.distance, self.reached
        distance[source] = 0
        frontier = deque([source])
        while frontier:
            cell = frontier.popleft()
            further = distance[cell] + 1
            for step in steps(cell):
                if distance[neighbour := cell + step] < 0:
                    distance[neighbour] = further
                    frontier.append(neighbour)
            if not (reached := reached + 1) % SLICE:
                self.reached = reached
                yield self.share()
        self.reached = reached
        return cell


def distances(maze: Maze, start: Cell | None = None) -> "Work[array[int]]":
    """The steps to every cell from `start`, or from the maze's own; −1 where no route leads."""
    flood: _Flood = _Flood(maze, lambda: flood.reached / maze.grid.cells)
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

    def share() -> float:
        return counted + (1 - counted) * ((out.reached + back.reached) / (2 * cells))

    out, back = _Flood(maze, share), _Flood(maze, share)

    def longest_around(cell: Cell) -> Work[int]:
        end = yield from out.spread(cell)
        other_end = yield from back.spread(end)
        return back.distance[other_end]

    longest = yield from longest_around(maze.start)
    to_goals = [out.distance[goal] for goal in maze.goals if out.distance[goal] >= 0]
    regions = 1
    for batch in batches(cells):
        for cell in batch:
            if exits[cell] and out.distance[cell] < 0:
                regions += 1
                longest = max(longest, (yield from longest_around(cell)))
        yield share()
    passages = sum(count * times for count, times in enumerate(tally)) // 2
    loops = passages - out.reached + regions
    return Statistics(min(to_goals, default=None), tally[1], sum(tally[3:]), loops, longest)


def statistics(maze: Maze) -> Statistics:
    """Measure a maze."""
    return finish(measuring(maze))
