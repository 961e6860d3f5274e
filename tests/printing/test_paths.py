from math import dist

from hypothesis import given

from mazeology.printing.paths import joined, wall_path
from tests.lines import square_maze
from tests.strategies import square_mazes


def test_walls_that_continue_each_other_are_one_line():
    path = wall_path(square_maze(3, 1, [0, 1, 2]).walls())
    assert sorted(path.split("M")[1:]) == ["0 0L0 1", "0 0L3 0", "0 1L3 1", "3 0L3 1"]


@given(square_mazes())
def test_joining_keeps_every_wall_once(maze):
    width, height = maze.grid.size
    length = sum(dist(wall.start, wall.end) for wall in joined(maze.walls(gaps=False)))
    assert length == (width + 1) * (height + 1)
