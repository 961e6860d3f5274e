"""Where the hand aims: near each cell's centre, never quite at it."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import sin, tau

from mazeology.draw.hand.bezier import Vector
from mazeology.draw.hand.mulberry32 import Random, uniform

MAX_DISPLACEMENT = 0.22

# Amplitudes are in cells, and frequencies in radians per waypoint.
SLOW_AMPLITUDE, SLOW_FREQUENCY = (0.10, 0.14), (0.30, 0.60)
QUICK_AMPLITUDE, QUICK_FREQUENCY = (0.02, 0.035), (1.3, 1.9)
WALK_MEMORY, WALK_STEP = 0.82, 0.04


def waypoints(
    centres: Sequence[Vector], random: Random, scales: Sequence[float] = ()
) -> list[Vector]:
    """The centres, each displaced by the hand's drift at its scale, save the first and the last."""
    points = list(centres)
    xs, ys = drift(random), drift(random)
    for n in range(1, len(points) - 1):
        points[n] += capped(complex(next(xs), next(ys))) * (scales[n] if scales else 1)
    return points


def drift(random: Random) -> Iterator[float]:
    """One axis's displacements: the arm's slow sway, the fingers' quick one, and a leaky walk."""
    slow = sine(random, SLOW_AMPLITUDE, SLOW_FREQUENCY)
    quick = sine(random, QUICK_AMPLITUDE, QUICK_FREQUENCY)
    return map(sum, zip(slow, quick, leaky_walk(random), strict=True))


def sine(
    random: Random, amplitudes: tuple[float, float], frequencies: tuple[float, float]
) -> Iterator[float]:
    """A sine wave of random amplitude, frequency and phase."""
    amplitude, frequency = uniform(random, amplitudes), uniform(random, frequencies)
    phase = tau * random()
    return (amplitude * sin(phase + frequency * n) for n in count())


def leaky_walk(random: Random) -> Iterator[float]:
    """A random walk that is always being drawn back to zero."""
    walk = 0.0
    while True:
        walk = WALK_MEMORY * walk + WALK_STEP * (random() - 0.5)
        yield walk


def capped(displacement: Vector) -> Vector:
    """A displacement in the same direction, no longer than the cap."""
    size = abs(displacement)
    return displacement * (MAX_DISPLACEMENT / size) if size > MAX_DISPLACEMENT else displacement
