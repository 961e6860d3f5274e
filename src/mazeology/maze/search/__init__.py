"""Finding routes."""

from collections import deque
from dataclasses import dataclass

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import OUTSIDE, Route
from mazeology.maze.model import Maze


@dataclass(frozen=True)
class Solution:
    """What a search found. With no route, `path` is empty."""

    path: Route
    expanded: int

    @property
    def solved(self) -> bool:
        return bool(self.path)

    @property
    def steps(self) -> int:
        return max(0, len(self.path) - 1)


def solve(maze: Maze, algorithm: str = "bfs") -> Solution:
    """Search from the maze's start to its nearest goal."""
    if algorithm != "bfs":
        raise OptionError(f"There is no search {quote(algorithm)}. Choose from: bfs.")
    came_from = {maze.start: OUTSIDE}
    frontier = deque([maze.start])
    while frontier:
        cell = frontier.popleft()
        if cell in maze.goals:
            path = [cell]
            while (cell := came_from[cell]) != OUTSIDE:
                path.append(cell)
            return Solution(path[::-1], len(came_from) - len(frontier))
        for neighbour in maze.exits(cell):
            if neighbour not in came_from:
                came_from[neighbour] = cell
                frontier.append(neighbour)
    return Solution([], len(came_from))
