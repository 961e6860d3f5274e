"""A maze as the searches see it: moves, their weights, and a bound on what is left."""

from collections.abc import Sequence

from mazeology.maze.grid import Cell, Route
from mazeology.maze.model import Maze
from mazeology.maze.search.diagonals import CORNERS, Rule
from mazeology.maze.sides import Steps, shut_border, straight_steps
from mazeology.maze.work import Work, batches


class Graph:
    """Straight steps on any shape, each of cost 1. A step is a difference of cell numbers."""

    def __init__(self, maze: Maze) -> None:
        self.grid = maze.grid
        self.straight: Steps = straight_steps(maze)
        self.steps: Steps = self.straight

    def on(self, maze: Maze) -> "Graph":
        """The same way of moving, in another maze."""
        return Graph(maze)

    def moves(self, cell: Cell) -> Sequence[tuple[int, int]]:
        """Each step from `cell`, with its weight."""
        return [(step, 1) for step in self.straight(cell)]

    def bound(self, cell: Cell, goal: Cell) -> float:
        """A weight that no route between two cells can beat."""
        return self.grid.least_steps(cell, goal)

    def pricing(self, path: Route) -> Work[float]:
        """What a route costs."""
        yield from ()
        return max(0, len(path) - 1)


class DiagonalGraph(Graph):
    """Straight and diagonal steps on squares."""

    def __init__(self, maze: Maze, rule: Rule) -> None:
        super().__init__(maze)
        self.steps = lambda cell: [step for step, _ in self.moves(cell)]
        self._rule = rule
        self._width = width = maze.grid.size[0]
        self._sides = shut_border(maze.sides, width)
        offsets = (-width, 1, width, -1)
        self._corners = [(1 << a, offsets[a], 1 << b, offsets[b]) for a, b in CORNERS.values()]

    def on(self, maze: Maze) -> Graph:
        return DiagonalGraph(maze, self._rule)

    def moves(self, cell: Cell) -> Sequence[tuple[int, int]]:
        sides, (needed, _, (straight, diagonal)) = self._sides, self._rule
        here = sides[cell]
        moves = [(step, straight) for step in self.straight(cell)]
        for a, step_a, b, step_b in self._corners:
            one_way = here & a and sides[cell + step_a] & b
            other_way = here & b and sides[cell + step_b] & a
            if (one_way and other_way) if needed == 2 else (one_way or other_way):
                moves.append((step_a + step_b, diagonal))
        return moves

    def bound(self, cell: Cell, goal: Cell) -> float:
        """The octile distance."""
        width, (straight, diagonal) = self._width, self._rule.weights
        dx, dy = abs(cell % width - goal % width), abs(cell // width - goal // width)
        return straight * max(dx, dy) + (diagonal - straight) * min(dx, dy)

    def pricing(self, path: Route) -> Work[float]:
        width, (straight, diagonal) = self._width, self._rule.costs
        steps, diagonals = max(0, len(path) - 1), 0
        for batch in batches(steps):
            for n in batch:
                a, b = path[n], path[n + 1]
                diagonals += a % width != b % width and a // width != b // width
            yield batch.stop / steps
        return straight * (steps - diagonals) + diagonal * diagonals
