import pickle
import tracemalloc
from random import Random

import pytest

import mazeology
from mazeology import FormatError, OptionError
from mazeology.formats.data import write
from mazeology.formats.reading import LegendError, as_cells, read, write_legend
from mazeology.formats.text.legend import parse_legend
from tests.printing.pages import MAZE, blocks, opened, wall_lines


def with_legend(text, legend):
    return read(text.encode(), legend=legend)


def test_the_syntax():
    legend = {"#": "wall", ",": "wall", " ": "floor", "rest": "floor", "-1": "start", "=": "goal"}
    assert parse_legend("Wall=#,comma floor=space,rest,start=-1.0, goal==") == legend
    assert parse_legend(write_legend(legend)) == legend


@pytest.mark.parametrize("legend", ["#", "door=D", "wall=", "wall=1,floor=1.0"])
def test_bad_legends(legend):
    with pytest.raises(OptionError, match="legend"):
        with_legend("S.G", legend)


@pytest.mark.parametrize(
    ("text", "legend", "steps"),
    [
        ("010\n111\n010", "wall=0", 1 + 1),
        ("S#.\n.##\n..G", "wall=.", 4),
        ("S,.\n.,.\n..G", "wall=comma", 4),
        ("?ab\ncde\nfg!", "wall=ad,start=?,goal=!,floor=rest", 4),
        ("7 0.5 2\n1.5 9 3\n4 9 8", "wall=9,start=7,goal=8,floor=rest", 4),
        ("#####\n#2.2#\n#####", "start=2", 2),
        ("+--+--+\n|D  K?|\n+--+--+", "start=K,goal=D,floor=rest", 1),
        ("+--+-+\n|S  G|\n+--+-+", "wall=+,-,|", 3),
    ],
)
def test_a_legend_says_outright(text, legend, steps):
    assert mazeology.solve(with_legend(text, legend).maze).steps == steps


def test_a_legend_that_misses_or_hides_a_mark_is_told():
    notes = with_legend("S.#\n..G", "wall=#,W,floor=rest").notes
    assert "The legend names “W”, which is not in the maze." in notes
    assert "“S” is floor, like the rest." in notes


@pytest.mark.parametrize("wall", "#XW*8")
@pytest.mark.parametrize("floor", " .O0")
@pytest.mark.parametrize("ends", ["SF", "PK", "@$", "o*", "12", "MT", "^E"])
def test_structure_decides(wall, floor, ends):
    if wall not in ends:
        text = blocks(wall=wall, floor=floor, marks=True).translate(str.maketrans("SG", ends))
        assert as_cells(opened(text).maze) == MAZE


@pytest.mark.parametrize("ends", ["pg", "o*", "SF", "@X"])
def test_other_marks_among_wall_lines(ends):
    assert opened(wall_lines().translate(str.maketrans("SG", ends))).maze == MAZE


def test_uneven_wall_lines_may_be_tiles():
    text = "+--+---+\n|p   k |\n+ -+-  +\n|  |  g|\n+--+---+"
    with pytest.raises(LegendError, match="each character a tile") as asked:
        opened(text)
    assert mazeology.solve(with_legend(text, write_legend(asked.value.guess)).maze).steps == 7


def test_two_long_numbers_are_the_ends():
    maze = opened("1,1,1,1,1\n1,201,0,200,1\n1,1,1,1,1").maze
    assert (maze.start, maze.goals) == (8, (6,))


def test_things_among_wall_lines_are_told():
    assert "“O”" in opened("+-+-+-+-+-+\n|S O O O G|\n+-+-+-+-+-+").notes[0]


def test_two_letters_for_goals_are_told():
    assert opened("######\n#SG E#\n######").notes == ["Each “E” and each “G” is taken as a goal."]


def test_one_mark_does_not_make_paths_of_a_frame():
    with pytest.raises(LegendError, match="whether 0 or 1"):
        opened("11E11\n11011\n10001\n11111\n01111")


def test_dots_are_no_goals_beside_a_marked_one():
    assert opened("#######\n#P..G #\n#     #\n#######").maze.goals == (11,)


def test_a_ghost_is_no_goal():
    maze = opened("%%%%%%%\n%.P G.%\n%     %\n%%%%%%%").maze
    assert (maze.start, maze.goals) == (9, (8, 12))


@pytest.mark.parametrize("row", ["#P K D#", "#  q  #", "#* # *#", "#S ? G#"])
def test_an_unclear_mark_is_a_question(row):
    with pytest.raises(LegendError, match=r"^Line 2, column \d: “.”.* --legend \"wall=#"):
        opened(f"#######\n{row}\n#     #\n#######")


def test_a_question_carries_what_a_form_needs():
    with pytest.raises(LegendError) as asked:
        opened("010\n111\n010")
    error = pickle.loads(pickle.dumps(asked.value))
    assert "--" not in error.question
    assert (error.symbols, error.sample[1]) == ({"1": 5, "0": 4}, ["1", "1", "1"])
    assert with_legend("010\n111\n010", write_legend(error.guess)).maze.terrain[:3] == b"\1\0\1"


@pytest.mark.parametrize(
    ("head", "line", "tail"),
    [
        *(("", line, "") for line in ("a\n", "0\n", "Some words.\n", "word ")),
        ("", "a", ""),
        ("+--+\n", "|  |\n", ""),
        ("cell,E,W,N,S\n", '"(1, 1)",1,0,0,1\n', ""),
        ("", "3141592653\n2718281828\n", ""),
        ("", "+----+----+\n| 12 | 57 |\n", ""),
        ("type octile\nheight 5\nwidth 5\nmap\n", "abc\n", ""),
        ('<map width="9" height="9" tilewidth="8">', "<tile/>", "</map>"),
        ('{"passages": [], "all": [', "{},", "{}]}"),
    ],
)
def test_a_large_file_that_is_no_maze_is_never_split_whole(head, line, tail):
    data = (head + line * (8_000_000 // len(line)) + tail).encode()
    tracemalloc.start()
    try:
        with pytest.raises(FormatError):
            read(data)
        assert tracemalloc.get_traced_memory()[1] < 4 * len(data)
    finally:
        tracemalloc.stop()


def test_random_bits_are_refused_within_ten_times_their_size():
    bits = Random(1).randbytes(2000**2).translate(b"01" * 128)
    data = b"\n".join(bits[at : at + 2000] for at in range(0, len(bits), 2000))
    tracemalloc.start()
    try:
        with pytest.raises(LegendError, match="whether 0 or 1"):
            read(data)
        assert tracemalloc.get_traced_memory()[1] < 9 * len(data)
    finally:
        tracemalloc.stop()


def test_words_after_a_large_maze_are_not_read(monkeypatch):
    for name, value in (("_HEAD", 500), ("_LARGE", 1000)):
        monkeypatch.setattr(f"mazeology.formats.text.screening.{name}", value)
    maze = mazeology.generate((20, 9), seed=1)
    found = read(write(maze, "text") + b"a line of words, long enough to be a row\n" * 9999)
    assert found.maze == maze
    assert int(found.notes[0].split(" and ")[1].split()[0]) < 99


@pytest.mark.parametrize("size", [(5, 50), (400, 1)])
@pytest.mark.parametrize("kind", ["text", "unicode", "blocks", "csv"])
def test_a_maze_is_not_refused_for_its_head(kind, size, monkeypatch):
    for name, value in (("_HEAD", 500), ("_LARGE", 1000), ("_MANY_LINES", 50)):
        monkeypatch.setattr(f"mazeology.formats.text.screening.{name}", value)
    maze = mazeology.generate(size, algorithm="sidewinder", seed=1)
    assert as_cells(read(write(maze, kind)).maze) == maze
