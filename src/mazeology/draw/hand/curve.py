"""From waypoints to a smooth chain of quadratic Béziers that keeps off the walls."""

from cmath import phase
from collections.abc import Sequence
from math import radians
from typing import NamedTuple

from mazeology.draw.hand.bezier import Bezier, Vector, straight
from mazeology.draw.hand.corridor import Leg, fits
from mazeology.draw.hand.fence import Fence
from mazeology.draw.hand.mulberry32 import Random, uniform

SHARP_TURN = radians(60)
OVERSHOOT = (0.18, 0.30)
TUCK = 0.10

# A power of two, so that freedom comes down to exactly 0.
_RESTRAINT = 0.125


class Aim(NamedTuple):
    """A control point, and how far the midpoint that follows it moves."""

    control: Vector
    tuck: float = 0.0


def take_aim(points: Sequence[Vector], random: Random, scales: Sequence[float] = ()) -> list[Aim]:
    """Aim at each waypoint, or beyond it where the turn is sharp."""
    aims = [Aim(point) for point in points]
    for n in range(1, len(points) - 1):
        incoming, outgoing = points[n] - points[n - 1], points[n + 1] - points[n]
        if abs(phase(outgoing * incoming.conjugate())) > SHARP_TURN:
            scale = scales[n] if scales else 1
            overshoot = incoming / abs(incoming) * uniform(random, OVERSHOOT)
            aims[n] = Aim(points[n] + overshoot * scale, TUCK * scale)
    return aims


def midpoint(aim: Aim, following: Aim) -> Vector:
    """Where two curves join: halfway between their controls, and then tucked into the turn.

    The tuck slides along the line to the next control, which heads for the inside of the turn.
    Any move off that line would put a kink in the path.
    """
    span = following.control - aim.control
    return aim.control + span * min(1.0, 0.5 + aim.tuck / abs(span)) if span else aim.control


def bend(aims: Sequence[Aim], n: int) -> Bezier:
    """The curve around control `n`. The first and the last run on to the ends of the line."""
    start = aims[0].control if n == 1 else midpoint(aims[n - 1], aims[n])
    end = aims[-1].control if n == len(aims) - 2 else midpoint(aims[n], aims[n + 1])
    return start, aims[n].control, end


def chain(aims: Sequence[Aim], legs: Sequence[Leg], fence: Fence | None = None) -> list[Bezier]:
    """The whole line, in which every curve is shown to fit the corridor.

    Where one does not, the three aims that shape it give up some freedom, and every curve that
    this moves is made again. Freedom runs out in a few steps, so the work is linear.
    """
    if len(legs) == 1:
        return [straight(legs[0].start, legs[0].end)]
    held, freedom = list(aims), [0.0] + [1.0] * (len(legs) - 1) + [0.0]
    bends: list[list[Bezier]] = []
    while (n := len(bends) + 1) < len(legs):
        curve = bend(held, n)
        before, after = legs[n - 1], legs[n]
        if fits(curve, before, after) or (fence and fence.clears(curve, before, after)):
            bends.append([curve])
        elif free := [k for k in (n - 1, n, n + 1) if freedom[k]]:
            for k in free:
                freedom[k] -= _RESTRAINT
                held[k] = _restrained(aims[k], legs[k].start, freedom[k])
            del bends[max(0, n - 3) :]
        else:
            bends.append(_tight(curve, min(before.room, after.room)))
    return [curve for curves in bends for curve in curves]


def _restrained(aim: Aim, centre: Vector, freedom: float) -> Aim:
    """An aim that keeps only a share of its departure from the spine."""
    return Aim(centre + (aim.control - centre) * freedom, aim.tuck * freedom)


def _tight(curve: Bezier, room: float) -> list[Bezier]:
    """A bend with its points on the spine, kept on the spine until within `room` of the turn."""
    start, corner, end = curve
    entry, exit_ = (corner + (p - corner) * min(0.9, room / abs(p - corner)) for p in (start, end))
    return [straight(start, entry), (entry, corner, exit_), straight(exit_, end)]
