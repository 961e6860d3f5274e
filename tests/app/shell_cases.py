"""What Python's own grids say, for the shell's unit tests in web/tests to be held to.

`python -m tests.app.shell_cases NAME` prints the answer of the function of that name as JSON.
"""

import json
import sys
from itertools import pairwise
from math import cos, sin

import mazeology
from mazeology.app.draw import ready_made as plans
from mazeology.app.explore.plan import plan_of
from mazeology.app.explore.shows import Buffers
from mazeology.formats.codes import pack_walls, read_code
from mazeology.maze.grid import OUTSIDE, FlatGrid, Wall
from mazeology.maze.model import Maze
from mazeology.maze.shapes import make_grid
from mazeology.maze.shapes.data import CellData, DataGrid
from mazeology.maze.shapes.subgrid import SubGrid
from mazeology.maze.work import finish
from mazeology.printing.paths import wall_path

SAMPLES = 48


class Unheard(FlatGrid):
    """A shape that no pattern fits: a circle's cells and arcs, numbered from the outside in."""

    shape = "unheard"

    def __init__(self):
        self.circle = make_grid("circle", 5)
        self.size, self.cells, self.extent = (5,), self.circle.cells, self.circle.extent

    def flip(self, cell):
        return OUTSIDE if cell == OUTSIDE else self.cells - 1 - cell

    def neighbours(self, cell):
        return [self.flip(other) for other in self.circle.neighbours(self.flip(cell))]

    def centre(self, cell):
        return self.circle.centre(self.flip(cell))

    def wall(self, cell, side) -> Wall:
        return self.circle.wall(self.flip(cell), side)

    def doorway(self, cell, neighbour):
        return self.circle.doorway(self.flip(cell), self.flip(neighbour))

    def cell_at(self, x, y):
        return self.flip(self.circle.cell_at(x, y))


def warped():
    """Squares whose corners have been pushed about."""
    grid = make_grid("square", 6)

    def push(point):
        x, y = point
        return x + 0.3 + 0.25 * sin(2 * y), y + 0.3 + 0.25 * cos(3 * x)

    cells = []
    for cell in range(grid.cells):
        corners = [push(grid.wall(cell, side).start) for side in range(4)]
        centre = tuple(sum(values) / 4 for values in zip(*corners, strict=True))
        cells.append(CellData(centre, corners, grid.neighbours(cell)))
    return DataGrid(cells)


def grids():
    sizes = [(1, 1), (1, 5), (5, 1), (2, 2), (3, 4), (7, 6), (6, 7)]
    found = [make_grid(shape, size) for shape in ("square", "hex", "triangle") for size in sizes]
    found += [make_grid("circle", rings) for rings in (1, 2, 8)]
    for whole in (make_grid("square", 7), make_grid("hex", 7), make_grid("circle", 5), warped()):
        found.append(SubGrid(whole, set(range(whole.cells - 2)) - {0, 16, 17, 24}))
    return [*found, warped(), Unheard()]


def geometry():
    return [_geometry(grid) for grid in grids()]


def _geometry(grid):
    buffers = Buffers()
    layout = plan_of(Maze(grid, bytes(grid.cells), 0, (0,)), buffers)["layout"]
    step = (max(grid.extent) + 1) / SAMPLES
    along = [n * step - 0.4937 for n in range(SAMPLES)]
    return {
        "name": repr(grid),
        "layout": layout,
        "bytes": list(finish(buffers.take(layout["templates"]))),
        "cells": [
            {
                "centre": grid.centre(cell),
                "sides": [
                    {
                        "wall": grid.wall(cell, side),
                        "other": other,
                        "door": None if other == OUTSIDE else grid.doorway(cell, other),
                    }
                    for side, other in enumerate(grid.neighbours(cell))
                ],
            }
            for cell in range(grid.cells)
        ],
        "sampled": {
            "first": along[0],
            "step": step,
            "size": SAMPLES,
            "cells": [grid.cell_at(x, y) for y in along for x in along],
        },
    }


def key_lines():
    """For each shape, the points of a line that keys have walked from the start to the goal."""
    lines = {}
    for shape in ("square.9x9", "hex.9x9", "triangle.15x9", "circle.8"):
        maze = read_code(f"{shape}.backtracker.3").carve()
        lines[shape] = points = [maze.flat.centre(maze.start)]
        for cell, following in pairwise(mazeology.solve(maze).path):
            points += [maze.flat.doorway(cell, following), maze.flat.centre(following)]
    return lines


def on_a_plan():
    """A plan, a maze's bits for it, and the path data of each wall that is shut."""
    maze = read_code("circle.4.prim.3").carve()
    shut = [wall_path([wall]) for wall in maze.walls(gaps=False)]
    return {"plan": plans.plan_of(maze), "entry": plans.ready_made(maze), "shut": shut}


def ready_made():
    """A maze's code and packed walls, and the ends of each of its inner walls."""
    maze = read_code("square.7x5.prim.3.b30").carve()
    shut = [
        sorted(maze.flat.door(cell, other)[:2])
        for cell in range(maze.grid.cells)
        for other in maze.grid.neighbours(cell)
        if other > cell and other not in maze.exits(cell)
    ]
    return {"code": maze.code, "walls": pack_walls(maze), "shut": shut}


if __name__ == "__main__":
    json.dump(globals()[sys.argv[1]](), sys.stdout)
