"""Following every ray from its lamp to its end."""

from collections.abc import Sequence
from functools import lru_cache
from math import dist, hypot, inf, isfinite
from typing import NamedTuple

from mazeology.light.geometry import HEIGHT, WIDTH, Point, heading
from mazeology.light.pieces import BANDS, Band, Effect, Hit, Lamp, Piece, Receiver

MOST_MEETINGS = 48
FAINTEST = 0.01
"""Of a ray's brightness at its lamp."""

# A ray meets nothing nearer than this, which is the point that it has just left. A face reaches as
# far beyond its ends, so that no ray slips through the corner between two.
_NEAR = 1e-7
# A ray repeats itself if its place and direction agree to a millionth, which is the distance
# between floats of this size.
_COARSE = 1.5 * 2**32


class Segment(NamedTuple):
    """One straight stretch of one ray, in one band.

    `met` is the id of the piece at its end. `outcome` is "reflected", "totally reflected" or
    "refracted" if the ray goes on. Otherwise it is why the ray stopped: "absorbed", "received",
    "escaped", "faint", "repeated", "exhausted" or "not finite". `travelled` is from lamp to end.
    """

    start: Point
    end: Point
    band: Band
    brightness: float
    met: str | None
    outcome: str
    lamp: str
    ray: int
    travelled: float


_Face = tuple[int, float, float, float, float, float]
_Target = tuple[Piece, float, float, float, list[_Face]]


@lru_cache(maxsize=64)
def _target(piece: Piece) -> _Target:
    """A piece with a circle round it, and its faces as a start, a unit vector and a length."""
    faces = [
        (n, *a, (b[0] - a[0]) / length, (b[1] - a[1]) / length, length)
        for n, (a, b) in enumerate(piece.faces())
        if 0 < (length := dist(a, b)) < inf
    ]
    return piece, piece.x, piece.y, max(hypot(x, y) for x, y in piece.body()) + 1, faces


def _nearest(
    targets: list[_Target], start: Point, direction: Point
) -> tuple[float, Piece | None, Hit]:
    """What a ray meets first, or the bench's edge. Of two at one distance, the earlier wins."""
    (x, y), (dx, dy) = start, direction
    to_side = ((WIDTH if dx > 0 else 0) - x) / dx if dx else inf
    to_end = ((HEIGHT if dy > 0 else 0) - y) / dy if dy else inf
    best, met, face, along = max(0.0, min(to_side, to_end)), None, 0, direction
    for piece, centre_x, centre_y, radius, faces in targets:
        to_x, to_y = centre_x - x, centre_y - y
        is_in_line = -radius < to_x * dy - to_y * dx < radius
        if not (is_in_line and -radius < to_x * dx + to_y * dy < best + radius):
            continue
        for number, face_x, face_y, along_x, along_y, length in faces:
            crossing = dx * along_y - dy * along_x
            if -1e-12 < crossing < 1e-12:
                continue
            to_x, to_y = face_x - x, face_y - y
            distance = (to_x * along_y - to_y * along_x) / crossing
            is_nearer = _NEAR < distance < best - _NEAR
            if is_nearer and -_NEAR <= (to_x * dy - to_y * dx) / crossing <= length + _NEAR:
                best, met, face, along = distance, piece, number, (along_x, along_y)
    return best, met, Hit(face, (x + best * dx, y + best * dy), direction, along)


class _Ray(NamedTuple):
    """Bands travel as one ray until something parts them, which saves most of the work."""

    start: Point
    direction: Point
    bands: tuple[Band, ...]
    share: float = 1.0
    travelled: float = 0.0
    past: tuple[tuple[float, ...], ...] = ()


def _rounded(x: float, y: float, dx: float, dy: float) -> tuple[float, ...]:
    """Adding so large a number leaves a float no room for the finer places."""
    return x + _COARSE, y + _COARSE, dx + _COARSE, dy + _COARSE


def _fate(ray: _Ray, effect: Effect, state: tuple[float, ...]) -> str | None:
    """Why a ray that would go on is dropped, if it is."""
    if not isfinite(sum(state)):
        return "not finite"
    if ray.share * effect.share < FAINTEST:
        return "faint"
    if state in ray.past:
        return "repeated"
    return "exhausted" if len(ray.past) + 1 >= MOST_MEETINGS else None


def _follow(targets: list[_Target], lamp: Lamp, number: int, origin: Point) -> list[Segment]:
    segments = []
    rays = [_Ray(origin, heading(lamp.angle), lamp.bands)]
    for ray in rays:
        distance, piece, hit = _nearest(targets, ray.start, ray.direction)
        travelled, met = ray.travelled + distance, piece.id if piece else None
        for bands in [(band,) for band in ray.bands] if piece and piece.disperses else [ray.bands]:
            effect = piece.meet(hit, bands[0]) if piece else Effect("escaped")
            outcome = effect.outcome
            if onward := effect.direction:
                state = _rounded(*hit.point, *onward)
                if fate := _fate(ray, effect, state):
                    outcome = fate
                else:
                    share, past = ray.share * effect.share, (*ray.past, state)
                    rays.append(_Ray(hit.point, onward, bands, share, travelled, past))
            brightness = ray.share / lamp.rays
            rest = brightness, met, outcome, lamp.id, number, travelled
            segments += [Segment(ray.start, hit.point, band, *rest) for band in bands]
    return segments


def trace(pieces: Sequence[Piece]) -> list[Segment]:
    """Every segment of every ray, in an order that the scene alone decides."""
    finite = (piece for piece in pieces if isfinite(piece.x + piece.y + piece.angle))
    targets = [_target(piece) for piece in sorted(finite, key=lambda piece: piece.id)]
    return [
        segment
        for lamp, *_ in targets
        if isinstance(lamp, Lamp) and lamp.bands
        for number, origin in enumerate(lamp.origins())
        for segment in _follow(targets, lamp, number, origin)
    ]


class Reading(NamedTuple):
    """What enters each receiver, which are lit, and how far that light came, on average."""

    light: dict[str, dict[Band, float]]
    lit: dict[str, bool]
    path: float

    @property
    def wins(self) -> bool:
        return all(self.lit.values())


def read(pieces: Sequence[Piece], segments: list[Segment]) -> Reading:
    receivers = [piece for piece in pieces if isinstance(piece, Receiver)]
    light = {receiver.id: dict.fromkeys(BANDS, 0.0) for receiver in receivers}
    arrivals = [segment for segment in segments if segment.outcome == "received"]
    for segment in arrivals:
        light[str(segment.met)][segment.band] += segment.brightness
    total = sum(segment.brightness for segment in arrivals)
    path = sum(s.brightness * s.travelled for s in arrivals) / total if total else 0.0
    return Reading(light, {r.id: r.is_lit(light[r.id]) for r in receivers}, path)
