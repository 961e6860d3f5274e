from cmath import phase
from itertools import pairwise
from math import dist

import pytest

from mazeology import generate, solve
from mazeology.draw.hand import HandPath, trace_route
from mazeology.maze.errors import MazeError


def trace(size, seed=1):
    maze = generate(size, seed=3)
    return trace_route(maze, solve(maze).path, seed)


def test_a_seed_repeats_and_no_two_are_alike():
    assert trace(15, 5) == trace(15, 5)
    assert len({trace(5, seed).svg_path() for seed in [*range(20), 2**32 - 1]}) == 21


def test_the_line_runs_from_centre_to_centre():
    path = trace(15)
    assert (path.start, path.curves[-1][1]) == ((0.5, 0.5), (14.5, 14.5))


def test_the_line_visits_the_route_in_order():
    maze = generate(15, seed=3)
    cells = [maze.flat.cell_at(*point) for point in trace(15).points(0.05)]
    assert [cells[0]] + [b for a, b in pairwise(cells) if a != b] == solve(maze).path


def test_the_line_has_no_kinks():
    curves = [(complex(*control), complex(*end)) for control, end in trace(40).curves]
    kinks = [
        phase((after - join) / (join - before)) for (before, join), (after, _) in pairwise(curves)
    ]
    assert max(map(abs, kinks)) < 1e-9


def test_it_takes_three_seconds_give_or_take_a_tenth():
    durations = [trace(1, seed).duration for seed in range(300)]
    assert 2.7 <= min(durations) < 2.72
    assert 3.28 < max(durations) <= 3.3


@pytest.mark.parametrize("size", [(2, 1), 2, 15, 40])
def test_times_rise_from_0_to_1(size):
    times = trace(size).times
    assert len(times) >= 220
    assert (times[0], times[-1]) == (0, 1)
    assert all(a < b for a, b in pairwise(times))


def test_the_pen_slows_at_every_corner_on_hard():
    maze, path = generate(40, seed=3), trace(40)
    route, steps = solve(maze).path, len(path.times) - 1
    clock = [16 * t**5 if t < 0.5 else 1 - 16 * (1 - t) ** 5 for t in path.times]
    delays = [b - a for a, b in pairwise(clock)]
    longest = dict.fromkeys(route, 0.0)
    for point, delay in zip(path.points(path.length / (steps - 0.5)), delays, strict=False):
        cell = maze.flat.cell_at(*point)
        longest[cell] = max(longest[cell], delay)
    corners = [b for a, b, c in zip(route, route[1:], route[2:], strict=False) if b - a != c - b]
    assert min(longest[cell] for cell in corners) > 1.5 * min(delays)


def test_the_length_is_that_of_the_curves():
    path = trace(15)
    chords = sum(dist(a, b) for a, b in pairwise(path.points(0.005)))
    assert path.length == pytest.approx(chords, rel=2e-5)


def test_points_are_evenly_spaced():
    gaps = [dist(a, b) for a, b in pairwise(trace(15).points(0.25))]
    assert gaps == pytest.approx([0.25] * len(gaps), abs=0.04)


@pytest.mark.parametrize("spacing", [0, -1, float("nan")])
def test_points_need_a_spacing(spacing):
    with pytest.raises(ValueError, match="spacing"):
        trace(2).points(spacing)


def test_svg_path_is_compact():
    curves = [((10.0, 0.12345), (1.9996, 2.5)), ((3.0, 0.0), (100.0, 4.25))]
    path = HandPath((0.5, 0.5), curves, 1, [0, 1], 3)
    assert path.svg_path() == "M0.5 0.5Q10 0.123 2 2.5 3 0 100 4.25"


def test_no_route_is_refused():
    with pytest.raises(MazeError, match="no route"):
        trace_route(generate(2, seed=1), [], 1)


def test_one_cell_is_a_dot():
    path = trace(1)
    assert (path.svg_path(), path.length, path.times) == ("M0.5 0.5h0", 0, [0, 1])
    assert path.points(0.1) == [(0.5, 0.5)]


def test_two_cells_are_a_straight_line():
    path = trace((2, 1))
    assert (path.svg_path(), path.length) == ("M0.5 0.5Q1 0.5 1.5 0.5", 1)
    assert path.points(0.5) == [(0.5, 0.5), (1, 0.5), (1.5, 0.5)]


@pytest.mark.parametrize(("size", "across"), [((1, 3000), 0), ((3000, 1), 1)])
def test_one_long_corridor_wavers_gently(size, across):
    path = trace(size)
    assert 0.1 < max(abs(point[across] - 0.5) for point in path.points(0.5)) <= 0.22
    assert path.length == pytest.approx(2999, rel=0.01)
