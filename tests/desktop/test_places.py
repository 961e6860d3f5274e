import pytest

import mazeology
from mazeology.desktop.places import between, place_of, read_place


@pytest.mark.parametrize(
    ("shape", "size", "place", "cell"),
    [("hex", (5, 3), "4, 1", 9), ("cube", (4, 3, 2), "1,2,1", 21), ("circle", 5, "2,3", 10)],
)
def test_every_cell_has_a_place_that_leads_back_to_it(shape, size, place, cell):
    maze = mazeology.generate(size, shape=shape, seed=1)
    assert read_place(maze, place) == cell
    cells = list(range(maze.grid.cells))
    assert [read_place(maze, place_of(maze.grid, cell)) for cell in cells] == cells


@pytest.mark.parametrize(
    ("shape", "place"),
    [
        ("square", "-1,0"),
        ("square", "1.5,0"),
        ("cube", "1,1"),
        ("circle", "3,0"),
        ("circle", "1,6"),
    ],
)
def test_a_place_that_is_not_there_is_refused(shape, place):
    with pytest.raises(mazeology.OptionError):
        read_place(mazeology.generate(3, shape=shape, seed=1), place)


def test_a_maze_with_other_ends_loses_its_code():
    maze = mazeology.generate(3, seed=1)
    assert between(maze, "0,0", None).code == maze.code
    assert between(maze, None, "1,1").code is None
