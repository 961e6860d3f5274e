from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageFont, ImageOps

import mazeology
from mazeology.desktop.png import picture
from mazeology.printing.figure import Style
from tests.lines import square_maze
from tests.pictures import CLOSED, MAZE, ROUTE, Drawing, recognise, saved


@pytest.mark.parametrize(
    "look",
    [
        {"pitch": 5, "wall": 1, "margin": 0.5},
        {"pitch": 9.37, "wall": 0.75},
        {"pitch": 13.6, "wall": 3.25, "margin": 7.3},
        {"pitch": 20, "wall": 15},
        {"ink": "#eee", "paper": "#223"},
        {"ink": "navy", "paper": "cornsilk"},
        {"ink": "#aaa"},
    ],
    ids=str,
)
@pytest.mark.parametrize("maze", [MAZE, CLOSED], ids=["gaps", "closed"])
def test_walls_of_any_pitch_weight_and_colour(look, maze):
    assert recognise(Drawing(maze, **look).image).maze == maze


@pytest.mark.parametrize(("colour", "width"), [("red", 3), ("blue", 9), ("black", 2), ("black", 4)])
def test_a_route_that_is_drawn_already_blocks_nothing(colour, width):
    image = Drawing().route(colour, width).image
    assert recognise(image).maze == MAZE
    assert recognise(saved(image, "JPEG", quality=70)).maze == MAZE


def test_a_coloured_line_over_a_wall_opens_nothing():
    assert recognise(Drawing().route("red", 3, [0, 10, 87]).image).maze == MAZE


def test_draws_export_has_ink_darker_than_its_walls():
    drawing = Drawing(CLOSED, wall=1, ink="#45413a").route("#1c1a17", 4)
    assert recognise(drawing.dot(0, "#1c1a17").dot(87, "#1c1a17", ring=True).image).maze == CLOSED


def test_captions_arrows_and_a_frame_are_left_out():
    drawing = Drawing(margin=40)
    drawing.pen.text(drawing.at(0, -2.2), "A maze for Tuesday", "black", ImageFont.load_default(56))
    drawing.bar((0.5, -0.8), (0.5, 0.2), 2, "black").bar((10.5, 8), (10.5, 9), 2, "black")
    assert recognise(drawing.image).maze == MAZE
    assert recognise(ImageOps.expand(drawing.image, 2, "black")).maze == MAZE


def test_a_dot_is_the_start_and_a_ring_the_goal():
    opened = recognise(Drawing().dot(60, "black").dot(14, "black", ring=True).image)
    assert opened.maze == replace(MAZE, start=60, goals=(14,))
    assert "marks" in opened.notes[0]


def test_two_coloured_dots_are_the_ends():
    maze = recognise(Drawing().dot(14, "green").dot(60, "red").image).maze
    assert (maze.start, maze.goals) == (14, (60,))


def test_a_straight_way_through_does_not_cut_the_maze_in_two():
    sides = bytearray(CLOSED.sides)
    sides[33:44] = (side | 10 for side in sides[33:44])
    maze = replace(MAZE, sides=bytes(sides), start=33, goals=(43,))
    assert recognise(Drawing(maze).image).maze == maze


def test_a_plain_picture_may_have_no_route():
    walled_in = Drawing().bar((10, 7), (11, 7), 2, "black").bar((10, 7), (10, 8), 2, "black")
    assert not mazeology.solve(recognise(walled_in.image).maze).solved


def test_the_smallest_maze():
    maze = square_maze(2, 2, [0, 1, 3, 2])
    assert recognise(Drawing(maze).image).maze.passages() == maze.passages()


def test_the_lattice_is_the_middle_of_each_cell():
    xs, ys = recognise(Drawing(pitch=12.5, margin=10).image).lattice
    assert xs == pytest.approx([16.25 + 12.5 * n for n in range(11)], abs=0.6)
    assert ys == pytest.approx([16.25 + 12.5 * n for n in range(8)], abs=0.6)


@pytest.mark.parametrize(
    "style", [Style(), Style(hand=True), Style(cell=6, margin=0, wall=1), Style(cell=30, wall=20)]
)
@pytest.mark.parametrize("route", [None, ROUTE], ids=["plain", "solved"])
def test_our_own_pictures(style, route):
    for maze in (MAZE, replace(CLOSED, start=60, goals=(14,))):
        path = route and mazeology.solve(maze).path
        found = recognise(picture(maze, path, style)).maze
        assert found.sides == maze.sides
        if style.cell == 20:
            assert {found.start, found.goal} == {maze.start, maze.goal}


def test_coloured_hairlines_that_are_stronger_than_the_outer_wall():
    drawing = Drawing(pitch=8.25, wall=1, margin=10.25, ink="navy", paper="cornsilk")
    assert recognise(drawing.image).maze == MAZE


def test_a_short_route_in_a_jpeg_is_no_pair_of_marks():
    for seed in range(4):
        maze = mazeology.generate(2, seed=seed)
        image = Image.open(BytesIO(picture(maze, mazeology.solve(maze).path))).convert("RGB")
        for quality in (75, 80, 92):
            assert recognise(saved(image, "JPEG", quality=quality)).maze == maze
