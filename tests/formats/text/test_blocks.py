import json

import pytest

import mazeology
from mazeology import FormatError
from mazeology.formats.reading import as_cells
from tests.printing.pages import MAZE, STEPS, blocks, edited, opened, steps

TEXT = blocks()
GRID = [list(map(int, line)) for line in blocks(wall="1", floor="0").split()]


@pytest.mark.parametrize("marks", [False, True])
@pytest.mark.parametrize(
    ("wall", "floor", "between"),
    [
        *((wall, floor, "") for wall in "#█X*+@" for floor in " ."),
        *((*digits, between) for digits in ("01", "10") for between in ("", ",", ", ", ";", " ")),
        ("1", "0", "\t"),
        ("#", ".", " "),
        ("#", " ", " "),
        ("#", "", ","),
        ("██", "  ", ""),
        ("⬛", "⬜", ""),
    ],
)
def test_dialects(wall, floor, between, marks):
    maze = opened(blocks(MAZE, wall, floor, between, marks)).maze
    assert as_cells(maze) == MAZE
    assert mazeology.solve(maze).steps == 2 * STEPS + (0 if marks else 2)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(GRID),
        json.dumps(GRID, indent=2),
        "maze = [\n" + "".join(f"    {row},\n" for row in GRID) + "]",
        "int maze[11][15] = {\n" + "".join(f" {{{str(row)[1:-1]}}},\n" for row in GRID) + "};",
        "\n".join(" ".join(f"{tile:.18e}" for tile in row) for row in GRID),
        "\n".join(",".join(f'"{tile}"' for tile in row) + ",," for row in GRID) + "\n,,,,",
        "11 15\n" + blocks(wall="1", floor="0"),
        blocks(wall="1E+00", floor="0E+00", between=";"),
        "11 15\n" + blocks(wall="1", floor="0", between=" "),
        "Maze\n---------------\n" + TEXT,
        "11x15# o12 path\n" + TEXT,
        "".join(f"{n} {n + 9}\n" for n in range(7)) + blocks(between=";", floor="."),
    ],
)
def test_tables_and_headings(text):
    assert as_cells(opened(text).maze) == MAZE


@pytest.mark.parametrize("route", "+X*xo.")
@pytest.mark.parametrize("marks", [False, True])
def test_a_marked_solution_is_open(route, marks):
    assert as_cells(opened(blocks(route=route, marks=marks)).maze) == MAZE


@pytest.mark.parametrize(
    ("text", "count", "note"),
    [
        ("######\n#SXX #\n#  XG#\n######", 4, "“X” is taken as a marked route"),
        ("S.X.\nX.X.\n...G\n.X..", 5, "“X” is taken as wall"),
        (".*.*.\n.**S*\n*..*.\n.*..G", 0, "“*” is taken as wall"),
        ("X = wall\n######\n#SX G#\n#   X#\n######", 5, "“X” is taken as wall"),
        ("#####\n#S X#\n#####", 2, "The one “X” is taken as the goal"),
        ("0,1,0\n0,0,0\n1,1,0", 4, "1 is taken as wall, because only then"),
        ("1,0,1\n1,1,1\n0,0,1", 4, "0 is taken as wall, because only then"),
        ("00000\n01010\n00000\n01000\n00000", 8, "1 is taken as wall"),
        ("0 = wall\nS11\n001\n00G", 4, "0 is taken as wall, because the file says so"),
        ("11111\n1S0G1\n11111", 2, "1 is taken as wall, because it stands at every corner"),
        ("111111\n1S0101\n1000G1\n111111", 4, "1 is taken as wall, because it makes the border"),
        ("1 = wall\n111111\n1S0101\n1001G1\n111111", 0, "because the file says so"),
    ],
)
def test_decisions_are_told(text, count, note):
    assert steps(text) == count
    assert note in " ".join(opened(text).notes)


@pytest.mark.parametrize("size", ["", "4,4\n", "4,5,,\n"])
def test_empty_fields_at_the_edge_are_floor(size):
    assert opened(size + ",M,,M\n,M,M,\n,,M,\n,M,,M").maze.grid.size == (4, 4)


def test_a_row_of_nothing_but_a_mark():
    assert steps("A   \n### \n    \n# ##\n# ##\n   B") == 12


def test_a_stated_size_shows_that_nothing_is_missing():
    text = "#######\n#     #\n# # # #\n"
    assert opened("3 7\n" + text).maze.grid.size == (7, 3)
    with pytest.raises(FormatError, match="bottom wall"):
        opened("5 7\n" + text)


def test_a_and_b_are_ends():
    assert steps("#####B#\n##### #\n#A    #\n#######") == 6


def test_a_trimmed_gap_on_the_right():
    assert steps("#####\n    #\n# #\n#####") == 5


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("######\n#SX G#\n#   X#\n######", "Line 2, column 3: “X” may be a wall or"),
        ("S11\n001\n00G", "Line 1.*whether 0 or 1 is the wall"),
        ("00000\n0S0G0\n00000", "Line 1.*whether 0 or 1 is the wall"),
        ("000000\n0S1010\n0110G0\n000000", "Line 1.*whether 0 or 1 is the wall"),
        ("010000\n011100\n000000\n001110\n000010", "Line 1.*whether 0 or 1 is the wall"),
        ("010\n111\n010", "Line 1.*whether 0 or 1 is the wall"),
        ("1,1,1\n0,7,0\n1,1,1", "Line 2.*“7”"),
        ("1,1,1\n0,,0\n1,1,1", "Line 2: this blank has no clear meaning"),
        ("1,11,1,1\n0,0,0,0\n1,1,1,1", "Line 1: “11” has no clear"),
        (edited(TEXT, 4, lambda line: line[:7] + "\n" + line[7:]), "Line 4: this row has"),
        ("1,1,1\n0,0\n1,1,1", "Line 2: this row has 2 tiles, but others have 3"),
        (edited(TEXT, 1, lambda line: line[:5] + "?" + line[6:]), "Line 1, column 6: “\\?”"),
        (edited(TEXT, 4, lambda line: line[1:]), "Line 4: this row has 14 tiles"),
        (edited(TEXT, 4, lambda line: line + "#"), "Line 4: this row has 16 tiles"),
        (edited(TEXT, 11, lambda line: line[:6]), "Line 11: this row has 6 tiles"),
        (edited(TEXT, 6, lambda line: "the middle"), "Line 6: there are words here"),
        (edited(blocks(between=","), 6, lambda line: "the middle"), "Line 6: there are words"),
        (TEXT + "\n" + TEXT, "Line 13: a second maze"),
        ("S #\n\n  #\n# G", "Line 3: the blank line above"),
        ("###\n###", "Every tile is a wall"),
        ("Dear Sir,\nhello.", "Line 1: no maze"),
    ],
)
def test_faults_name_the_line(text, message):
    with pytest.raises(FormatError, match=message):
        opened(text)


def test_pluses_set_apart_by_spaces_are_tiles_and_not_posts():
    rows = ["+" * 12, "+S.+.......+", *["+..........+"] * 6, "+.......+.E+", "+" * 12]
    assert steps("\n".join(map(" ".join, rows))) == 16


def test_zero_is_floor_even_where_the_route_is_commoner():
    assert steps("1 = wall\n1111111\n1S****1\n10111*1\n101G**1\n1111111") == 8
