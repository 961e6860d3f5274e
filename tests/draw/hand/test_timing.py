from itertools import pairwise
from math import pi, sin

import pytest

from mazeology.draw.hand.timing import schedule, speed, step_count, turns, unease


def ease(time):
    return 16 * time**5 if time < 0.5 else 1 - (2 - 2 * time) ** 5 / 2


def right_angle(per_cell):
    """Samples along two cells east and two cells south."""
    steps = range(2 * per_cell)
    return [complex(n / per_cell - 2) for n in steps] + [1j * n / per_cell for n in steps] + [2j]


@pytest.mark.parametrize(
    ("turn", "expected"),
    [(0, 1.0), (pi / 8, 1 - 0.65 * 0.15625), (pi / 4, 0.675), (pi / 2, 0.35), (pi, 0.35)],
)
def test_speed_falls_by_smoothstep(turn, expected):
    assert speed(turn, 0) == pytest.approx(expected)


@pytest.mark.parametrize("drawn", [0.05, 0.4, 1])
def test_speed_breathes(drawn):
    assert speed(0, drawn) == pytest.approx(1 + 0.06 * sin(33 * drawn))


@pytest.mark.parametrize("time", [0, 0.1, 0.49, 0.5, 0.51, 0.9, 1])
def test_unease_undoes_the_quintic(time):
    assert unease(ease(time)) == pytest.approx(time)


@pytest.mark.parametrize("per_cell", [4, 10, 200])
def test_a_turn_is_felt_half_a_cell_either_side_however_dense_the_samples(per_cell):
    straight, turning = [0] * (3 * per_cell // 2), [pi / 2] * per_cell
    expected = straight + turning + straight
    assert turns(right_angle(per_cell), 1 / per_cell) == pytest.approx(expected)


@pytest.mark.parametrize("length", [1, 7.3, 40, 54.9, 55.1, 470])
def test_steps_are_many_and_short_and_divide_half_a_cell(length):
    steps = step_count(length)
    in_reach = 0.5 * steps / length
    assert steps >= 220
    assert length / steps <= 0.25
    assert in_reach == pytest.approx(round(in_reach), rel=0.005)


def test_under_the_easing_each_step_takes_its_length_over_its_speed():
    clock = [ease(time) for time in schedule(right_angle(4), 4)]
    speeds = [1] * 6 + [0.35] * 4 + [1] * 6
    delays = [1 / (s + 0.06 * sin(33 * (n + 0.5) / 16)) for n, s in enumerate(speeds)]
    assert [b - a for a, b in pairwise(clock)] == pytest.approx([d / sum(delays) for d in delays])
