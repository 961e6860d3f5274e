from cmath import rect
from itertools import pairwise
from math import radians

import pytest

from mazeology.draw.hand.corridor import Leg, fits
from mazeology.draw.hand.curve import chain, take_aim

CORNER = [-2 + 0j, -1 + 0j, 0j, 1j, 2j]


def legs(spine, room):
    return [Leg(a, b, room) for a, b in pairwise(spine)]


@pytest.mark.parametrize(("draw", "overshoot"), [(0.0, 0.18), (1.0, 0.30)])
def test_a_corner_is_overshot_along_the_way_in(draw, overshoot):
    controls = [aim.control for aim in take_aim(CORNER, lambda: draw)]
    assert controls == pytest.approx([-2, -1, overshoot, 1j, 2j])


@pytest.mark.parametrize(("degrees", "sharp"), [(59, False), (61, True), (-59, False), (-61, True)])
def test_only_a_turn_of_over_60_degrees_is_sharp(degrees, sharp):
    aim = take_aim([-1 + 0j, 0j, rect(1, radians(degrees))], lambda: 0.0)[1]
    assert aim == pytest.approx((0.18, 0.10) if sharp else (0, 0))


def test_curves_join_at_midpoints_and_the_one_after_a_turn_moves_inward():
    before, turn, _ = chain(take_aim(CORNER, lambda: 0.0), legs(CORNER, 1.0))
    assert before[2] == turn[0] == pytest.approx((-1 + 0.18) / 2)
    move = turn[2] - (0.18 + 1j) / 2
    assert abs(move) == pytest.approx(0.10)
    assert move.real < 0 < move.imag


def test_a_narrow_corridor_restrains_the_overshoot_no_more_than_it_must():
    _, turn, _ = chain(take_aim(CORNER, lambda: 1.0), legs(CORNER, 0.15))
    assert 0.1 < turn[1].real < 0.30


def test_with_no_room_the_line_is_the_spine():
    curves = chain(take_aim(CORNER, lambda: 1.0), legs(CORNER, 0.0))
    assert all(p.real == 0 or p.imag == 0 for curve in curves for p in curve)
    assert (0j, 0j, 0j) in curves


@pytest.mark.parametrize(("room", "expected"), [(0.12, False), (0.14, True)])
def test_a_curve_fits_only_if_it_stays_in_the_room(room, expected):
    """This curve cuts the corner: its middle is 0.125 from either leg."""
    assert fits((-0.5 + 0j, 0j, 0.5j), *legs(CORNER[1:4], room)) == expected
