"""The sidewinder, for squares."""

from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.work import Work, batches


def sidewinder(builder: MazeBuilder) -> Work[None]:
    """Carve each row in runs of random length, and open one cell of every run to the north."""
    width, cells, random = builder.grid.size[0], builder.grid.cells, builder.random
    run_start = 0
    for batch in batches(cells):
        for cell in batch:
            top_row = cell < width
            if (cell + 1) % width and (top_row or random() < 0.5):
                builder.toggle(cell, cell + 1)
                continue
            if not top_row:
                chosen = builder.pick(range(run_start, cell + 1))
                builder.toggle(chosen, chosen - width)
            run_start = cell + 1
        yield batch.stop / cells
