"""Eller's algorithm, for squares."""

from array import array

from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.work import Work, batches


def eller(builder: MazeBuilder) -> Work[None]:
    """In each row, join neighbours of different sets at random, and lead every set downwards.

    A set is a ring of columns in order, linked by `before` and `after`. Passages cannot cross, so
    two neighbours share a set only if one follows the other in its ring.
    """
    width, cells, random = builder.grid.size[0], builder.grid.cells, builder.random
    before, after = array("i", [0]), array("i", [0])
    for batch in batches(cells):
        for cell in batch:
            x, last_row = cell % width, cell + width >= cells
            if cell + 1 < width:
                before.append(x + 1)
                after.append(x + 1)
            if x + 1 < width and after[x] != x + 1 and (last_row or random() < 0.5):
                builder.toggle(cell, cell + 1)
                after[before[x + 1]], before[after[x]] = after[x], before[x + 1]
                after[x], before[x + 1] = x + 1, x
            if last_row:
                continue
            if after[x] == x or random() < 0.5:
                builder.toggle(cell, cell + width)
            else:
                # The cell below is walled off from this one, so it begins a set of its own.
                after[before[x]], before[after[x]] = after[x], before[x]
                before[x] = after[x] = x
        yield batch.stop / cells
