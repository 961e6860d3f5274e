from random import Random

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeology
from mazeology.maze.generators.backtracker import backtracker, square_backtracker
from mazeology.maze.shapes.square import SquareGrid
from tests.strategies import seeds, square_mazes


@given(square_mazes())
def test_it_carves_a_spanning_tree_and_bfs_finds_its_one_route(maze):
    graph = nx.empty_graph(maze.grid.cells)
    graph.add_edges_from(maze.passages())
    assert nx.is_tree(graph)
    assert mazeology.solve(maze).path == nx.shortest_path(graph, 0, maze.grid.cells - 1)


@given(st.integers(1, 20), st.integers(1, 20), seeds)
def test_the_square_fast_path_makes_the_same_maze(width, height, seed):
    grid = SquareGrid(width, height)
    assert square_backtracker(grid, Random(seed).random) == backtracker(grid, Random(seed).random)


@pytest.mark.parametrize(
    "options",
    [
        {"size": (0, 3)},
        {"size": (2.5, 3)},
        {"size": "12"},
        {"size": (6000, 6000)},
        {"size": 3, "seed": -1},
        {"size": 3, "seed": 2**64},
        {"size": 3, "shape": "star"},
        {"size": 3, "algorithm": "luck"},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(mazeology.OptionError):
        mazeology.generate(**options)
