import numpy as np
import pytest
from PIL import ImageDraw, ImageOps

import mazeology
from mazeology.formats.pixels.picture import UnreadableError
from tests.lines import square_maze
from tests.pictures import CLOSED, ROUTE, Drawing, blocks, floor_of, recognise

LARGE = mazeology.generate(16, seed=2)


def framed(image, clearance=0):
    return ImageOps.expand(ImageOps.expand(image, clearance, "white"), 2, "black")


@pytest.mark.parametrize("clearance", [0, 6])
@pytest.mark.parametrize("side", [84, 102])
def test_part_of_a_maze_of_blocks_in_a_frame(side, clearance):
    part = blocks(floor_of(LARGE), 6).crop((18, 18, 18 + side, 18 + side))
    with pytest.raises(UnreadableError):
        recognise(framed(part, clearance))


def test_part_of_a_maze_of_lines_in_a_frame():
    part = Drawing(LARGE, margin=0).image.crop((33, 33, 191, 191))
    with pytest.raises(UnreadableError):
        recognise(framed(part))


def test_a_black_frame_round_coloured_walls_is_no_empty_room():
    part = blocks(floor_of(LARGE), 4).crop((12, 12, 100, 100)).convert("L")
    with pytest.raises(UnreadableError):
        recognise(ImageOps.expand(ImageOps.colorize(part, "navy", "white"), 4, "black"))


def test_a_closed_maze_may_be_parted_by_one_wall():
    (y, x), (v, u) = (divmod(cell, 11) for cell in ROUTE[5:7])
    floor = floor_of(CLOSED)
    floor[y + v + 1, x + u + 1] = False
    maze = recognise(ImageOps.expand(blocks(floor, 4), 9, "white")).maze
    assert (maze.terrain, mazeology.solve(maze).solved) == (floor.tobytes(), False)


def test_the_corridors_of_a_small_maze_are_not_walls_with_no_route():
    rows = ["#########", "#.#.#...#", "#.#.#.###", "#.#.#...#", "#.#.#.#.#", "#.#.#.#.#"]
    rows += ["#.#.#.###", "#.......#", "#########"]
    image = blocks(np.array([[sign == "." for sign in row] for row in rows]), 11)
    ImageDraw.Draw(image).line([(16, 16), (16, 82), (82, 82)], "red", 3)
    assert mazeology.solve(recognise(image).maze).steps == 12


def test_a_route_in_the_walls_ink_is_no_wall_of_a_finer_maze():
    maze = square_maze(2, 2, [1, 0, 2, 3])
    with pytest.raises(UnreadableError):
        recognise(Drawing(maze).route("black", 2, [0, 2, 3]).image)
