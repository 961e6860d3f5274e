from itertools import pairwise

import pytest

import mazeology
from mazeology.draw.hand import trace_route
from mazeology.formats.assemble import assemble_tiles
from mazeology.maze.geometry import distance_to_segment
from mazeology.maze.work import finish
from mazeology.printing.figure import AMBER, Style, drawing
from mazeology.printing.figure.marks import Blocks, Line, Polygons, pieces, stride
from mazeology.printing.figure.routes import STRETCH

FLAT = {"square": (7, 5), "hex": (6, 5), "triangle": (9, 5), "circle": 7}


def marks(maze, route=None, **style):
    figure = finish(drawing(maze, route, Style(**style)))
    return [mark for group in figure.groups for mark in group.marks if mark.numbers]


def shapes(mark):
    return [[complex(*p) for p in pieces(piece, 2)] for piece in pieces(mark.numbers, stride(mark))]


def samples(line, count):
    for curve in shapes(line):
        for n in range(count + 1):
            points = curve
            while len(points) > 1:
                points = [a + (b - a) * n / count for a, b in pairwise(points)]
            yield points[0].real, points[0].imag


@pytest.mark.parametrize("shape", FLAT)
def test_the_hand_draws_the_line_that_the_site_does(shape):
    maze = mazeology.generate(FLAT[shape], shape=shape, seed=3)
    route = mazeology.solve(maze).path
    drawn = [(b, c) for _, b, c in shapes(marks(maze, route, hand=True, seed=9)[0])]
    expected = [(complex(*b), complex(*c)) for b, c in trace_route(maze, route, 9).curves]
    assert [p for pair in drawn for p in pair] == pytest.approx([p for q in expected for p in q])


@pytest.mark.parametrize("hand", [False, True])
@pytest.mark.parametrize(
    ("diagonal", "wall"), [("none", 2), ("none", 10), ("either", 2), ("both", 2)]
)
def test_a_route_keeps_off_the_walls(hand, diagonal, wall):
    maze = mazeology.generate(7, seed=5, braid=100)
    route = mazeology.solve(maze, diagonal=diagonal).path
    line, walls = marks(maze, route, hand=hand, wall=wall)[0], list(maze.walls())
    nearest = min(distance_to_segment(p, a, b) for p in samples(line, 6) for a, b, _ in walls)
    assert nearest > (line.width + wall / 20) / 2


@pytest.mark.parametrize("hand", [False, True])
@pytest.mark.parametrize("shape", FLAT)
def test_a_line_passes_the_cells_of_its_route_in_order(shape, hand):
    maze = mazeology.generate(FLAT[shape], shape=shape, seed=8)
    route = mazeology.solve(maze).path
    cells = [maze.grid.cell_at(*p) for p in samples(marks(maze, route, hand=hand)[0], 23)]
    assert list(dict.fromkeys(cells)) == route


@pytest.mark.parametrize("hand", [False, True])
def test_a_long_route_is_one_unbroken_line(hand):
    maze = mazeology.generate((1, 2 * STRETCH + 2), seed=1)
    curves = shapes(marks(maze, list(range(maze.grid.cells)), hand=hand)[0])
    assert all(a[-1] == b[0] for a, b in pairwise(curves))
    assert curves[-1][-1] == complex(*maze.grid.centre(maze.goal))


def test_blocks_cover_each_blocked_tile_once():
    terrain = bytes([0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1])
    maze = assemble_tiles(4, 4, terrain, 7, [15]).maze
    (blocks,) = [mark for mark in marks(maze) if isinstance(mark, Blocks)]
    covered = [
        (y + down) * 4 + x + across
        for x, y, width, height in pieces(map(int, blocks.numbers), 4)
        for down in range(height)
        for across in range(width)
    ]
    assert sorted(covered) == [tile for tile, ground in enumerate(terrain) if not ground]


def test_ends_get_signs_unless_gaps_tell_them():
    def signs(maze):
        return [type(mark) for mark in marks(maze) if mark.colour == AMBER]

    assert signs(mazeology.generate(4, seed=1)) == []
    assert signs(mazeology.generate(4, shape="circle", seed=1)) == [Polygons]
    assert signs(assemble_tiles(3, 3, b"\1" * 9).maze) == [Line, Polygons]


def test_a_cube_shows_both_ends_of_every_stair():
    maze = mazeology.generate((4, 3, 5), shape="cube", seed=2)
    stairs = [
        s for m in marks(maze) if isinstance(m, Polygons) and m.corners == 3 for s in shapes(m)
    ]
    up = sum(tip.imag < left.imag for left, tip, _ in stairs)
    assert up == len(stairs) - up == sum(b - a == 12 for a, b in maze.passages())


@pytest.mark.parametrize(
    ("style", "route", "cause"),
    [
        ({"cell": 0}, None, "cell size"),
        ({"cell": 2.5}, None, "cell size"),
        ({"margin": -1}, None, "margin"),
        ({"wall": 20}, None, "no corridor"),
        ({"seed": -1}, None, "seed"),
        ({}, [0, 99], "no cell"),
        ({}, [3, 4], "jumps"),
    ],
)
def test_bad_options_are_named(style, route, cause):
    with pytest.raises(mazeology.OptionError, match=cause):
        marks(mazeology.generate(4, seed=1), route, **style)
