import copy
import pickle
from dataclasses import replace
from statistics import median

import networkx as nx
import pytest
from hypothesis import given

import mazeology
from mazeology import Statistics
from mazeology.maze.difficulty import difficulty
from tests.lines import square_maze
from tests.maze.graphs import graph_of
from tests.strategies import any_mazes


def fork(depth, **ends):
    """A route along the top row, and a branch that leaves its first cell downwards."""
    maze = square_maze(8, 9, range(8), range(0, 8 * depth + 1, 8))
    return replace(maze, **{"start": 0, "goals": (7,)} | ends)


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle", "cube"])
@pytest.mark.parametrize("algorithm", ["backtracker", "kruskal"])
def test_decisions_in_a_perfect_maze_agree_with_networkx(shape, algorithm):
    size = {"circle": 9, "cube": 6}.get(shape, 16)
    maze = mazeology.generate(size, shape=shape, algorithm=algorithm, seed=3)
    graph = graph_of(maze)
    route = nx.shortest_path(graph, maze.start, maze.goal)
    graph.remove_edges_from(nx.utils.pairwise(route))
    depths = [max(nx.shortest_path_length(graph, cell).values()) for cell in route[:-1]]
    assert difficulty(maze)[:2] == (len(route), sum(depth > 5 for depth in depths))


def test_easy_backtracker_mazes_have_few_decisions():
    found = [difficulty(mazeology.generate(15, seed=seed)).decisions for seed in range(300)]
    assert (min(found), median(found), max(found)) == (0, 2, 6)


def test_a_short_dead_end_is_seen_and_a_long_one_is_walked_until_its_end_is():
    assert difficulty(fork(5)) == (8, 0, 0)
    assert difficulty(fork(6)) == (8, 1, 0.25 * 2 * 1)
    assert difficulty(fork(8)) == (8, 1, 0.25 * 2 * 3)


def test_a_branch_that_heads_for_the_goal_wastes_more():
    maze = square_maze(9, 3, [18, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 17, 26], range(18, 26))
    assert difficulty(replace(maze, start=18, goals=(26,))) == (13, 1, 0.75 * 2 * 2)


def test_a_branch_is_not_wrong_if_it_lies_past_the_goal_or_leads_to_another():
    assert difficulty(fork(8, start=7, goals=(0,))) == (8, 0, 0)
    assert difficulty(fork(8, goals=(64, 7))) == (8, 0, 0)


def test_an_empty_room_has_no_decisions():
    rows = [range(20 * y, 20 * y + 20) for y in range(20)]
    room = square_maze(20, 20, *rows, *(range(x, 400, 20) for x in range(20)))
    assert difficulty(room) == (39, 0, 0)


@given(any_mazes())
def test_statistics_carry_the_difficulty(maze):
    found, grade = mazeology.statistics(maze), difficulty(maze)
    if found.solution_length is None:
        assert grade is found.decisions is found.wasted_steps is None
    else:
        assert grade == (found.solution_length + 1, found.decisions, found.wasted_steps)
        assert (found.decisions == 0) == (found.wasted_steps == 0)


def test_statistics_are_still_a_tuple_of_five():
    found = mazeology.statistics(fork(8))
    assert found == Statistics(*found) == Statistics(**found._asdict()) == (7, 2, 0, 0, 15)
    assert Statistics._make(found).decisions is None
    for same in copy.copy(found), pickle.loads(pickle.dumps(found)), found._replace(loops=0):
        assert (same, same.decisions, same.wasted_steps) == (found, 1, 1.5)
    assert repr(found).endswith("longest_path=15, decisions=1, wasted_steps=1.5)")
