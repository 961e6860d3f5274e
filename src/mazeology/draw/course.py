"""What the judge needs to know about a perfect maze, worked out once."""

from itertools import pairwise

from mazeology.maze.errors import OptionError
from mazeology.maze.grid import OUTSIDE, Cell, Point, Route
from mazeology.maze.model import Maze

MAX_CELLS = 10_000


class Course:
    """A perfect maze as a tree that hangs from its goal, found by one breadth-first search."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.grid = maze.flat
        if self.grid.cells > MAX_CELLS:
            raise OptionError(
                f"That maze is too large to draw on: the limit is {MAX_CELLS:,} cells."
            )
        self.onward = [OUTSIDE] * self.grid.cells
        self.steps_left = [-1] * self.grid.cells
        self._search()
        self.solution = self.route(maze.start, maze.goal)
        if not self.solution:
            raise OptionError("That maze has no route from its start to its goal.")
        self.on_solution = frozenset(self.solution)

    def _search(self) -> None:
        onward, steps_left = self.onward, self.steps_left
        steps_left[self.maze.goal] = 0
        frontier = [self.maze.goal]
        for cell in frontier:
            for neighbour in self.maze.exits(cell):
                if steps_left[neighbour] < 0:
                    onward[neighbour] = cell
                    steps_left[neighbour] = steps_left[cell] + 1
                    frontier.append(neighbour)
                elif neighbour != onward[cell]:
                    raise OptionError("That maze has loops. Draw needs one with a single route.")

    def route(self, a: Cell, b: Cell, limit: int = MAX_CELLS) -> Route:
        """The corridor from `a` to `b`, or nothing if it takes more than `limit` steps."""
        if OUTSIDE in (a, b):
            return []
        there, back = [a], [b]
        while there[-1] != back[-1]:
            farther = there if self.steps_left[there[-1]] > self.steps_left[back[-1]] else back
            farther.append(self.onward[farther[-1]])
            if farther[-1] == OUTSIDE or len(there) + len(back) - 2 > limit:
                return []
        return there + back[-2::-1]

    def is_wrong_turn(self, cell: Cell, following: Cell) -> bool:
        """Whether this step cuts a trail off from both ends of the maze.

        Everything off the solution is a branch with one way out, so a step is hopeless exactly
        when it leads deeper into a branch. No fresh search is needed.
        """
        return following not in self.on_solution and self.onward[following] == cell

    def is_fork(self, cell: Cell) -> bool:
        """Whether a walker has a choice to make here."""
        return len(self.maze.exits(cell)) > (1 if cell == self.maze.start else 2)

    def way_points(self, route: Route) -> list[Point]:
        """Points that lead from anywhere in a route's first cell to anywhere in its last."""
        points = []
        for cell, following in pairwise(route):
            points += [self.grid.doorway(cell, following), self.grid.centre(following)]
        return points[:-1]
