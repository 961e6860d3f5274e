"""The binary tree, for squares."""

from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.work import Work, batches


def binary_tree(builder: MazeBuilder) -> Work[None]:
    """Open each cell to the north or to the east, on the toss of a coin if it has both."""
    width, cells, random = builder.grid.size[0], builder.grid.cells, builder.random
    for batch in batches(cells):
        for cell in batch:
            has_north, has_east = cell >= width, (cell + 1) % width
            if has_east and (not has_north or random() < 0.5):
                builder.toggle(cell, cell + 1)
            elif has_north:
                builder.toggle(cell, cell - width)
        yield batch.stop / cells
