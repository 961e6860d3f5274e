"""Where the line may go: a spine along the route, and the room on either side of it."""

from cmath import phase, rect
from functools import lru_cache
from itertools import pairwise
from math import ceil, sqrt, tau
from typing import NamedTuple

from mazeology.draw.hand.bezier import Bezier, Vector, halves
from mazeology.maze.grid import Cell, FlatGrid, Route, Wall

LINE_WIDTH = 0.2
WALL_WIDTH = 0.1

# A square cap's corner is the farthest that a wall's ink gets from the wall. The last term keeps
# paper between the two inks, and covers chords taken for arcs and coordinates rounded for SVG.
CLEARANCE = LINE_WIDTH / 2 + WALL_WIDTH / sqrt(2) + 0.015

_ARC_ERROR = 0.002
_SPLITS = 3

Outline = tuple[tuple[Vector, ...], ...]
"""A cell's sides, each as a polyline, measured from the cell's centre."""


class Leg(NamedTuple):
    """A straight part of the spine. Within `room` of it, the line is clear of every wall."""

    start: Vector
    end: Vector
    room: float

    def holds(self, curve: Bezier) -> bool:
        """Whether a curve's three points, and so their convex hull, are within the room."""
        start, end, room = self
        return (
            _distance(curve[1], start, end) <= room
            and _distance(curve[0], start, end) <= room
            and _distance(curve[2], start, end) <= room
        )


def corridor(grid: FlatGrid, route: Route) -> list[Leg]:
    """The legs from centre to centre, by way of a door's middle where that is off the line."""
    centres = [complex(*grid.centre(cell)) for cell in route]
    outlines = [_outline(grid, cell, centre) for cell, centre in zip(route, centres, strict=True)]
    legs = []
    for n, (cell, following) in enumerate(pairwise(route)):
        here, there = centres[n], centres[n + 1]
        door, room_here = _way_out(outlines[n], grid.side_towards(cell, following))
        _, room_there = _way_out(outlines[n + 1], grid.side_towards(following, cell))
        door, room = here + door, min(room_here, room_there)
        if _distance(door, here, there) < 1e-6:
            legs.append(Leg(here, there, room))
        else:
            legs += Leg(here, door, room), Leg(door, there, room)
    return legs


def fits(curve: Bezier, before: Leg, after: Leg, splits: int = _SPLITS) -> bool:
    """Whether a curve is certain to stay within the room of two legs."""
    # The hull of a half hugs the curve more tightly than the hull of the whole.
    first, second = halves(curve)
    for half, near, far in (first, before, after), (second, after, before):
        held = near.holds(half) or far.holds(half)
        if not (held or (splits and fits(half, near, far, splits - 1))):
            return False
    return True


def _outline(grid: FlatGrid, cell: Cell, centre: Vector) -> Outline:
    """The shape of a cell, wherever it lies."""
    walls = [grid.wall(cell, side) for side in range(len(grid.neighbours(cell)))]
    return tuple(
        [
            _arc(wall, complex(*grid.extent) / 2, centre)
            if wall.radius
            else (complex(*wall.start) - centre, complex(*wall.end) - centre)
            for wall in walls
        ]
    )


def _arc(wall: Wall, hub: Vector, origin: Vector) -> tuple[Vector, ...]:
    """A curved wall as an even number of chords, measured from `origin`."""
    first = phase(complex(*wall.start) - hub)
    sweep = (phase(complex(*wall.end) - hub) - first) % tau or tau
    chords = 2 * ceil(sweep * sqrt(wall.radius / (8 * _ARC_ERROR)) / 2)
    angles = (first + sweep * n / chords for n in range(chords + 1))
    return tuple(hub - origin + rect(wall.radius, angle) for angle in angles)


# Most grids have only a few shapes of cell.
@lru_cache(maxsize=256)
def _way_out(outline: Outline, side: int) -> tuple[Vector, float]:
    """The middle of a side, and the room on the way to it with every other side shut."""
    points = outline[side]
    door = (points[len(points) // 2] + points[(len(points) - 1) // 2]) / 2
    gap = min(
        min(_distance(0, a, b), _distance(door, a, b), _distance(a, 0, door), _distance(b, 0, door))
        for wall in outline[:side] + outline[side + 1 :]
        for a, b in pairwise(wall)
    )
    return door, max(0.0, gap - CLEARANCE)


def _distance(point: Vector, start: Vector, end: Vector) -> float:
    """How far `point` is from a segment."""
    offset, span = point - start, end - start
    share = (offset / span).real if span else 0.0
    return abs(offset if share < 0 else offset - span if share > 1 else offset - span * share)
