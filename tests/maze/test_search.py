from dataclasses import replace
from itertools import pairwise
from math import sqrt

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeology
from mazeology import Event, solve
from mazeology.maze.generators import Recipe
from mazeology.maze.search import SEARCHES, diagonal_moves, searching
from tests.lines import square_maze
from tests.maze.graphs import graph_of
from tests.strategies import any_mazes, recipes


def eight_way_graph(maze, rule):
    """Diagonals by their definition: corner neighbours with enough exits in common."""
    straight, diagonal, needed = {"either": (10, 15, 1), "both": (1, sqrt(2), 2)}[rule]
    plain, width = graph_of(maze), maze.grid.width
    graph = nx.empty_graph(maze.grid.cells)
    graph.add_edges_from(plain.edges, weight=straight)
    for a in plain:
        for b in [a + width - 1] * (a % width > 0) + [a + width + 1] * (a % width < width - 1):
            if b in plain and len(set(plain[a]) & set(plain[b])) >= needed:
                graph.add_edge(a, b, weight=diagonal)
    return graph


def check(maze, graph, algorithm, diagonal="none"):
    solution = solve(maze, algorithm, diagonal=diagonal)
    costs = nx.single_source_dijkstra_path_length(graph, maze.start)
    best = min((costs[goal] for goal in maze.goals if goal in costs), default=None)
    assert (solution.solved or solution.gave_up) == (best is not None)
    if not solution.solved:
        assert algorithm == "wall-follower" or not solution.gave_up
        return
    assert solution.path[0] == maze.start
    assert solution.path[-1] in maze.goals
    assert nx.is_simple_path(graph, solution.path)
    assert solution.cost == pytest.approx(nx.path_weight(graph, solution.path, "weight"))
    if SEARCHES[algorithm].cheapest:
        assert solution.cost == pytest.approx(best)


def watch(maze, algorithm, **options):
    events = []
    return solve(maze, algorithm, watcher=lambda *event: events.append(event), **options), events


def cells_that(kind, events):
    return [cell for event, cell in events if event == kind]


def room(size):
    rows = [range(y * size, (y + 1) * size) for y in range(size)]
    return square_maze(size, size, *rows, *zip(*rows, strict=True))


@pytest.mark.parametrize("algorithm", SEARCHES)
@given(maze=any_mazes())
def test_routes_agree_with_networkx(algorithm, maze):
    check(maze, graph_of(maze), algorithm)


@pytest.mark.parametrize("rule", ["either", "both"])
@given(maze=any_mazes(["square"]))
def test_diagonal_moves_and_routes_agree_with_networkx(rule, maze):
    graph = eight_way_graph(maze, rule)
    for algorithm in SEARCHES:
        check(maze, graph, algorithm, rule)
    for cell in graph:
        assert {*maze.exits(cell), *diagonal_moves(maze, cell, rule).values()} == set(graph[cell])


def test_diagonals_have_headings():
    moves = {"up-right": 2, "down-right": 8, "down-left": 6, "up-left": 0}
    assert diagonal_moves(room(3), 4, "both") == moves
    assert diagonal_moves(room(3), 4, "none") == {}


@given(recipes(braids=[0]).map(Recipe.carve))
def test_every_search_finds_the_one_route_of_a_perfect_maze(maze):
    route = nx.shortest_path(graph_of(maze), maze.start, maze.goal)
    assert [solve(maze, algorithm).path for algorithm in SEARCHES] == [route] * len(SEARCHES)


@pytest.mark.parametrize("rule", ["none", "either", "both"])
def test_a_star_crosses_an_empty_room_without_looking_aside(rule):
    solution = solve(room(12), "astar", goals=[12 * 7 + 11], diagonal=rule)
    assert solution.expanded == len(solution.path)


@given(any_mazes(), st.sampled_from(["bfs", "astar"]))
def test_a_cell_joins_the_frontier_once_and_is_then_expanded_once(maze, algorithm):
    solution, events = watch(maze, algorithm)
    assert solution == solve(maze, algorithm)
    assert len(events) == len(set(events))
    expanded = cells_that(Event.EXPANDED, events)
    assert len(expanded) == solution.expanded
    order = {event: n for n, event in enumerate(events)}
    assert all(order[Event.REACHED, cell] < order[Event.EXPANDED, cell] for cell in expanded)


@given(any_mazes(), st.sampled_from(["dfs", "wall-follower"]))
def test_advancing_and_backtracking_spell_out_the_path(maze, algorithm):
    solution, events = watch(maze, algorithm)
    assert solution == solve(maze, algorithm)
    path = []
    for event, cell in events:
        if event == Event.ADVANCED:
            assert not path or cell in maze.exits(path[-1])
            path.append(cell)
        else:
            assert (event, cell) == (Event.BACKTRACKED, path.pop())
    assert path == solution.path or not solution.solved
    assert len(set(cells_that(Event.ADVANCED, events))) == solution.expanded


@given(recipes(braids=[0]).map(Recipe.carve))
def test_filling_a_perfect_maze_leaves_only_the_route(maze):
    solution, events = watch(maze, "dead-end-fill")
    filled = cells_that(Event.BACKTRACKED, events)
    assert sorted(filled + solution.path) == list(range(maze.grid.cells))


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle"])
def test_the_outer_wall_leads_to_every_cell_beside_it_whatever_the_loops(shape):
    for seed in range(4):
        maze = mazeology.generate(7, shape=shape, algorithm="kruskal", seed=seed, braid=100)
        border = [cell for cell in range(maze.grid.cells) if -1 in maze.grid.neighbours(cell)]
        for start, goal in pairwise(border[::3]):
            assert solve(maze, "wall-follower", start=start, goals=[goal]).solved


def test_the_wall_follower_tells_circling_from_no_route():
    circling = solve(room(3), "wall-follower", goals=[4])
    assert (circling.solved, circling.gave_up, circling.expanded) == (False, True, 8)
    ring = replace(square_maze(3, 3, [0, 1, 2, 5, 8, 7, 6, 3, 0]), goals=(4,))
    sealed = solve(ring, "wall-follower")
    assert (sealed.solved, sealed.gave_up, sealed.expanded) == (False, False, 8)


def test_the_wall_follower_uses_its_left_hand():
    assert solve(room(3), "wall-follower").path == [0, 1, 2, 5, 8]


@pytest.mark.parametrize(
    ("shape", "options"),
    [
        ("square", {"algorithm": "luck"}),
        ("square", {"diagonal": "always"}),
        ("square", {"start": -1}),
        ("square", {"start": (3, 0)}),
        ("square", {"goals": [3, 9]}),
        ("hex", {"diagonal": "either"}),
    ],
)
def test_bad_options_are_refused_before_any_work(shape, options):
    with pytest.raises(mazeology.OptionError):
        searching(mazeology.generate(3, shape=shape, seed=1), **options)
