import json

import pytest

from mazeology import FormatError
from mazeology.formats.data import write
from mazeology.formats.reading import as_cells
from tests.printing.pages import MAZE, blocks, edited, opened, steps, wall_lines

BLOCKS, WALLS, DIGITS = blocks(), wall_lines(), blocks(wall="1", floor="0")
GRID = [list(map(int, line)) for line in DIGITS.split()]


def each(form, text):
    return "".join(form.format(line) + "\n" for line in text.splitlines())


@pytest.mark.parametrize("text", [BLOCKS, WALLS, DIGITS, write(MAZE, "unicode").decode()])
@pytest.mark.parametrize(
    "wrap",
    [
        lambda text: "maze = [\n" + each('    "{}",', text) + "]",
        lambda text: "maze = [\n" + each("    list('{}'),  # a row", text) + "]",
        lambda text: "char *maze[] = {\n" + each('  "{}",', text) + "};",
        lambda text: "String maze =\n" + each('  "{}\\n" +', text),
        lambda text: json.dumps(text.splitlines(), ensure_ascii=False),
        lambda text: f'maze = """{text.rstrip()}"""',
        lambda text: f'maze = """\n{text}"""',
        lambda text: f"maze = '''\\\n{text.rstrip()}'''.splitlines()",
        lambda text: f'"""\t\n{text}"""',
        lambda text: '"""A maze."""\nmaze = [\n' + each('    "{}",', text) + "]",
        lambda text: f"const maze = `{text.rstrip()}`;",
        lambda text: "You wrote:\n" + each("> {}", f"```\n{text}```"),
        lambda text: each("    // {}", text),
    ],
)
def test_a_maze_in_a_program_or_a_message(wrap, text):
    assert opened(wrap(text)).maze == opened(text).maze


def test_wall_lines_in_a_comment():
    assert opened(each("# {}", WALLS)).maze == MAZE


def test_spaces_within_quotes_are_tiles():
    assert steps('["S#G ", " ## ", "    "]') == 8


@pytest.mark.parametrize(
    "text",
    [
        "maze = [\n" + "".join(f"    {row},  # row\n" for row in GRID) + "]",
        "maze = [\n"
        + "".join(f"    {row},\n" for row in GRID)
        + "]\nstart = (0, 1)\nend = (10, 13)",
        "array([" + ",\n       ".join(map(str, GRID)) + "], dtype=int8)",
    ],
)
def test_lists_among_code(text):
    assert as_cells(opened(text).maze) == MAZE


@pytest.mark.parametrize("number", [1, 11])
def test_an_outer_row_with_words_beside_it_is_no_title(number):
    with pytest.raises(FormatError, match=f"Line {number}: "):
        opened(edited(BLOCKS, number, lambda line: line + " the door"))


def test_a_fault_has_the_column_that_it_has_in_the_file():
    with pytest.raises(FormatError, match="Line 2, column 5: “\\?”"):
        opened("> #####\n> #S?G#\n> #####")


def test_a_rule_under_the_title_of_wall_lines():
    assert opened(f"Maze\n{'-' * 22}\n{WALLS}{'=' * 22}").maze == MAZE


def test_marks_outside_the_gaps():
    found = opened(" E\n+  +--+\n|     |\n+--+  +\n    S")
    assert (found.maze.start, found.maze.goals, found.notes) == (1, (0,), [])


def test_a_mark_outside_the_gap_of_blocks():
    maze = opened("##### #\n#     #\n# #####\n S").maze
    assert (maze.start, maze.goals) == (15, (5,))


def test_a_rule_of_stars_is_no_row():
    assert as_cells(opened(f"{BLOCKS}\n{'*' * 15}").maze) == MAZE


@pytest.mark.parametrize("text", [BLOCKS, WALLS, DIGITS])
def test_lost_line_breaks(text):
    with pytest.raises(FormatError, match="Line 1"):
        opened(text.replace("\n", ""))


def test_a_second_sign_for_walls():
    assert steps("######\n# @ G#\n######") == 2
    assert "“%” is taken as wall, like “#”." in opened("#####\n#S%G#\n#####").notes
