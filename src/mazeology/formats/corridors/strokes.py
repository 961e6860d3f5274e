"""Drawing the walls afresh. Pieces that continue each other are a stroke: a line or a curve."""

from bisect import bisect
from cmath import phase, rect, sqrt
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise
from math import ceil, radians
from typing import NamedTuple

from mazeology.formats.corridors.lattice import Lattice, Rings
from mazeology.formats.corridors.plane import Groups, Line, Vector, cross, dot, mean, meeting, unit
from mazeology.formats.corridors.skeleton import Node, Piece
from mazeology.maze.work import Work

_CORNER, _BEND = radians(38), radians(75)
"""A stroke turns by less than the first at a joint, and by less than the second from leg to leg."""
_ASKEW = 0.25
"""The sine of the most that a wall is turned, to give it one of the maze's directions."""
_SAG = 0.008
"""How far a curve may be from the chords that stand for it."""
_STROKES_A_SLICE = 64


class Style(NamedTuple):
    """What is known of a maze's walls. `pixel` and `wall` are widths, in corridors."""

    pixel: float
    wall: float
    directions: Sequence[Vector]
    is_round: bool
    pattern: Lattice | Rings | None

    def times(self, scale: float) -> "Style":
        return self._replace(pixel=self.pixel * scale, wall=self.wall * scale)


class Sketch(NamedTuple):
    """Where each node is drawn, and the points between the ends of each piece that bends.

    `idle` has the joints that a straight wall could do without, each between its two neighbours.
    """

    places: dict[Node, Vector]
    bends: dict[Piece, list[Vector]]
    idle: list[tuple[Node, Node, Node]]


class _Leg(NamedTuple):
    """A piece, either way round, from joint to joint. `body` lacks the ends that thinning bent."""

    piece: Piece
    first: Node
    last: Node
    body: list[Vector]
    heading: Vector
    forward: bool = True

    def turned(self) -> "_Leg":
        piece, first, last, body, heading, forward = self
        return _Leg(piece, last, first, body[::-1], -heading, not forward)


def sketching(samples: dict[Piece, list[Vector]], style: Style) -> Work[Sketch]:
    """Put on the lattice what lies along it, and draw the rest freehand."""
    places: dict[Node, Vector] = {}
    bends, rest = {}, samples
    if isinstance(style.pattern, Lattice):
        rest = {}
        for count, (piece, points) in enumerate(samples.items()):
            if line := style.pattern.along(points, is_gap=piece.is_gap):
                places.update(zip(piece.ends, (line[0], line[-1]), strict=True))
                bends[piece] = line[1:-1]
            else:
                rest[piece] = points
            if not count % 128:
                yield 0.0
    free = yield from _freehand(rest, style, places)
    return Sketch(free.places | places, free.bends | bends, free.idle)


def _freehand(
    samples: dict[Piece, list[Vector]], style: Style, fixed: dict[Node, Vector]
) -> Work[Sketch]:
    """Fit each stroke to its samples, and put each joint where its strokes meet, unless `fixed`."""
    joint_of, joints = _joints(samples, style)
    yield 0.1
    legs: dict[Node, list[_Leg]] = defaultdict(list)
    for count, (piece, points) in enumerate(samples.items()):
        first, last = (joint_of[end] for end in piece.ends)
        if first != last:
            trim = min(0.7 * style.wall, abs(points[-1] - points[0]) / 4)
            body = [p for p in points if abs(p - points[0]) > trim < abs(p - points[-1])]
            body = body if len(body) > 1 else points
            leg = _Leg(piece, first, last, body, unit(body[-1] - body[0]))
            legs[first].append(leg)
            legs[last].append(leg.turned())
        if not count % 256:
            yield 0.1 + 0.2 * count / len(samples)

    tangents: dict[Node, list[Line]] = defaultdict(list)
    bends: dict[Piece, list[Vector]] = {}
    idle = []
    strokes = yield from _linking(legs, style)
    for count, stroke in enumerate(strokes):
        stops = [stroke[0].first, *(leg.last for leg in stroke)]
        places = [joints[stop] for stop in stops]
        if style.is_round and (radius := _radius(stroke, style)):
            found = _arc(stroke, places, radius, bends)
        elif line := _line(stroke, style):
            found = [line] * len(stops)
            for before, after in pairwise(stroke):
                if len(legs[after.first]) == 2 and before.piece.is_gap == after.piece.is_gap:
                    idle.append((before.first, after.first, after.last))
        else:
            found = _curve(stroke, places, bends)
        for n, (stop, (point, heading, weight)) in enumerate(zip(stops, found, strict=True)):
            tangents[stop].append(Line(point, heading, weight * (30 if 0 < n < len(stroke) else 1)))
        if not count % _STROKES_A_SLICE:
            yield 0.4 + 0.4 * count / len(strokes)
    for count, (joint, lines) in enumerate(tangents.items()):
        joints[joint] = meeting(joints[joint], lines)
        if not count % 256:
            yield 0.8 + 0.2 * count / len(tangents)
    pinned = {joint: fixed[node] for node, joint in joint_of.items() if node in fixed}
    joints |= pinned
    idle = [three for three in idle if pinned.keys().isdisjoint(three)]
    return Sketch({node: joints[joint] for node, joint in joint_of.items()}, bends, idle)


def _joints(
    samples: dict[Piece, list[Vector]], style: Style
) -> tuple[dict[Node, Node], dict[Node, Vector]]:
    """Shrink short pieces to points: thinning cuts corners, and makes a cross into two forks."""
    chamfer = min(0.42, 1.2 * style.wall + style.pixel)
    least = max(0.25, chamfer)
    ways = Counter(end for piece in samples for end in piece.ends)
    members: dict[Node, list[Vector]] = {}
    short = []
    for piece, points in samples.items():
        first, last = piece.ends
        members[first], members[last] = [points[0]], [points[-1]]
        a, b = points[0], points[-1]
        is_bend = not style.pattern and ways[first] == ways[last] == 2
        if (length := abs(b - a)) < (chamfer if is_bend else least):
            short.append((length, first, last))
    nodes, groups = list(members), Groups()
    for _, first, last in sorted(short):
        a, b = groups[first], groups[last]
        if a != b and all(abs(p - q) < least + 0.25 for p in members[a] for q in members[b]):
            groups.join(a, b)
            members[a] += members.pop(b)
    return {node: groups[node] for node in nodes}, {j: mean(ps) for j, ps in members.items()}


def _linking(legs: dict[Node, list[_Leg]], style: Style) -> Work[list[list[_Leg]]]:
    """Pair the legs at each joint that go most nearly straight on, and follow the pairs."""

    def turn_between(a: _Leg, b: _Leg) -> float:
        turn = abs(phase(-a.heading / b.heading))
        if _CORNER < turn < _BEND and not style.pattern:  # A tight curve, if it is smooth close by.
            one, other = (
                next((p for p in leg.body if abs(p - leg.body[0]) > reach), leg.body[-1])
                - leg.body[0]
                for leg in (a, b)
            )
            near = abs(phase(-one * other.conjugate()))
            return near if near < 0.7 * turn else turn
        return turn

    reach = 0.05 + style.wall + 3 * style.pixel
    onward: dict[tuple[Piece, Node], _Leg] = {}
    for count, (joint, leaving) in enumerate(legs.items()):
        pairs = [(turn_between(a, b), a, b) for a, b in combinations(leaving, 2)]
        for turn, a, b in sorted(pairs, key=lambda pair: pair[0]):
            if turn < _CORNER and (a.piece, joint) not in onward and (b.piece, joint) not in onward:
                onward[a.piece, joint], onward[b.piece, joint] = b, a
        if not count % 512:
            yield 0.3
    strokes, done = [], set()
    every = [leg for leaving in legs.values() for leg in leaving]
    for first in sorted(every, key=lambda leg: (leg.piece, leg.first) in onward):
        stroke, leg = [], first
        while leg.piece not in done:
            done.add(leg.piece)
            stroke.append(leg)
            leg = onward.get((leg.piece, leg.last), leg)
        if stroke:
            strokes.append(stroke)
    return strokes


def _line(stroke: Sequence[_Leg], style: Style) -> Line | None:
    """The line that a stroke is, if it is one. A gap has no ink, so it has next to no say."""
    points = [point for leg in stroke if not leg.piece.is_gap for point in leg.body]
    if not points:
        return Line(stroke[0].body[0], stroke[0].heading, 0.001) if len(stroke) == 1 else None
    middle = mean(points)
    offsets = [point - middle for point in points]
    heading = unit(sqrt(sum([offset * offset for offset in offsets])))
    if directions := [unit(middle)] if style.is_round else style.directions:
        direction = min(directions, key=lambda way: abs(cross(way, heading)))
        is_aligned = abs(cross(direction, heading)) < (2 if style.pattern else 1) * _ASKEW
        if is_aligned and _stray(offsets, direction) < 0.22:
            return Line(middle, direction, 1.0)
    slack = 0.12 if style.directions else 0.015
    if len(points) < 4 or _stray(offsets, heading) < slack + 0.7 * style.pixel:
        return Line(middle, heading, 0.5)
    return None


def _stray(offsets: Sequence[Vector], heading: Vector) -> float:
    turn = heading.conjugate()
    return max([abs((offset * turn).imag) for offset in offsets])


def _radius(stroke: Sequence[_Leg], style: Style) -> float | None:
    """The radius of the circle about the origin that a stroke follows, if it follows one."""
    radii = [abs(point) for leg in stroke if not leg.piece.is_gap for point in leg.body]
    outward = sum(abs(dot(leg.heading, unit(mean(leg.body)))) for leg in stroke) / len(stroke)
    if not radii or outward > 2 * _ASKEW:
        return None
    radius, slack = sum(radii) / len(radii), 0.15
    if isinstance(style.pattern, Rings):
        radius, slack = style.pattern.nearest(radius), 0.36
    return (
        radius if radius - slack < min(radii) <= max(radii) < radius + slack < 3 * radius else None
    )


def _arc(
    stroke: Sequence[_Leg], stops: Sequence[Vector], radius: float, bends: dict[Piece, list[Vector]]
) -> list[Line]:
    """Put a stroke on a circle. Gives its tangent at each stop, and adds its bends."""
    stops = [unit(stop) * radius for stop in stops]
    for leg, (a, b) in zip(stroke, pairwise(stops), strict=True):
        sweep = phase(b / a)
        parts = 1 if leg.piece.is_gap else _parts(abs(sweep) * radius, 1 / radius)
        inner = [a * rect(1, sweep * n / parts) for n in range(1, parts)]
        bends[leg.piece] = inner if leg.forward else inner[::-1]
    return [Line(stop, unit(stop) * 1j, 1.0) for stop in stops]


def _parts(length: float, curvature: float) -> int:
    """How many chords a curve needs to look smooth."""
    return ceil(length / min(1.25, max(0.25, sqrt(8 * _SAG / (curvature + 1e-9)).real)) - 0.2)


def _curve(
    stroke: Sequence[_Leg], stops: Sequence[Vector], bends: dict[Piece, list[Vector]]
) -> list[Line]:
    """Smooth a stroke by local regression. Gives its tangent at each stop, and adds its bends."""
    spans = [b - a for a, b in pairwise(stops)]
    marks = [0.0, *accumulate(map(abs, spans))]
    samples = [
        (mark + dot(point - stop, way), point)
        for leg, mark, stop, way in zip(stroke, marks, stops, map(unit, spans), strict=False)
        for point in (leg.body if not leg.piece.is_gap else [stop])
    ]
    if stroke[-1].piece.is_gap:
        samples.append((marks[-1], stops[-1]))
    if stroke[0].first == stroke[-1].last and dot(stroke[0].heading, stroke[-1].heading) > 0.75:
        samples = [(at + lap * marks[-1], point) for lap in (-1, 0, 1) for at, point in samples]
    samples.sort(key=lambda sample: sample[0])
    places = [at for at, _ in samples]
    turns = [abs(phase(b * a.conjugate())) / (abs(a) + abs(b) + 1e-9) for a, b in pairwise(spans)]
    window = min(2.5, max(0.45, 0.6 / max([0.01, *turns])))

    def fitted(at: float) -> tuple[Vector, Vector, float]:
        near = samples[bisect(places, at - window) : bisect(places, at + window)]
        return _parabola(near or samples, at, window)

    fits = [fitted(mark) for mark in marks]
    for leg, (a, b), (one, other) in zip(stroke, pairwise(marks), pairwise(fits), strict=True):
        if not leg.piece.is_gap:
            bend = max(fitted((a + b) / 2)[2], min(one[2], other[2]))
            parts = _parts(b - a, bend)
            inner = [fitted(a + (b - a) * n / parts)[0] for n in range(1, parts)]
            bends[leg.piece] = inner if leg.forward else inner[::-1]
    return [Line(point, heading, 0.5) for point, heading, _ in fits]


def _parabola(
    samples: Sequence[tuple[float, Vector]], at: float, window: float
) -> tuple[Vector, Vector, float]:
    """The point, heading and curvature at one place of the parabola that fits the samples best."""
    s0 = s1 = s2 = s3 = s4 = 0.0
    p0 = p1 = p2 = 0j
    for place, point in samples:
        t = (place - at) / window
        weight = max(1e-3, 1 - t * t)
        first = weight * t
        second = first * t
        s0, s1, s2 = s0 + weight, s1 + first, s2 + second
        s3, s4 = s3 + second * t, s4 + second * t * t
        p0, p1, p2 = p0 + weight * point, p1 + first * point, p2 + second * point
    s2_, s4 = s2 + 1e-6, s4 + 1e-3  # Too few samples then give a line.
    a, b, c = s2_ * s4 - s3 * s3, s2 * s3 - s1 * s4, s1 * s3 - s2_ * s2
    d, e, f = s0 * s4 - s2 * s2, s1 * s2 - s0 * s3, s0 * s2_ - s1 * s1
    det = s0 * a + s1 * b + s2 * c
    speed, swerve = (b * p0 + d * p1 + e * p2) / det, (c * p0 + e * p1 + f * p2) / det
    bend = 2 * abs(cross(unit(speed), swerve)) / window**2
    return (a * p0 + b * p1 + c * p2) / det, unit(speed), bend
