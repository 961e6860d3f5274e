"""Prim's algorithm, in the form that picks a random cell of the frontier."""

from array import array

from mazeology.maze.generators.plot import Plot
from mazeology.maze.work import Work, batches

FRESH, FRONTIER, CARVED = 1, 2, 3


def prim(plot: Plot) -> Work[None]:
    """Join a random cell of the frontier to the maze, and add its neighbours to the frontier."""
    neighbours, cells = plot.grid.neighbours, plot.grid.cells
    state = plot.marks()
    frontier = array("i", [plot.pick(range(cells))])
    for batch in batches(cells):
        for _ in batch:
            cell = plot.take(frontier)
            state[cell] = CARVED
            carved = []
            for neighbour in neighbours(cell):
                if state[neighbour] == CARVED:
                    carved.append(neighbour)
                elif state[neighbour] == FRESH:
                    state[neighbour] = FRONTIER
                    frontier.append(neighbour)
            if carved:
                plot.toggle(plot.pick(carved), cell)
        yield batch.stop / cells
