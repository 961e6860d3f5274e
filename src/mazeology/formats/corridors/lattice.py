"""Finding a lattice or rings under the walls, however the page is bent, and pressing it flat."""

from cmath import phase, rect
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from heapq import heappop, heappush
from math import floor, tau
from typing import NamedTuple

from mazeology.formats.corridors.plane import Vector, cross, dot, unit
from mazeology.maze.work import SLICE, Work, stage

_MESH = 1.5
_SPACINGS = [0.59 * 1.03**n for n in range(37)]
"""In corridors. Hexagons have rulings 0.67 apart, and half a corridor would fit any squares."""
_PATCH, _MOST_TRIED = 5, 700
_AROUND = [complex(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]


class Ruling(NamedTuple):
    """Evenly spaced lines. Along each, `measure` ÷ `spacing` and the drift add to a whole number.

    The drift is known at the knots of a mesh, and varies linearly between them.
    """

    measure: Callable[[Vector], float]
    spacing: float
    drift: dict[Vector, float]

    def line_at(self, point: Vector) -> float:
        x, y, drift = point.real / _MESH, point.imag / _MESH, self.drift
        knot = complex(floor(x), floor(y))
        if knot not in drift or knot + 1 + 1j not in drift:
            return (
                self.measure(point) / self.spacing + drift[min(drift, key=lambda k: abs(k - knot))]
            )
        right, low = x - knot.real, y - knot.imag
        above = drift[knot] * (1 - right) + drift[knot + 1] * right
        below = drift[knot + 1j] * (1 - right) + drift[knot + 1 + 1j] * right
        return self.measure(point) / self.spacing + above * (1 - low) + below * low


class Lattice(NamedTuple):
    """The points m × `u` + n × `v` of the flat page, and the rulings that give m and n."""

    u: Vector
    v: Vector
    along_v: Ruling
    along_u: Ruling
    ways: tuple[Vector, ...]
    """The directions of its lines."""

    @property
    def scale(self) -> float:
        """How much larger the flat page is."""
        return abs(cross(unit(self.u), self.v)) / self.along_u.spacing

    def flatten(self, point: Vector) -> Vector:
        return self.along_v.line_at(point) * self.u + self.along_u.line_at(point) * self.v

    def bend(self, flat: Vector) -> Vector:
        """The point that `flatten` takes to `flat`."""
        point, rulings = 0j, (self.along_v, self.along_u)
        a, b = (complex(each.measure(1), each.measure(1j)) / each.spacing for each in rulings)
        for _ in range(20):
            m, n = self._steps(flat - self.flatten(point))
            point += 0.8j * (n * a - m * b) / cross(a, b)
        return point

    def along(self, line: Sequence[Vector], *, is_gap: bool) -> list[Vector] | None:
        """The lattice's points that a line on the flat page passes, if it keeps to the lattice."""
        side, span = abs(self.u), line[-1] - line[0]
        if is_gap:
            return [self._nearest(line[0]), self._nearest(line[-1])]
        if abs(span) > 1.3 * side and min(abs(cross(w, unit(span))) for w in self.ways) > 0.35:
            return None
        passed = [self._nearest(line[0])]
        for point in line:
            if abs(point - passed[-1]) > side / 2 and (near := self._nearest(point)) != passed[-1]:
                if min(abs(cross(way, point - near)) for way in self.ways) > 0.42 * side:
                    return None
                if passed[-2:-1] == [near]:
                    passed.pop()
                else:
                    passed.append(near)
        return passed

    def _nearest(self, flat: Vector) -> Vector:
        m, n = map(floor, self._steps(flat))
        around = [(m + i) * self.u + (n + j) * self.v for i in (0, 1) for j in (0, 1)]
        return min(around, key=lambda point: abs(point - flat))

    def _steps(self, flat: Vector) -> tuple[float, float]:
        size = cross(self.u, self.v)
        return cross(flat, self.v) / size, cross(self.u, flat) / size


class Rings(NamedTuple):
    """Circles about the origin, which are 1 apart on the flat page."""

    ruling: Ruling
    at_hub: float

    def flatten(self, point: Vector) -> Vector:
        return unit(point) * (self.ruling.line_at(point) - self.at_hub)

    def bend(self, flat: Vector) -> Vector:
        point = 0j
        for _ in range(20):
            point += 0.8 * self.ruling.spacing * (flat - self.flatten(point))
        return point

    def nearest(self, radius: float) -> float:
        return round(radius + self.at_hub) - self.at_hub


def finding_rings(lines: Sequence[Sequence[Vector]]) -> Work[Rings | None]:
    """The rings on which nearly all lines lie that go round the origin, if there are such."""
    arcs = [a for a in lines if abs(dot(unit(a[-1] - a[0]), unit(a[-1] + a[0]))) < 0.3]
    marks = [mark for arc in arcs for mark in _marks(arc)]
    ruling = (yield from _ruling(marks, abs, lines)) if marks else None
    return ruling and Rings(ruling, ruling.line_at(0))


def _marks(line: Sequence[Vector]) -> list[Vector]:
    """Points of a line, about a corridor apart and away from its ends."""
    parts = round(abs(line[-1] - line[0]) + 0.1)
    return [line[len(line) * (2 * k + 1) // (2 * parts)] for k in range(parts)]


def finding_lattice(
    lines: Sequence[Sequence[Vector]], directions: Sequence[Vector]
) -> Work[Lattice | None]:
    """The lattice on which nearly all of these straight lines lie, if there is one."""
    marks: list[list[Vector]] = [[] for _ in directions]
    headings = [0j for _ in directions]
    for count, line in enumerate(lines):
        span = line[-1] - line[0]
        cosines = [abs(dot(unit(span), direction)) for direction in directions]
        if max(cosines) > 0.93:
            n = cosines.index(max(cosines))
            marks[n] += _marks(line)
            headings[n] += span if dot(span, directions[n]) > 0 else -span
        if not count % SLICE:
            yield 0.0
    if min(map(len, marks)) < 4:
        return None
    down, across = partial(dot, unit(headings[0]) * 1j), partial(dot, unit(headings[1]) * -1j)
    along_u = yield from stage(_ruling(marks[0], down, lines), 0, 0.5)
    along_v = along_u and (yield from stage(_ruling(marks[1], across, lines), 0.5, 1))
    if not (along_u and along_v):
        return None
    if len(directions) == 2:
        return Lattice(1, 1j, along_v, along_u, (1, 1j))
    # As on our own grids, neighbouring centres are 1 apart. Hexagons have the closer rulings.
    slant = 0.29 + 0.5j if along_u.spacing + along_v.spacing < 1.66 else 0.87 + 1.5j
    u, v = 2 * slant.real * directions[0], slant * directions[0]
    return Lattice(u, v, along_v, along_u, (unit(u), unit(v), unit(v - u)))


def _ruling(
    marks: list[Vector], measure: Callable[[Vector], float], lines: Sequence[Sequence[Vector]]
) -> Work[Ruling | None]:
    """Each mark is a wave's crest. Average the phase round each knot, and then unwrap it."""
    yield 0.0
    spacing = _spacing(marks, measure)
    bounds = [point for line in lines for point in (line[0], line[-1])]
    yield 0.1
    xs, ys = [p.real / _MESH for p in bounds], [p.imag / _MESH for p in bounds]
    columns, rows = (range(floor(min(v)) - 1, floor(max(v)) + 3) for v in (xs, ys))
    waves = {complex(x, y): 0j for x in columns for y in rows}
    for count, mark in enumerate(marks):
        wave, at = rect(1, -tau * measure(mark) / spacing), mark / _MESH
        middle = complex(round(at.real), round(at.imag))
        for step in _AROUND:
            if (knot := middle + step) in waves and (away := abs(knot - at)) < 1.7:
                waves[knot] += wave * (1.7 - away)
        if not count % (SLICE // 2):
            yield 0.1 + 0.3 * count / len(marks)
    drift = yield from stage(_unwrapping(waves), 0.4, 0.9)
    ruling = Ruling(measure, spacing, drift)
    tried = [ruling.line_at(mark) for mark in marks[:: 1 + len(marks) // SLICE]]
    # A few walls fit some ruling by chance, but then leave many of its lines empty.
    used = {round(n) for n in tried}
    if len(used) < max(4, 0.7 * (max(used) - min(used) + 1)):
        return None
    return ruling if sum(abs(n - round(n)) < 0.17 for n in tried) > 0.9 * len(tried) else None


def _spacing(marks: list[Vector], measure: Callable[[Vector], float]) -> float:
    """The widest spacing at which the marks of each small patch are in phase."""
    patches: dict[tuple[float, float], list[float]] = defaultdict(list)
    for mark in marks:
        patches[mark.real // _PATCH, mark.imag // _PATCH].append(tau * measure(mark))
    tried = list(patches.values())[:: 1 + len(marks) // _MOST_TRIED]
    scores = [
        sum(abs(sum([rect(1, offset / spacing) for offset in patch])) for patch in tried)
        for spacing in _SPACINGS
    ]
    enough = 0.92 * max(scores)
    peaks = (n for n, s in enumerate(scores) if s >= max(enough, *scores[max(0, n - 1) : n + 2]))
    return _SPACINGS[max(peaks)]


def _unwrapping(waves: dict[Vector, Vector]) -> Work[dict[Vector, float]]:
    """Phases in turns, each the nearest to its neighbours'. The strongest waves lead the way."""
    first = max(waves, key=lambda knot: abs(waves[knot]))
    drift: dict[Vector, float] = {}
    queue, seen = [(0.0, 0, first)], {first}
    while queue:
        *_, knot = heappop(queue)
        known = [drift[knot + step] for step in _AROUND if knot + step in drift]
        expected = sum(known) / max(1, len(known))
        wave = waves[knot] * rect(1, -tau * expected)
        drift[knot] = expected + phase(wave + 0.1) / tau
        for step in (1, -1, 1j, -1j):
            if (other := knot + step) in waves and other not in seen:
                seen.add(other)
                heappush(queue, (-abs(waves[other]), len(seen), other))
        if not len(drift) % (SLICE // 2):
            yield len(drift) / len(waves)
    return drift
