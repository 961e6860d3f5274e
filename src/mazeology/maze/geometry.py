"""Small facts about points and segments."""

from math import dist

from mazeology.maze.grid import Point


def between(a: Point, b: Point, share: float) -> Point:
    """The point that lies `share` of the way from `a` to `b`."""
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def distance_to_segment(point: Point, a: Point, b: Point) -> float:
    """How far `point` is from the nearest point between `a` and `b`."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    square = dx * dx + dy * dy
    share = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / square if square else 0.0
    return dist(point, between(a, b, min(1.0, max(0.0, share))))
