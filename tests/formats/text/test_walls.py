import pytest

import mazeology
from mazeology import FormatError
from mazeology.formats.data import write
from tests.printing.pages import MAZE, STEPS, blocks, edited, opened, steps, wall_lines

TEXT = wall_lines()
UNICODE = write(MAZE, "unicode").decode()


@pytest.mark.parametrize("inner", [1, 2, 3, 4, 7, 15])
@pytest.mark.parametrize("post", "+o.")
def test_any_cell_width_and_post(inner, post):
    assert opened(wall_lines(inner=inner, post=post)).maze == MAZE


def test_the_reader_that_explains_most_comes_first():
    # Both are drawn with nothing but pluses, dashes and spaces.
    assert opened("+--+--+\n S  G\n+--+--+").kind == "text"
    assert opened("+++++\n+S-G+\n+-+-+\n+++++").kind == "blocks"


def test_of_readers_that_explain_as_much_a_valid_one_wins():
    assert opened(blocks(wall="+", between=" ", marks=True)).kind == "blocks"


def test_tall_cells():
    assert opened(wall_lines(inner=5, tall=2)).maze == MAZE


@pytest.mark.parametrize("strokes", ["━┃┏┓┗┛┣┫┳┻╋", "═║╔╗╚╝╠╣╦╩╬", "─│╭╮╰╯├┤┬┴┼", "-|+++++++++"])
def test_other_strokes(strokes):
    text = UNICODE.translate(str.maketrans("─│┌┐└┘├┤┬┴┼", strokes))
    assert opened(text).maze == MAZE


def test_wall_ends_drawn_as_more_wall():
    text = "┌───────┬───┐\n│ S     │ G │\n├────   │   │\n│           │\n└───────────┘"
    assert opened(text).maze.grid.size == (3, 2)
    assert steps(text) == 4


def test_junctions_without_lines_between_them():
    maze = opened("\n".join(UNICODE.splitlines()[::2])).maze
    assert maze == MAZE


def test_the_nearest_of_many_goals():
    maze = opened("o---o---o---o---o\n| G   S       e |\no---o---o---o---o").maze
    assert (maze.start, maze.goals, mazeology.solve(maze).steps) == (1, (0, 3), 1)


def test_marks_in_the_gaps():
    maze = opened("+--+G +\nS     |\n+--+--+").maze
    assert (maze.start, maze.goals, maze.sides) == (0, (1,), bytes([10, 9]))


def test_a_marked_route_changes_nothing():
    for sign in "*+.xo":
        marks = dict.fromkeys(mazeology.solve(MAZE).path, sign)
        assert steps(wall_lines(marks=marks)) == STEPS


def test_a_trimmed_row_with_no_walls():
    maze = opened("+--+--+\n\n+--+--+").maze
    assert (maze.start, maze.goals, maze.passages()) == (0, (1,), [(0, 1)])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (edited(TEXT, 4, lambda line: line[:4] + "?" + line[5:]), "Line 4, column 5: “\\?”"),
        (edited(TEXT, 1, lambda line: line[:4] + "?" + line[5:]), "Line 1, column 5: .*partly"),
        (edited(TEXT, 4, lambda line: line[:1] + line[2:]), "Line 4, .*out of line"),
        (edited(TEXT, 5, lambda line: line[:-3]), "Line 5, .*shorter"),
        (edited(TEXT, 5, lambda line: line + "--+"), "Line 5, .*beyond"),
        (edited(TEXT, 1, lambda line: line[:4] + " " + line[5:]), "Line 1, .*partly drawn"),
        (edited(TEXT, 4, lambda line: None), "Line 4: a row of cells should"),
        (edited(TEXT, 5, lambda line: None), "Line 5: a line of posts should"),
        (edited(TEXT, 1, lambda line: None), "Line 1: .*top wall"),
        (edited(TEXT, 11, lambda line: None), "Line 10: .*bottom wall"),
        (edited(UNICODE, 4, lambda line: None), "Line 4: a row of cells should"),
        (edited(UNICODE, 5, lambda line: line[:2] + line[3:]), "Line 5, "),
        (TEXT.replace("G", "S"), "Line 10, .*second start"),
        (wall_lines(marks={}) + "\n" + wall_lines(marks={}), "Line 13: a second maze"),
        ("+--+--+\n|  S G|\n+--+--+", "Line 2, column 4: .*between two cells"),
        ("┌───────────┐\n│ S       G │\n└───────────┘", "Line 1: .*how wide a cell is"),
    ],
)
def test_faults_name_the_line(text, message):
    with pytest.raises(FormatError, match=message):
        opened(text)
