"""The line never touches a wall, measured on the SVG text with geometry of the tests' own."""

import re
from cmath import rect
from collections import defaultdict
from itertools import pairwise, product
from math import floor, hypot, pi, sqrt, tau
from random import Random

import pytest

from mazeology import generate, solve
from mazeology.draw.hand import LINE_WIDTH, WALL_WIDTH, curve, trace_route, waypoints
from mazeology.maze.generators.backtracker import backtracker
from mazeology.maze.grid import OUTSIDE, FlatGrid, Wall
from mazeology.maze.model import Maze


def xy(z):
    return z.real, z.imag


class Sketch(FlatGrid):
    """Enough of a grid to carve and to draw on."""

    shape, size, cells, extent = "sketch", (6, 12), 72, (20, 20)

    def gates(self):
        raise NotImplementedError

    def cell_at(self, x, y):
        raise NotImplementedError

    def at(self, row, column):
        return row * 12 + column if 0 <= row < 6 and 0 <= column < 12 else OUTSIDE


class Hexagons(Sketch):
    """Narrow doors."""

    def neighbours(self, cell):
        row, column = divmod(cell, 12)
        moves = (0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1)
        return [self.at(row + down, column + right) for down, right in moves]

    def centre(self, cell):
        return xy(cell % 12 + rect(cell // 12, pi / 3))

    def wall(self, cell, side):
        corners = (rect(1 / sqrt(3), (side + end) * pi / 3) for end in (-0.5, 0.5))
        return Wall(*(xy(complex(*self.centre(cell)) + corner) for corner in corners))


class Rings(Sketch):
    """Curved walls, and cells so wide that a line from centre to centre would cross them."""

    def place(self, ring, sector):
        return xy(10 + 10j + rect(ring + 2, sector * tau / 12))

    def neighbours(self, cell):
        ring, sector = divmod(cell, 12)
        moves = (-1, 0), (1, 0), (0, -1), (0, 1)
        return [self.at(ring + out, (sector + around) % 12) for out, around in moves]

    def centre(self, cell):
        return self.place(cell // 12 + 0.5, cell % 12 + 0.5)

    def wall(self, cell, side):
        ring, sector = divmod(cell, 12)
        if side < 2:
            ring += side
            return Wall(self.place(ring, sector), self.place(ring, sector + 1), ring + 2)
        return Wall(self.place(ring, sector + side - 2), self.place(ring + 1, sector + side - 2))


def segments(wall):
    start, end = complex(*wall.start), complex(*wall.end)
    if not wall.radius:
        return [(start, end)]
    hub = 10 + 10j
    return pairwise(hub + (start - hub) * rect(1, tau / 12 * n / 12) for n in range(13))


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
    near = defaultdict(list)
    for a, b in (segment for wall in maze.walls(gaps=False) for segment in segments(wall)):
        spans = (sorted(pair) for pair in zip(xy(a), xy(b), strict=True))
        for square in product(*(range(floor(lo - 0.3), floor(hi + 0.3) + 1) for lo, hi in spans)):
            near[square].append((a, b))
    points = line_points(trace_route(maze, solve(maze).path, seed).svg_path())
    gaps = (gap_to_ink(p, a, b) for p in points for a, b in near[floor(p.real), floor(p.imag)])
    return min(gaps) - LINE_WIDTH / 2


def square(seed):
    random = Random(seed)
    return generate((random.randint(2, 15), random.randint(1, 15)), seed=seed)


def carved(grid, seed):
    return Maze(grid, bytes(backtracker(grid, Random(seed).random)), 0, (grid.cells - 1,))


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

    @pytest.mark.parametrize("grid", [Hexagons(), Rings()], ids=repr)
    def test_on_other_shapes(self, grid):
        assert [seed for seed in range(8) if least_gap(carved(grid, seed), seed) < 0.01] == []
