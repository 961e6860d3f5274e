import pytest

from mazeology import OptionError
from mazeology.formats.reading import as_cells
from tests.printing.pages import MAZE, blocks, opened


@pytest.mark.parametrize(
    ("text", "start", "goals", "note"),
    [
        ("#####\n#....\n....#\n#####", 10, (9,), "the two gaps"),
        ("#...###\n#.....#\n#.....#\n####.##", 2, (25,), "the two gaps"),
        ("####\n#..#\n#..#\n####", 5, (10,), "no gaps in the border, so opposite corners"),
        ("#.#.#\n#...#\n##.##", 1, (12,), "3 gaps"),
        (".##\n...\n##.", 0, (8,), "opposite corners"),
        ("#####\n#S...\n#####", 6, (9,), "No goal is marked, so the gap in the border at 4,1"),
        ("#####\n#G..#\n#####", 8, (6,), "No start is marked, so the farthest corner at 3,1"),
        ("+--+--+\n|     |\n+--+--+", 0, (1,), "opposite corners are used: 0,0 and 1,0"),
        ("+--+  +\n|     |\n+  +--+", 1, (0,), "the two gaps"),
    ],
)
def test_ends_that_are_not_marked(text, start, goals, note):
    file = opened(text)
    assert (file.maze.start, file.maze.goals) == (start, goals)
    assert note in file.notes[0]


def test_cells_despite_a_doubled_last_row_and_column():
    rows = [line + line[-1] for line in blocks().splitlines()]
    assert as_cells(opened("\n".join([*rows, rows[-1]])).maze) == MAZE


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("####\n#..#\n####", "4×3 tiles"),
        ("#####\n#...#\n#..##\n#...#\n#####", "tile 2,2 is open"),
        ("#####\n#..##\n#####", "tile 3,1 is blocked"),
    ],
)
def test_tile_maps_that_are_not_cells(text, reason):
    with pytest.raises(OptionError, match=reason):
        as_cells(opened(text).maze)
