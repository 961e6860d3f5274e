"""Convex hulls of pieces."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from mazeology.formats.photo.mask import Mask
from mazeology.formats.photo.model import Point
from mazeology.formats.photo.pieces import Piece, convex_side


def _turn(a: Point, b: Point, c: Point) -> float:
    """Twice the area of a triangle, which is positive if it runs clockwise on the screen."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _area(polygon: Sequence[Point]) -> float:
    return sum(_turn(polygon[0], a, b) for a, b in pairwise(polygon)) / 2


class Hull:
    """A convex polygon, as its right side going down and its left side going up."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        points = sorted(corner for piece in pieces for corner in piece.corners)
        self.right = [(x, y) for y, x in convex_side(points)]
        self.left = [(x, y) for y, x in convex_side(reversed(points))]

    def mask(self, like: Mask) -> Mask:
        left, right = (
            {
                row: round(x + (u - x) * (row - y) / (v - y))
                for (x, y), (u, v) in pairwise(side)
                if v > y
                for row in range(y, v + 1)
            }
            for side in (self.left[::-1], self.right)
        )
        return like.with_runs((y, x, right[y]) for y, x in left.items())

    def corners(self) -> tuple[Point, Point, Point, Point] | None:
        """Four corners, clockwise from the top left, if they hold nearly all of it."""
        ring: list[Point] = [*self.right[:-1], *self.left[:-1]]
        whole = _area(ring)
        while len(ring) > 4:
            least = min(range(len(ring)), key=lambda n: _turn(ring[n - 2], ring[n - 1], ring[n]))
            del ring[least - 1]
        if len(ring) < 4 or _area(ring) < 0.93 * whole:
            return None
        if min(_turn(ring[n - 2], ring[n - 1], ring[n]) for n in range(4)) < 0.5 * whole:
            return None
        first = ring.index(min(ring, key=sum))
        a, b, c, d = ring[first:] + ring[:first]
        return a, b, c, d
