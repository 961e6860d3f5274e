"""Hunt-and-kill."""

from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.grid import OUTSIDE
from mazeology.maze.work import Work, batches


def hunt_and_kill(builder: MazeBuilder) -> Work[None]:
    """Walk at random until stuck, then go on from the first unvisited cell beside the maze.

    The walk begins in cell 0, so the maze always reaches to about the first unvisited cell. Each
    hunt resumes there and ends at once, which keeps the whole linear.
    """
    neighbours, cells = builder.grid.neighbours, builder.grid.cells
    fresh = builder.marks()
    cell = first_fresh = 0
    fresh[cell] = 0
    for batch in batches(cells - 1):
        for _ in batch:
            if options := [n for n in neighbours(cell) if fresh[n]]:
                origin, cell = cell, builder.pick(options)
            else:
                cell = first_fresh = fresh.index(1, first_fresh)
                while not (
                    carved := [n for n in neighbours(cell) if n != OUTSIDE and not fresh[n]]
                ):
                    cell = fresh.index(1, cell + 1)
                origin = builder.pick(carved)
            builder.toggle(origin, cell)
            fresh[cell] = 0
        yield batch.stop / cells
