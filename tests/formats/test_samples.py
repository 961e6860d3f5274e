"""Small files in the conventions of other programs, with answers from a separate search."""

from pathlib import Path

import pytest

import mazeology
from mazeology import FormatError
from mazeology.formats.reading import LegendError, read, write_legend

SAMPLES = Path(__file__).parent / "samples"
MARKED = ["pacman.lay", "p-and-k.txt", "s-and-f.csv", "s-and-t.txt", "two-and-three.csv"]
MARKED += ["stars-one-two.txt", "o-floor.txt", "caption-below.txt"]
ANSWERS = {
    **dict.fromkeys(MARKED, (14, (3, 5), (5, 1))),
    **dict.fromkeys(
        ["no-right-wall.txt", "grid.npy", "booleans.txt", "weights.txt"], (14, (1, 1), (7, 5))
    ),
    **dict.fromkeys(
        ["hex-walls.txt", "lines-in-csv.csv", "daedalus-lines.txt"], (7, (0, 0), (3, 2))
    ),
    "o-and-star.txt": (4, (3, 1), (1, 3)),
    "two-is-goal.csv": (8, (1, 1), (5, 1)),
    "open-row.txt": (5, (0, 2), (5, 2)),
    "pyamaze.csv": (7, (3, 2), (0, 0)),
    "daedalus-half-blocks.txt": (16, (1, 0), (7, 6)),
    "mouse.maz": (29, (0, 15), (7, 7)),
    "mouse.num": (7, (0, 2), (3, 0)),
}


def sample(name, legend=None):
    return read((SAMPLES / name).read_bytes(), legend=legend)


def answer(maze):
    found, width = mazeology.solve(maze), maze.grid.size[0]
    return found.steps, *(divmod(found.path[end], width)[::-1] for end in (0, -1))


@pytest.mark.parametrize("name", ANSWERS)
def test_read_with_no_options(name):
    assert answer(sample(name).maze) == ANSWERS[name]


@pytest.mark.parametrize("separator", ";\t")
def test_pyamaze_from_a_spreadsheet(separator):
    text = (SAMPLES / "pyamaze.csv").read_text().lower().replace(",", separator)
    assert read(text.replace(f"{separator} ", ", ").encode()).maze == sample("pyamaze.csv").maze


def test_a_title_does_not_choose_the_reader():
    assert sample("title-with-plus.txt").maze == read(b"square.5x4.backtracker.1").maze


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("o-and-star.txt", "The one “o” is taken as the start."),
        ("weights.txt", "costs, those are ignored"),
        ("mouse-unmarked.txt", "--from 0,15 --to 7,7"),
        ("hex-walls.txt", "N=1, E=2, S=4, W=8"),
    ],
)
def test_decisions_are_told(name, note):
    assert note in " ".join(sample(name).notes)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("collapsed.txt", "Line 2: .*collapsed its spaces"),
        ("no-posts.txt", "no posts"),
        ("no-posts-2.txt", "no posts"),
        ("sevens.txt", "has no meaning"),
        ("edges.txt", "Line 14: this row has"),
    ],
)
def test_refusals_are_true(name, message):
    with pytest.raises(FormatError, match=message):
        sample(name)


def test_tiled_asks_which_tile_is_the_wall():
    with pytest.raises(LegendError, match='--legend "wall=2,floor=rest"') as asked:
        sample("tiled.tmx")
    for legend in ("wall=2", write_legend(asked.value.guess)):
        assert answer(sample("tiled.tmx", legend).maze) == (14, (1, 1), (7, 5))
