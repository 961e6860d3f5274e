"""Following every ray from its lamp to its end."""

from collections.abc import Sequence
from functools import lru_cache
from math import dist, inf, isfinite
from operator import attrgetter
from typing import NamedTuple

from mazeology.light.geometry import HEIGHT, WIDTH, Point, heading
from mazeology.light.pieces import BANDS, Band, Lamp, Piece, Receiver

MOST_MEETINGS = 48
FAINTEST = 0.01
"""Of a ray's brightness at its lamp."""

# A ray meets nothing nearer than this, which is the point that it has just left. A face reaches as
# far beyond its ends, so that no ray slips through the corner between two.
_NEAR = 1e-7
# A ray repeats itself if its place and direction agree to a millionth, which is the distance
# between floats of this size: adding it rounds them.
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


_Face = tuple[float, float, float, float, float, int]
_Target = tuple[float, float, float, float, tuple[Piece, list[_Face]]]
_Ray = tuple[Point, float, float, tuple[Band, ...], float, float, tuple[tuple[float, ...], ...]]
"""Its start, direction, bands, share, distance travelled, and the states that it has been in."""


@lru_cache(maxsize=64)
def _target(piece: Piece) -> _Target:
    """The left, right, top and bottom of a box round a piece, and then the piece and its faces.

    A face is a start, a unit vector, a length and a number.
    """
    faces = [
        (*a, (b[0] - a[0]) / length, (b[1] - a[1]) / length, length, n)
        for n, (a, b) in enumerate(piece.faces())
        if 0 < (length := dist(a, b)) < inf
    ]
    xs, ys = zip(*piece.outline, strict=True)
    return min(xs) - 1.0, max(xs) + 1.0, min(ys) - 1.0, max(ys) + 1.0, (piece, faces)


def _nearest(
    targets: list[_Target], x: float, y: float, dx: float, dy: float
) -> tuple[float, tuple[Piece, int, float, float, float] | None]:
    """How far a ray goes, and what it meets: a piece, a face, how far along, and the face's way.

    A piece's faces are tried only if the ray crosses its box. Of two at one distance, the earlier
    wins. This loop is most of the time that a move takes.
    """
    to_side = ((WIDTH if dx > 0 else 0) - x) / dx if dx else inf
    to_end = ((HEIGHT if dy > 0 else 0) - y) / dy if dy else inf
    best, hit = max(0.0, min(to_side, to_end)), None
    west, east = (x, x + best * dx) if dx > 0 else (x + best * dx, x)
    north, south = (y, y + best * dy) if dy > 0 else (y + best * dy, y)
    is_falling, across = dx * dy > 0, x * dy - y * dx
    for left, right, top, bottom, shape in targets:
        if right < west or left > east or bottom < north or top > south:
            continue
        # The ray crosses the box only if it passes between two opposite corners.
        first, second = (bottom, top) if is_falling else (top, bottom)
        if (left * dy - first * dx - across) * (right * dy - second * dx - across) > 0:
            continue
        for face_x, face_y, along_x, along_y, length, face in shape[1]:
            crossing = dx * along_y - dy * along_x
            if -1e-12 < crossing < 1e-12:
                continue
            to_x, to_y = face_x - x, face_y - y
            distance = (to_x * along_y - to_y * along_x) / crossing
            if _NEAR < distance < best - _NEAR:
                offset = (to_x * dy - to_y * dx) / crossing
                if -_NEAR <= offset <= length + _NEAR:
                    best, hit = distance, (shape[0], face, offset, along_x, along_y)
    return best, hit


def _follow(targets: list[_Target], lamp: Lamp, number: int, origin: Point) -> list[Segment]:
    """Bands travel as one ray until something parts them, which saves most of the work."""
    segments = []
    rays: list[_Ray] = [(origin, *heading(lamp.angle), lamp.bands, 1.0, 0.0, ())]
    for start, dx, dy, together, share, before, past in rays:
        x, y = start
        distance, hit = _nearest(targets, x, y, dx, dy)
        end = x, y = x + distance * dx, y + distance * dy
        travelled, brightness = before + distance, share / lamp.rays
        if not hit:
            rest = brightness, None, "escaped", lamp.id, number, travelled
            segments += [Segment(start, end, band, *rest) for band in together]
            continue
        piece, face, offset, along_x, along_y = hit
        sideways, outward = dx * along_x + dy * along_y, dx * along_y - dy * along_x
        is_parted = piece.disperses and len(together) > 1
        for bands in [(band,) for band in together] if is_parted else (together,):
            outcome, kept, side, out = piece.meet(face, offset, sideways, outward, bands[0])
            if kept:
                to_x, to_y = side * along_x + out * along_y, side * along_y - out * along_x
                state = x + _COARSE, y + _COARSE, to_x + _COARSE, to_y + _COARSE
                if not isfinite(x + y + to_x + to_y):
                    outcome = "not finite"
                elif share * kept < FAINTEST:
                    outcome = "faint"
                elif state in past:
                    outcome = "repeated"
                elif len(past) + 1 >= MOST_MEETINGS:
                    outcome = "exhausted"
                else:
                    rays.append((end, to_x, to_y, bands, share * kept, travelled, (*past, state)))
            for band in bands:
                fields = start, end, band, brightness, piece.id, outcome, lamp.id, number, travelled
                # This is quicker than Segment's own constructor, which is written in Python.
                segments.append(tuple.__new__(Segment, fields))
    return segments


def trace(pieces: Sequence[Piece]) -> list[Segment]:
    """Every segment of every ray, in an order that the scene alone decides."""
    finite = [piece for piece in pieces if isfinite(piece.x + piece.y + piece.angle)]
    finite.sort(key=attrgetter("id"))
    targets = [*map(_target, finite)]
    segments = []
    for lamp in finite:
        if isinstance(lamp, Lamp) and lamp.bands:
            for number, origin in enumerate(lamp.origins()):
                segments += _follow(targets, lamp, number, origin)
    return segments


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
