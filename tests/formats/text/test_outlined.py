from random import Random
from textwrap import indent

import pytest

import mazeology
from mazeology import FormatError, dumps, generate, loads, solve
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.shapes.subgrid import SubGrid

in_both = pytest.mark.parametrize("kind", ["text", "unicode"])
OUTLINED = [{"outline": "pumpkin", "size": 18}, {"outline": "star", "size": 15}, {"text": "Él"}]


def test_nothing_is_drawn_outside_and_the_outline_is_heavier():
    maze = generate(SubGrid(SquareGrid(3, 2), [1, 2, 3, 4, 5]), seed=1, ends=(0, 2))
    assert dumps(maze, "text").decode().splitlines() == [
        "   +  +==+",
        "   #S    #",
        "+==+--+  +",
        " G       #",
        "+==+==+==+",
    ]
    assert str(maze) + "\n" == dumps(maze, "text").decode()


@in_both
@pytest.mark.parametrize("options", OUTLINED)
@pytest.mark.parametrize(("ends", "braid"), [("corners", 0), ("farthest", 100), ("centre", 30)])
def test_an_outline_is_read_back_with_or_without_its_route(kind, options, ends, braid):
    maze = generate(**options, seed=3, ends=ends, braid=braid)
    for route in (None, solve(maze)):
        assert loads(dumps(maze, kind, route=route)) == maze


@in_both
def test_a_gap_into_a_notch_is_not_taken_for_a_passage(kind):
    grid = SubGrid(SquareGrid(3, 2), [0, 2, 3, 4, 5])
    # Both prongs are open towards the cell that was left out between them.
    maze = mazeology.Maze(grid, bytes([6, 12, 3, 10, 9]), 0, (1,))
    assert loads(dumps(maze, kind)) == maze


@in_both
def test_it_may_be_pasted_with_a_title_an_indent_and_a_fence(kind):
    maze = generate(12, outline="heart", seed=3)
    text = indent(dumps(maze, kind).decode().lower(), "  ")
    assert loads(f"For Ann\n```\n{text}```\nGood luck!".replace("\n", "\r\n")) == maze


@in_both
@pytest.mark.parametrize("options", OUTLINED)
def test_a_lost_line_or_character_is_refused(kind, options):
    maze, random = generate(**options, seed=5), Random(1)
    lines = dumps(maze, kind).decode().splitlines()
    for _ in range(12):
        y = random.randrange(len(lines))
        x = random.randrange(len(lines[y]) - 3)
        for middle in [], [lines[y][:x] + lines[y][x + 1 :]]:
            with pytest.raises(FormatError):
                loads("\n".join([*lines[:y], *middle, *lines[y + 1 :]]))


@in_both
def test_an_outline_that_fills_its_rectangle_is_read_back(kind):
    maze = generate(SubGrid(SquareGrid(4, 3), range(12)), seed=1)
    assert loads(dumps(maze, kind)).sides == maze.sides


def test_a_rectangle_with_a_heavy_border_is_no_outline():
    maze = loads("┏━━━┯━━━┓\n┃ S │ G ┃\n┃   ╵   ┃\n┃       ┃\n┗━━━━━━━┛")
    assert (maze.grid, solve(maze).steps) == (SquareGrid(2, 2), 3)
