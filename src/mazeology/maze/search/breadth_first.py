"""Breadth-first search."""

from collections import deque
from functools import lru_cache
from itertools import islice

from mazeology.maze.search.a_star import cheapest_first
from mazeology.maze.search.graph import DiagonalGraph
from mazeology.maze.search.problem import Event, Found, SearchProblem, retrace
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.sides import OPEN_SIDES, shut_border, unset
from mazeology.maze.work import SLICE, Work


def breadth_first(problem: SearchProblem) -> Work[Found]:
    """Expand cells in order of their cost from the start.

    A plain queue keeps that order while all moves cost the same. With diagonals it takes a
    priority queue, which makes this Dijkstra's algorithm.
    """
    if isinstance(problem.graph, DiagonalGraph):
        return cheapest_first(problem, guides=[])
    if isinstance(problem.maze.grid, SquareGrid) and problem.watcher is None:
        return nearest_first_on_squares(problem)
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


def nearest_first_on_squares(problem: SearchProblem) -> Work[Found]:
    """The same search as `nearest_first`, unwatched, in about half the time.

    One byte says all there is to know of a cell. Its low half has the open sides, and its high
    half the side by which it was reached, or all four for the start. A table turns that into the
    steps onward, so the way back is never tried. The queue is a list that grows as it is read.
    """
    maze, _, start, goals, _ = problem
    width, cells = maze.grid.size[0], maze.grid.cells
    state = shut_border(maze.sides, width)
    onward, back = _tables(width)
    state[start] |= 0xF0
    queue, expanded = [start], 0
    while queue:
        for cell in islice(queue, 4 * SLICE):
            if cell in goals:
                expanded += queue.index(cell) + 1
                path = [cell]
                while cell != start:
                    path.append(cell := cell + back[state[cell]])
                    if not len(path) % (8 * SLICE):
                        yield expanded / cells
                path.reverse()
                return Found(path, expanded)
            for step, entry in onward[state[cell]]:
                if (byte := state[neighbour := cell + step]) < 16:
                    state[neighbour] = byte + entry
                    queue.append(neighbour)
        expanded += min(len(queue), 4 * SLICE)
        del queue[: 4 * SLICE]
        yield expanded / cells
    return Found([], expanded)


@lru_cache(8)
def _tables(width: int) -> tuple[list[list[tuple[int, int]]], list[int]]:
    """For each byte: the steps onward, with the high half that each gives; and the step back."""
    offsets = (-width, 1, width, -1)
    onward: list[list[tuple[int, int]]] = []
    for entry in range(16):
        for sides in range(16):
            ahead = OPEN_SIDES[sides if entry == 15 else sides & ~entry]
            onward.append([(offsets[side], 16 << (side ^ 2)) for side in ahead])
    return onward, [offsets[(byte >> 4).bit_length() - 1] for byte in range(256)]
