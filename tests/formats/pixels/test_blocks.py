import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

import mazeology
from mazeology.desktop.png import picture
from mazeology.formats.assemble import assemble_tiles
from mazeology.formats.pixels.picture import UnreadableError
from mazeology.printing.figure import Style
from tests.pictures import CLOSED, MAZE, ROUTE, blocks, floor_of, recognise, saved

FLOOR = floor_of(MAZE)
TRAIL = [(2 * (cell % 11) + 1, 2 * (cell // 11) + 1) for cell in ROUTE]


def tile_map(floor, *ends):
    return assemble_tiles(floor.shape[1], floor.shape[0], floor.tobytes(), *ends).maze


@pytest.mark.parametrize("scale", [1, 1.3, 1.5, 2, 2.5, 3, 4.7, 10])
def test_steps_count_tiles_at_any_scale(scale):
    maze = recognise(blocks(FLOOR, scale)).maze
    assert maze == tile_map(FLOOR)
    assert mazeology.solve(maze).steps == 2 * len(ROUTE)


@pytest.mark.parametrize("scale", [3, 5.5, 12])
@pytest.mark.parametrize("resample", [Image.Resampling.BILINEAR, Image.Resampling.LANCZOS])
def test_smoothed_tiles(scale, resample):
    assert recognise(blocks(FLOOR, scale, resample)).maze == tile_map(FLOOR)


@pytest.mark.parametrize("margin", [0, 4, 9])
@pytest.mark.parametrize("light", [False, True])
@pytest.mark.parametrize("maze", [MAZE, CLOSED], ids=["gaps", "closed"])
def test_a_margin_is_not_taken_for_the_outer_wall(margin, light, maze):
    image = ImageOps.expand(blocks(floor_of(maze), 4), margin, "white")
    assert recognise(ImageOps.invert(image) if light else image).maze == tile_map(floor_of(maze))


@pytest.mark.parametrize("scale", [1, 5])
def test_even_sides_and_rooms(scale):
    floor = np.insert(FLOOR, 6, FLOOR[:, 5], axis=1)
    floor[3:8, 9:15] = True
    assert recognise(blocks(floor, scale)).maze == tile_map(floor)


@pytest.mark.parametrize(("scale", "quality"), [(1, 90), (3, 60), (8, 30)])
def test_jpeg_noise(scale, quality):
    assert recognise(saved(blocks(FLOOR, scale), "JPEG", quality=quality)).maze == tile_map(FLOOR)


@pytest.mark.parametrize("colour", ["red", "blue"])
def test_a_dark_coloured_route_is_floor(colour):
    image = blocks(FLOOR)
    ImageDraw.Draw(image).line(TRAIL, colour)
    assert recognise(image).maze == tile_map(FLOOR)


def test_a_grey_route_could_be_wall_so_is_refused():
    image = blocks(FLOOR)
    ImageDraw.Draw(image).line(TRAIL, "#666")
    with pytest.raises(UnreadableError):
        recognise(image)


def test_two_coloured_tiles_are_the_ends():
    image = blocks(FLOOR)
    image.putpixel((5, 3), (0, 160, 0))
    image.putpixel((9, 11), (255, 0, 0))
    assert recognise(image).maze == tile_map(FLOOR, 3 * 23 + 5, [11 * 23 + 9])


def test_a_plain_picture_may_have_no_route():
    floor = FLOOR.copy()
    floor[TRAIL[5][::-1]] = False
    assert not mazeology.solve(recognise(blocks(floor, 3)).maze).solved


@pytest.mark.parametrize("style", [Style(), Style(cell=1, margin=0), Style(cell=9, hand=True)])
def test_our_own_tile_maps(style):
    maze = tile_map(FLOOR)
    assert recognise(picture(maze, mazeology.solve(maze).path, style)).maze == maze


def test_a_grid_one_tile_short_is_not_good_enough():
    floor = floor_of(mazeology.generate(18, seed=1))
    for scale in (5.9, 5.97):
        assert recognise(blocks(floor, scale)).maze == tile_map(floor)
