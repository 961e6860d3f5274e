"""Breadth-first search."""

from collections import deque

from mazeology.maze.search.a_star import cheapest_first
from mazeology.maze.search.graph import DiagonalGraph
from mazeology.maze.search.problem import Event, Found, SearchProblem, retrace
from mazeology.maze.sides import unset
from mazeology.maze.work import SLICE, Work


def breadth_first(problem: SearchProblem) -> Work[Found]:
    """Expand cells in order of their cost from the start.

    A plain queue keeps that order while all moves cost the same. With diagonals it takes a
    priority queue, which makes this Dijkstra's algorithm.
    """
    if isinstance(problem.graph, DiagonalGraph):
        return cheapest_first(problem, guides=[])
    return nearest_first(problem)


def nearest_first(problem: SearchProblem) -> Work[Found]:
    """Expand cells in the order in which straight steps reach them."""
    maze, graph, start, goals, watcher = problem
    steps, cells = graph.straight, maze.grid.cells
    came_from = unset(cells)
    came_from[start] = start
    frontier = deque([start])
    if watcher is not None:
        watcher(Event.REACHED, start)
    expanded = 0
    while frontier:
        cell = frontier.popleft()
        expanded += 1
        if watcher is not None:
            watcher(Event.EXPANDED, cell)
        if cell in goals:
            return Found((yield from retrace(came_from, cell, expanded / cells)), expanded)
        for step in steps(cell):
            if came_from[neighbour := cell + step] < 0:
                came_from[neighbour] = cell
                frontier.append(neighbour)
                if watcher is not None:
                    watcher(Event.REACHED, neighbour)
        if not expanded % SLICE:
            yield expanded / cells
    return Found([], expanded)
