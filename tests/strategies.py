"""Hypothesis strategies that several test files share."""

from random import Random

from hypothesis import strategies as st

import mazeology
from mazeology.maze.generators import Recipe, generators_for
from mazeology.maze.model import Maze
from mazeology.maze.shapes import SHAPES

seeds = st.integers(0, 2**64 - 1)


def square_mazes(least=1, most=12):
    sides = st.integers(least, most)
    return st.builds(mazeology.generate, st.tuples(sides, sides), seed=seeds)


def grids(shape):
    kind = SHAPES[shape]
    lengths = st.integers(1, {1: 7, 2: 9, 3: 4}[kind.dimensions])
    return st.builds(kind, *[lengths] * kind.dimensions)


@st.composite
def recipes(draw, shapes=tuple(SHAPES), braids=(0, 30, 100)):
    shape = draw(st.sampled_from(shapes))
    algorithm = draw(st.sampled_from(generators_for(shape)))
    return Recipe(draw(grids(shape)), algorithm, draw(seeds), draw(st.sampled_from(braids)))


@st.composite
def wild_mazes(draw, shapes=tuple(SHAPES)):
    """Mazes as files hold them: with rooms, blocked tiles, sealed parts, gaps and many goals."""
    grid = draw(grids(draw(st.sampled_from(shapes))))
    chance = Random(draw(seeds))
    tiles, openness = draw(st.sampled_from([(0.75, 1), (1, 0.5), (1, 0.7), (1, 1)]))
    free = [chance.random() < tiles for _ in range(grid.cells)]
    sides = bytearray(grid.cells)
    for cell in range(grid.cells):
        for side, other in enumerate(grid.neighbours(cell)):
            if other < cell and free[cell] and free[other] and chance.random() < openness:
                sides[cell] |= 1 << side
                if other >= 0:
                    sides[other] |= 1 << grid.side_towards(other, cell)
    start, *goals = chance.choices(range(grid.cells), k=draw(st.sampled_from([2, 2, 4, 30])))
    return Maze(grid, bytes(sides), start, tuple(goals))


def any_mazes(shapes=tuple(SHAPES)):
    return recipes(shapes).map(Recipe.carve) | wild_mazes(shapes)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner),
    max_leaves=6,
)
