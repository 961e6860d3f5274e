"""Following a pen through the corridors, to notice when it has entered a dead end.

A perfect maze has one route between two cells, so a trail is known by its two ends: going back
along it simply moves its tip. That makes it a small immutable value, which a stroke keeps with
every sample, and so can return to.
"""

from itertools import pairwise
from math import dist
from typing import NamedTuple

from mazeology.draw.course import Course
from mazeology.maze.geometry import distance_to_segment
from mazeology.maze.grid import OUTSIDE, Cell, Point, Route

# The pen has really stayed in a cell once it has this many samples there and has come this near
# the centre. A wobble that pokes through a side door gets the samples, but not the depth.
STAY_SAMPLES = 2
CORE = 0.35
# A trail is not questioned, and a lost pen is not picked up, until it has this many cells.
TRUSTED_CELLS = 3
# A pen that hugs the walls misses every core, so the trail is drawn along this far behind it.
MAX_LAG = 2
# A gap between two samples is bridged if the corridor is hardly longer than a straight line (a
# cut corner), or if all its doors are within a step of the pen (a hairpin round a wall's end).
BRIDGE_STEPS = 5
BRIDGE_WINDING = 1.5 + 1e-9  # Half way round a corner of six triangles is exactly 1.5.
BRIDGE_NEARNESS = 0.3


class WrongTurn(NamedTuple):
    """Where a trail went wrong: the step from `fork` into `mouth`."""

    fork: Cell
    mouth: Cell
    backed_out: bool = False


class Trail(NamedTuple):
    """The corridor from `root` to `tip`, and where the pen is beyond it.

    `pen` is the last cell that the pen reached by corridor. After it crosses a wall, `stray`
    holds the two ends of the stretch that it has drawn on the other side.
    """

    root: Cell = OUTSIDE
    tip: Cell = OUTSIDE
    pen: Cell = OUTSIDE
    stray: tuple[Cell, Cell] | None = None
    wrong: WrongTurn | None = None


class Touch(NamedTuple):
    """One sample as the trail sees it: where, and how many samples running in that cell."""

    point: Point
    cell: Cell
    stay: int


def bridge(course: Course, cell: Cell, touch: Touch) -> Route:
    """The corridor by which the pen can just have come from `cell`, if there is one."""
    route = course.route(cell, touch.cell, BRIDGE_STEPS)
    if len(route) <= 2:
        return route
    grid = course.grid
    if len(route) - 1 <= BRIDGE_WINDING * dist(grid.centre(cell), grid.centre(touch.cell)):
        return route
    doors = (grid.door(a, b) for a, b in pairwise(route))
    near = all(distance_to_segment(touch.point, d.start, d.end) <= BRIDGE_NEARNESS for d in doors)
    return route if near else []


def is_settled(course: Course, touch: Touch) -> bool:
    """Whether the pen has really stayed in its cell."""
    return touch.stay >= STAY_SAMPLES and dist(touch.point, course.grid.centre(touch.cell)) <= CORE


def follow(course: Course, trail: Trail, touch: Touch, *, questioned: bool) -> Trail:
    """The trail after one more sample within the maze. If `questioned`, it may go wrong."""
    cell = touch.cell
    if trail.root == OUTSIDE:
        return Trail(cell, cell, cell)
    if cell == trail.tip == trail.pen and not trail.stray:
        return trail
    root, tip, pen, stray, wrong = trail
    settled = is_settled(course, touch)

    if walked := bridge(course, pen, touch):
        pen, stray = cell, None
    else:
        walked = bridge(course, stray[1], touch) if stray else []
        stray = (stray[0] if stray and walked else cell, cell)
        if settled and _is_trusted(course, *stray):
            root, tip, pen, stray = stray[0], stray[0], cell, None

    if not stray:
        ahead = course.route(tip, pen)
        tip = pen if settled else ahead[max(0, len(ahead) - 1 - MAX_LAG)]
    if wrong:
        wrong = _retrace(wrong, walked)
    # Narrow cells can be crossed in less than the length that earns a question, so there the
    # count of cells alone decides.
    elif (questioned or not course.grid.regular) and tip != trail.tip:
        wrong = _wrong_turn(course, root, tip)
    return Trail(root, tip, pen, stray, wrong)


def _is_trusted(course: Course, root: Cell, tip: Cell) -> bool:
    """Whether the corridor from `root` to `tip` is long enough to mean something."""
    return course.steps_left[tip] >= 0 and not course.route(root, tip, TRUSTED_CELLS - 2)


def _wrong_turn(course: Course, root: Cell, tip: Cell) -> WrongTurn | None:
    """The first hopeless step of a trail, if it has one."""
    if tip in course.on_solution or not _is_trusted(course, root, tip):
        return None
    steps = pairwise(course.route(root, tip))
    return next((WrongTurn(*step) for step in steps if course.is_wrong_turn(*step)), None)


def _retrace(wrong: WrongTurn, walked: Route) -> WrongTurn:
    """Note whether the pen has just gone out by the door that it should not have taken, or in."""
    for step in pairwise(walked):
        if set(step) == {wrong.fork, wrong.mouth}:
            wrong = wrong._replace(backed_out=step[1] == wrong.fork)
    return wrong
