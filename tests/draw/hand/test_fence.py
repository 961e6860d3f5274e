from cmath import phase
from itertools import pairwise
from math import degrees

import pytest

from mazeology import generate, solve
from mazeology.draw.hand import trace_route
from mazeology.draw.hand.corridor import corridor, scales
from mazeology.draw.hand.fence import Fence
from mazeology.maze.shapes import make_grid

# Right, and then sharply back down to the left, round the end of a wall.
GRID, ROUTE = make_grid("hex", 3), [0, 1, 3]
LEGS = corridor(GRID, ROUTE)
A, B, C = (complex(*GRID.centre(cell)) for cell in ROUTE)
IN, OUT = (A + B) / 2, (B + C) / 2


@pytest.mark.parametrize(
    ("curve", "clear"),
    [
        ((IN, B, OUT), True),
        ((IN, B + 2, OUT), False),
        ((A, (A + C) / 2, C), False),
        ((IN + 9, B + 9, OUT + 9), False),
    ],
    ids=["door to door", "into the far wall", "through the near wall", "outside altogether"],
)
def test_what_clears_the_fence(curve, clear):
    assert Fence(GRID, ROUTE).clears(curve, *LEGS) == clear


def test_offsets_are_scaled_to_the_doors():
    assert scales(LEGS) == pytest.approx([3**-0.5] * 3)
    assert scales(corridor(make_grid("square", 3), [0, 1, 4])) == [1, 1, 1]


@pytest.mark.parametrize("shape", ["hex", "triangle", "circle"])
def test_narrow_doors_do_not_make_the_line_angular(shape):
    maze = generate(9, shape=shape, seed=7)
    points = [complex(*point) for point in trace_route(maze, solve(maze).path, 42).points(0.05)]
    steps = [b - a for a, b in pairwise(points)]
    assert max(abs(degrees(phase(b / a))) for a, b in pairwise(steps)) < 45
