"""Segments and convex outlines."""

from collections.abc import Iterator, Sequence
from math import cos, hypot, radians, sin

Point = tuple[float, float]
Outline = Sequence[Point]

WIDTH, HEIGHT = 900, 600


def heading(degrees: float) -> Point:
    """The unit vector at an angle. It is exact at right angles, so that level beams stay level."""
    return round(cos(radians(degrees)), 15), round(sin(radians(degrees)), 15)


def placed(outline: Outline, x: float, y: float, degrees: float) -> list[Point]:
    """An outline turned about its origin, and then moved."""
    c, s = heading(degrees)
    return [(x + px * c - py * s, y + px * s + py * c) for px, py in outline]


def box(left: float, right: float, height: float) -> list[Point]:
    """A rectangle about the x axis, clockwise from its top right corner."""
    return [(right, -height / 2), (right, height / 2), (left, height / 2), (left, -height / 2)]


def distance_to_segment(point: Point, start: Point, end: Point) -> float:
    x, y, dx, dy = point[0] - start[0], point[1] - start[1], end[0] - start[0], end[1] - start[1]
    share = min(1, max(0, (x * dx + y * dy) / (dx * dx + dy * dy or 1)))
    return hypot(x - share * dx, y - share * dy)


def edges(outline: Outline) -> Iterator[tuple[Point, Point]]:
    return zip(outline, [*outline[1:], outline[0]], strict=True)


def is_convex_clockwise(outline: Outline) -> bool:
    """Whether every other corner lies strictly to the right of each side, as on the screen."""
    return len(outline) >= 3 and all(
        (b[0] - a[0]) * (p[1] - a[1]) > (b[1] - a[1]) * (p[0] - a[0])
        for n, (a, b) in enumerate(edges(outline))
        for p in [*outline[n:], *outline[:n]][2:]
    )


def are_apart(a: Outline, b: Outline, gap: float) -> bool:
    """Whether some side of one clockwise outline has all of the other more than `gap` beyond it."""
    for own, other in ((a, b), (b, a)):
        for (x, y), (to_x, to_y) in edges(own):
            dx, dy = to_x - x, to_y - y
            if all((px - x) * dy - (py - y) * dx > gap * hypot(dx, dy) for px, py in other):
                return True
    return False
