"""A route through a flat maze as marks, in cells: ruled, or in the machine's hand."""

from array import array
from cmath import phase, rect
from itertools import pairwise
from math import ceil, sqrt

from mazeology.draw.hand import LINE_WIDTH, WALL_WIDTH
from mazeology.draw.hand.bezier import Bezier, Vector
from mazeology.draw.hand.corridor import CLEARANCE, Leg, corridor, distance, scales
from mazeology.draw.hand.curve import chain, take_aim
from mazeology.draw.hand.fence import Fence
from mazeology.draw.hand.mulberry32 import mulberry32
from mazeology.draw.hand.waypoints import waypoints
from mazeology.maze.grid import FlatGrid, Route
from mazeology.maze.model import Maze
from mazeology.maze.shapes.circle import CircleGrid
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.shapes.subgrid import SubGrid
from mazeology.maze.work import Work
from mazeology.printing.figure.marks import Line, dot, polyline
from mazeology.printing.figure.pens import Pens
from mazeology.printing.figure.walls import outline_width

# The hand draws this many steps at a stretch, so that a long route can be drawn in slices.
STRETCH = 512

# A diagonal that would graze a wall's end bends this share of the way to the open cell's centre.
_SWERVE = 0.42
_ARC_ERROR = 0.002


def tracing_route(maze: Maze, route: Route, pens: Pens) -> Work[Line]:
    """The line from the first cell's centre to the last's."""
    width, colour, hand = pens.line, pens.line_colour, pens.hand
    # The hand allows for the site's pens. Thicker ones leave it that much less room.
    wall = outline_width(pens.wall) if isinstance(maze.grid, SubGrid) else pens.wall
    squeeze = max(0, (width - LINE_WIDTH) / 2 + (wall - WALL_WIDTH) / sqrt(2))
    if len(route) == 1:
        return Line(dot(maze.flat.centre(route[0])), width, colour)
    numbers = array("d")
    for first in range(0, len(route) - 1, STRETCH):
        stretch = route[first : first + STRETCH + 1]
        if hand is None:
            numbers += polyline((point.real, point.imag) for point in _ruled(maze, stretch))
        else:
            for curve in _freehand(maze, stretch, hand + first, squeeze):
                numbers.extend([value for point in curve for value in (point.real, point.imag)])
        yield first / len(route)
    return Line(numbers, width, colour, degree=1 if hand is None else 2)


def _ruled(maze: Maze, route: Route) -> list[Vector]:
    """The points at which a ruled line turns."""
    grid = maze.flat
    if isinstance(grid.whole, CircleGrid):
        return _arcs_and_spokes(grid, route)
    if isinstance(grid, SquareGrid):
        stops = _spine(_square_legs(maze, route))
    else:
        stops = [complex(*grid.centre(route[0]))]
        for a, b in pairwise(route):
            stops += [complex(*grid.doorway(a, b)), complex(*grid.centre(b))]
    points = stops[:1]
    for stop in stops[1:]:
        if len(points) > 1 and distance(points[-1], points[-2], stop) < 1e-6:
            points.pop()
        points.append(stop)
    return points


def _arcs_and_spokes(grid: FlatGrid, route: Route) -> list[Vector]:
    """A line that goes round each ring, and straight through the door to the next."""
    hub = complex(*grid.extent) / 2
    centres = [complex(*grid.centre(cell)) - hub for cell in route]
    points, sweep, at = centres[:1], 0.0, centres[0]

    def turn_to(direction: Vector) -> float:
        return phase(direction / at) if at and direction else 0

    for here, there in pairwise(centres):
        if abs(abs(here) - abs(there)) < 0.5:
            sweep, at = sweep + turn_to(there), there
        else:
            spoke = max(here, there, key=abs)
            points += _arc(points[-1], sweep + turn_to(spoke))
            points.append(at := rect(abs(there), phase(spoke)))
            sweep = 0
    points += _arc(points[-1], sweep + turn_to(centres[-1]))
    return [hub + point for point in points]


def _arc(start: Vector, sweep: float) -> list[Vector]:
    """The points after `start` on an arc about the origin."""
    chords = ceil(abs(sweep) * sqrt(abs(start) / (8 * _ARC_ERROR)) - 1e-6)
    return [start * rect(1, sweep * (n + 1) / chords) for n in range(chords)]


def _square_legs(maze: Maze, route: Route) -> list[Leg]:
    """The hand's corridor on squares, where steps may also be diagonal."""
    grid, width = maze.flat, maze.grid.size[0]
    legs = []
    for a, b in pairwise(route):
        here, there = complex(*grid.centre(a)), complex(*grid.centre(b))
        across = b % width - a % width
        beside = (a + across, b - across) if across and a + across != b else ()
        ways = [cell for cell in beside if {a, b} <= set(maze.exits(cell))]
        if len(ways) == 1:
            corner = (here + there) / 2
            via = corner + (complex(*grid.centre(ways[0])) - corner) * _SWERVE
            room = distance(corner, here, via) - CLEARANCE
            legs += [Leg(here, via, room), Leg(via, there, room)]
        else:
            legs.append(Leg(here, there, 0.5 - CLEARANCE))
    return legs


def _spine(legs: list[Leg]) -> list[Vector]:
    return [legs[0].start, *(leg.end for leg in legs)]


def _freehand(maze: Maze, route: Route, seed: int, squeeze: float) -> list[Bezier]:
    """The hand's line, without the timing that only an animation needs."""
    if isinstance(maze.grid, SquareGrid):
        legs, fence = _square_legs(maze, route), None
    else:
        legs, fence = corridor(maze.flat, route), Fence(maze.flat, route)
    if squeeze:
        legs, fence = [leg._replace(room=max(0.01, leg.room - squeeze)) for leg in legs], None
    random, freedom = mulberry32(seed), scales(legs)
    random()  # `trace_route` spends one number on its duration, and a seed must mean the same here.
    return chain(take_aim(waypoints(_spine(legs), random, freedom), random, freedom), legs, fence)
