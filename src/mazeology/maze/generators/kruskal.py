"""Kruskal's algorithm."""

from array import array

from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.grid import Cell
from mazeology.maze.work import Work, batches

LISTING = 0.15
"""About the share of the time that goes on listing the walls."""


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
        for _ in batch:
            cell, side = divmod(builder.take(walls), 8)
            neighbour = neighbours(cell)[side]
            large, small = root(cell), root(neighbour)
            if large != small:
                if parent[large] > parent[small]:
                    large, small = small, large
                parent[large] += parent[small]
                parent[small] = large
                builder.toggle(cell, neighbour)
        yield LISTING + (1 - LISTING) * (batch.start / count)
