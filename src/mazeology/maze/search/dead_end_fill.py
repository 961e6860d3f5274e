"""Dead-end filling."""

from collections import deque
from dataclasses import replace

from mazeology.maze.grid import Cell
from mazeology.maze.search.breadth_first import breadth_first
from mazeology.maze.search.problem import Event, Found, SearchProblem
from mazeology.maze.sides import count_exits
from mazeology.maze.work import SLICE, Work, batches, stage

COUNTED, FILLED = 0.1, 0.85
"""About the shares of the time at which those stages end."""


def dead_end_fill(problem: SearchProblem) -> Work[Found]:
    """Fill every dead end back to its junction, then search what is left breadth first.

    In a perfect maze only the route is left. Loops are left too, and so is every cheapest route.
    """
    maze, graph, start, goals, watcher = problem
    grid, cells = maze.grid, maze.grid.cells
    exits = yield from stage(count_exits(maze), 0, COUNTED)
    dead_ends: deque[Cell] = deque()
    for batch in batches(cells):
        dead_ends.extend(cell for cell in batch if exits[cell] == 1)
        yield COUNTED

    sides = bytearray(maze.sides)
    filled = taken = 0
    while dead_ends:
        if not (taken := taken + 1) % SLICE:
            yield COUNTED + (FILLED - COUNTED) * (filled / cells)
        cell = dead_ends.popleft()
        if cell == start or cell in goals:
            continue
        exits[cell] = 0
        filled += 1
        if watcher is not None:
            watcher(Event.BACKTRACKED, cell)
        for step in graph.straight(cell):
            if exits[neighbour := cell + step]:
                sides[neighbour] &= ~(1 << grid.side_towards(neighbour, cell))
                exits[neighbour] -= 1
                if exits[neighbour] == 1:
                    dead_ends.append(neighbour)

    left = replace(maze, sides=bytes(sides))
    yield FILLED
    found = yield from stage(
        breadth_first(problem._replace(maze=left, graph=graph.on(left))), FILLED, 1
    )
    return Found(found.path, filled + found.expanded)
