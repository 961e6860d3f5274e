"""A player's walk through a maze, and the hints that they have been given on the way."""

from array import array

from mazeology.maze.grid import Cell, Route
from mazeology.maze.model import Maze
from mazeology.maze.moves import key_moves
from mazeology.maze.search import diagonal_moves, searching
from mazeology.maze.work import Work

REMEMBERED_HINTS = 32


class Walk:
    """`trail` is the way from the start to the walker. Stepping back along it shortens it."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.trail: Route = [maze.start]
        self.steps = 0
        self.arrived = False

    @property
    def cell(self) -> Cell:
        return self.trail[-1]

    def moves(self, diagonal: str) -> dict[str, Cell]:
        moves = key_moves(self.maze, self.cell)
        return (
            moves if diagonal == "none" else moves | diagonal_moves(self.maze, self.cell, diagonal)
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
        self.steps += not self.arrived
        self.arrived |= cell in self.maze.goals
        return True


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
