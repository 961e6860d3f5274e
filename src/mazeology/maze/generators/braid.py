"""Braiding: turning dead ends into loops."""

from array import array

from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.grid import OUTSIDE
from mazeology.maze.sides import OPEN_COUNT
from mazeology.maze.work import Work, batches

LISTING = 0.15
"""About the share of the time that goes on listing the dead ends."""


def remove_dead_ends(builder: MazeBuilder, percent: int) -> Work[None]:
    """Remove `percent` of the dead ends, to the nearest one, by opening a second side of each.

    A wall between two dead ends is preferred, since opening it removes both. A cell with only
    one neighbour stays a dead end.
    """
    neighbours, cells, sides = builder.grid.neighbours, builder.grid.cells, builder.sides
    dead_ends = array("i")
    for batch in batches(cells):
        dead_ends.extend(cell for cell in batch if OPEN_COUNT[sides[cell]] == 1)
        yield LISTING * batch.stop / cells
    left = wanted = (len(dead_ends) * percent + 50) // 100
    for batch in batches(len(dead_ends)):
        for _ in batch:
            if not left:
                return
            cell = builder.take(dead_ends)
            if OPEN_COUNT[sides[cell]] != 1:
                continue
            walled_off = [
                neighbour
                for side, neighbour in enumerate(neighbours(cell))
                if neighbour != OUTSIDE and not sides[cell] >> side & 1
            ]
            dead = [n for n in walled_off if OPEN_COUNT[sides[n]] == 1]
            if dead and left > 1:
                builder.toggle(cell, builder.pick(dead))
                left -= 2
            elif others := [n for n in walled_off if n not in dead]:
                builder.toggle(cell, builder.pick(others))
                left -= 1
        yield 1 - (1 - LISTING) * left / wanted
