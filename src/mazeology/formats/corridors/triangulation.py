"""A constrained Delaunay triangulation, by flips and in exact arithmetic."""

from collections import deque
from collections.abc import Collection, Sequence

from mazeology.formats.corridors.plan import Edge
from mazeology.formats.corridors.plane import Vector
from mazeology.maze.work import Work

_A_SLICE = 96
_BAND = 3000


def triangulating(points: Sequence[Vector], walls: Collection[Edge]) -> Work[dict[Edge, int]]:
    """The third corner of the clockwise triangle on each directed edge.

    The points are distinct and whole, and no wall passes through one or crosses another. Three
    more points, numbered after them, make a triangle round them all.
    """
    mesh = _Mesh(points)

    def along_bands(n: int) -> tuple[int, int]:
        band = mesh.ys[n] // _BAND
        return band, mesh.xs[n] * (1 if band % 2 else -1)

    # Coarse rounds come first, which saves flips. A point is near the last, so walks are short.
    order = sorted(range(len(points)), key=along_bands)
    rounds = sorted(range(len(order)), key=lambda n: (n % 81 > 0) + (n % 9 > 0) + (n % 3 > 0))
    near = len(points)
    for count, n in enumerate(rounds):
        mesh.insert(order[n], near)
        near = order[n]
        if not count % _A_SLICE:
            yield 0.9 * count / len(points)
    for count, (a, b) in enumerate(walls):
        mesh.constrain(a, b)
        if not count % (4 * _A_SLICE):
            yield 0.9 + 0.1 * count / len(walls)
    return mesh.apex


class _Mesh:
    def __init__(self, points: Sequence[Vector]) -> None:
        far = 10 * round(max(map(abs, points))) + 10_000
        self.xs = [*(int(point.real) for point in points), -far, far, 0]
        self.ys = [*(int(point.imag) for point in points), -far, -far, far]
        self.apex: dict[Edge, int] = {}
        self.fixed: set[Edge] = set()
        self.out = [0] * len(self.xs)
        """A neighbour of each point."""
        self._add(len(points), len(points) + 1, len(points) + 2)

    def _add(self, a: int, b: int, c: int) -> None:
        apex, out = self.apex, self.out
        apex[a, b], apex[b, c], apex[c, a] = c, a, b
        out[a], out[b], out[c] = b, c, a

    def _turn(self, a: int, b: int, c: int) -> int:
        xs, ys = self.xs, self.ys
        return (xs[b] - xs[a]) * (ys[c] - ys[a]) - (ys[b] - ys[a]) * (xs[c] - xs[a])

    def _in_circle(self, a: int, b: int, c: int, d: int) -> bool:
        xs, ys = self.xs, self.ys
        x, y = xs[d], ys[d]
        ax, ay, bx, by, cx, cy = xs[a] - x, ys[a] - y, xs[b] - x, ys[b] - y, xs[c] - x, ys[c] - y
        return (ax * ax + ay * ay) * (bx * cy - by * cx) + (bx * bx + by * by) * (
            cx * ay - cy * ax
        ) + (cx * cx + cy * cy) * (ax * by - ay * bx) > 0

    def _flip(self, a: int, b: int, c: int, d: int) -> None:
        """Swap the edge from a to b for the one between the corners on either side of it."""
        del self.apex[a, b], self.apex[b, a]
        self._add(a, d, c)
        self._add(d, b, c)

    def insert(self, point: int, near: int) -> None:
        apex, turn = self.apex, self._turn
        a, b = near, self.out[near]
        if turn(a, b, point) < 0:
            a, b = b, a
        while True:
            c = apex[a, b]
            if turn(b, c, point) < 0:
                a = c
            elif turn(c, a, point) < 0:
                b = c
            else:
                break
        # A point on an edge makes a flat triangle, which the first flip does away with.
        suspects = [(a, b), (b, c), (c, a)]
        for a, b in suspects:
            self._add(a, b, point)
        while suspects:
            a, b = suspects.pop()
            if (d := apex.get((b, a))) is not None and self._in_circle(a, b, point, d):
                self._flip(a, b, point, d)
                suspects += (a, d), (d, b)

    def constrain(self, first: int, last: int) -> None:
        """Sloan's method: flip the edges that cross a wall until none does, and then tidy up."""
        apex, turn = self.apex, self._turn
        self.fixed.update([(first, last), (last, first)])
        if (first, last) in apex:
            return
        a = self.out[first]
        while not turn(first, last, a) < 0 < turn(first, last, b := apex[first, a]):
            a = apex[first, a]
        crossing = deque([(a, b)])
        while (c := apex[b, a]) != last:
            a, b = (c, b) if turn(first, last, c) < 0 else (a, c)
            crossing.append((a, b))
        suspects = []
        while crossing:
            a, b = crossing.popleft()
            c, d = apex[a, b], apex[b, a]
            if turn(a, d, c) > 0 < turn(d, b, c):
                self._flip(a, b, c, d)
                suspects += [(a, d), (d, b), (b, c), (c, a), (c, d)]
                if turn(first, last, c) * turn(first, last, d) < 0:
                    crossing.append((c, d))
            else:
                crossing.append((a, b))
        while suspects:
            a, b = suspects.pop()
            if (a, b) in apex and (b, a) in apex and (a, b) not in self.fixed:
                c, d = apex[a, b], apex[b, a]
                if self._in_circle(a, b, c, d):
                    self._flip(a, b, c, d)
                    suspects += [(a, d), (d, b), (b, c), (c, a)]
