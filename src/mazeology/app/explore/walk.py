"""A player's walk through a maze, and the hints that they have been given on the way."""

from array import array
from typing import Literal, TypedDict

from mazeology.app.schema import Json
from mazeology.maze.errors import MazeError
from mazeology.maze.grid import Cell, Grid, Route
from mazeology.maze.model import Maze
from mazeology.maze.moves import key_moves
from mazeology.maze.search import diagonal_moves, searching
from mazeology.maze.shapes.cube import CubeGrid
from mazeology.maze.work import Work

REMEMBERED_HINTS = 32


class WalkView(TypedDict):
    """A walk. Its trail is the first `keep` cells of the last view's, and then `add`.

    `hintAt` is how far along the hint the walker is, if one is shown.
    """

    keep: int
    add: list[Cell]
    steps: int
    status: Literal["idle", "walking", "solved"]
    layer: int
    hintAt: int | None


def layer_of(grid: Grid, cell: Cell) -> int:
    """The layer that holds a cell, counted from 1. A flat maze has only one."""
    return 1 + cell // grid.layer if isinstance(grid, CubeGrid) else 1


class Walk:
    """`trail` is the way from the start to the walker. Stepping back along it shortens it."""

    trail: Route

    def __init__(self, maze: Maze, stored: Json = None) -> None:
        self.maze = maze
        self.hint: array[int] | None = None
        self._hint_at = 0
        self._hints = Hints(maze)
        self.restart()
        if stored:
            self.trail, self.steps, self.arrived = stored

    def restart(self) -> None:
        self.trail = [self.maze.start]
        self.steps = self._trail_sent = 0
        self.arrived = self.maze.start in self.maze.goals

    @property
    def cell(self) -> Cell:
        return self.trail[-1]

    def moves(self, diagonal: str) -> dict[str, Cell]:
        return key_moves(self.maze, self.cell) | (
            {} if diagonal == "none" else diagonal_moves(self.maze, self.cell, diagonal)
        )

    def step(self, heading: str, diagonal: str) -> bool:
        """Take a step. False if a wall is in the way."""
        cell = self.moves(diagonal).get(heading)
        if cell is None:
            return False
        if self.trail[-2:-1] == [cell]:
            self.trail.pop()
        else:
            self.trail.append(cell)
        self._trail_sent = min(self._trail_sent, len(self.trail) - 1)
        self.steps += not self.arrived
        self.arrived |= cell in self.maze.goals
        self._follow_hint()
        return True

    def hinting(self, diagonal: str) -> Work["array[int]"]:
        """Find the best route from here, and make it the hint."""
        route = yield from self._hints.route(self.cell, diagonal)
        if not route:
            raise MazeError("There is no route from here to the goal.")
        self.hint, self._hint_at = route, 0
        return route

    def _follow_hint(self) -> None:
        """A hint lasts for as long as the walker keeps to it."""
        first = max(0, self._hint_at - 1)
        nearby = list(self.hint[first : first + 4]) if self.hint else []
        if self.cell in nearby:
            self._hint_at = first + nearby.index(self.cell)
        else:
            self.hint = None

    def view(self) -> WalkView:
        keep, self._trail_sent = self._trail_sent, len(self.trail)
        return {
            "keep": keep,
            "add": self.trail[keep:],
            "steps": self.steps,
            "status": "solved" if self.arrived else "walking" if self.steps else "idle",
            "layer": layer_of(self.maze.grid, self.cell),
            "hintAt": None if self.hint is None else self._hint_at,
        }

    def stored(self) -> Json:
        return [self.trail, self.steps, self.arrived]


class Hints:
    """Best routes to the goal. The rest of a best route is one too, so one search serves many."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._routes: list[tuple[str, array[int]]] = []
        self._hopeless: set[Cell] = set()

    def route(self, cell: Cell, diagonal: str) -> Work["array[int]"]:
        """The best route from a cell, which is empty if there is none."""
        if cell in self._hopeless:
            return array("I")
        for rule, route in self._routes:
            if rule == diagonal and cell in route:
                return route[route.index(cell) :]
        algorithm = "bfs" if diagonal == "none" else "astar"
        solution = yield from searching(self._maze, algorithm, start=cell, diagonal=diagonal)
        route = array("I", solution.path)
        if route:
            self._routes = [(diagonal, route), *self._routes][:REMEMBERED_HINTS]
        else:
            self._hopeless.add(cell)
        return route
