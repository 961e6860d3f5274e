import pytest

from mazeology import FormatError
from tests.printing.pages import MAZE, edited, opened, wall_lines


def underscores(inner=1, post=" "):
    lines = wall_lines(inner=inner, marks={}).replace("-", "_").splitlines()
    rows = [lines[0].replace("+", post)]
    for cells, floor in zip(lines[1::2], lines[2::2], strict=True):
        signs = zip(cells, floor.replace("+", post), strict=True)
        rows.append("".join(bar.strip() or below for bar, below in signs))
    return "\n".join(rows) + "\n"


TEXT = underscores()


@pytest.mark.parametrize("inner", [1, 2])
@pytest.mark.parametrize("post", " _.")
def test_either_width_and_any_post(inner, post):
    assert opened(underscores(inner, post)).maze == MAZE


def test_the_smallest():
    maze = opened(" _ _\n|_  |\n|_ _|").maze
    assert (maze.grid.size, maze.passages()) == ((2, 2), [(0, 1), (1, 3), (2, 3)])


def test_a_title_a_fence_and_indentation():
    text = "".join(f"   {line}\n" for line in TEXT.splitlines())
    assert opened(f"My maze\n```\n{text}```\n.......").maze == MAZE


def test_large_letters_above_other_walls_are_a_title():
    assert opened(" _\n|_| /\\\n\n" + wall_lines()).maze == MAZE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (edited(TEXT, 1, lambda line: None), "Line 1: .*top wall"),
        (edited(TEXT, 6, lambda line: None), "Line 5: the bottom wall"),
        (edited(TEXT, 3, lambda line: line[:3] + line[4:]), "Line 3: .*out of line"),
        (edited(TEXT, 2, lambda line: "|S" + line[2:]), "Line 2, column 2: a mark hides"),
        (edited(TEXT, 2, lambda line: "|?" + line[2:]), "Line 2, column 2: “\\?”"),
        (TEXT + TEXT, "Line 7: a second maze"),
        (" ___ ___\n|   |   |\n|___|___|", "Line 1: .*one or two characters wide"),
        (" __ __\n|     |\n|__   |\n|     |\n|__ __|", "Line 2: .*two lines high"),
    ],
)
def test_faults_name_the_line(text, message):
    with pytest.raises(FormatError, match=message):
        opened(text)
