"""All long work pauses often, and its progress only rises."""

import pytest

import mazeology
from mazeology.maze.generators import GENERATORS, make_recipe
from mazeology.maze.search import SEARCHES, searching
from mazeology.maze.statistics import distances, measuring
from mazeology.maze.work import finish, stage
from tests.lines import square_maze


def assert_steady(work):
    shares = list(work)
    assert len(shares) >= 3
    assert shares == sorted(shares)
    assert 0 <= shares[0] < 0.5 < shares[-1] <= 1


@pytest.fixture(scope="module")
def maze():
    return mazeology.generate(100, algorithm="prim", seed=1, braid=10)


def test_a_stage_rescales_progress_and_passes_on_the_result():
    def work():
        yield from (0, 0.5, 1)
        return "done"

    assert list(stage(work(), 0.5, 1)) == [0.5, 0.75, 1]
    assert finish(stage(work(), 0.5, 1)) == "done"


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_carving(algorithm):
    assert_steady(make_recipe("square", 90, algorithm, 1, braid=50).carving())


@pytest.mark.parametrize("algorithm", SEARCHES)
@pytest.mark.parametrize("diagonal", ["none", "either"])
def test_searching(maze, algorithm, diagonal):
    assert_steady(searching(maze, algorithm, goals=[], diagonal=diagonal))


def test_measuring(maze):
    assert_steady(distances(maze))
    assert_steady(measuring(maze))


def test_measuring_thousands_of_small_regions():
    assert_steady(measuring(square_maze(100, 100, *[(n, n + 1) for n in range(0, 10_000, 2)])))
