"""Kruskal's algorithm."""

from array import array
from collections.abc import Sequence
from operator import itemgetter

from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.grid import Cell
from mazeology.maze.work import Work, batches

LISTING = 0.15
"""About the share of the time that goes on listing the walls."""


def _prefetch(table: Sequence[int], places: list[int]) -> None:
    """Read these places in one sweep, for no reason but to bring them into the processor's cache.

    A large maze's tables outgrow the cache. Misses this close together are waited for at once,
    where those of a Python loop are waited for one by one.
    """
    itemgetter(*places)(table)


def _take(builder: MazeBuilder, walls: "array[int]", count: int) -> list[int]:
    """What `count` calls of `plot.take(walls)` would give."""
    random, size = builder.random, len(walls)
    places = [int(random() * left) for left in range(size, size - count, -1)]
    _prefetch(walls, places)
    taken = []
    for last, place in enumerate(places, 1):
        taken.append(walls[place])
        walls[place] = walls[-last]
    del walls[-count:]
    return taken


def kruskal(builder: MazeBuilder) -> Work[None]:
    """Take the walls in random order, and open each one that parts two separate regions."""
    neighbours, cells = builder.grid.neighbours, builder.grid.cells
    walls = array("I")
    for batch in batches(cells):
        for cell in batch:
            for side, neighbour in enumerate(neighbours(cell)):
                if neighbour > cell:
                    walls.append(cell * 8 + side)
        yield LISTING * batch.stop / cells

    # A forest of regions. A root holds its region's size, negated.
    parent = array("i", [-1]) * cells

    def root(cell: Cell) -> Cell:
        while (above := parent[cell]) >= 0:
            if (top := parent[above]) < 0:
                return above
            parent[cell] = top
            cell = top
        return cell

    count = len(walls)
    for batch in batches(count):
        taken = _take(builder, walls, len(batch))
        near = [wall >> 3 for wall in taken]
        far = [neighbours(wall >> 3)[wall & 7] for wall in taken]
        _prefetch(parent, near + far)
        _prefetch(builder.sides, near + far)
        for cell, neighbour in zip(near, far, strict=True):
            large, small = root(cell), root(neighbour)
            if large != small:
                if parent[large] > parent[small]:
                    large, small = small, large
                parent[large] += parent[small]
                parent[small] = large
                builder.toggle(cell, neighbour)
        yield LISTING + (1 - LISTING) * (batch.start / count)
