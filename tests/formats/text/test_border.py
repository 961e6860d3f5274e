from dataclasses import replace

import pytest

from mazeology import FormatError
from mazeology.formats.data import write
from mazeology.formats.reading import as_cells, read
from tests.printing.pages import MAZE, blocks, edited, opened, steps, wall_lines

TEXTS = {
    "lines": wall_lines(marks={}),
    "marked lines": wall_lines(),
    "unicode": write(MAZE, "unicode").decode(),
    "blocks": blocks(),
    "marked blocks": blocks(marks=True),
    "wide blocks": blocks(wall="██", floor="  "),
    "digits": blocks(wall="1", floor="0"),
}


@pytest.mark.parametrize("kind", TEXTS)
@pytest.mark.parametrize("count", [3, 5, 6, 7, 9])
def test_a_file_that_is_cut_short(count, kind):
    with pytest.raises(FormatError, match=r"^Line \d"):
        opened("\n".join(TEXTS[kind].splitlines()[:count]))


@pytest.mark.parametrize("kind", TEXTS)
def test_a_file_that_has_lost_its_first_rows(kind):
    with pytest.raises(FormatError, match=r"^Line 1"):
        opened("\n".join(TEXTS[kind].splitlines()[4:]))


def test_a_ragged_wall_that_is_meant():
    text = "+  +--+--+--+--+\n|  |  |  |  |  |\n+  +--+  +--+  +\n"
    with pytest.raises(FormatError, match=r"Line 3: the bottom wall .*write “whole”"):
        opened(text)
    assert opened(text + "whole").maze.sides == bytes([5, 0, 4, 0, 4])


def test_two_doors_in_one_wall():
    assert steps("+--+--+--+\n|        |\n+  +--+  +") == 2


@pytest.mark.parametrize("kind", ["text", "unicode", "blocks"])
def test_our_own_ragged_walls_are_read_back(kind):
    cut = opened("\n".join([*wall_lines(marks={}).splitlines()[:7], "whole"])).maze
    window = replace(cut, goals=())
    assert as_cells(read(write(window, kind)).maze).sides == window.sides


@pytest.mark.parametrize("kind", [kind for kind in TEXTS if kind != "unicode"])
@pytest.mark.parametrize("number", [*range(1, 10), 11])
def test_a_row_that_has_lost_its_last_character(number, kind):
    with pytest.raises(FormatError, match=rf"^Line {number}\b"):
        opened(edited(TEXTS[kind], number, lambda line: line[:-1]))


def test_a_trimmed_third_gap_is_told():
    notes = opened(edited(TEXTS["lines"], 4, lambda line: line[:-1].rstrip())).notes
    assert notes[-1] == "Line 4 stops short of the right wall, and that is taken as a gap."


@pytest.mark.parametrize("text", [blocks(), blocks(route=".", marks=True)])
@pytest.mark.parametrize("rule", ["." * 15, ".....", ". . . . . . . .", "*" * 15])
def test_a_rule_that_touches_the_maze(rule, text):
    for page in (f"{rule}\n{text}", text + rule, f"{rule}\n{text}{rule}"):
        assert opened(page).maze == opened(text).maze


def test_a_rule_of_dots_that_touches_wall_lines():
    assert opened(wall_lines() + "." * 22).maze == MAZE


@pytest.mark.parametrize("marks", [False, True])
def test_a_rule_of_dots_that_may_be_floor(marks):
    with pytest.raises(FormatError, match="Line 12: the bottom wall"):
        opened(blocks(floor=".", marks=marks) + "." * 15)


@pytest.mark.parametrize("rule", ["...", "*" * 29])
def test_a_rule_below_tiles_that_spaces_part(rule):
    text = blocks(floor=".", between=" ", route="*")
    assert opened(text + rule).maze == opened(text).maze
