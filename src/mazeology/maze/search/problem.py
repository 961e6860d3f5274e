"""What a search is asked, what it tells a watcher, and what it finds."""

from array import array
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from mazeology.maze.grid import Cell, Route
from mazeology.maze.model import Maze
from mazeology.maze.search.graph import Graph
from mazeology.maze.work import SLICE, Work


class Event(IntEnum):
    """What just happened to a cell."""

    REACHED = 0  # It joined the frontier.
    EXPANDED = 1  # It left the frontier, to have its exits looked at.
    ADVANCED = 2  # It became the end of the current path.
    BACKTRACKED = 3  # It was dropped from the current path, or filled in.


Watcher = Callable[[Event, Cell], object]


class SearchProblem(NamedTuple):
    """A route to look for. `goals` is only asked for members and minima, never for an order."""

    maze: Maze
    graph: Graph
    start: Cell
    goals: frozenset[Cell]
    watcher: Watcher | None


class Found(NamedTuple):
    """A search's answer, before the route is priced."""

    path: Route
    expanded: int
    gave_up: bool = False


def retrace(came_from: "array[int]", goal: Cell, share: float) -> Work[Route]:
    """The route to `goal` from the start, which is the cell that came from itself."""
    path, cell = [goal], goal
    while (before := came_from[cell]) != cell:
        path.append(cell := before)
        if not len(path) % (8 * SLICE):
            yield share
    path.reverse()
    return path
