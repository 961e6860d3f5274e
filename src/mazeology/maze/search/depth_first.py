"""Depth-first search."""

from mazeology.maze.search.problem import Event, Found, SearchProblem
from mazeology.maze.work import SLICE, Work


def depth_first(problem: SearchProblem) -> Work[Found]:
    """Take the first exit that leads somewhere new, and back up when there is none."""
    maze, graph, start, goals, watcher = problem
    steps, cells = graph.steps, maze.grid.cells
    seen = bytearray(cells)
    seen[start] = 1
    path = [start]
    if watcher is not None:
        watcher(Event.ADVANCED, start)
    expanded, moves = 1, 0
    while path and (cell := path[-1]) not in goals:
        for step in steps(cell):
            if not seen[neighbour := cell + step]:
                seen[neighbour] = 1
                expanded += 1
                path.append(neighbour)
                if watcher is not None:
                    watcher(Event.ADVANCED, neighbour)
                break
        else:
            path.pop()
            if watcher is not None:
                watcher(Event.BACKTRACKED, cell)
        if not (moves := moves + 1) % SLICE:
            yield expanded / cells
    return Found(path, expanded)
