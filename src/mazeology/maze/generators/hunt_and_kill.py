"""Hunt-and-kill."""

from heapq import heappop, heappush

from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.grid import OUTSIDE, Cell
from mazeology.maze.work import Work, batches


def hunt_and_kill(builder: MazeBuilder) -> Work[None]:
    """Walk at random until stuck, then go on from the first unvisited cell beside the maze.

    Each hunt resumes where the last one ended, which keeps the whole linear. The cells that hunts
    have passed over, as in the far arm of a U, join a heap when the maze reaches them.
    """
    neighbours, cells = builder.grid.neighbours, builder.grid.cells
    fresh = builder.marks()
    cell = hunted = passed_over = 0
    fresh[cell] = 0
    reached: list[Cell] = []
    for batch in batches(cells - 1):
        for _ in batch:
            if options := [n for n in neighbours(cell) if fresh[n]]:
                if passed_over:
                    for n in options:
                        if n <= passed_over:
                            heappush(reached, n)
                origin, cell = cell, builder.pick(options)
            else:
                while reached and not fresh[reached[0]]:
                    heappop(reached)
                cell = reached[0] if reached else (hunted := fresh.index(1, hunted))
                while not (
                    carved := [n for n in neighbours(cell) if n != OUTSIDE and not fresh[n]]
                ):
                    passed_over = cell
                    cell = hunted = fresh.index(1, cell + 1)
                origin = builder.pick(carved)
            builder.toggle(origin, cell)
            fresh[cell] = 0
        yield batch.stop / cells
