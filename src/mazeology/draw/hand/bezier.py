"""Quadratic Béziers. Points are complex numbers here, so they add, scale and turn as vectors."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import sqrt

Vector = complex
Bezier = tuple[Vector, Vector, Vector]
"""Start, control, end."""

_PIECES = 4
_GAUSS = 0.5 / sqrt(3) / _PIECES
_NODES = [((n + 0.5) / _PIECES - _GAUSS, (n + 0.5) / _PIECES + _GAUSS) for n in range(_PIECES)]


def straight(start: Vector, end: Vector) -> Bezier:
    """A segment, as a curve."""
    return start, (start + end) / 2, end


def halves(curve: Bezier) -> tuple[Bezier, Bezier]:
    """The two curves that together make this one."""
    start, control, end = curve
    before, after = (start + control) / 2, (control + end) / 2
    middle = (before + after) / 2
    return (start, before, middle), (middle, after, end)


def mileposts(curves: Sequence[Bezier]) -> list[float]:
    """The length of a chain so far, from 0, at each quarter of each curve's parameter.

    Each quarter's speed is integrated by two-point Gauss quadrature. Adding up chords would come
    out short, and leave the end of a long line undrawn.
    """
    lengths = []
    for start, control, end in curves:
        lead, bend = control - start, start - 2 * control + end
        lengths += [(abs(lead + bend * s) + abs(lead + bend * t)) / _PIECES for s, t in _NODES]
    return list(accumulate(lengths, initial=0.0))


def spread(curves: Sequence[Bezier], posts: Sequence[float], steps: int) -> list[Vector]:
    """The points that cut a chain into `steps` equal lengths, given its mileposts."""
    spacing = posts[-1] / steps
    points = [curves[0][0]]
    for piece, (near, far) in enumerate(pairwise(posts)):
        start, control, end = curves[piece // _PIECES]
        while len(points) < steps and (along := len(points) * spacing) < far:
            t = (piece % _PIECES + (along - near) / (far - near)) / _PIECES
            points.append((1 - t) * ((1 - t) * start + 2 * t * control) + t * t * end)
    return [*points, curves[-1][2]]
