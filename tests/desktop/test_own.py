from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

import mazeology
from mazeology.desktop.inputs import opening
from mazeology.formats.tiles import as_tiles
from mazeology.maze.work import finish
from mazeology.printing.figure import Style
from tests.pictures import CLOSED, MAZE, saved

CODES = [
    "square.20x1.backtracker.1",
    "hex.6x5.prim.2",
    "triangle.9x5.wilson.3.b30",
    "circle.4.kruskal.4",
    "cube.3x4x3.backtracker.5",
    "square-heart.12.backtracker.6",
]


def read(data, *pixels):
    return finish(opening(data, None, *pixels))


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("kind", ["png", "svg"])
def test_a_maze_reads_back_and_its_ends_are_where_they_are_drawn(code, kind):
    maze = mazeology.load(code)
    route = mazeology.solve(maze).path
    data = mazeology.dumps(maze, kind, route=route, style=Style(cell=24, margin=7))
    opened = read(data)
    assert opened.maze == maze
    points = opened.placement.points(maze, route)
    image = Image.open(BytesIO(mazeology.dumps(maze, "png", route=route, style=Style(24, 7))))
    for point in (points[0], points[-1]):
        red, _, blue = image.convert("RGB").getpixel(tuple(map(int, point)))
        assert red > blue + 100
    back = read(data, points[-1], points[0]).maze
    assert (back.start, back.goal) == (maze.goal, maze.start)


def test_ends_that_are_too_small_to_mark():
    maze = replace(CLOSED, start=60, goals=(14, 3, 80))
    assert read(mazeology.dumps(maze, "png", style=Style(cell=3, wall=1))).maze == maze


def test_walls_as_wide_as_corridors_count_as_tiles():
    assert read(mazeology.dumps(MAZE, "png", style=Style(cell=4, wall=2))).maze == as_tiles(MAZE)


def test_a_png_that_was_drawn_on_is_read_by_its_pixels_though_the_chunk_is_kept():
    data = mazeology.dumps(MAZE, "png")
    image = Image.open(BytesIO(data)).convert("RGB")
    ImageDraw.Draw(image).rectangle((20, 100, 241, 101), image.getpixel((20, 20)))
    edited = saved(image)[:-12] + data[data.rindex(b"maZE") - 4 :]
    assert not mazeology.solve(read(edited).maze).solved


def test_an_svg_whose_title_names_another_maze_is_read_by_its_lines():
    data = mazeology.dumps(MAZE, "svg")
    other = mazeology.generate((11, 8), seed=4)
    assert read(data.replace(MAZE.code.encode(), other.code.encode())).maze == MAZE
