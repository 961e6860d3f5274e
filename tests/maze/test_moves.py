from itertools import product
from math import acos, degrees, hypot

import pytest

from mazeology import generate
from mazeology.maze.model import Maze
from mazeology.maze.moves import ARROWS, HEADINGS, key_moves
from mazeology.maze.shapes import make_grid


def opened(grid, sides=255):
    return Maze(grid, bytes([sides]) * grid.cells, 0, (grid.cells - 1,))


def angle(grid, cell, to, heading):
    (x, y), (to_x, to_y), (dx, dy, _) = grid.centre(cell), grid.centre(to), HEADINGS[heading]
    cosine = ((to_x - x) * dx + (to_y - y) * dy) / hypot(dx, dy) / hypot(to_x - x, to_y - y)
    return degrees(acos(max(-1, min(1, cosine))))


def every_way_to_open(grid, cells):
    for cell in cells:
        for sides in range(2 ** len(grid.neighbours(cell))):
            yield opened(grid, sides), cell


KINDS_OF_CELL = [
    (make_grid("hex", 3), [4]),
    (make_grid("triangle", (4, 3)), [5, 6]),
    (make_grid("triangle", (1, 4)), [1, 2]),
    (make_grid("circle", 8), [*range(20), *range(67, 91, 5), *range(91, 103)]),
]


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle", "cube"])
def test_keys_reach_every_cell_and_pass_no_wall(shape):
    carved = [generate(size, shape=shape, seed=size, braid=50) for size in (1, 2, 5)]
    for maze in [*carved, opened(make_grid(shape, 5))]:
        reached = [maze.start]
        for cell in reached:
            moves = set(key_moves(maze, cell).values())
            assert moves == set(maze.exits(cell))
            reached += moves - set(reached)
        assert len(reached) == maze.grid.cells


@pytest.mark.parametrize(("grid", "cells"), KINDS_OF_CELL, ids=lambda value: repr(value)[:20])
def test_every_door_has_a_key_and_an_arrow_wherever_one_can_serve(grid, cells):
    for maze, cell in every_way_to_open(grid, cells):
        moves, exits = key_moves(maze, cell), maze.exits(cell)
        assert set(moves.values()) == set(exits)
        assert all(angle(grid, cell, to, heading) < 86 for heading, to in moves.items())
        within = [[to for to in exits if angle(grid, cell, to, key) < 85] for key in ARROWS]
        most = max(len(set(choice) - {None}) for choice in product(*(w or [None] for w in within)))
        assert len({moves[key] for key in ARROWS if key in moves}) >= most


@pytest.mark.parametrize(("grid", "cells"), KINDS_OF_CELL[:3], ids=lambda value: repr(value)[:20])
def test_on_a_lattice_an_arrow_takes_a_nearest_door(grid, cells):
    for maze, cell in every_way_to_open(grid, cells):
        moves = key_moves(maze, cell)
        for key in ARROWS:
            nearest = min((angle(grid, cell, to, key) for to in maze.exits(cell)), default=180)
            taken = angle(grid, cell, moves[key], key) if key in moves else None
            assert taken == (pytest.approx(nearest, abs=1e-3) if nearest < 89 else None)


def test_squares_and_cubes_have_only_straight_headings():
    assert key_moves(opened(make_grid("square", 3)), 0) == {"right": 1, "down": 3}
    cube = make_grid("cube", 3)
    moves = key_moves(opened(cube), 13)
    assert {key: tuple(n - 1 for n in cube.position(to)) for key, to in moves.items()} == {
        key: HEADINGS[key] for key in (*ARROWS, "above", "below")
    }
