"""All that the judge knows of a maze: cells with positions, and the passages between them."""

from collections.abc import Callable, Iterable
from functools import cached_property

from mazeology.maze.errors import OptionError
from mazeology.maze.grid import OUTSIDE, Cell, Route
from mazeology.maze.model import Maze

MAX_CELLS = 10_000
UNREACHABLE = MAX_CELLS


class MazeGraph:
    """A flat maze as a graph. It may have loops, rooms and several goals.

    `solution` is a shortest route. `blind` holds the cells that dead-end filling removes, and
    those that are cut off from the start: on a perfect maze, all but the solution.
    """

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.grid = grid = maze.flat
        if grid.cells > MAX_CELLS:
            raise OptionError(
                f"That maze is too large to draw on: the limit is {MAX_CELLS:,} cells."
            )
        self.exits = [maze.exits(cell) for cell in range(grid.cells)]
        self.centres = [complex(*grid.centre(cell)) for cell in range(grid.cells)]
        self.goals = frozenset(maze.goals)
        self.to_goal = self._distances(maze.goals)
        self.to_start = self._distances([maze.start])
        if self.to_goal[maze.start] == UNREACHABLE:
            raise OptionError("That maze has no route from its start to its goal.")
        self.solution = [maze.start]
        while self.to_goal[self.solution[-1]]:
            self.solution.append(min(self.exits[self.solution[-1]], key=self.to_goal.__getitem__))
        self.blind = self._fill_dead_ends()

    @cached_property
    def doors(self) -> list[list[tuple[Cell, complex]]]:
        """Each cell's exits, with a unit vector towards each."""
        centres = self.centres
        return [
            [(to, (way := centres[to] - centre) / (abs(way) or 1)) for to in exits]
            for centre, exits in zip(centres, self.exits, strict=True)
        ]

    @cached_property
    def spacing(self) -> float:
        """The length of a short step: one in fifty is shorter."""
        centres = self.centres
        steps = [abs(centres[to] - centres[at]) for at, way in enumerate(self.exits) for to in way]
        return (sorted(steps)[len(steps) // 50] if steps else 0.0) or 1.0

    @cached_property
    def has_three_way_corners(self) -> bool:
        """Whether just three cells meet at some corner, as hexagons do and squares do not."""
        around = [set(self.grid.neighbours(cell)) - {OUTSIDE} for cell in range(self.grid.cells)]
        return any(not cells.isdisjoint(around[cell]) for cells in around for cell in cells)

    def _distances(self, sources: Iterable[Cell]) -> list[int]:
        steps, frontier = [UNREACHABLE] * self.grid.cells, list(sources)
        for cell in frontier:
            steps[cell] = 0
        for cell in frontier:
            for neighbour in self.exits[cell]:
                if steps[neighbour] == UNREACHABLE:
                    steps[neighbour] = steps[cell] + 1
                    frontier.append(neighbour)
        return steps

    def _fill_dead_ends(self) -> frozenset[Cell]:
        ends = self.goals | {self.maze.start}
        ways = [len(exits) for exits in self.exits]
        filled = [cell for cell, count in enumerate(ways) if count == 1 and cell not in ends]
        for cell in filled:
            for neighbour in self.exits[cell]:
                ways[neighbour] -= 1
                if ways[neighbour] == 1 and neighbour not in ends:
                    filled.append(neighbour)
        cut_off = (cell for cell, steps in enumerate(self.to_start) if steps == UNREACHABLE)
        return frozenset([*filled, *cut_off])

    def routes_from(
        self, cell: Cell, limit: int, stop: Callable[[Cell], bool] = lambda _: False
    ) -> dict[Cell, Route]:
        """A shortest route to each cell within `limit` steps, past no cell that is a `stop`."""
        routes, frontier = {cell: [cell]}, [cell]
        for here in frontier:
            if len(routes[here]) <= limit and (here == cell or not stop(here)):
                for neighbour in self.exits[here]:
                    if neighbour not in routes:
                        routes[neighbour] = [*routes[here], neighbour]
                        frontier.append(neighbour)
        return routes

    def can_descend(self, cell: Cell, distances: list[int], floor: int, blocked: int) -> bool:
        """Whether a walker can get from `cell` to where `distances` is 0, past no blocked cell.

        `blocked` has a bit for each cell, and none of those is nearer than `floor`. So the way is
        clear from any cell that is nearer, and the search seldom has far to go.
        """
        stack, seen = [cell], {cell}
        while stack:
            here = stack.pop()
            if distances[here] < max(1, floor):
                return True
            for neighbour in sorted(self.exits[here], key=distances.__getitem__, reverse=True):
                is_deeper = neighbour in self.blind and distances[neighbour] >= distances[here]
                if not (is_deeper or neighbour in seen or blocked >> neighbour & 1):
                    seen.add(neighbour)
                    stack.append(neighbour)
        return False

    @property
    def has_other_routes(self) -> bool:
        """Whether the way to a goal is not the only one, for the maze has loops or more goals."""
        return self.grid.cells - len(self.blind) > len(self.solution)

    def is_fork(self, cell: Cell) -> bool:
        """Whether a walker has a choice to make here."""
        return len(self.exits[cell]) > (1 if cell == self.maze.start else 2)
