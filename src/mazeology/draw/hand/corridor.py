"""Where the line may go: a spine along the route, and the room on either side of it."""

from cmath import phase, rect
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, dist, sqrt, tau
from typing import NamedTuple

from mazeology.draw.hand.bezier import Bezier, Vector, halves
from mazeology.maze.grid import Cell, FlatGrid, Route, Wall
from mazeology.maze.shapes.circle import CircleGrid

LINE_WIDTH = 0.2
WALL_WIDTH = 0.1

# A square cap's corner is the farthest that a wall's ink gets from the wall. The last term keeps
# paper between the two inks, and covers chords taken for arcs and coordinates rounded for SVG.
CLEARANCE = LINE_WIDTH / 2 + WALL_WIDTH / sqrt(2) + 0.015

_ARC_ERROR = 0.002
_SPLITS = 3
_COARSE = 2**24 * (1.5 + 1.5j)  # Floats of this size are 4e-9 apart.

Outline = tuple[tuple[Vector, ...], ...]
"""A cell's sides, each as a polyline, measured from the cell's centre."""


class Leg(NamedTuple):
    """A straight part of the spine. Within `room` of it, the line is clear of every wall.

    It belongs to the route's step number `step`, whose door is `width` wide, counting up to 1.
    """

    start: Vector
    end: Vector
    room: float
    width: float = 1.0
    step: int = 0

    def holds(self, curve: Bezier) -> bool:
        """Whether a curve's three points, and so their convex hull, are within the room."""
        start, end, room, _, _ = self
        return (
            distance(curve[1], start, end) <= room
            and distance(curve[0], start, end) <= room
            and distance(curve[2], start, end) <= room
        )


def corridor(grid: FlatGrid, route: Route) -> list[Leg]:
    """The legs from centre to centre, by way of the door's middle if that is not halfway."""
    outlines = [outline(grid, cell) for cell in route]
    legs = []
    for n, (cell, following) in enumerate(pairwise(route)):
        here, there = complex(*grid.centre(cell)), complex(*grid.centre(following))
        door, middle = grid.door(cell, following), complex(*grid.doorway(cell, following))
        halfway = (here + there) / 2
        # Round a ring, the chord between two centres passes close enough to the door's middle.
        is_chord = isinstance(grid.whole, CircleGrid) and not door.radius
        bent = not is_chord and abs(middle - halfway) > 1e-6
        via = middle if bent else halfway
        room = min(
            _room(outlines[n], grid.side_towards(cell, following), _snapped(via - here)),
            _room(outlines[n + 1], grid.side_towards(following, cell), _snapped(via - there)),
        )
        width = min(1.0, dist(door.start, door.end))
        stops = (here, via, there) if bent else (here, there)
        legs += [Leg(start, end, room, width, n) for start, end in pairwise(stops)]
    return legs


def scales(legs: Sequence[Leg]) -> list[float]:
    """How freely the hand may stray at each point of the spine, from 1 between a square's doors."""
    spans = [min(leg.width, abs(leg.end - leg.start)) for leg in legs]
    return [min(pair) for pair in pairwise([spans[0], *spans, spans[-1]])]


def fits(curve: Bezier, before: Leg, after: Leg, splits: int = _SPLITS) -> bool:
    """Whether a curve is certain to stay within the room of two legs."""
    # The hull of a half hugs the curve more tightly than the hull of the whole.
    first, second = halves(curve)
    for half, near, far in (first, before, after), (second, after, before):
        held = near.holds(half) or far.holds(half)
        if not (held or (splits and fits(half, near, far, splits - 1))):
            return False
    return True


def outline(grid: FlatGrid, cell: Cell) -> Outline:
    """The shape of a cell, wherever it lies."""
    centre = complex(*grid.centre(cell))
    walls = [grid.wall(cell, side) for side in range(len(grid.neighbours(cell)))]
    return tuple(
        [
            _arc(wall, complex(*grid.extent) / 2, centre)
            if wall.radius
            else (_snapped(complex(*wall.start) - centre), _snapped(complex(*wall.end) - centre))
            for wall in walls
        ]
    )


def _snapped(offset: Vector) -> Vector:
    """An offset without the rounding error of its cell's place, so that like cells are equal."""
    return offset + _COARSE - _COARSE


def _arc(wall: Wall, hub: Vector, origin: Vector) -> tuple[Vector, ...]:
    """A curved wall as chords, measured from `origin`."""
    first = phase(complex(*wall.start) - hub)
    sweep = (phase(complex(*wall.end) - hub) - first) % tau or tau
    chords = ceil(sweep * sqrt(wall.radius / (8 * _ARC_ERROR)))
    angles = (first + sweep * n / chords for n in range(chords + 1))
    return tuple(hub - origin + rect(wall.radius, angle) for angle in angles)


# Most grids have only a few shapes of cell.
@lru_cache(maxsize=256)
def _room(sides: Outline, side: int, door: Vector) -> float:
    """The room on the way from the centre to a point in one side, with every other side shut."""
    gap = min(
        min(distance(0, a, b), distance(door, a, b), distance(a, 0, door), distance(b, 0, door))
        for wall in sides[:side] + sides[side + 1 :]
        for a, b in pairwise(wall)
    )
    return max(0.0, gap - CLEARANCE)


def distance(point: Vector, start: Vector, end: Vector) -> float:
    """How far `point` is from a segment."""
    offset, span = point - start, end - start
    share = (offset / span).real if span else 0.0
    return abs(offset if share < 0 else offset - span if share > 1 else offset - span * share)
