"""The wall follower."""

from collections.abc import Sequence
from math import atan2

from mazeology.maze.geometry import between
from mazeology.maze.grid import OUTSIDE, Cell, FlatGrid, Grid
from mazeology.maze.model import Maze
from mazeology.maze.search.breadth_first import nearest_first
from mazeology.maze.search.problem import Event, Found, SearchProblem
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.work import SLICE, Work, stage

WALKED = 0.9
"""The share of the work that is the walk; the rest is kept for asking why it failed."""

UNSEEN, ON_PATH, LEFT_BEHIND = range(3)


def _clockwise(grid: Grid, cell: Cell) -> Sequence[int]:
    """A cell's sides in turn. A cube has no clockwise, but any fixed order tours a tree."""
    sides = range(len(grid.neighbours(cell)))
    if isinstance(grid, SquareGrid) or not isinstance(grid, FlatGrid):
        return sides
    x, y = grid.centre(cell)

    def bearing(side: int) -> float:
        wall = grid.wall(cell, side)
        to_x, to_y = between(wall.start, wall.end, 0.5)
        return atan2(to_y - y, to_x - x)

    return sorted(sides, key=bearing)


def _turn(maze: Maze, cell: Cell, behind: int) -> Cell:
    """The first exit clockwise from side `behind`: the leftmost, for one who came in there."""
    around, order = maze.grid.neighbours(cell), _clockwise(maze.grid, cell)
    first = order.index(behind) + 1
    sides = (*order[first:], *order[:first])
    return next(around[s] for s in sides if maze.sides[cell] >> s & 1 and around[s] != OUTSIDE)


def _first_wall(maze: Maze, cell: Cell) -> int:
    """The side to put a hand on: the outer wall if it is there, since that leads to any exit."""
    around = maze.grid.neighbours(cell)
    return min(range(len(around)), key=lambda s: (around[s] != OUTSIDE, maze.sides[cell] >> s & 1))


def wall_follower(problem: SearchProblem) -> Work[Found]:
    """Keep the left hand on the wall, until a goal or until the first step comes round again.

    The route is the walk without its detours. The follower takes straight steps only.
    """
    maze, graph, start, goals, watcher = problem
    cells = maze.grid.cells
    state = bytearray(cells)
    state[start] = ON_PATH
    path, seen, moves = [start], 1, 0
    if watcher is not None:
        watcher(Event.ADVANCED, start)
    if start in goals or not graph.straight(start):
        return Found(path if start in goals else [], seen)

    cell, ahead = first_step = start, _turn(maze, start, _first_wall(maze, start))
    while True:
        if state[ahead] != ON_PATH:
            seen += state[ahead] == UNSEEN
            state[ahead] = ON_PATH
            path.append(ahead)
            if watcher is not None:
                watcher(Event.ADVANCED, ahead)
            if ahead in goals:
                return Found(path, seen)
        while path[-1] != ahead:
            state[dropped := path.pop()] = LEFT_BEHIND
            if watcher is not None:
                watcher(Event.BACKTRACKED, dropped)
            if not (moves := moves + 1) % (SLICE // 2):
                yield WALKED * (seen / cells)
        behind, cell = cell, ahead
        steps = graph.straight(cell)
        if len(steps) > 2:
            ahead = _turn(maze, cell, maze.grid.side_towards(cell, behind))
        else:
            ahead = cell + (steps[-1] if cell + steps[0] == behind else steps[0])
        if (cell, ahead) == first_step:
            break
        if not (moves := moves + 1) % (SLICE // 2):
            yield WALKED * (seen / cells)

    # Circling proves nothing about the maze, so a complete search says if a route was missed.
    missed = yield from stage(nearest_first(problem._replace(watcher=None)), WALKED, 1)
    return Found([], seen, gave_up=bool(missed.path))
