from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageFilter, ImageOps

import mazeology
from mazeology.desktop.decode import decode
from mazeology.desktop.png import picture
from mazeology.formats.opened import DESKTOP
from mazeology.formats.pixels import Pixels, recognising
from mazeology.formats.pixels.picture import UnreadableError
from mazeology.maze.errors import FormatError
from mazeology.maze.work import finish
from tests.pictures import MAZE, Drawing, bent, blocks, floor_of, recognise, saved

NOISE = np.random.default_rng(1).integers(0, 256, (60, 60, 3), np.uint8)
PLAIN = Drawing().image


def side_by_side():
    page = Image.new("RGB", (2 * PLAIN.width, PLAIN.height))
    page.paste(PLAIN, (0, 0))
    page.paste(PLAIN, (PLAIN.width, 0))
    return page


def faded_wall():
    wall = next(wall for wall in MAZE.walls() if wall.start[1] == wall.end[1] == 4)
    return Drawing().bar(*sorted(wall[:2]), 2, "white").bar(*sorted(wall[:2]), 2, "#999")


REFUSED = {
    "blank": Image.new("RGB", (50, 50), "white"),
    "noise": Image.fromarray(NOISE),
    "photograph": Image.fromarray(NOISE[:6, :6]).resize((200, 200)),
    "framed noise": ImageOps.expand(Image.fromarray(NOISE[..., 0] > 128), 1),
    "rotated": PLAIN.rotate(4, expand=True, fillcolor="white"),
    "blurred": PLAIN.filter(ImageFilter.GaussianBlur(7)),
    "cropped": PLAIN.crop((0, 0, 160, PLAIN.height)),
    "an empty frame": ImageOps.expand(Image.new("RGB", (90, 60), "white"), 4),
    "two mazes": side_by_side(),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_is_no_clean_square_maze_is_handed_over(name):
    with pytest.raises(UnreadableError):
        recognise(REFUSED[name])


@pytest.mark.parametrize("shape", ["hex", "circle", "triangle", "cube"])
def test_other_shapes_are_refused(shape):
    with pytest.raises(UnreadableError):
        recognise(picture(mazeology.generate(4, shape=shape, seed=1)))


def test_a_faded_wall_is_never_taken_for_an_opening():
    assert recognise(faded_wall().image).maze == MAZE


def test_half_a_wall_is_handed_over():
    x = next(x for x in range(11) if MAZE.sides[44 + x] & 1)
    with pytest.raises(UnreadableError):
        recognise(Drawing().bar((x, 4), (x + 0.5, 4), 2, "black").image)


def test_no_route_is_not_believed_of_a_picture_that_is_drawn_over():
    walled_in = Drawing().bar((10, 7), (11, 7), 2, "black").bar((10, 7), (10, 8), 2, "black")
    with pytest.raises(UnreadableError):
        recognise(walled_in.route("black", 3, [0, *MAZE.exits(0)]).image)


def test_limits_count_the_pictures_own_units():
    with pytest.raises(FormatError, match="11×8 cells"):
        recognise(PLAIN, DESKTOP._replace(cells=87))
    with pytest.raises(FormatError, match="23×17 tiles"):
        recognise(blocks(floor_of(MAZE), 3), DESKTOP._replace(tiles=390))


def test_planes_must_match_the_size():
    with pytest.raises(FormatError, match="damaged"):
        Pixels(2, 2, bytes(4), alpha=bytes(3))


def test_progress_never_falls():
    shares = list(recognising(decode(saved(PLAIN))))
    assert len(shares) > 5
    assert shares == sorted(shares)
    assert shares[-1] <= 1


@given(st.data())
def test_any_rectangles_give_a_maze_or_our_own_error(data):
    width, height = data.draw(st.integers(1, 40)), data.draw(st.integers(1, 40))
    planes = np.full((3, height, width), 255, np.uint8)
    planes[0, [0, -1]] = planes[0, :, [0, -1]] = 0
    place = st.integers(0, 40)
    boxes = st.tuples(
        st.sampled_from([0, 0, 0, 1, 2]), place, place, place, place, st.integers(0, 255)
    )
    for plane, x, y, across, down, value in data.draw(st.lists(boxes, max_size=12)):
        planes[plane, y : y + down, x : x + across] = value
    try:
        opened = finish(recognising(Pixels(width, height, *map(bytes, planes))))
    except FormatError:
        return
    assert tuple(map(len, opened.lattice)) == opened.maze.grid.size


def test_inner_walls_of_another_colour_are_not_left_out():
    drawing = Drawing()
    for wall in [wall for wall in MAZE.walls() if wall.start[1] == wall.end[1] == 4]:
        drawing.bar(*sorted(wall[:2]), 2, "red")
    with pytest.raises(UnreadableError):
        recognise(drawing.image)


@pytest.mark.parametrize("share", [0.003, 0.006, 0.01, 0.02])
@pytest.mark.parametrize("seed", range(3))
def test_a_bent_page_is_read_rightly_or_handed_over(share, seed):
    maze = mazeology.generate(15, seed=seed)
    with suppress(UnreadableError):
        assert recognise(bent(Drawing(maze, pitch=24, wall=2).image, share)).maze == maze
