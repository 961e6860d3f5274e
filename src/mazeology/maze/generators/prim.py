"""Prim's algorithm, in the form that picks a random cell of the frontier."""

from array import array

from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.work import Work, batches

FRESH, FRONTIER, CARVED = 1, 2, 3


def prim(builder: MazeBuilder) -> Work[None]:
    """Join a random cell of the frontier to the maze, and add its neighbours to the frontier."""
    neighbours, cells = builder.grid.neighbours, builder.grid.cells
    state = builder.marks()
    frontier = array("i", [builder.pick(range(cells))])
    for batch in batches(cells):
        for _ in batch:
            cell = builder.take(frontier)
            state[cell] = CARVED
            carved = []
            for neighbour in neighbours(cell):
                if state[neighbour] == CARVED:
                    carved.append(neighbour)
                elif state[neighbour] == FRESH:
                    state[neighbour] = FRONTIER
                    frontier.append(neighbour)
            if carved:
                builder.toggle(builder.pick(carved), cell)
        yield batch.stop / cells
