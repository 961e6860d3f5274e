from dataclasses import replace
from statistics import mean, median

import networkx as nx
import pytest

import mazeology
from mazeology.maze.difficulty import difficulty
from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.generators.decoy import decoy
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.work import finish
from tests.maze.graphs import graph_of


def decoys(size, count):
    return [mazeology.generate(size, algorithm="decoy", seed=5000 + n) for n in range(count)]


@pytest.mark.parametrize(("size", "decisions", "route"), [(15, 9, 45), (25, 18, 90), (40, 35, 160)])
def test_there_are_many_decisions_on_a_long_route(size, decisions, route):
    found = [difficulty(maze) for maze in decoys(size, 11)]
    assert median(each.decisions for each in found) >= decisions
    assert min(each.route_cells for each in found) >= route


def test_it_is_as_hard_from_the_goal_and_forks_as_often_off_the_route():
    mazes, forks = decoys(25, 40), ([], [])
    there = mean(difficulty(maze).wasted_steps for maze in mazes)
    turned = [replace(maze, start=maze.goal, goals=(maze.start,)) for maze in mazes]
    assert mean(difficulty(maze).wasted_steps for maze in turned) == pytest.approx(there, rel=0.15)
    for maze in mazes:
        route = set(mazeology.solve(maze).path)
        for cell, sides in enumerate(maze.sides):
            if sides.bit_count() > 1:
                forks[cell in route].append(sides.bit_count() > 2)
    assert mean(forks[False]) == pytest.approx(mean(forks[True]), abs=0.05)


@pytest.mark.parametrize("ends", [(312, 12), (100, 101), (7, 7)])
def test_the_route_is_laid_between_any_ends(ends):
    builder = MazeBuilder(SquareGrid(25, 25), 1, ends=ends)
    finish(decoy(builder))
    maze = mazeology.Maze(builder.grid, bytes(builder.sides), ends[0], ends[1:])
    assert nx.is_tree(graph_of(maze))
    assert ends[0] == ends[1] or difficulty(maze).decisions >= 15
