"""The finished line, and the steps that make it."""

from math import ceil
from typing import NamedTuple

from mazeology.draw.hand.bezier import Bezier, Vector, mileposts, spread
from mazeology.draw.hand.corridor import corridor, scales
from mazeology.draw.hand.curve import chain, take_aim
from mazeology.draw.hand.fence import Fence
from mazeology.draw.hand.mulberry32 import mulberry32, uniform
from mazeology.draw.hand.timing import DURATION, schedule, step_count
from mazeology.draw.hand.waypoints import waypoints
from mazeology.maze.errors import MazeError
from mazeology.maze.grid import Point, Route
from mazeology.maze.model import Maze


class HandPath(NamedTuple):
    """A line and its timing.

    `curves` holds the control and the end of each quadratic Bézier. `times` rises from 0 to 1: the
    share of `duration` (in seconds) at which the pen reaches each of as many points, evenly spaced
    along the line. The easing is already in it.
    """

    start: Point
    curves: list[tuple[Point, Point]]
    length: float
    times: list[float]
    duration: float

    def svg_path(self) -> str:
        """The line as SVG path data. A line of no length is a dot, given round caps."""
        pairs = " ".join(f"{_text(control)} {_text(end)}" for control, end in self.curves)
        return f"M{_text(self.start)}" + (f"Q{pairs}" if pairs else "h0")

    def points(self, spacing: float) -> list[Point]:
        """Points on the line from end to end, evenly spaced and about `spacing` apart."""
        if not spacing > 0:
            raise ValueError("The spacing must be more than 0.")
        if not self.curves:
            return [self.start]
        curves: list[Bezier] = []
        pen = complex(*self.start)
        for control, end in self.curves:
            curves.append((pen, complex(*control), pen := complex(*end)))
        steps = max(1, ceil(self.length / spacing))
        return [_point(sample) for sample in spread(curves, mileposts(curves), steps)]


def trace_route(maze: Maze, route: Route, seed: int) -> HandPath:
    """Draw a route as a hand would. The same 32-bit seed always draws the same line."""
    if not route:
        raise MazeError("There is no route to draw.")
    random = mulberry32(seed)
    duration = uniform(random, DURATION)
    start = maze.flat.centre(route[0])
    legs = corridor(maze.flat, route)
    if not legs:
        return HandPath(start, [], 0.0, [0.0, 1.0], duration)
    spine = [legs[0].start, *(leg.end for leg in legs)]
    freedom = scales(legs)
    aims = take_aim(waypoints(spine, random, freedom), random, freedom)
    curves = chain(aims, legs, Fence(maze.flat, route))
    posts = mileposts(curves)
    length = posts[-1]
    times = schedule(spread(curves, posts, step_count(length)), length)
    pairs = [(_point(control), _point(end)) for _, control, end in curves]
    return HandPath(start, pairs, length, times, duration)


def _point(vector: Vector) -> Point:
    """A vector as the rest of the package writes points."""
    return vector.real, vector.imag


def _text(point: Point) -> str:
    """A point to three decimals, without trailing zeros."""
    return " ".join(f"{value:.3f}".rstrip("0").rstrip(".") for value in point)
