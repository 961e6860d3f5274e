"""The walls as a plane graph. Where a sketch would change the topology, the pixels prevail."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, pairwise, repeat
from math import inf
from typing import NamedTuple

from mazeology.formats.corridors.lattice import Lattice
from mazeology.formats.corridors.plane import Groups, Vector, cross, distance, encloses, simplified
from mazeology.formats.corridors.skeleton import Node, Piece
from mazeology.formats.corridors.strokes import Sketch, Style
from mazeology.maze.shapes.data import STEPS_PER_UNIT
from mazeology.maze.work import Work

Edge = tuple[int, int]

COARSE = 10
"""A sketch is rounded to so many of a data grid's steps, which keeps its file short."""

_TOLERANCES = (inf, inf, 1.0, 0.2)
"""In pixels: how far a piece may be from its pixels, by how many times it has been taken back."""
_EXACT = len(_TOLERANCES) - 1
_CLEAR, _APART = 30, 3
"""In steps: the least distance between walls that do not meet, and between their pixels."""


class Plan(NamedTuple):
    """Points in whole steps, and edges that meet only at their ends. An edge is True if a gap.

    `spoilt` counts the pieces that could not be drawn as sketched.
    """

    points: list[Vector]
    edges: dict[Edge, bool]
    spoilt: int


class _Segment(NamedTuple):
    first: int
    last: int
    a: Vector
    b: Vector
    piece: Piece


def planning(
    samples: dict[Piece, list[Vector]],
    sketch: Sketch,
    exact: Callable[[Sequence[Node]], list[Vector]],
    ends: Sequence[Vector],
    style: Style,
) -> Work[Plan | None]:
    """Take back a step of each piece that touches another or has passed an end, until none does.

    `exact` says where pixels are. Gives None if they are too close for a data grid to tell apart.
    """
    places = {node: _in_steps(place, COARSE) for node, place in sketch.places.items()}
    bends = {piece: [_in_steps(p, COARSE) for p in ps] for piece, ps in sketch.bends.items()}
    levels: dict[Piece, int] = defaultdict(int)
    sketched = places.copy()
    ends = [end * STEPS_PER_UNIT for end in ends]
    pieces, pixel = list(samples), style.pixel
    step = STEPS_PER_UNIT * (abs(style.pattern.u) if isinstance(style.pattern, Lattice) else 1)
    changed, rounds = list(pieces), 0
    while True:
        share = 1 - 0.5**rounds
        segments = yield from _cutting(pieces, places, bends, step, share)
        faulty = yield from _finding_clashes(segments, set(changed), levels, share)
        for piece in changed:
            first, last = piece.ends
            drawn = [places[last], *bends.get(piece, [])[::-1], places[first]]
            middle = samples[piece][0] * STEPS_PER_UNIT
            reach = max(abs(point - middle) for point in drawn)
            reach += 4 * len(piece.pixels) * pixel * STEPS_PER_UNIT
            if near := [end for end in ends if abs(end - middle) < reach]:
                loop = [*(point * STEPS_PER_UNIT for point in exact(piece.pixels)), *drawn]
                is_close = any(distance(e, a, b) < _CLEAR for e in near for a, b in pairwise(drawn))
                if is_close or any(encloses(loop, end) for end in near):
                    faulty[piece] = None
        if not faulty:
            break
        if all(levels[piece] == _EXACT for piece in faulty):
            return None
        moved: set[Node] = set()
        for piece in faulty:
            levels[piece] = min(_EXACT, levels[piece] + 1)
            line = exact(piece.pixels)
            kept = simplified(line, _TOLERANCES[levels[piece]] * pixel)
            head, *bends[piece], tail = (_in_steps(line[n], 1) for n in kept)
            places.update(zip(piece.ends, (head, tail), strict=True))
            moved.update(piece.ends)
        changed, rounds = [p for p in pieces if not moved.isdisjoint(p.ends)], rounds + 1
    if sketch.idle:
        # Slide each idle joint on to the one before it, so that its wall is cut evenly.
        left = {place for node, place in sketched.items() if places[node] != place}
        left.update(places[end] for piece in pieces if levels.get(piece) for end in piece.ends)
        slid: dict[Vector, Vector] = {}
        for before, here, after in ([sketched[node] for node in three] for three in sketch.idle):
            if left.isdisjoint((before, here, after)) and distance(here, before, after) < COARSE:
                slid[here] = slid.get(before, before)
        places = {node: slid.get(place, place) for node, place in places.items()}
        segments = yield from _cutting(pieces, places, bends, step, 1)
    numbers: dict[Vector, int] = {}
    edges = {}
    for _, _, a, b, piece in segments:
        edge = numbers.setdefault(a, len(numbers)), numbers.setdefault(b, len(numbers))
        edges[edge] = piece.is_gap
    return Plan(list(numbers), edges, sum(map(bool, levels.values())))


def _in_steps(point: Vector, grain: int) -> Vector:
    return _rounded(point * STEPS_PER_UNIT, grain)


def _rounded(point: Vector, grain: int) -> Vector:
    return complex(round(point.real / grain) * grain, round(point.imag / grain) * grain)


def _cutting(
    pieces: Sequence[Piece],
    places: dict[Node, Vector],
    bends: dict[Piece, list[Vector]],
    step: float,
    share: float,
) -> Work[list[_Segment]]:
    """Segments about `step` long. Two have an end's number in common only where they join."""
    joints, drawn = Groups(), []
    for piece in pieces:
        first, last = piece.ends
        if places[first] == places[last] and not bends.get(piece):
            joints.join(first, last)
        else:
            drawn.append(piece)
    segments: list[_Segment] = []
    fresh = 0  # The points within pieces have negative numbers.
    for count, piece in enumerate(drawn):
        first, last = (joints[end] for end in piece.ends)
        line = [places[first]]
        for a, b in pairwise([places[first], *bends.get(piece, ()), places[last]]):
            line += _stops(a, b, step)
        names = [first, *range(fresh - 1, fresh + 1 - len(line), -1), last]
        fresh -= len(line)
        segments += map(_Segment, names, names[1:], line, line[1:], repeat(piece))
        if not count % 512:
            yield share
    return _zipped(segments)


def _zipped(segments: list[_Segment]) -> list[_Segment]:
    """Make one wall of two that leave a joint along the same line, as the sides of a sliver do."""
    alike: dict[frozenset[Vector], list[_Segment]] = defaultdict(list)
    for segment in segments:
        alike[frozenset((segment.a, segment.b))].append(segment)
    if len(alike) == len(segments):
        return segments
    pairs = [pair for group in alike.values() if len(group) > 1 for pair in combinations(group, 2)]
    names, spare = Groups(), set()
    for one, other in pairs + pairs[::-1]:
        ends = other[:2] if one.a == other.a else other[1::-1]
        if names[one.first] == names[ends[0]] or names[one.last] == names[ends[1]]:
            names.join(one.first, ends[0])
            names.join(one.last, ends[1])
            spare.add(one if one.piece.is_gap else other)
    kept = (segment for segment in segments if segment not in spare)
    return [_Segment(names[i], names[j], a, b, piece) for i, j, a, b, piece in kept]


def _stops(a: Vector, b: Vector, step: float) -> Iterable[Vector]:
    parts = round(abs(b - a) / step)
    grain = 1 if a != _rounded(a, COARSE) else COARSE
    return (
        [*(_rounded(a + (b - a) * n / parts, grain) for n in range(1, parts)), b]
        if parts > 1
        else [b]
    )


def _finding_clashes(
    segments: Sequence[_Segment], changed: set[Piece], levels: dict[Piece, int], share: float
) -> Work[dict[Piece, None]]:
    """The pieces that cross or touch, in the squares where something has changed."""
    squares: dict[tuple[int, int], list[_Segment]] = defaultdict(list)
    for count, segment in enumerate(segments):
        a, b = segment.a, segment.b
        rows = _squares(a.imag, b.imag)
        for column in _squares(a.real, b.real):
            for row in rows:
                squares[column, row].append(segment)
        if not count % 1024:
            yield share
    faulty: dict[Piece, None] = {}
    for count, near in enumerate(squares.values()):
        if any(segment.piece in changed for segment in near):
            for one, other in combinations(near, 2):
                gap = _gap(one, other)
                if gap < _CLEAR and (
                    gap < _APART or not (levels[one.piece] and levels[other.piece])
                ):
                    faulty[one.piece] = faulty[other.piece] = None
        if not count % 128:
            yield share
    return faulty


def _squares(one: float, other: float) -> range:
    """Squares are centred on whole cells, where a lattice has its corners."""
    low, high = (one, other) if one < other else (other, one)
    return range(
        round((low - _CLEAR) / STEPS_PER_UNIT), round((high + _CLEAR) / STEPS_PER_UNIT) + 1
    )


def _gap(one: _Segment, other: _Segment) -> float:
    """The distance between two segments, but for the end that they may share."""
    (i, j, a, b, _), (k, m, c, d, _) = one, other
    if j in (k, m):
        i, a, b = j, b, a
    if i == m:
        k, c, d = m, d, c
    if i == k:
        is_wide = ((b - a) * (d - c).conjugate()).real <= 0 and a != b and c != d
        return _CLEAR if is_wide else min(distance(b, c, d), distance(d, a, b))
    if abs(a + b - c - d) > abs(b - a) + abs(d - c) + 2 * _CLEAR:
        return _CLEAR
    if cross(b - a, c - a) * cross(b - a, d - a) < 0 > cross(d - c, a - c) * cross(d - c, b - c):
        return 0
    return min(distance(a, c, d), distance(b, c, d), distance(c, a, b), distance(d, a, b))
