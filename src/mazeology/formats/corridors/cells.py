"""Cutting the plane between the walls into cells.

Every corner of a cell lies on a wall, so the cells have a loop only where the floor has one. Rooms
are the exception: they get corners of their own.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, product
from typing import NamedTuple

from mazeology.formats.corridors.plan import COARSE, Edge, Plan
from mazeology.formats.corridors.plane import Vector, cross, sides_of
from mazeology.formats.corridors.triangulation import triangulating
from mazeology.maze.grid import OUTSIDE
from mazeology.maze.shapes.data import STEPS_PER_UNIT, CellData, centroid
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.work import SLICE, Work, stage

_UNIT = STEPS_PER_UNIT
_ROOM = 1.3 * _UNIT
"""A point that is this far from every wall is in a room."""
_SMALL = 0.52 * _UNIT**2
_MOST_SIDES = 8
_TRIANGULATED = 0.5
"""The share of the work that is done by then."""


class Tiling(NamedTuple):
    """Cells with their open sides, and where their origin lies in the plan, in cells."""

    cells: list[CellData] | SquareGrid
    sides: bytes
    origin: Vector


def tiling(plan: Plan) -> Work[Tiling | None]:
    """Triangulate all that the walls enclose, and merge triangles to cells a corridor wide.

    Gives None if a cell is too thin to have a centre.
    """
    points = plan.points + (yield from _finding_rooms(plan.points))
    apex = yield from stage(triangulating(points, plan.edges), 0.05, _TRIANGULATED)
    walls = plan.edges | {(b, a): is_gap for (a, b), is_gap in plan.edges.items()}
    outside = yield from _flooding(apex, (len(points), len(points) + 1), walls)
    inside = {edge: corner for edge, corner in apex.items() if edge not in outside}
    inside |= yield from _bridging(apex, inside, len(points))
    mosaic = _Mosaic(points, inside, walls)
    yield _TRIANGULATED
    yield from stage(mosaic.merging(), _TRIANGULATED, 0.9)
    return (yield from stage(mosaic.listing(), 0.9, 1))


def _finding_rooms(corners: Sequence[Vector]) -> Work[list[Vector]]:
    """The points of the unit lattice that are far from every wall, indoors or out."""
    taken, around = set(), [complex(x, y) * _UNIT for x in (-1, 0, 1) for y in (-1, 0, 1)]
    for count, corner in enumerate(corners):
        near = complex(round(corner.real / _UNIT), round(corner.imag / _UNIT)) * _UNIT
        taken.update([near + step for step in around if abs(near + step - corner) < _ROOM])
        if not count % SLICE:
            yield 0.0
    xs, ys = [int(point.real) for point in taken], [int(point.imag) for point in taken]
    spans = (range(min(v) - _UNIT, max(v) + 2 * _UNIT, _UNIT) for v in (xs, ys))
    return [point for x, y in product(*spans) if (point := complex(x, y)) not in taken]


def _triangle(apex: dict[Edge, int], edge: Edge) -> tuple[Edge, Edge, Edge]:
    (a, b), c = edge, apex[edge]
    return edge, (b, c), (c, a)


def _flooding(apex: dict[Edge, int], first: Edge, walls: dict[Edge, bool]) -> Work[set[Edge]]:
    """The edges of all triangles that can be reached from one, through no wall."""
    reached: set[Edge] = set()
    frontier = [first]
    while frontier:
        if (edge := frontier.pop()) in apex and edge not in reached:
            reached.update(sides := _triangle(apex, edge))
            frontier += [(b, a) for a, b in sides if (a, b) not in walls]
            if not len(reached) % (3 * SLICE):
                yield _TRIANGULATED
    return reached


def _bridging(apex: dict[Edge, int], inside: dict[Edge, int], count: int) -> Work[dict[Edge, int]]:
    """Outer triangles that join the separate parts of a maze, since a grid is in one piece."""
    bridges: dict[Edge, int] = {}
    first = next(iter(inside))
    joined = yield from _flooding(inside, first, {})
    frontier = [edge for edge in inside if edge in joined] if len(joined) < len(inside) else []
    came_from: dict[Edge, Edge | None] = dict.fromkeys(frontier)
    for a, b in frontier:
        if (b, a) in came_from or apex[b, a] >= count:
            continue
        frontier += (sides := _triangle(apex, (b, a)))
        came_from.update(dict.fromkeys(sides, (a, b)))
        if (b, a) in inside and (b, a) not in joined:
            joined |= yield from _flooding(inside, (b, a), {})
            edge = came_from[b, a]
            while edge:
                bridges.update((side, apex[side]) for side in _triangle(apex, edge))
                edge = came_from[edge]
    return bridges


class _Mosaic:
    """Polygons, as lists of corners. `owner` has the polygon on the inside of each edge."""

    def __init__(
        self, points: Sequence[Vector], triangles: dict[Edge, int], walls: dict[Edge, bool]
    ) -> None:
        self.points, self.walls = points, walls
        self.polygons: dict[int, list[int]] = {}
        self.areas: dict[int, float] = {}
        self.owner: dict[Edge, int] = {}
        for (a, b), c in triangles.items():
            if b > a < c:
                self.owner[a, b] = self.owner[b, c] = self.owner[c, a] = n = len(self.polygons)
                self.polygons[n] = [a, b, c]
                self.areas[n] = cross(points[b] - points[a], points[c] - points[a]) / 2

    def merging(self) -> Work[None]:
        """Take away the longest doors first. Then let the cells take in what scraps are left."""
        points, owner, areas = self.points, self.owner, self.areas
        doors = [(a, b) for a, b in owner if a < b and (b, a) in owner and (a, b) not in self.walls]
        doors.sort(key=lambda door: -abs(points[door[0]] - points[door[1]]))
        for round_, is_scraps in enumerate((False, True)):
            for count, (a, b) in enumerate(doors):
                if (a, b) in owner:
                    one, other = areas[owner[a, b]], areas[owner[b, a]]
                    door = abs(points[a] - points[b])
                    if not is_scraps and one + other < max(1.65 * _UNIT, 1.1 * door) * _UNIT:
                        self._merge(a, b, max(1.9 * _UNIT, 1.15 * door), 0.2 * _UNIT)
                    elif is_scraps and min(one, other) < _SMALL:
                        self._merge(a, b, max(2.4 * _UNIT, 1.15 * door), 0.0)
                if not count % 256:
                    yield (round_ + count / len(doors)) / 2

    def _merge(self, a: int, b: int, widest: float, roomy: float) -> None:
        """Take a door away, if that leaves a cell whose centre is well inside all its sides."""
        owner, polygons = self.owner, self.polygons
        kept, lost = owner[a, b], owner[b, a]
        one, other = polygons[kept], polygons[lost]
        if len(one) + len(other) - 2 > _MOST_SIDES:
            return
        i, j = one.index(b), other.index(a)
        merged = (one[i:] + one[:i])[:-1] + (other[j:] + other[:j])[:-1]
        corners = [self.points[n] for n in merged]
        if len(set(merged)) < len(merged) or any(
            abs(p - q) > widest for p, q in combinations(corners, 2)
        ):
            return
        edges = list(pairwise([*merged, merged[0]]))
        beyond = [owner[q, p] for p, q in edges if (q, p) in owner and (p, q) not in self.walls]
        size = self.areas[kept] + self.areas[lost]
        least = max(2.0, min(roomy or _UNIT / 8, size / widest / 3))
        if len(set(beyond)) < len(beyond) or _clearance(corners, _centre(corners, 1)) < least:
            return
        del polygons[lost], owner[a, b], owner[b, a]
        polygons[kept], self.areas[kept] = merged, size
        owner.update(dict.fromkeys(edges, kept))

    def listing(self) -> Work[Tiling | None]:
        """Number the cells, each after a neighbour, which is the order that files hold best."""
        points, owner, walls = self.points, self.owner, self.walls
        used = [points[a] for a, _ in owner]
        left, top = min(p.real for p in used), min(p.imag for p in used)
        origin = complex(left // COARSE, top // COARSE) * COARSE
        first = min(owner, key=lambda edge: points[edge[0]].real + points[edge[0]].imag)
        numbers: dict[int, int] = {}
        outlines = []
        for polygon, corners in self._breadth_first(first):
            numbers[polygon] = len(numbers)
            outlines.append(corners)
            if not len(numbers) % SLICE:
                yield 0.0
        cells, sides = [], bytearray()
        for cell, corners in enumerate(outlines):
            edges = list(pairwise([*corners, corners[0]]))
            beyond = [numbers[owner[b, a]] if (b, a) in owner else OUTSIDE for a, b in edges]
            opened = [
                edge not in walls or (walls[edge] and other == OUTSIDE)
                for edge, other in zip(edges, beyond, strict=True)
            ]
            # Two cells are neighbours on one side only: their door, or else one of their walls.
            ranked = sorted(range(len(edges)), key=lambda n: (opened[n], sorted(edges[n])))
            chosen = {beyond[n]: n for n in ranked}
            neighbours = [to if chosen[to] == n else OUTSIDE for n, to in enumerate(beyond)]
            outline = [points[n] - origin for n in corners]
            centre = _centre(outline, COARSE)
            if _clearance(outline, centre) < 1:
                centre = _centre(outline, 1)
                if _clearance(outline, centre) < 0.5:
                    return None
            cells.append(CellData(_in_cells(centre), list(map(_in_cells, outline)), neighbours))
            sides.append(sum(is_open << n for n, is_open in enumerate(opened)))
            if not cell % 128:
                yield cell / len(outlines)
        return Tiling(cells, bytes(sides), origin / _UNIT)

    def _breadth_first(self, first: Edge) -> Iterator[tuple[int, list[int]]]:
        """Each polygon, with its corners turned to begin at the edge by which it was reached."""
        owner = self.owner
        frontier, seen = [first], {owner[first]}
        for edge in frontier:
            corners = self.polygons[owner[edge]]
            n = corners.index(edge[0])
            yield owner[edge], (corners := corners[n:] + corners[:n])
            for a, b in pairwise([*corners, corners[0]]):
                if (b, a) in owner and owner[b, a] not in seen:
                    seen.add(owner[b, a])
                    frontier.append((b, a))


def _centre(corners: Sequence[Vector], grain: int) -> Vector:
    return complex(*centroid([(int(p.real), int(p.imag)) for p in corners], grain))


def _clearance(corners: Sequence[Vector], centre: Vector) -> float:
    """How far a point is inside the nearest of the sides' lines."""
    return min([cross(b - a, centre - a) / abs(b - a) for a, b in sides_of(corners)])


def _in_cells(point: Vector) -> tuple[float, float]:
    return point.real / _UNIT, point.imag / _UNIT
