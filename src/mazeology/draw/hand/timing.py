"""When the pen gets to each part of the line."""

from cmath import phase
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil, pi, sin

from mazeology.draw.hand.bezier import Vector

DURATION = (2.7, 3.3)
MIN_SAMPLES = 220
MAX_SPACING = 0.25
TURN_REACH = 0.5
CORNER_SPEED = 0.35
BREATH_DEPTH, BREATH_RATE = 0.06, 33


def step_count(length: float) -> int:
    """How many equal steps to time a line in, such that a whole number of them span the reach."""
    steps_in_reach = ceil(TURN_REACH / min(MAX_SPACING, length / MIN_SAMPLES))
    return ceil(length / TURN_REACH * steps_in_reach)


def turns(samples: Sequence[Vector], spacing: float) -> list[float]:
    """For each step, the angle between the headings half a cell before it and half a cell after."""
    steps = [b - a for a, b in pairwise(samples)]
    reach = round(TURN_REACH / spacing)
    padded = steps[:1] * reach + steps + steps[-1:] * reach
    pairs = zip(padded, padded[2 * reach :], strict=False)
    return [abs(phase(after * before.conjugate())) for before, after in pairs]


def speed(turn: float, drawn: float) -> float:
    """The pen's speed in a turn of this angle, with this share of the length drawn."""
    sharpness = turn / (pi / 2)
    slowing = sharpness * sharpness * (3 - 2 * sharpness) if sharpness < 1 else 1.0
    return 1 - (1 - CORNER_SPEED) * slowing + BREATH_DEPTH * sin(BREATH_RATE * drawn)


def unease(progress: float) -> float:
    """The share of the time at which an ease-in-out quintic has made this much progress."""
    if progress < 0.5:
        return float((progress / 16) ** 0.2)
    return float(1 - ((1 - progress) / 16) ** 0.2)


def schedule(samples: Sequence[Vector], length: float) -> list[float]:
    """The share of the duration at which the pen reaches each of these evenly spaced samples."""
    steps = len(samples) - 1
    angles = turns(samples, length / steps)
    delays = [1 / speed(turn, (n + 0.5) / steps) for n, turn in enumerate(angles)]
    clock = list(accumulate(delays, initial=0.0))
    return [unease(time / clock[-1]) for time in clock]
