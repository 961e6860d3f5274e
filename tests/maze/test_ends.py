import json
from dataclasses import replace

import networkx as nx
import pytest

import mazeology
from mazeology import OptionError, generate
from mazeology.maze.generators import make_recipe
from mazeology.maze.grid import OUTSIDE
from tests.desktop.shell import shell
from tests.maze.graphs import graph_of
from tests.maze.outlined import checked_holes, gaps_of, outside_and_holes

on_every_shape = pytest.mark.parametrize(
    ("shape", "size"), [("square", 7), ("hex", 7), ("triangle", 7), ("circle", 5), ("cube", 4)]
)


@on_every_shape
@pytest.mark.parametrize("braid", [0, 60, 100])
def test_no_two_cells_of_the_border_are_farther_apart_than_the_farthest(shape, size, braid):
    for seed in range(4):
        maze = generate(size, shape=shape, seed=seed, braid=braid, ends="farthest")
        border = [cell for cell in range(maze.grid.cells) if maze.grid.outer_sides(cell)]
        steps = dict(nx.shortest_path_length(graph_of(maze)))
        assert steps[maze.start][maze.goal] == max(steps[a][b] for a in border for b in border)
        gaps = [] if shape == "cube" else [maze.start, maze.goal]
        assert [cell for cell, _ in gaps_of(maze)] == gaps


@on_every_shape
@pytest.mark.parametrize("ends", ["centre", "farthest", (11, 2)])
def test_ends_are_in_the_code_and_leave_the_passages_alone(shape, size, ends):
    maze = generate(size, shape=shape, seed=7, ends=ends)
    assert maze.passages() == generate(size, shape=shape, seed=7).passages()
    assert mazeology.loads(maze.code) == maze
    for kind in ("json", "binary"):
        assert mazeology.loads(mazeology.dumps(maze, kind)).code == maze.code


@pytest.mark.parametrize(
    ("shape", "place"),
    [("square", (3, 3)), ("hex", (3, 3)), ("triangle", (3, 3)), ("circle", (0, 0))],
)
def test_the_centre_has_no_gap(shape, place):
    maze = generate(7, shape=shape, ends="center")
    assert (maze.place(maze.goal), [cell for cell, _ in gaps_of(maze)]) == (place, [maze.start])


def test_an_end_on_the_border_has_a_gap_and_one_inside_has_none():
    maze = generate((9, 5), seed=7, ends=((8, 2), (4, 2)))
    assert (maze.code, gaps_of(maze)) == ("square.9x5.backtracker.7.26to22", [(26, 1)])


def test_no_gap_opens_into_a_hole():
    for seed in range(8):
        assert checked_holes(generate(20, outline="pumpkin", seed=seed, ends="farthest")) == 3
    grid = generate(20, outline="pumpkin").grid
    hole = outside_and_holes(grid)[1][0]
    beside = max(grid.from_whole(cell) for cell in grid.whole.neighbours(min(hole)))
    assert [cell for cell, _ in gaps_of(generate(grid, ends=(0, beside)))] == [0]
    assert OUTSIDE not in grid.neighbours(generate(grid, ends="centre").goal)


def test_a_generator_is_told_the_ends():
    ours, usual = (generate(12, algorithm="decoy", seed=7, ends=e) for e in ((5, 80), "corners"))
    assert ours.passages() != usual.passages()


@pytest.mark.parametrize("ends", ["centre", "farthest"])
@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle", "cube"])
def test_the_smallest_mazes_take_named_ends(shape, ends):
    for size in (1, 2):
        assert len(mazeology.solve(generate(size, shape=shape, ends=ends)).path) >= size


@pytest.mark.parametrize(
    ("ends", "cause"),
    [
        ("middle", "Choose from: corners, centre, farthest"),
        (7, "two cells"),
        ((1, 2, 3), "two cells"),
        ((4, 4), "same cell"),
        ((0, 25), "no cell"),
        (((0, 0), (5, 0)), "outside the maze"),
    ],
)
def test_bad_ends_are_refused_before_carving(ends, cause):
    with pytest.raises(OptionError, match=cause):
        make_recipe("square", 5, "prim", 7, ends=ends)


@on_every_shape
@pytest.mark.parametrize("ends", ["corners", "centre", "farthest", (11, 2)])
def test_a_copy_or_a_file_whose_ends_were_moved_loses_its_code(shape, size, ends):
    maze = generate(size, shape=shape, seed=7, ends=ends)
    fields = json.loads(mazeology.dumps(maze, "json"))
    assert mazeology.loads(json.dumps(fields)).code == replace(maze).code == maze.code
    other = min({1, 3, 4} - {maze.start, maze.goal})
    for start, goal in (other, maze.goal), (maze.start, other), (maze.goal, maze.start):
        assert replace(maze, start=start, goals=(goal,)).code is None
        assert mazeology.loads(json.dumps(fields | {"start": start, "goal": goal})).code is None


def test_the_command_line_takes_ends_by_name_and_by_place():
    def code(flags):
        return json.loads(shell(f"generate --size 9 --seed 7 -f json {flags}").out)["code"]

    assert code("--ends centre").endswith(".7.centre")
    assert code("--from 8,0 --to 0,8").endswith(".7.8to72")
    assert code("--to 4,4").endswith(".7.0to40")
    assert "not both" in shell("generate --ends centre --to 1,1").err
