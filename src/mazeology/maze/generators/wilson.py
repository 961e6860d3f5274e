"""Wilson's algorithm, which makes every spanning tree equally likely.

Each step draws one number to choose among all of a cell's sides. A step into the outer wall goes
nowhere, which changes no tree's chance.
"""

from array import array

from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.grid import OUTSIDE
from mazeology.maze.work import SLICE, Work


def wilson(builder: MazeBuilder) -> Work[None]:
    """Walk at random from an unvisited cell to the maze, and carve that walk without its loops."""
    neighbours, cells, random = builder.grid.neighbours, builder.grid.cells, builder.random
    fresh = builder.marks()
    fresh[builder.pick(range(cells))] = 0
    # Only the last way out of each cell is remembered, and that erases the loops.
    way_out = array("i", [OUTSIDE]) * cells
    first, carved, steps = 0, 1, 0
    while carved < cells:
        cell = first = fresh.index(1, first)
        while fresh[cell]:
            around = neighbours(cell)
            if (chosen := around[int(random() * len(around))]) != OUTSIDE:
                way_out[cell] = chosen
                cell = chosen
            if not (steps := steps + 1) % SLICE:
                yield carved / cells
        cell = first
        while fresh[cell]:
            fresh[cell] = 0
            builder.toggle(cell, way_out[cell])
            cell = way_out[cell]
            carved += 1
            if not (steps := steps + 1) % SLICE:
                yield carved / cells
