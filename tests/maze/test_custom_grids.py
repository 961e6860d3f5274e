"""The registry, sub-grids and data grids."""

from math import inf, nan
from random import Random

import pytest

import mazeology
from mazeology import OptionError
from mazeology.maze.generators import Recipe
from mazeology.maze.geometry import between
from mazeology.maze.grid import OUTSIDE
from mazeology.maze.shapes import SHAPES, make_grid, register
from mazeology.maze.shapes.data import CellData, DataGrid
from mazeology.maze.shapes.hex import HexGrid
from mazeology.maze.shapes.square import NORTH, SOUTH, SquareGrid
from mazeology.maze.shapes.subgrid import SubGrid
from tests.grids import CUSTOM, cobbles, temporary_shapes, without

SQUARES = SquareGrid(3, 3)
LEFT = CellData((0.5, 0.5), [(0, 0), (1, 0), (1, 1), (0, 1)], [-1, 1, -1, -1])
RIGHT = CellData((1.5, 0.5), [(1, 0), (2, 0), (2, 1), (1, 1)], [-1, -1, -1, 0])
ALONE = [-1] * 4


def copy_of(grid):
    """The cells of a grid whose sides go round in order."""
    return [
        CellData(
            grid.centre(cell),
            [grid.wall(cell, side).start for side in range(len(grid.neighbours(cell)))],
            grid.neighbours(cell),
        )
        for cell in range(grid.cells)
    ]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"shape": "hex"}, "already a shape “hex”"),
        ({"shape": DataGrid.shape}, "already"),
        ({"shape": SubGrid.shape}, "already"),
        ({"shape": "toy-2"}, "from a to z"),
        ({"binary_id": HexGrid.binary_id}, "binary id"),
        ({"binary_id": DataGrid.binary_id}, "binary id"),
        ({"dimensions": 4}, "one, two or three"),
        ({"levels": {"easy": (3, 3)}}, "easy, medium, hard"),
    ],
)
def test_a_shape_that_could_not_work_is_not_registered(change, message):
    before = dict(SHAPES)
    with temporary_shapes():
        with pytest.raises(OptionError, match=message):
            register(type("Toy", (HexGrid,), {"shape": "toy", "binary_id": 99} | change))
        assert before == SHAPES


def test_nothing_passes_for_a_registered_shape():
    with pytest.raises(TypeError, match="SubGrid"):
        type("Torus", (SquareGrid,), {})
    maze = mazeology.generate(type("Toy", (HexGrid,), {})(3, 3))
    assert maze.code is None
    assert maze.grid != HexGrid(3, 3)
    for name in ("json", "binary"):
        with pytest.raises(OptionError, match="Register Toy"):
            mazeology.dumps(maze, name)
    with pytest.raises(OptionError, match="registered shape"):
        _ = Recipe(CUSTOM["data"], "prim", 1).code


def test_a_sub_grid_is_numbered_densely():
    ring = without(SQUARES, 4)
    assert (ring.cells, list(ring.kept)) == (8, [0, 1, 2, 3, 5, 6, 7, 8])
    assert ring.neighbours(4) == [2, OUTSIDE, 7, OUTSIDE]
    assert [ring.cell_at(x, 1.5) for x in (0.5, 1.5, 2.5, 3.5)] == [3, OUTSIDE, 4, OUTSIDE]
    assert without(SQUARES, 0, 8).gates() == ((0, NORTH), (6, SOUTH))


def test_grids_are_equal_only_with_the_same_cells():
    assert without(without(SQUARES, 4), 4) == without(SQUARES, 4, 5) != without(SQUARES, 4, 3)
    assert without(SQUARES) != SQUARES
    assert DataGrid(cobbles(2, 2)) == DataGrid(cobbles(2, 2)) != DataGrid(cobbles(2, 2, seed=2))


@pytest.mark.parametrize(
    ("grid", "cells", "message"),
    [
        (SQUARES, [], "at least one"),
        (SQUARES, [0, 9], "no cell “9”"),
        (SQUARES, [-1], "no cell “-1”"),
        (SQUARES, [0.0], "no cell"),
        (SQUARES, [0, 1, 5], "not in one piece.*cell 2"),
        (make_grid("cube", 2), [0], "flat"),
    ],
)
def test_a_bad_sub_grid_is_refused(grid, cells, message):
    with pytest.raises(OptionError, match=message):
        SubGrid(grid, cells)


@pytest.mark.parametrize(
    ("grid", "mask"), [(SQUARES, b"\1"), (SQUARES, b"\2" * 9), (without(SQUARES), b"\1" * 9)]
)
def test_a_bad_mask_is_refused(grid, mask):
    with pytest.raises(OptionError, match="A mask has"):
        next(SubGrid.from_mask(grid, mask))


def test_one_cell_is_a_maze():
    for grid in SubGrid(SQUARES, [4]), DataGrid([LEFT._replace(neighbours=ALONE)]):
        maze = mazeology.generate(grid, seed=1)
        assert mazeology.solve(maze, "astar").path == [0]
        assert mazeology.loads(mazeology.dumps(maze, "binary")) == maze


def test_hunting_stays_linear_in_a_u():
    grid = without(SquareGrid(41, 40), *range(20, 39 * 41, 41))
    asked, neighbours = [], grid.neighbours
    grid.neighbours = lambda cell: asked.append(cell) or neighbours(cell)
    mazeology.generate(grid, algorithm="hunt-and-kill", seed=1)
    assert len(asked) < 5 * grid.cells


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ([], "from 1 to 50,000"),
        ([LEFT, None], "Cell 1 needs a centre"),
        ([LEFT, RIGHT._replace(outline=[(1, 0), (2, 0)])], "3 to 8 corners"),
        ([LEFT, RIGHT._replace(neighbours=[0])], "has 4 sides"),
        ([LEFT], "neighbour “1”, which is no other cell"),
        ([LEFT, RIGHT._replace(neighbours=[1, -1, -1, 0])], "no other cell"),
        ([LEFT, RIGHT._replace(neighbours=[0, -1, -1, 0])], "on two sides"),
        ([LEFT, RIGHT._replace(neighbours=ALONE)], "not the other way round"),
        ([LEFT, RIGHT._replace(neighbours=[0, -1, -1, -1])], "not the same in both"),
        ([LEFT._replace(neighbours=ALONE), RIGHT._replace(neighbours=ALONE)], "one piece"),
        ([LEFT, LEFT._replace(neighbours=[-1, 0, -1, -1])], "overlap"),
        ([LEFT, RIGHT._replace(centre=(2.5, 0.5))], "once round its centre"),
        ([LEFT, RIGHT._replace(outline=[(1, 0), (2, 1), (2, 0), (1, 1)])], "once round"),
        ([CellData(LEFT.centre, LEFT.outline * 2, ALONE * 2)], "once round"),
        ([CellData((9, 9), [(0, 0), (40, 0), (0, 40)], [-1] * 3)], "Lengths are in cells"),
        ([LEFT._replace(neighbours=ALONE)] * 101, "too crowded"),
        *(
            ([LEFT, RIGHT._replace(centre=point)], "A point is two numbers")
            for point in [(nan, 0), (inf, 0), (10**400, 0), (-1, 0), ("1", "1"), (1,), None]
        ),
    ],
)
def test_bad_data_is_refused(cells, message):
    with pytest.raises(OptionError, match=message):
        DataGrid(cells)


@pytest.mark.parametrize("shape", ["square", "hex", "triangle"])
def test_a_copy_by_data_finds_the_same_cells_and_mazes(shape):
    grid, random = make_grid(shape, 8), Random(1).random
    copy = DataGrid(copy_of(grid))
    points = [(14 * random() - 1, 14 * random() - 1) for _ in range(500)]
    assert [copy.cell_at(*point) for point in points] == [grid.cell_at(*point) for point in points]
    assert copy.cell_at(nan, inf) == OUTSIDE
    mazes = [mazeology.generate(each, algorithm="wilson", seed=1) for each in (grid, copy)]
    assert mazes[0].passages() == mazes[1].passages()


def test_no_point_falls_between_two_cells():
    grid = CUSTOM["data"]
    for cell in range(grid.cells):
        for other in set(grid.neighbours(cell)) - {OUTSIDE}:
            a, b, _ = grid.door(cell, other)
            assert {grid.cell_at(*between(a, b, n / 7)) for n in range(1, 7)} <= {cell, other}
