"""One maze in the conventions of other programs."""

import re
from dataclasses import replace

import pytest

import mazeology
from mazeology import FormatError
from mazeology.formats.data import write
from mazeology.formats.reading import LegendError, as_cells, read, write_legend
from tests.printing.pages import MAZE, STEPS, blocks, opened, steps, wall_lines

NORTH, EAST, SOUTH, WEST = range(4)
MOUSE = mazeology.generate(16, seed=2)


def marked(ends, *style):
    return blocks(MAZE, *style, marks=True).translate(str.maketrans("SG", ends))


def walls(maze, x, y):
    """Which of a cell's sides are walls, with the outer wall closed."""
    width, height = maze.grid.size
    outer = (y == 0, x == width - 1, y == height - 1, x == 0)
    return [int(outer[n] or not maze.sides[y * width + x] >> n & 1) for n in range(4)]


def mask(maze, x, y):
    return sum(wall << side for side, wall in enumerate(walls(maze, x, y)))


def half_blocks():
    rows = [*blocks().splitlines(), " " * 15]
    signs = {"##": "█", "# ": "▀", " #": "▄", "  ": " "}
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return "\n".join("".join(signs[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs)


TEXTS = {
    "o and star": marked("o*"),
    "Pacman": marked("P.", "%"),
    "P and K": marked("PK", "X"),
    "S and F in CSV": marked("SF", "1", "0", ","),
    "2 and 3 in CSV": marked("23", "1", "0", ","),
    "1 and 2 under a header": "11x15* o12\n" + marked("12", "*"),
    "O as floor": marked("SE", "X", "O"),
    "answers below": marked("SG") + "-" * 15 + "\nBFS: 40\nDFS: 44\nA*: 40",
    "a title with pluses": "Maze from my C++ course\n" + write(MAZE, "text").decode(),
    "booleans": str([[sign == "#" for sign in row] for row in blocks().splitlines()]),
    "lines in CSV": "\n".join(map(",".join, wall_lines(inner=1).splitlines())),
    "bars as blocks": marked("SG", "|"),
    "blank fields in lists": str([list(row) for row in marked("SG").splitlines()]),
    "half blocks": half_blocks(),
}


@pytest.mark.parametrize("name", TEXTS)
def test_read_with_no_options(name):
    assert replace(as_cells(opened(TEXTS[name]).maze), code=MAZE.code) == MAZE


def test_a_lone_goal_is_reached_from_the_first_open_tile():
    assert steps("1,1,1,1,1\n1,0,1,2,1\n1,0,0,0,1\n1,1,1,1,1") == 4


def test_a_row_of_spaces_is_a_corridor():
    assert steps("####\n####\n    \n####\n####") == 3
    assert steps("######\n######\n      \n######\n######") == 5


def test_no_right_or_bottom_wall():
    rows = marked("SG").splitlines()
    assert steps("\n".join(row[:-1].rstrip() for row in rows[:-1])) == 2 * STEPS


@pytest.mark.parametrize("wall", ["-1", "(1)", "inf"])
def test_costs_are_ignored(wall):
    found = opened("3 -1 2 3\n5 -1 5 2\n3 5 8 2\n-1 3 -1 5".replace("-1", wall))
    assert mazeology.solve(found.maze).steps == 6
    assert "costs, those are ignored" in " ".join(found.notes)


def test_a_hex_digit_for_each_cell():
    found = opened("\n".join("".join(f"{mask(MAZE, x, y):x}" for x in range(7)) for y in range(5)))
    assert found.maze.passages() == MAZE.passages()
    assert "N=1, E=2, S=4, W=8" in found.notes[0]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("order", [(0, 1, 2, 3, 4), (4, 2, 0, 1, 3)])
def test_pyamaze(separator, order):
    rows = [["  cell  ", *"EWNS"]]
    for x, y in ((x, y) for x in range(7) for y in range(5)):
        sides = [str(1 - walls(MAZE, x, y)[side]) for side in (EAST, WEST, NORTH, SOUTH)]
        rows.append([f'"({y + 1}, {x + 1})"', *sides])
    maze = opened("\n".join(separator.join(row[n] for n in order) for row in rows)).maze
    assert (maze.passages(), maze.start, maze.goals) == (MAZE.passages(), 34, (0,))


def test_micromouse():
    places = [(x, y) for x in range(16) for y in range(16)]
    listed = (" ".join(map(str, [x, y, *walls(MOUSE, x, 15 - y)])) for x, y in places)
    for data in (bytes(mask(MOUSE, x, 15 - y) for x, y in places), "\n".join(listed).encode()):
        maze = read(data).maze
        assert (maze.start, maze.goals) == (240, (119, 120, 135, 136))
        assert maze.passages() == MOUSE.passages()
    assert "--from 0,15 --to 7,7" in opened(wall_lines(maze, 3, "o", {})).notes[-1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (re.sub(" +", " ", blocks()), "Line 2: .*collapsed its spaces"),
        (wall_lines().replace("+", " "), "no posts"),
        ("2 3\n0 0\n1 2\n_|7\n*_|", "Line"),
        ("".join(f"{a} {b}\n" for a, b in MAZE.passages()), "may be no maze"),
    ],
    ids=["collapsed", "no posts", "one of a kind", "edges"],
)
def test_refusals_are_true(text, message):
    with pytest.raises(FormatError, match=message):
        opened(text)


def test_tiled_asks_which_tile_is_the_wall():
    tiles = ",".join(blocks(wall="2", floor="1").replace("\n", ""))
    layer = f'<layer name="a"><data encoding="csv">{tiles}</data></layer>'
    data = f'<map width="15" height="11" tilewidth="8">{layer}</map>'.encode()
    with pytest.raises(LegendError, match='--legend "wall=2,floor=rest"') as asked:
        read(data)
    for legend in ("wall=2", write_legend(asked.value.guess)):
        assert as_cells(read(data, legend=legend).maze) == MAZE
