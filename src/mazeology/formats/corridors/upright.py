"""Undoing perspective and a turn, as far as the maze's frame and its walls' directions tell how."""

from cmath import phase, rect
from collections.abc import Sequence
from math import pi
from typing import NamedTuple

from mazeology.formats.corridors.plane import (
    Line,
    Vector,
    area,
    cross,
    dot,
    hull,
    meeting,
    sides_of,
    unit,
)
from mazeology.formats.corridors.skeleton import Skeleton

# A maze has walls in two or three directions if they agree this well, on a scale from 0 to 1.
_AGREED = 0.55
_MOST_CHORDS = 1500


class Projection(NamedTuple):
    """A homography: the point p from `origin` goes to (p.x × `across` + p.y × `down`) ÷ depth."""

    origin: Vector
    across: Vector
    down: Vector
    tilt: Vector = 0

    def depth(self, point: Vector) -> float:
        return 1 + dot(point - self.origin, self.tilt)

    def apply(self, points: Sequence[Vector]) -> list[Vector]:
        origin, across, down, tilt = self.origin, self.across, self.down, self.tilt.conjugate()
        return [
            ((p := point - origin).real * across + p.imag * down) / (1 + (p * tilt).real)
            for point in points
        ]

    def undo(self, point: Vector) -> Vector:
        across, down = self.across - point * self.tilt.real, self.down - point * self.tilt.imag
        return self.origin + complex(cross(point, down), cross(across, point)) / cross(across, down)

    def times(self, factor: Vector) -> "Projection":
        return self._replace(across=self.across * factor, down=self.down * factor)


class Upright(NamedTuple):
    """From pixels to a plane whose unit is a corridor, and the directions that most walls have."""

    projection: Projection
    directions: tuple[Vector, ...] = ()
    is_round: bool = False
    """Whether the walls go round the origin, or towards it."""


def upright(skeleton: Skeleton) -> Upright:
    """The picture with its frame made a circle or a rectangle, if that makes its walls neater."""
    chords = [(piece.samples[0], piece.samples[-1]) for piece in skeleton.pieces]
    thirds = [piece.pixels[len(piece.pixels) * n // 3] for piece in skeleton.pieces for n in (1, 2)]
    outline = hull([*skeleton.places(thirds), *(end for chord in chords for end in chord)])
    chords = chords[:: 1 + len(chords) // _MOST_CHORDS]

    def scaled(projection: Projection) -> Projection:
        growth = area(projection.apply(outline)) / area(outline)
        return projection.times(1 / (skeleton.pitch * growth**0.5))

    if circular := _onto_circle(outline, chords):
        return Upright(scaled(circular), is_round=True)
    frame = _frame(outline)
    framed = _onto_rectangle(frame, outline)
    is_frame = framed and area(frame) > 0.88 * area(outline)
    best = Projection(outline[0], 1, 1j).times(_level(frame).conjugate() if is_frame else 1)
    order, agreement = _agreement(best, chords)
    if framed:
        found = _agreement(framed, chords)
        is_neater = abs(found[1]) > max(_AGREED, abs(agreement))
        # A frame that is nearly a rectangle is trusted, even if the walls have no directions.
        if is_neater or (area(frame) > 0.95 * area(outline) and abs(agreement) < _AGREED):
            best, (order, agreement) = framed, found
    best = scaled(best)
    if abs(agreement) < _AGREED:
        return Upright(best)
    # Three directions are upright with one of them either level or plumb.
    is_plumb = order == 6 and agreement.real < 0
    best = best.times(rect(1, -phase(-agreement if is_plumb else agreement) / order))
    first = 1j if is_plumb else 1
    turns = (1, 1j) if order == 4 else (1, rect(1, pi / 3), rect(1, 2 * pi / 3))
    return Upright(best, tuple(first * turn for turn in turns))


def _agreement(
    projection: Projection, chords: Sequence[tuple[Vector, Vector]]
) -> tuple[int, Vector]:
    """Whether walls repeat every quarter or sixth of a turn, and their mean heading times that."""
    starts, ends = (projection.apply(points) for points in zip(*chords, strict=True))
    spans = [b - a for a, b in zip(starts, ends, strict=True)]
    length = sum(map(abs, spans)) or 1
    means = [(n, sum(abs(span) * unit(span) ** n for span in spans) / length) for n in (4, 6)]
    return max(means, key=lambda found: abs(found[1]))


def _onto_circle(
    outline: Sequence[Vector], chords: Sequence[tuple[Vector, Vector]]
) -> Projection | None:
    """The projection that makes a maze round, with its spokes meeting in the middle, if it can."""
    fans = [(a, b, cross(a - outline[0], b - outline[0])) for a, b in sides_of(outline)]
    size = sum(part for *_, part in fans)
    middle = sum((a + b + outline[0]) * part for a, b, part in fans) / (3 * size)
    # The second moments of its area tell how an ellipse is squashed.
    spread, skew = 0.0, 0j
    for a, b in sides_of([point - middle for point in outline]):
        spread += cross(a, b) * (dot(a, a) + dot(a, b) + dot(b, b)) / (3 * size)
        skew += cross(a, b) * (a * a + a * b + b * b) / (3 * size)
    major, minor = ((spread + sign * abs(skew)) ** 0.5 for sign in (1, -1))
    if not abs(minor) > 0.45 * major:
        return None
    same, mirrored = (1 / major + 1 / minor) / 2, (1 / major - 1 / minor) / 2 * unit(skew)
    disc = Projection(middle, same + mirrored, 1j * (same - mirrored))
    lines = [disc.apply(chord) for chord in chords]
    hub = 0j
    for slack in (0.6, 0.4, 0.25):
        spokes = [
            Line(a, unit(b - a), 100 * abs(b - a))
            for a, b in lines
            if abs(cross(unit(b - a), unit(a + b - 2 * hub))) < slack
        ]
        hub = meeting(hub, spokes)
    if abs(hub) > 0.4:
        return None
    # Of the projections that keep the disc, this one takes the hub to its middle.
    rest, axis = (1 - abs(hub) ** 2) ** 0.5, unit(hub)
    across, down = (
        complex(dot(v, axis), rest * cross(axis, v)) * axis for v in (disc.across, disc.down)
    )
    tilt = -complex(dot(hub, disc.across), dot(hub, disc.down)) / rest**2
    projection = Projection(disc.undo(hub), across, down, tilt)
    if min(map(projection.depth, outline)) < 0.3:
        return None
    lines = [projection.apply(chord) for chord in chords]
    agreement = sum(abs(b - a) * (unit(b - a) / unit(a + b)) ** 4 for a, b in lines)
    return projection if agreement.real > 0.7 * sum(abs(b - a) for a, b in lines) else None


def _frame(outline: Sequence[Vector]) -> list[Vector]:
    """A large quadrilateral within a convex outline, clockwise from its top left."""
    frames = []
    for first in (-1 - 1j, -1j):
        corners = [max(outline, key=lambda p: dot(p, first * 1j**n)) for n in range(4)]
        for n in range(12):
            diagonal = corners[(n + 1) % 4] - corners[(n - 1) % 4]
            corners[n % 4] = max(outline, key=lambda p: cross(p, diagonal))
        frames.append(corners)
    frame = max(frames, key=area)
    turns = [frame[n:] + frame[:n] for n in range(4)]
    return max(turns, key=lambda corners: _level(corners).real)


def _level(frame: Sequence[Vector]) -> Vector:
    """The direction of a frame's top and bottom."""
    return unit(frame[1] - frame[0] + frame[2] - frame[3])


def _onto_rectangle(frame: Sequence[Vector], outline: Sequence[Vector]) -> Projection | None:
    """The projection that makes a frame a rectangle, if a camera could have seen it so."""
    a, b, c, d = frame
    top, right, bottom, left = sides = [end - start for start, end in sides_of(frame)]
    if min(cross(unit(one), unit(other)) for one, other in sides_of(sides)) < 0.4 or 0 in sides:
        return None
    # The far corner in units of the two sides that meet at the origin.
    det = cross(b - a, d - a)
    x, y = cross(c - a, d - a) / det, cross(b - a, c - a) / det
    u, v = -1j * (d - a) / det, 1j * (b - a) / det
    wide, high = (x + y - 1) / x, (x + y - 1) / y
    width, height = wide * (abs(top) + abs(bottom)), high * (abs(left) + abs(right))
    across, down = (
        complex(width * u.real, height * v.real),
        complex(width * u.imag, height * v.imag),
    )
    projection = Projection(a, across, down, (wide - 1) * u + (high - 1) * v)
    depths = [projection.depth(point) for point in outline]
    return projection if min(depths) > max(depths) / 3 else None
