"""One contact of a pen with a drawing, from coming down to lifting."""

from math import dist

from mazeology.draw.drawing import Drawing
from mazeology.draw.landing import Landing, landings, main_tips
from mazeology.draw.matcher import Matcher
from mazeology.draw.pacer import STEP, Pacer
from mazeology.draw.stroke import State, Stroke
from mazeology.draw.tolerance import Pointer, tolerance
from mazeology.maze.grid import Point

TAP_PIXELS = 6
# After so long a line, the likeliest landing is taken even if it is not sure.
PATIENCE = 12.0
# The least lead over every other landing at which one is sure.
SURE = 3.5


class Pen:
    """Where the pen meant to land is matched like the rest of its line. It waits until sure.

    `pixel` is the size of a screen pixel in cells. With `hints` off, nothing that the pen does
    tells where a line went wrong.
    """

    def __init__(
        self, drawing: Drawing, point: Point, pixel: float, pointer: Pointer, *, hints: bool
    ) -> None:
        self.drawing = drawing
        self.stroke: Stroke | None = None
        self.missed_tap = False
        self._hints = hints
        self._tolerance = tolerance(drawing.graph, pointer, pixel)
        self._slop = TAP_PIXELS * pixel
        self._is_drag = False
        self._before: State | None = None
        self._waiting, self._pacer, self._waited = [point], Pacer(point), 0.0
        self._landings = landings(drawing, point, self._tolerance, hints=hints)
        walks = [(each.cost, each.visit(origin)) for origin, each in enumerate(self._landings)]
        self._matcher = Matcher.at_landing(drawing.graph, self._tolerance, point, walks)
        if self._is_sure and self._mends_mistake:
            self._land()

    @property
    def waiting(self) -> list[Point]:
        """The line so far, while it belongs to no stroke."""
        return [] if self.stroke else self._waiting

    def move(self, point: Point) -> None:
        if not self.stroke:
            for mark in self._pacer.to(point):
                if self._has_landed_by(mark):
                    self._land()
                    break
        if self.stroke:
            self._draw(self.stroke, point)
        else:
            self._waiting.append(point)

    def lift(self) -> None:
        if not self.stroke:
            is_drag = self._is_drag or dist(self._waiting[0], self._waiting[-1]) > self._slop
            if is_drag:
                self._land()
            else:
                self._tap()
        if self.stroke:
            self.stroke.lift()
            self._keep_longer(self.stroke)

    def _has_landed_by(self, mark: Point) -> bool:
        self._is_drag |= dist(mark, self._waiting[0]) > self._slop
        self._matcher.observe(mark, STEP, 0)
        self._waited += STEP
        return self._is_drag and (self._is_sure or self._waited > PATIENCE)

    @property
    def _likeliest(self) -> Landing:
        return self._landings[self._matcher.best.origin]

    @property
    def _is_sure(self) -> bool:
        """The less likely a landing was beforehand, the more there is to lose by it."""
        origin, lead = self._matcher.best.origin, SURE + self._likeliest.cost / 2
        return self._matcher.leads_by(lead, lambda visit: visit.origin != origin)

    @property
    def _mends_mistake(self) -> bool:
        """Whether the pen is on a line that has gone wrong, before the place where it did."""
        _, _, stroke, number, _ = self._likeliest
        if not (self._hints and stroke and stroke.way_back is not None):
            return False
        return number in stroke.trails.back_from(stroke.way_back)

    def _tap(self) -> None:
        """A tap goes back to before a mistake, or leads the line on. It never starts a note."""
        drawing, (_, route, stroke, number, is_note) = self.drawing, self._likeliest
        if self._mends_mistake:
            self._land()
        elif not drawing.extend(drawing.graph.grid.cell_at(*self._waiting[0])):
            is_ahead = stroke and number == stroke.state.trail and len(route) > 1
            is_on_dot = not stroke and not is_note
            self.missed_tap = not (is_ahead or is_on_dot)
            if not self.missed_tap:
                self._land()

    def _land(self) -> None:
        stroke = self._take_up(self._likeliest, self._waiting[0])
        for point in self._waiting[1:]:
            stroke = self._draw(stroke, point)

    def _take_up(self, landing: Landing, point: Point) -> Stroke:
        """Begin or rewind a stroke, and lead it to the pen."""
        _, route, stroke, number, is_note = landing
        if not stroke:
            first = point if len(route) == 1 else self.drawing.graph.grid.centre(route[0])
            stroke = self.drawing.begin(first, route[0], is_note=is_note)
        elif number != stroke.state.trail or stroke.has_strayed_at_tip:
            if self._hints and stroke.way_back is stroke.trail.fork is None:
                self._before = stroke.state
            stroke.rewind(number)
        self.stroke = self.drawing.latest = stroke
        stroke.walk(route, point, self._tolerance)
        return stroke

    def _draw(self, stroke: Stroke, point: Point) -> Stroke:
        """Draw on. A note that runs through the main line's tip continues that line from there."""
        if stroke.is_note:
            tips = {tip.route[0]: tip for tip in main_tips(self.drawing, hints=self._hints)}
            stroke.add(point, until=tips)
            if stroke.trail.cell not in tips:
                return stroke
            self._before = None
            stroke = self._take_up(tips[stroke.trail.cell], stroke.tip)
        stroke.add(point)
        return stroke

    def _keep_longer(self, stroke: Stroke) -> None:
        """Tracing over part of a good line, and lifting well short of its tip, loses nothing."""
        if self._before is None or stroke.solved or stroke.trail.break_at is not None:
            return
        old = stroke.trails[self._before.trail]
        given_up = old.steps - stroke.trail.steps
        if old.cells >> stroke.trail.cell & 1 and given_up > self._tolerance.ahead:
            stroke.go_back_to(self._before)
