"""The growing tree."""

from array import array

from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.work import Work, batches


def growing_tree(builder: MazeBuilder) -> Work[None]:
    """Grow from the newest active cell or from a random one, on the toss of a coin.

    The active cells are `active[oldest:]`. When one in the middle retires, the oldest takes its
    place, so nothing has to shift and the newest stays last.
    """
    neighbours, cells, random = builder.grid.neighbours, builder.grid.cells, builder.random
    fresh = builder.marks()
    active, oldest = array("i", [builder.pick(range(cells))]), 0
    fresh[active[0]] = 0
    # Every cell but the first is added once, and every cell retires once.
    for batch in batches(2 * cells - 1):
        for _ in batch:
            newest = len(active) - 1
            index = newest if random() < 0.5 else oldest + int(random() * (newest + 1 - oldest))
            cell = active[index]
            if options := [n for n in neighbours(cell) if fresh[n]]:
                chosen = builder.pick(options)
                builder.toggle(cell, chosen)
                fresh[chosen] = 0
                active.append(chosen)
            elif index == newest:
                active.pop()
            else:
                active[index] = active[oldest]
                oldest += 1
        yield batch.stop / (2 * cells)
