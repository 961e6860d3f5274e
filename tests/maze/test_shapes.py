import json
from math import atan2, cos, dist, pi, sin, tau
from random import Random

import networkx as nx
import pytest

from mazeology.maze.errors import OptionError
from mazeology.maze.geometry import between
from mazeology.maze.grid import OUTSIDE
from mazeology.maze.shapes import make_grid

SIZES = [(1, 1), (1, 2), (1, 5), (1, 6), (2, 1), (5, 1), (2, 2), (2, 5), (6, 5), (5, 6)]
LATTICES = [make_grid(shape, size) for shape in ("square", "hex", "triangle") for size in SIZES]
CIRCLES = [make_grid("circle", rings) for rings in (1, 2, 3, 4, 6, 8)]
CUBES = [make_grid("cube", size) for size in ((1, 1, 1), (1, 1, 4), (1, 4, 1), (4, 3, 2))]
FLAT = LATTICES + CIRCLES


def each(grids):
    return pytest.mark.parametrize("grid", grids, ids=repr)


def sides(grid):
    return [(a, side, b) for a in range(grid.cells) for side, b in enumerate(grid.neighbours(a))]


def middle(grid, wall):
    if not wall.radius:
        return between(wall.start, wall.end, 0.5)
    hub = grid.extent[0] / 2
    begin, end = (atan2(y - hub, x - hub) for x, y in wall[:2])
    angle = begin + (end - begin) % tau / 2
    return hub + wall.radius * cos(angle), hub + wall.radius * sin(angle)


@each(FLAT + CUBES)
def test_neighbours_are_mutual_and_least_steps_is_the_distance_with_no_walls(grid):
    pairs = [(a, b) for a, _, b in sides(grid) if b != OUTSIDE]
    assert sorted({(b, a) for a, b in pairs}) == sorted(pairs)
    graph = nx.empty_graph(grid.cells)
    graph.add_edges_from(pairs)
    assert len(graph) == grid.cells
    for a, steps in nx.all_pairs_shortest_path_length(graph):
        assert {b: grid.least_steps(a, b) for b in range(grid.cells)} == steps


@each(FLAT)
def test_behind_each_side_lies_its_neighbour(grid):
    for cell, side, neighbour in sides(grid):
        wall, centre = grid.wall(cell, side), grid.centre(cell)
        for point in wall[:2]:
            assert all(-1e-9 <= point[n] <= grid.extent[n] + 1e-9 for n in (0, 1))
            assert grid.cell_at(*between(centre, point, 0.99)) == cell
        assert grid.cell_at(*between(centre, middle(grid, wall), 0.99)) == cell
        assert grid.cell_at(*between(centre, middle(grid, wall), 1.01)) == neighbour
        if neighbour != OUTSIDE:
            assert dist(grid.doorway(cell, neighbour), middle(grid, wall)) < 1e-9
            assert dist(grid.doorway(neighbour, cell), middle(grid, wall)) < 1e-9


@each(LATTICES)
def test_a_point_is_in_the_polygon_that_the_layout_gives_its_cell(grid):
    layout = json.loads(json.dumps(grid.layout()))
    polygons = []
    for cell in range(layout["columns"] * layout["rows"]):
        y, x = divmod(cell, layout["columns"])
        shift = complex(x // 2 * layout["period"][0], y // 2 * layout["period"][1])
        polygon = layout["polygons"][y % 2][x % 2]
        assert complex(*polygon["centre"]) + shift == pytest.approx(complex(*grid.centre(cell)))
        polygons.append([[complex(*end) + shift for end in side] for side in polygon["sides"]])
    random = Random(1)
    for _ in range(150):
        x, y = (random.uniform(-0.5, length + 0.5) for length in grid.extent)
        holders = [
            cell
            for cell, polygon in enumerate(polygons)
            if len({((complex(x, y) - a) / (b - a)).imag > 0 for a, b in polygon}) == 1
        ]
        assert [grid.cell_at(x, y)] == (holders or [OUTSIDE])


@each(LATTICES)
def test_neighbouring_centres_are_one_apart(grid):
    for a, _, b in sides(grid):
        assert b == OUTSIDE or dist(grid.centre(a), grid.centre(b)) == pytest.approx(1)


@each(LATTICES + CIRCLES[1:])
def test_gaps_are_in_the_outer_wall(grid):
    start, goal = grid.gates()
    assert start != goal
    for cell, side in [start] if grid.shape == "circle" else [start, goal]:
        assert grid.neighbours(cell)[side] == OUTSIDE


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle"])
@pytest.mark.parametrize("far", [-1e300, 1e300, float("inf"), float("nan")])
def test_a_wild_point_is_outside(shape, far):
    grid = make_grid(shape, 4)
    assert grid.cell_at(far, 2) == grid.cell_at(2, far) == OUTSIDE


def test_a_circles_cells_stay_roughly_square():
    grid = make_grid("circle", 600)
    counts = grid.layout()["counts"]
    assert counts[:13] == [1, 6, 12, 24, 24, 24, 48, 48, 48, 48, 48, 48, 96]
    assert sum(counts) == grid.cells
    assert all(pi / 4 - 1e-9 < tau * ring / counts[ring] < pi / 2 for ring in range(1, 600))


@pytest.mark.parametrize(
    ("shape", "size", "cell", "neighbours", "gates"),
    [
        ("hex", (4, 3), 5, (2, 6, 10, 9, 4, 1), ((0, 5), (11, 2))),
        ("triangle", (4, 3), 5, (4, 6, 9), ((0, 0), (11, 1))),
        ("triangle", (1, 3), 1, (0, 2, OUTSIDE), ((0, 0), (2, 1))),
        ("circle", 3, 0, (1, 2, 3, 4, 5, 6), ((7, 3), (0, None))),
        ("circle", 4, 7, (1, 18, 8, 19, 20), ((19, 3), (0, None))),
        ("cube", 3, 13, (10, 14, 16, 12, 22, 4), ((0, None), (26, None))),
    ],
)
def test_the_numbering_that_seeds_rest_on(shape, size, cell, neighbours, gates):
    grid = make_grid(shape, size)
    assert (grid.neighbours(cell), grid.gates()) == (neighbours, gates)


@pytest.mark.parametrize(
    ("shape", "size", "message"),
    [
        ("star", 3, "square, hex, triangle, circle, cube"),
        ("hex", (3, 0), "a width and a height"),
        ("triangle", (3, 2.0), "whole numbers"),
        ("circle", (3, 3), "number of rings"),
        ("cube", (3, 3), "a depth"),
        ("cube", 300, "too large"),
        ("circle", 4000, "too large"),
        pytest.param("hex", 10**400, "too large", id="beyond a float"),
    ],
)
def test_a_bad_size_is_refused(shape, size, message):
    with pytest.raises(OptionError, match=message):
        make_grid(shape, size)
