"""A route through a flat maze as marks, in cells: ruled, or in the machine's hand."""

from array import array
from itertools import pairwise

from mazeology.draw.hand.bezier import Bezier
from mazeology.draw.hand.corridor import CLEARANCE, Leg, corridor, scales
from mazeology.draw.hand.curve import chain, take_aim
from mazeology.draw.hand.fence import Fence
from mazeology.draw.hand.mulberry32 import mulberry32
from mazeology.draw.hand.waypoints import waypoints
from mazeology.formats.figure.marks import Colour, Line, Numbers, dot, polyline
from mazeology.maze.geometry import between
from mazeology.maze.grid import Cell, FlatGrid, Point, Route
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.work import Work

# The hand draws this many steps at a stretch, so that a long route can be drawn in slices.
STRETCH = 512


def tracing_route(
    grid: FlatGrid, route: Route, width: float, colour: Colour, hand: int | None
) -> Work[Line]:
    """The line from the first cell's centre to the last's. `hand` is the hand's seed, if any."""
    if len(route) == 1:
        return Line(dot(grid.centre(route[0])), width, colour)
    numbers = array("d")
    for first in range(0, len(route) - 1, STRETCH):
        stretch = route[first : first + STRETCH + 1]
        if hand is None:
            numbers += _ruled(grid, stretch)
        else:
            for curve in _freehand(grid, stretch, hand + first):
                numbers.extend([value for point in curve for value in (point.real, point.imag)])
        yield first / len(route)
    return Line(numbers, width, colour, degree=1 if hand is None else 2)


def _ruled(grid: FlatGrid, route: Route) -> Numbers:
    points = [grid.centre(route[0])]
    for cell, following in pairwise(route):
        for point in _step(grid, cell, following):
            if len(points) > 1 and _in_line(points[-2], points[-1], point):
                points.pop()
            points.append(point)
    return polyline(points)


def _step(grid: FlatGrid, cell: Cell, following: Cell) -> list[Point]:
    """The points that a step passes after its first. Among rings it keeps to the corridor."""
    end = grid.centre(following)
    if grid.regular:
        return [end]
    door = grid.door(cell, following)
    if not door.radius:
        return [between(door.start, door.end, 0.5), end]
    return [grid.doorway(cell, following), end]


def _in_line(a: Point, b: Point, c: Point) -> bool:
    """Whether `c` lies straight on from `a` and `b`."""
    turn = complex(c[0] - b[0], c[1] - b[1]) * complex(b[0] - a[0], a[1] - b[1])
    return abs(turn.imag) < 1e-9 < turn.real


def _freehand(grid: FlatGrid, route: Route, seed: int) -> list[Bezier]:
    """The hand's line, without the timing that only an animation needs."""
    if isinstance(grid, SquareGrid):
        # Every step has the same room, a diagonal too: no side of a cell is nearer than a half.
        centres = [complex(*grid.centre(cell)) for cell in route]
        legs = [Leg(a, b, 0.5 - CLEARANCE, step=n) for n, (a, b) in enumerate(pairwise(centres))]
    else:
        legs = corridor(grid, route)
    random, freedom = mulberry32(seed), scales(legs)
    random()  # `trace_route` spends one number on its duration, and a seed must mean the same here.
    spine = [legs[0].start, *(leg.end for leg in legs)]
    aims = take_aim(waypoints(spine, random, freedom), random, freedom)
    return chain(aims, legs, Fence(grid, route))
