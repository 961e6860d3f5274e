"""Finding routes, on every shape."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import Route
from mazeology.maze.model import DISPLAYS, CellOrPlace, Maze
from mazeology.maze.search.a_star import a_star
from mazeology.maze.search.breadth_first import breadth_first
from mazeology.maze.search.dead_end_fill import dead_end_fill
from mazeology.maze.search.depth_first import depth_first
from mazeology.maze.search.diagonals import RULES, check_rule, diagonal_moves, rule_for
from mazeology.maze.search.graph import DiagonalGraph, Graph
from mazeology.maze.search.problem import Event, Found, SearchProblem, Watcher
from mazeology.maze.search.wall_follower import wall_follower
from mazeology.maze.work import Work, finish, stage

__all__ = [
    "RULES",
    "SEARCHES",
    "Event",
    "Solution",
    "Watcher",
    "check_search",
    "diagonal_moves",
    "searching",
    "solve",
]


class _Drawable:
    """A route that a notebook can draw. Its maze is in a slot, so `vars` gives only plain data."""

    __slots__ = ("_maze",)
    path: Route

    def __getstate__(self) -> object:
        return vars(self)

    def _repr_svg_(self) -> str | None:
        maze = getattr(self, "_maze", None)
        return DISPLAYS["svg"](maze, self.path) if maze else None


@dataclass(frozen=True)
class Solution(_Drawable):
    """What a search found. Without a route, `path` is empty and `cost` is 0.

    `expanded` counts the cells that it worked on. `gave_up` means that a route exists but the
    search missed it, which only the wall follower can do.
    """

    path: Route
    cost: float
    expanded: int
    gave_up: bool = False

    @property
    def solved(self) -> bool:
        """Whether a route was found."""
        return bool(self.path)

    @property
    def steps(self) -> int:
        """The number of moves, straight or diagonal."""
        return max(0, len(self.path) - 1)


class Search(NamedTuple):
    """A way to find a route. `cheapest` promises the least cost, under every diagonal rule."""

    run: Callable[[SearchProblem], Work[Found]]
    summary: str
    cheapest: bool


SEARCHES = {
    "bfs": Search(
        breadth_first,
        "Spreads from the start like a flood, always visiting the nearest cells first. "
        "It finds the cheapest route, but looks at everything that is nearer than the goal.",
        cheapest=True,
    ),
    "dfs": Search(
        depth_first,
        "Follows one corridor as far as it goes, and backs up to the last fork when it is stuck. "
        "It finds a route if there is one, but where there are loops it may be a long one.",
        cheapest=False,
    ),
    "astar": Search(
        a_star,
        "Visits first the cell whose cost so far, plus an estimate of the cost to come, is least. "
        "The estimate is never too high, so it finds the cheapest route, usually with less "
        "looking than breadth-first search.",
        cheapest=True,
    ),
    "dead-end-fill": Search(
        dead_end_fill,
        "Looks at the whole maze from above, and fills every dead end back to its fork. "
        "Only the route and any loops are left, and it takes the cheapest way through those.",
        cheapest=True,
    ),
    "wall-follower": Search(
        wall_follower,
        "Walks with its left hand on the wall, so it needs no map and never cuts a corner. "
        "That solves any maze without loops, but a loop can bring it back to where it began.",
        cheapest=False,
    ),
}


def check_search(algorithm: str, diagonal: str) -> None:
    """Refuse a search or a rule for diagonals that does not exist."""
    if algorithm not in SEARCHES:
        raise OptionError(
            f"There is no search {quote(algorithm)}. Choose from: {', '.join(SEARCHES)}."
        )
    check_rule(diagonal)


def searching(
    maze: Maze,
    algorithm: str = "bfs",
    *,
    start: CellOrPlace | None = None,
    goals: Iterable[CellOrPlace] | None = None,
    diagonal: str = "none",
    watcher: Watcher | None = None,
) -> Work[Solution]:
    """`solve` in slices. Bad options are refused at once, before the first slice."""
    check_search(algorithm, diagonal)
    rule = rule_for(maze, diagonal)
    problem = SearchProblem(
        maze,
        DiagonalGraph(maze, rule) if rule else Graph(maze),
        maze.start if start is None else maze.checked(start),
        frozenset(maze.goals if goals is None else map(maze.checked, goals)),
        watcher,
    )
    return _pursue(SEARCHES[algorithm], problem)


def _pursue(search: Search, problem: SearchProblem) -> Work[Solution]:
    path, expanded, gave_up = yield from stage(search.run(problem), 0, 0.99)
    cost = yield from stage(problem.graph.pricing(path), 0.99, 1)
    solution = Solution(path, cost, expanded, gave_up)
    object.__setattr__(solution, "_maze", problem.maze)
    return solution


def solve(
    maze: Maze,
    algorithm: str = "bfs",
    *,
    start: CellOrPlace | None = None,
    goals: Iterable[CellOrPlace] | None = None,
    diagonal: str = "none",
    watcher: Watcher | None = None,
) -> Solution:
    """Search from `start` to any of `goals`, which by default are the maze's own.

    Each is a cell's number, or a place such as (x, y).

    With `diagonal="none"` each step costs 1. On squares, `"either"` allows a diagonal that two
    straight steps could also make, at 15 against 10; `"both"` needs both ways round the corner
    open, at √2 against 1. `watcher(event, cell)` hears of each step.
    """
    return finish(
        searching(maze, algorithm, start=start, goals=goals, diagonal=diagonal, watcher=watcher)
    )
