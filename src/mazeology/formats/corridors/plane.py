"""Plane geometry. A point is a complex number, and the y axis points down."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

Vector = complex


def cross(a: Vector, b: Vector) -> float:
    return a.real * b.imag - a.imag * b.real


def dot(a: Vector, b: Vector) -> float:
    return a.real * b.real + a.imag * b.imag


def unit(vector: Vector) -> Vector:
    return vector / abs(vector) if vector else 1


def mean(points: Sequence[Vector]) -> Vector:
    return sum(points) / len(points)


def sides_of(corners: Sequence[Vector]) -> Iterable[tuple[Vector, Vector]]:
    return pairwise([*corners, corners[0]])


def area(corners: Sequence[Vector]) -> float:
    """Positive if the corners run clockwise."""
    return sum(cross(a, b) for a, b in sides_of(corners)) / 2


def distance(point: Vector, a: Vector, b: Vector) -> float:
    """How far a point is from a segment."""
    share = ((point - a) / (b - a)).real if a != b else 0.0
    return abs(point - (a if share < 0 else b if share > 1 else a + (b - a) * share))


def encloses(corners: Sequence[Vector], point: Vector) -> bool:
    """The even-odd rule."""
    crossings = sum(
        (a.imag > point.imag) != (b.imag > point.imag)
        and (cross(b - a, point - a) > 0) == (b.imag > a.imag)
        for a, b in sides_of(corners)
    )
    return bool(crossings % 2)


def simplified(points: Sequence[Vector], tolerance: float) -> list[int]:
    """The places in a line that Douglas and Peucker's algorithm keeps."""
    kept, pending = [0], [len(points) - 1]
    while pending:
        first, last = kept[-1], pending[-1]
        origin, inner = points[first], points[first + 1 : last]
        chord = points[last] - origin
        turn = unit(chord).conjugate()
        errors = [abs(((point - origin) * turn).imag) for point in inner]
        if inner and max(errors) <= tolerance:  # It may yet run past an end of its chord.
            half, middle = abs(chord) / 2, origin + chord / 2
            errors = [abs(point - middle) - half for point in inner]
        if inner and (worst := max(errors)) > tolerance:
            pending.append(first + 1 + errors.index(worst))
        else:
            kept.append(pending.pop())
    return kept


def hull(points: Iterable[Vector]) -> list[Vector]:
    """The corners of the convex hull, clockwise."""
    ordered = sorted(points, key=lambda point: (point.real, point.imag))
    corners: list[Vector] = []
    for sweep in (ordered, ordered[::-1]):
        half: list[Vector] = []
        for point in sweep:
            while len(half) > 1 and cross(half[-1] - half[-2], point - half[-1]) <= 0:
                half.pop()
            half.append(point)
        corners += half[:-1]
    return corners


class Line(NamedTuple):
    """A line through a point, and how much it counts."""

    point: Vector
    heading: Vector
    weight: float


def meeting(near: Vector, lines: Sequence[Line]) -> Vector:
    """The point closest to all the lines, by least squares. Where they leave a choice, `near`."""
    total, skew, pull = 0.004, 0j, 0j
    for point, heading, weight in lines:
        normal = heading * 1j
        total += weight / 2
        skew += weight / 2 * normal * normal
        pull += weight * dot(point - near, normal) * normal
    shift = (total * pull - skew * pull.conjugate()) / (total * total - abs(skew) ** 2)
    return near + shift if abs(shift) < 0.6 else near


class Groups:
    """Disjoint sets of numbers. Each number is alone until it is joined."""

    def __init__(self) -> None:
        self._parent: dict[int, int] = {}

    def __getitem__(self, member: int) -> int:
        """The number that stands for a member's set."""
        parent, root = self._parent, member
        while root in parent:
            root = parent[root]
        while member != root:
            parent[member], member = root, parent[member]
        return root

    def join(self, kept: int, other: int) -> None:
        if (kept := self[kept]) != (other := self[other]):
            self._parent[other] = kept
