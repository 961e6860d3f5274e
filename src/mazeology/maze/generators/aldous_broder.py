"""The Aldous-Broder algorithm, which makes every spanning tree equally likely.

Each step draws one number to choose among all of a cell's sides. A step into the outer wall goes
nowhere, which changes no tree's chance.
"""

from math import log

from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.grid import OUTSIDE
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.work import SLICE, Work

VISITED, FRESH, BORDER = range(3)


def aldous_broder(builder: MazeBuilder) -> Work[None]:
    """Walk at random, and carve each step that enters a cell for the first time."""
    return square_walk(builder) if isinstance(builder.grid, SquareGrid) else any_walk(builder)


def _share(left: int, cells: int) -> float:
    """The unvisited cells dwindle by a steady factor, so time goes with their logarithm."""
    return 1 - log(left + 1) / log(cells)


def any_walk(builder: MazeBuilder) -> Work[None]:
    """The walk on any shape."""
    neighbours, cells, random = builder.grid.neighbours, builder.grid.cells, builder.random
    fresh = builder.marks()
    cell = builder.pick(range(cells))
    fresh[cell] = 0
    left = cells - 1
    while left:
        for _ in range(SLICE):
            around = neighbours(cell)
            chosen = around[int(random() * len(around))]
            if fresh[chosen]:
                fresh[chosen] = 0
                builder.toggle(cell, chosen)
                if not (left := left - 1):
                    break
            if chosen != OUTSIDE:
                cell = chosen
        yield _share(left, cells)


def square_walk(builder: MazeBuilder) -> Work[None]:
    """The same walk as `any_walk`, in a padded array where most steps cost one look-up."""
    (width, height), cells, random = builder.grid.size, builder.grid.cells, builder.random
    row = width + 1
    edge = bytearray([BORDER]) * row
    state = edge + (bytearray([FRESH]) * width + edge[:1]) * height + edge
    steps = (-row, 1, row, -1)
    first = builder.pick(range(cells))
    at = first + first // width + row
    state[at] = VISITED
    left = cells - 1
    while left:
        for _ in range(4 * SLICE):
            to = at + steps[int(random() * 4.0)]
            if not state[to]:
                at = to
            elif state[to] == FRESH:
                state[to] = VISITED
                builder.toggle(at - at // row - width, to - to // row - width)
                at = to
                if not (left := left - 1):
                    break
        yield _share(left, cells)
