from array import array
from collections import Counter

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mazeology
from mazeology.maze.generators import GENERATORS, Recipe, generators_for
from mazeology.maze.generators.aldous_broder import any_walk, square_walk
from mazeology.maze.generators.backtracker import any_backtracker, square_backtracker
from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.grid import OUTSIDE
from mazeology.maze.shapes import SHAPES
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.work import finish
from tests.maze.graphs import count_dead_ends, graph_of
from tests.strategies import grids, recipes, seeds

PAIRS = [(shape, name) for shape in SHAPES for name in generators_for(shape)]


def assert_perfect(maze):
    assert nx.is_tree(graph_of(maze))
    open_sides = sum(sides.bit_count() for sides in maze.sides)
    gaps = sum(side is not None for _, side in maze.grid.gates())
    assert open_sides == 2 * (maze.grid.cells - 1) + gaps


@pytest.mark.parametrize(("shape", "algorithm"), PAIRS)
@settings(max_examples=12)
@given(data=st.data())
def test_every_maze_is_a_spanning_tree(shape, algorithm, data):
    assert_perfect(Recipe(data.draw(grids(shape)), algorithm, data.draw(seeds)).carve())


@pytest.mark.parametrize(("shape", "algorithm"), PAIRS)
def test_single_cells_and_single_files_are_mazes_too(shape, algorithm):
    count = SHAPES[shape].dimensions
    for size in [1] * count, [1] * (count - 1) + [6], [6] + [1] * (count - 1):
        assert_perfect(mazeology.generate(size, shape=shape, algorithm=algorithm, seed=1))


@pytest.mark.parametrize(
    ("algorithm", "uniform"), [("wilson", True), ("aldous-broder", True), ("kruskal", False)]
)
def test_the_random_walks_are_uniform_and_the_nearest_rival_is_not(algorithm, uniform):
    grid, trees, each = SquareGrid(3, 3), 192, 30
    counts = Counter(Recipe(grid, algorithm, seed).carve().sides for seed in range(trees * each))
    assert len(counts) == trees
    chi_square = sum((count - each) ** 2 / each for count in counts.values())
    # With 191 degrees of freedom, chance exceeds 257 once in a thousand times.
    assert (chi_square < 257) == uniform


@pytest.mark.parametrize(
    ("algorithm", "percent"),
    {
        "backtracker": 10,
        "hunt-and-kill": 10,
        "decoy": 22,
        "binary-tree": 25,
        "sidewinder": 28,
        "eller": 29,
        "wilson": 29.5,
        "aldous-broder": 29.5,
        "kruskal": 30.5,
        "prim": 35.5,
    }.items(),
)
def test_the_share_of_dead_ends_is_the_known_one(algorithm, percent):
    maze = mazeology.generate(120, algorithm=algorithm, seed=1)
    assert 100 * count_dead_ends(maze) / maze.grid.cells == pytest.approx(percent, abs=1)


@pytest.mark.parametrize(
    "both", [(square_backtracker, any_backtracker), (square_walk, any_walk)], ids=["back", "walk"]
)
@given(grid=grids("square"), seed=seeds)
def test_a_square_fast_path_does_just_what_the_general_one_does(both, grid, seed):
    outcomes = []
    for generator in both:
        builder = MazeBuilder(grid, seed, array("I"))
        finish(generator(builder))
        outcomes.append((builder.sides, builder.log, builder.random()))
    assert outcomes[0] == outcomes[1]


@settings(max_examples=150)
@given(recipes())
def test_replaying_the_log_gives_the_maze(recipe):
    grid, log = recipe.grid, array("I")
    maze = finish(recipe.carving(log))
    assert maze == recipe.carve()
    passages = set()
    if GENERATORS[recipe.algorithm].starts_open:
        passages = {(a, b) for a in range(grid.cells) for b in grid.neighbours(a) if a < b}
    for here, there in zip(log[::2], log[1::2], strict=True):
        (a, side), (b, back) = divmod(here, 8), divmod(there, 8)
        assert (grid.neighbours(a)[side], grid.neighbours(b)[back]) == (b, a)
        passages ^= {(min(a, b), max(a, b))}
    assert passages == set(maze.passages())


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("percent", [1, 25, 50, 90])
def test_braiding_removes_its_percentage_of_dead_ends(shape, percent):
    size = 7 if shape == "cube" else 15
    perfect, braided = (
        mazeology.generate(size, shape=shape, algorithm="prim", seed=3, braid=braid)
        for braid in (0, percent)
    )
    before = count_dead_ends(perfect)
    assert abs(before - count_dead_ends(braided) - before * percent / 100) <= 0.5
    assert set(perfect.passages()) < set(braided.passages())


@given(recipes(braids=[100]))
def test_full_braiding_leaves_only_dead_ends_that_have_one_neighbour(recipe):
    maze = recipe.carve()
    for cell in range(maze.grid.cells):
        around = [n for n in maze.grid.neighbours(cell) if n != OUTSIDE]
        assert len(maze.exits(cell)) >= min(2, len(around))


def test_a_pair_that_does_not_exist_lists_those_that_do():
    with pytest.raises(mazeology.OptionError, match=r"“eller” for hex .* aldous-broder, decoy\.$"):
        mazeology.generate(4, shape="hex", algorithm="eller")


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
        {"size": 3, "braid": -1},
        {"size": 3, "braid": 101},
        {"size": 3, "braid": 0.5},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(mazeology.OptionError):
        mazeology.generate(**options)
