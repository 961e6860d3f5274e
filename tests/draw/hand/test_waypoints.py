from itertools import islice
from math import pi, sin
from statistics import correlation

import pytest

from mazeology.draw.hand.mulberry32 import mulberry32
from mazeology.draw.hand.waypoints import drift, leaky_walk, waypoints

CENTRES = [complex(x, 0) for x in range(2000)]


def displacements(seed):
    return [p - c for p, c in zip(waypoints(CENTRES, mulberry32(seed)), CENTRES, strict=True)]


def test_only_the_first_and_last_waypoints_stay_put():
    assert [n for n, d in enumerate(displacements(1)) if d == 0] == [0, len(CENTRES) - 1]


def test_the_displacement_reaches_its_cap_and_no_further():
    assert max(abs(d) for seed in range(5) for d in displacements(seed)) == pytest.approx(0.22)


def test_each_axis_goes_its_own_way():
    moves = [d for seed in range(5) for d in displacements(seed)]
    assert abs(correlation([d.real for d in moves], [d.imag for d in moves])) < 0.2


def test_the_walk_leaks():
    walk = leaky_walk(iter([1.0, 0.5, 0.0]).__next__)
    assert list(islice(walk, 3)) == pytest.approx([0.02, 0.0164, 0.0164 * 0.82 - 0.02])


def test_drift_is_a_slow_sine_a_quick_small_one_and_the_walk():
    slow, quick, walk = [0, 0, 0.25], [0, 0, 0.5], [1.0, 0.5, 0.5]
    expected = [
        0.10 * sin(pi / 2 + 0.3 * n) + 0.02 * sin(pi + 1.3 * n) + 0.02 * 0.82**n for n in range(3)
    ]
    assert list(islice(drift(iter(slow + quick + walk).__next__), 3)) == pytest.approx(expected)
