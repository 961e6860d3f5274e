"""The line never touches a wall, measured on the SVG text with geometry of the tests' own."""

import re
from cmath import phase, rect
from collections import defaultdict
from itertools import pairwise, product
from math import floor, hypot
from random import Random

import pytest

from mazeology import generate, solve
from mazeology.draw.hand import LINE_WIDTH, WALL_WIDTH, curve, trace_route, waypoints


def xy(z):
    return z.real, z.imag


def segments(wall, hub):
    start, end = complex(*wall.start), complex(*wall.end)
    if not wall.radius:
        return [(start, end)]
    sweep = phase((end - hub) / (start - hub))
    return pairwise(hub + (start - hub) * rect(1, sweep * n / 8) for n in range(9))


def gap_to_ink(point, start, end):
    """How far a point is from the rectangle that a square-capped stroke paints."""
    length = abs(end - start)
    local = (point - (start + end) / 2) * (end - start).conjugate() / length
    along, across = abs(local.real) - (length + WALL_WIDTH) / 2, abs(local.imag) - WALL_WIDTH / 2
    return hypot(max(along, 0), max(across, 0))


def line_points(svg):
    numbers = [float(text) for text in re.findall(r"-?[\d.]+", svg)]
    points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    for a, b, c in zip(points[::2], points[1::2], points[2::2], strict=False):
        for t in (n / 24 for n in range(25)):
            yield (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t**2 * c


def least_gap(maze, seed):
    """The narrowest strip of paper between the line and a wall."""
    near, hub = defaultdict(list), complex(*maze.grid.extent) / 2
    for a, b in (segment for wall in maze.walls(gaps=False) for segment in segments(wall, hub)):
        spans = (sorted(pair) for pair in zip(xy(a), xy(b), strict=True))
        for square in product(*(range(floor(lo - 0.3), floor(hi + 0.3) + 1) for lo, hi in spans)):
            near[square].append((a, b))
    points = line_points(trace_route(maze, solve(maze).path, seed).svg_path())
    gaps = (gap_to_ink(p, a, b) for p in points for a, b in near[floor(p.real), floor(p.imag)])
    return min(gaps) - LINE_WIDTH / 2


def square(seed):
    random = Random(seed)
    return generate((random.randint(2, 15), random.randint(1, 15)), seed=seed)


@pytest.fixture(params=["steady", "wild"])
def hand(request, monkeypatch):
    """The real hand, and one that aims through walls: safety must not rest on the tuning."""
    if request.param == "wild":
        monkeypatch.setattr(waypoints, "MAX_DISPLACEMENT", 0.9)
        monkeypatch.setattr(waypoints, "QUICK_AMPLITUDE", (0.3, 0.6))
        monkeypatch.setattr(curve, "OVERSHOOT", (0.3, 1.0))


def test_the_widths():
    assert (LINE_WIDTH, WALL_WIDTH) == (0.2, 0.1)


@pytest.mark.usefixtures("hand")
class TestTheLineNeverTouchesAWall:
    def test_on_squares(self):
        assert [seed for seed in range(40) if least_gap(square(seed), seed) < 0.01] == []

    def test_on_hard(self):
        assert least_gap(generate(40, seed=7), 2**32 - 1) >= 0.01

    @pytest.mark.parametrize(
        ("shape", "size"),
        [("hex", 8), ("triangle", (11, 6)), ("triangle", (1, 5)), ("circle", 3), ("circle", 7)],
    )
    def test_on_other_shapes(self, shape, size):
        mazes = enumerate(generate(size, shape=shape, seed=seed) for seed in range(6))
        assert [seed for seed, maze in mazes if least_gap(maze, seed) < 0.01] == []
