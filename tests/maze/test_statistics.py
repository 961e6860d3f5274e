import networkx as nx
import pytest
from hypothesis import given, settings

import mazeology
from mazeology.maze.statistics import distances
from mazeology.maze.work import finish
from tests.lines import square_maze
from tests.maze.graphs import graph_of
from tests.strategies import any_mazes


@settings(max_examples=120)
@given(any_mazes())
def test_statistics_agree_with_networkx(maze):
    graph, found = graph_of(maze), mazeology.statistics(maze)
    lengths = dict(nx.all_pairs_shortest_path_length(graph))
    to_goals = [steps for cell, steps in lengths[maze.start].items() if cell in maze.goals]
    assert found.solution_length == min(to_goals, default=None)
    assert found.dead_ends == sum(degree == 1 for _, degree in graph.degree)
    assert found.junctions == sum(degree > 2 for _, degree in graph.degree)
    assert found.loops == len(nx.cycle_basis(graph))
    diameter = max(max(row.values()) for row in lengths.values())
    assert found.longest_is_exact == nx.is_forest(graph)
    assert (diameter if found.longest_is_exact else diameter / 2) <= found.longest_path <= diameter


def test_the_longest_path_may_lie_where_the_start_cannot_reach():
    maze = square_maze(4, 2, [0, 1], [4, 5, 6, 7, 3])
    assert mazeology.statistics(maze) == (None, 4, 0, 0, 4)


@given(any_mazes())
def test_distances_agree_with_networkx(maze):
    graph = graph_of(maze)
    for asked, source in (None, maze.start), (maze.goal, maze.goal):
        known = nx.single_source_shortest_path_length(graph, source)
        assert list(finish(distances(maze, asked))) == [known.get(cell, -1) for cell in graph]


def test_distances_from_no_cell_are_refused():
    with pytest.raises(mazeology.OptionError):
        finish(distances(square_maze(2, 2), -1))
