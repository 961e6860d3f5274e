"""Where a pen may have meant to come down, and how likely each place is before it has moved."""

from collections.abc import Iterator
from typing import NamedTuple

from mazeology.draw.drawing import Drawing
from mazeology.draw.matcher import Visit
from mazeology.draw.stroke import Stroke
from mazeology.draw.tolerance import Tolerance
from mazeology.maze.grid import OUTSIDE, Cell, Point, Route

# Costs, as the matcher counts them. A line's tip, the place that it has to go back to, and the
# dot of an empty maze cost nothing.
STEP_BACK = 0.3
STEP_AHEAD = 0.7
ELSEWHERE_ON_THE_LINE = 4.0
ON_A_NOTE = 3.0
NEW_NOTE = 6.0
# In standard deviations, beyond a cell's own width.
RADIUS = 4.0


class Landing(NamedTuple):
    """The pen goes on from the end of a stroke's `trail`, by way of `route`.

    With no stroke it begins one: a note, or else the main line, whose route is from the dot.
    """

    cost: float
    route: Route
    stroke: Stroke | None = None
    trail: int = 0
    is_note: bool = False

    def visit(self, origin: int) -> Visit:
        """The beginning of a walk from here, which is known by the number `origin`."""
        first, *rest = self.route
        visit = self.stroke.trails.visit_at(self.trail) if self.stroke else Visit(first, 0, 0.0)
        for cell in rest:
            visit = Visit(cell, 0, 0.0, visit)
        visit.origin = origin
        return visit


def landings(drawing: Drawing, point: Point, tolerance: Tolerance, *, hints: bool) -> list[Landing]:
    """The likeliest landing in each cell near a point."""
    graph = drawing.graph
    at, radius = complex(*point), 1 + RADIUS * tolerance.sigma
    if (cell := graph.grid.cell_at(*point)) == OUTSIDE:
        cell = min(range(graph.grid.cells), key=lambda cell: abs(graph.centres[cell] - at))
    found = [Landing(NEW_NOTE, [cell], is_note=True)]
    if not drawing.main:
        found += _ahead(drawing, Landing(0.0, [graph.maze.start]), tolerance.ahead - 2)
    for stroke in reversed(drawing.strokes):
        if not stroke.solved:
            for landing, steps in _on_stroke(stroke, tolerance, hints=hints):
                if abs(graph.centres[landing.route[0]] - at) <= radius + 2 * steps:
                    found += _ahead(drawing, landing, steps)
    best: dict[Cell, Landing] = {}
    # The main line comes before any note in the same cell.
    for landing in sorted(found, key=lambda each: (each.is_note, each.cost)):
        if abs(graph.centres[landing.route[-1]] - at) <= radius or landing is found[0]:
            best.setdefault(landing.route[-1], landing)
    return list(best.values())


def main_tips(drawing: Drawing, *, hints: bool) -> list[Landing]:
    """Where the main line ends, and where it has to go back to. Before there is one, the dot."""
    main = drawing.main
    if not main:
        return [Landing(0.0, [drawing.graph.maze.start])]
    ends = [] if main.solved else [main.state.trail, main.way_back if hints else None]
    return [Landing(0.0, [main.trails[end].cell], main, end) for end in ends if end is not None]


def _on_stroke(
    stroke: Stroke, tolerance: Tolerance, *, hints: bool
) -> Iterator[tuple[Landing, int]]:
    """Each place from which a stroke can go on, and how many steps from there a pen may land."""
    trails, tip = stroke.trails, stroke.state.trail
    way_back = None
    if hints:
        way_back = stroke.trail.fork if stroke.way_back is None else stroke.way_back
    costs: dict[int, float] = {}
    for end in (tip, way_back):
        for steps, number in enumerate(trails.back_from(end)):
            cost = min(steps * STEP_BACK, ELSEWHERE_ON_THE_LINE)
            costs[number] = min(cost, costs.get(number, cost))
    if (break_at := stroke.trail.break_at) is not None:
        # Where a line has jumped onto itself, the pen takes up the part from before the jump.
        before = trails[break_at].cells
        for number in trails.back_from(tip):
            if before >> trails[number].cell & 1:
                del costs[number]
    if not stroke.is_note:
        # A good stretch that was given up can be taken up again.
        for number in reversed(range(len(trails.all))):
            if trails[number].break_at is None and not (hints and trails[number].fork is not None):
                costs.setdefault(number, ELSEWHERE_ON_THE_LINE + STEP_BACK)
    for number, cost in costs.items():
        steps = tolerance.ahead if number in (tip, way_back) else 1
        if not stroke.is_note:
            yield Landing(cost, [trails[number].cell], stroke, number), steps
        elif cost <= tolerance.ahead * STEP_BACK:
            yield Landing(cost + ON_A_NOTE, [trails[number].cell], stroke, number, True), steps


def _ahead(drawing: Drawing, landing: Landing, steps: int) -> Iterator[Landing]:
    for route in drawing.graph.routes_from(landing.route[0], steps).values():
        yield landing._replace(cost=landing.cost + (len(route) - 1) * STEP_AHEAD, route=route)
