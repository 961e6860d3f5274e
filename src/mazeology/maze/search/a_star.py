"""A*, and Dijkstra's algorithm, which is A* without a guide."""

from array import array
from heapq import heappop, heappush
from math import inf

from mazeology.maze.grid import Cell
from mazeology.maze.search.problem import Event, Found, SearchProblem, retrace
from mazeology.maze.sides import unset
from mazeology.maze.work import SLICE, Work

MOST_GUIDES = 16
"""With more goals than this, estimating the distance to each costs more than it saves."""


def a_star(problem: SearchProblem) -> Work[Found]:
    """Expand the cell whose cost so far, plus a bound on the cost to come, is least."""
    return cheapest_first(
        problem, sorted(problem.goals) if len(problem.goals) <= MOST_GUIDES else []
    )


def cheapest_first(problem: SearchProblem, guides: list[Cell]) -> Work[Found]:
    """Search by cost plus the bound to the nearest guide. Ties go to the cell nearer a guide."""
    maze, graph, start, goals, watcher = problem
    moves, bound, cells = graph.moves, graph.bound, maze.grid.cells
    came_from, cost_so_far = unset(cells), array("d", [inf]) * cells
    came_from[start], cost_so_far[start] = start, 0
    frontier = [(0.0, 0.0, start, 0.0)]
    if watcher is not None:
        watcher(Event.REACHED, start)
    expanded = taken = 0
    pause = SLICE // (2 + len(guides))
    while frontier:
        if not (taken := taken + 1) % pause:
            yield min(1, expanded / cells)
        _, _, cell, cost = heappop(frontier)
        if cost > cost_so_far[cell]:
            continue  # A cheaper way here was found after this entry was queued.
        expanded += 1
        if watcher is not None:
            watcher(Event.EXPANDED, cell)
        if cell in goals:
            return Found((yield from retrace(came_from, cell, min(1, expanded / cells))), expanded)
        for step, weight in moves(cell):
            neighbour, new_cost = cell + step, cost + weight
            if new_cost < cost_so_far[neighbour]:
                if watcher is not None and came_from[neighbour] < 0:
                    watcher(Event.REACHED, neighbour)
                came_from[neighbour], cost_so_far[neighbour] = cell, new_cost
                to_come = min([bound(neighbour, goal) for goal in guides]) if guides else 0
                heappush(frontier, (new_cost + to_come, to_come, neighbour, new_cost))
    return Found([], expanded)
