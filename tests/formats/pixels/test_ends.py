from dataclasses import replace

import pytest

import mazeology
from mazeology.desktop.png import picture
from mazeology.printing.figure import Style
from tests.pictures import CLOSED, Drawing, recognise, saved

ROOM = {38: 2 | 4, 39: 4 | 8, 49: 1 | 2, 50: 1 | 8}


def opened_at(sides):
    return replace(CLOSED, sides=bytes(v | sides.get(n, 0) for n, v in enumerate(CLOSED.sides)))


def test_stars_side_by_side_are_goals():
    maze = replace(opened_at(ROOM), start=77, goals=tuple(ROOM))
    assert recognise(picture(maze)).maze == maze


def test_one_gap_and_a_star():
    maze = replace(opened_at({5: 1}), start=5, goals=(60,))
    assert recognise(picture(maze)).maze == maze


def test_one_gap_and_a_central_room():
    maze = recognise(Drawing(opened_at(ROOM | {33: 8})).image).maze
    assert (maze.start, maze.goal in ROOM) == (33, True)


def test_a_green_block_is_the_start():
    drawing = Drawing(CLOSED, pitch=40)
    drawing.bar((9.4, 0.45), (9.6, 0.45), 16, "red").bar((0.4, 7.55), (0.55, 7.55), 16, "lime")
    maze = recognise(saved(drawing.image, "JPEG", quality=75)).maze
    assert (maze.start, maze.goals) == (77, (9,))


@pytest.mark.parametrize(
    ("drawing", "is_contradicted"),
    [
        (Drawing(CLOSED), False),
        (Drawing(opened_at({0: 1})), False),
        (Drawing(opened_at({5: 1})), True),
        (Drawing(opened_at({3: 1, 5: 1, 80: 4})), True),
        (Drawing(CLOSED).dot(40, "red"), True),
    ],
)
def test_corners_are_a_guess_that_a_gap_or_a_mark_may_contradict(drawing, is_contradicted):
    opened = recognise(drawing.image)
    assert (opened.ends_guessed, opened.ends_contradicted) == (True, is_contradicted)


@pytest.mark.parametrize("size", [(20, 1), (3, 1)])
@pytest.mark.parametrize("cell", [6, 20])
def test_a_maze_one_cell_wide(size, cell):
    maze = mazeology.generate(size, seed=1)
    assert recognise(picture(maze, None, Style(cell=cell))).maze == maze
