from dataclasses import replace

import pytest

import mazeology
from mazeology import FormatError
from mazeology.formats.data import write
from mazeology.formats.reading import as_cells, read
from tests.lines import square_maze
from tests.printing.pages import MAZE, blocks, opened, steps, wall_lines

TEXTS = {
    "blocks": blocks(),
    "marked": blocks(marks=True, route="*"),
    "dots": blocks(floor="."),
    "spaced": blocks(floor=".", between=" "),
    "wide": blocks(wall="██", floor="  "),
    "digits": blocks(wall="1", floor="0", between=","),
    "lines": wall_lines(),
}


def prefixed(prefix, text):
    return "".join(prefix + line + "\n" for line in text.splitlines())


@pytest.mark.parametrize("kind", TEXTS)
@pytest.mark.parametrize("prefix", ["# ", "    #   ", "## ", "% ", "-- ", "; "])
def test_a_comment_sign_is_no_column_of_tiles(prefix, kind):
    text = TEXTS[kind]
    assert opened(prefixed(prefix, "The maze:\n" + text)).maze == opened(text).maze


@pytest.mark.parametrize("kind", TEXTS)
def test_a_block_comment(kind):
    text = TEXTS[kind]
    assert opened(f"/*\n{prefixed(' * ', text)} */").maze == opened(text).maze


def test_a_sign_that_may_be_a_wall_beside_a_corridor():
    with pytest.raises(FormatError, match="Line 1: the “#” that begins every row"):
        opened("# #####\n# S   #\n# ### #\n#    G#\n# #####")
    assert steps("#.#####\n#.S...#\n#.###.#\n#....G#\n#.#####") == 5


def test_our_own_corridor_from_top_to_bottom_is_no_comment():
    comb = square_maze(2, 2, [1, 0, 2, 3])
    sides = bytes([comb.sides[0] | 1, comb.sides[1], comb.sides[2] | 4, comb.sides[3]])
    maze = replace(comb, sides=sides, start=1, goals=(3,))
    assert as_cells(read(write(maze, "blocks")).maze) == maze


def test_a_left_wall_among_spaced_tiles_stays():
    maze = opened(blocks(between=" ")).maze
    assert (as_cells(maze), mazeology.solve(maze).solved) == (MAZE, True)
