"""From a picture's walls to a maze."""

from dataclasses import replace
from math import dist
from random import Random

import pytest
from PIL import Image, ImageDraw

import mazeology
from mazeology import FormatError
from mazeology.app.link import packing, unpacking
from mazeology.draw.graph import MazeGraph
from mazeology.draw.hand import trace_route
from mazeology.formats.corridors import tracing
from mazeology.maze.geometry import distance_to_segment
from mazeology.maze.grid import OUTSIDE
from mazeology.maze.moves import key_moves
from mazeology.maze.work import finish
from tests.masks import as_walls, photographed, scrawled
from tests.players import finger, honest, turns_red, wobble

SIZES = {"square": (9, 7), "hex": (8, 9), "triangle": (13, 8), "circle": 6}
ASKEW = {"turn": 0.2, "tilt": 0.3, "curl": 0.012}


def traced(maze, most_cells=10_000, **camera):
    walls, pixel = photographed(maze, **camera)
    ends = [pixel(maze.grid.centre(cell)) for cell in (maze.start, maze.goal)]
    return finish(tracing(walls, *ends, most_cells))


def flooded(first, onward):
    reached, frontier = {first}, [first]
    for here in frontier:
        fresh = [there for there in onward(here) if there not in reached]
        reached.update(fresh)
        frontier += fresh
    return reached


def loops(maze):
    return len(maze.passages()) - maze.grid.cells + 1


def gaps(maze):
    grid = maze.grid
    return [c for c in range(grid.cells) for n in grid.outer_sides(c) if maze.sides[c] >> n & 1]


def sketched(*lines, size=(420, 320)):
    """The walls of a drawing whose floor is a box 20 pixels from the edge."""
    ink, floor = Image.new("L", size), Image.new("L", size)
    for line in lines:
        ImageDraw.Draw(ink).line(line, 255, 5, "curve")
    ImageDraw.Draw(floor).rectangle((20, 20, size[0] - 20, size[1] - 20), 255)
    return as_walls(ink, floor, 35, 5)


@pytest.fixture(scope="module")
def round_maze():
    return traced(mazeology.generate(8, shape="circle", seed=3), **ASKEW).maze


@pytest.mark.parametrize("wall", [2, 6, 14])
def test_a_bent_photo_of_a_square_maze_gives_that_maze(wall):
    maze = mazeology.generate((12, 9), seed=wall, braid=20)
    assert traced(maze, pitch=28, wall=wall, rough=Random(1), **ASKEW).maze == maze


@pytest.mark.parametrize("shape", ["hex", "triangle"])
def test_hexagons_and_triangles_come_back_regular_and_upright(shape):
    maze = mazeology.generate(SIZES[shape], shape=shape, seed=2)
    found = traced(maze, rough=Random(1), **ASKEW).maze
    assert found.grid.cells == maze.grid.cells
    assert mazeology.solve(found).steps == mazeology.solve(maze).steps
    assert found.grid.extent == pytest.approx(maze.grid.extent, rel=0.01)
    assert len({round(dist(wall.start, wall.end), 1) for wall in found.walls()}) == 1
    assert sorted(gaps(found)) == sorted([found.start, found.goal])


def test_a_round_maze_is_made_of_rings_and_spokes(round_maze):
    hub = complex(*round_maze.grid.extent) / 2
    for wall in round_maze.walls():
        a, b = complex(*wall.start) - hub, complex(*wall.end) - hub
        assert abs(abs(a) - abs(b)) < 0.05 or abs((a / b).imag) * abs(a) < 0.05
    assert loops(round_maze) == 0


@pytest.mark.parametrize("shape", SIZES)
def test_the_plane_and_the_picture_map_to_each_other(shape):
    maze = mazeology.generate(SIZES[shape], shape=shape, seed=4)
    (walls, pixel), route = photographed(maze, **ASKEW), mazeology.solve(maze).path
    pixels = [pixel(maze.grid.centre(cell)) for cell in route]
    work = tracing(walls, pixels[0], pixels[-1])
    shares = [0, *work, 1]
    assert shares == sorted(shares)
    found = finish(tracing(walls, pixels[0], pixels[-1]))
    solution = mazeology.solve(found.maze).path
    for each in pixels:
        cell = found.maze.grid.cell_at(*found.to_plane(each))
        assert cell in solution or (shape == "circle" and {*found.maze.exits(cell)} & {*solution})
        assert found.to_picture(found.to_plane(each)) == pytest.approx(each, abs=0.01)


@pytest.mark.parametrize("seed", range(80))
def test_any_floor_gives_a_grid_whose_ends_are_joined_as_its_own_are(seed):
    random = Random(seed)
    while len((walls := scrawled(random)).floor) < 2:
        pass
    floor = {(x, y) for y, left, right in walls.floor.runs() for x in range(left, right)}
    start, goal = random.sample(sorted(floor), 2)
    steps = (0, 1), (1, 0), (0, -1), (-1, 0)
    is_joined = goal in flooded(start, lambda p: floor & {(p[0] + x, p[1] + y) for x, y in steps})
    try:
        maze = finish(tracing(walls, *((x + 0.5, y + 0.5) for x, y in (start, goal)))).maze
    except FormatError as error:
        assert (is_joined, "same place" in str(error)) == (True, True)  # noqa: PT017
    else:
        assert OUTSIDE not in (maze.start, maze.goal)
        assert (maze.goal in flooded(maze.start, maze.exits)) == is_joined
        assert finish(unpacking(finish(packing(maze)))) == maze


def test_ends_that_are_not_joined_give_a_whole_maze_with_no_route():
    maze = mazeology.generate(8, seed=1)
    a, b = mazeology.solve(maze).path[4:6]
    sides = bytearray(maze.sides)
    sides[a] ^= 1 << maze.grid.side_towards(a, b)
    sides[b] ^= 1 << maze.grid.side_towards(b, a)
    parted = replace(maze, sides=bytes(sides))
    assert traced(parted, **ASKEW).maze == parted


def test_freehand_walls_come_out_straight_with_no_whiskers_or_specks():
    frame = [(90, 20), (400, 21), (399, 300), (21, 299), (20, 20)]
    shelves = [(20, 83), (150, 86), (290, 82)], [(400, 187), (260, 184), (133, 188)]
    whisker, speck = [(150, 86), (152, 94)], [(200, 250), (204, 252)]
    maze = finish(tracing(sketched(frame, *shelves, whisker, speck), (50, 50), (60, 250))).maze
    assert all(a[0] == b[0] or a[1] == b[1] for a, b, _ in maze.walls())
    assert len({a[1] for a, b, _ in maze.walls() if a[1] == b[1]}) == 4
    assert len({a[0] for a, b, _ in maze.walls() if a[0] == b[0]}) == 2
    assert loops(maze) == 0
    assert gaps(maze) == [maze.start]


def test_a_maze_over_the_limit_is_refused_with_its_size():
    maze = mazeology.generate(20, seed=1)
    for limit, count in (399, "400"), (100, "about 400"):
        with pytest.raises(FormatError, match=f"has {count} cells, and the limit is {limit}"):
            traced(maze, limit, pitch=12)


def test_ends_in_one_cell_are_refused():
    walls, pixel = photographed(mazeology.generate(4, seed=1))
    with pytest.raises(FormatError, match="same place"):
        finish(tracing(walls, pixel((1.4, 1.4)), pixel((1.6, 1.6))))


def test_even_tight_curves_take_few_characters_of_a_link(round_maze):
    assert len(finish(packing(round_maze))) < 12 * round_maze.grid.cells


def test_irregular_cells_are_judged_like_our_own(round_maze):
    graph, random = MazeGraph(round_maze), Random(1)
    for hand, depth in [(finger, 4), (wobble, 3)] * 3:
        assert honest(graph, hand, random) == {"solves": True, "false red": False, "clean": True}
        assert turns_red(graph, hand, depth, random)


def test_keys_and_the_hand_find_their_way_through_irregular_cells(round_maze):
    for cell in range(round_maze.grid.cells):
        assert set(key_moves(round_maze, cell).values()) == set(round_maze.exits(cell))
    line = trace_route(round_maze, mazeology.solve(round_maze).path, seed=1).points(0.1)
    walls = list(round_maze.walls())
    assert min(distance_to_segment(p, a, b) for p in line for a, b, _ in walls) > 0.15
