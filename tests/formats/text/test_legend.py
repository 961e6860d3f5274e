import pickle
import tracemalloc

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


@pytest.mark.parametrize("text", [blocks(), blocks(wall="1", floor="0", between=" ")])
def test_places_above_the_maze(text):
    for heading in ("15 11\n1 3\n13 1\n", "11 15\n3 1\n1 13\n"):
        maze = opened(heading + text).maze
        assert (maze.start, maze.goals) == (46, (28,))
    assert "may be the ends" in opened("1 3\n5 1\n" + text).notes[-1]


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
    "line", ["a\n", "0\n", "Some words.\n", "word ", "3141592653\n2718281828\n"]
)
def test_a_large_file_that_is_no_maze_is_never_split_whole(line):
    data = line.encode() * (8_000_000 // len(line))
    tracemalloc.start()
    try:
        with pytest.raises(FormatError):
            read(data)
        assert tracemalloc.get_traced_memory()[1] < 3 * len(data)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("size", [(5, 50), (400, 1)])
@pytest.mark.parametrize("kind", ["text", "unicode", "blocks", "csv"])
def test_a_maze_is_not_refused_for_its_head(kind, size, monkeypatch):
    for name, value in (("_HEAD", 500), ("_LARGE", 1000), ("_TALL", 50)):
        monkeypatch.setattr(f"mazeology.formats.text.reading.{name}", value)
    maze = mazeology.generate(size, algorithm="sidewinder", seed=1)
    assert as_cells(read(write(maze, kind)).maze) == maze
