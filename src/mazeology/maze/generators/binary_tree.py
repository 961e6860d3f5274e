"""The binary tree, for squares."""

from mazeology.maze.generators.plot import Plot
from mazeology.maze.work import Work, batches


def binary_tree(plot: Plot) -> Work[None]:
    """Open each cell to the north or to the east, on the toss of a coin if it has both."""
    width, cells, random = plot.grid.size[0], plot.grid.cells, plot.random
    for batch in batches(cells):
        for cell in batch:
            has_north, has_east = cell >= width, (cell + 1) % width
            if has_east and (not has_north or random() < 0.5):
                plot.toggle(cell, cell + 1)
            elif has_north:
                plot.toggle(cell, cell - width)
        yield batch.stop / cells
