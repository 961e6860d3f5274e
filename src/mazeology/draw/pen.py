"""What a pen means by coming down where it does."""

from math import ceil, dist

from mazeology.draw.drawing import JOIN_STEPS, Drawing
from mazeology.draw.pacer import Pacer
from mazeology.draw.stroke import Stroke
from mazeology.maze.grid import Point

REACH_PIXELS = 22
TAP_PIXELS = 6
# With a reach of over this many cells, nobody can be asked to land on the dot.
FINGERTIP = 1.5


class Pen:
    """One contact of a pen with the drawing, from coming down to lifting.

    `pixel` is the size of a screen pixel in cells. Coming down near a stroke's tip continues it,
    and coming down before a stroke's mistake rewinds it. Otherwise the pen waits: it may yet
    slide to a tip from behind a wall, turn out to be a tap, or begin a new stroke.

    With `hints` off nothing shows where a line went wrong, so a drag from any part rewinds it.
    """

    def __init__(self, drawing: Drawing, point: Point, pixel: float, *, hints: bool) -> None:
        self.drawing = drawing
        self.missed_tap = False
        self._hints = hints
        self._reach = max(1.0, REACH_PIXELS * pixel)
        self._slop = TAP_PIXELS * pixel
        self._waiting = [point]
        self._pacer = Pacer(point)
        grid, start = drawing.course.grid, drawing.course.maze.start
        self._cell = grid.cell_at(*point)
        # Whoever comes down on the dot means to solve, though a note may end there.
        at_dot = self._cell == start or FINGERTIP < self._reach > dist(point, grid.centre(start))
        self._open = [
            stroke
            for stroke in reversed(drawing.strokes)
            if not stroke.solved and len(stroke.line) > 1 and not (at_dot and stroke.is_note)
        ]
        self._near = sorted(
            (stroke for stroke in self._open if dist(stroke.tip, point) <= self._reach),
            key=lambda stroke: (stroke.is_note, dist(stroke.tip, point)),
        )
        self.stroke: Stroke | None = None
        if not self._join(point) and hints:
            self._rewind()

    @property
    def waiting(self) -> list[Point]:
        """The line so far, while it belongs to no stroke."""
        return [] if self.stroke else self._waiting

    def move(self, point: Point) -> None:
        if not self.stroke:
            self._wait(point)
        if self.stroke:
            self.stroke.add(point)

    def lift(self) -> None:
        drawing = self.drawing
        if not self.stroke and all(dist(p, self._waiting[0]) <= self._slop for p in self._waiting):
            if drawing.extend(self._cell):
                return
            self.missed_tap = bool(drawing.main) or self._cell != drawing.course.maze.start
            if self.missed_tap:
                return
        (self.stroke or self._begin()).lift()

    def _wait(self, point: Point) -> None:
        for mark in self._pacer.to(point):
            self._near = [s for s in self._near if dist(s.tip, mark) <= self._reach + 0.5]
            if self._join(mark):
                return
        is_drag = dist(point, self._waiting[0]) > self._slop
        if is_drag and not self._near and not self._hints:
            self._rewind()
        if self.stroke:
            self._catch_up(self.stroke)
        elif is_drag and not self._near:
            self._begin()
        else:
            self._waiting.append(point)

    def _begin(self) -> Stroke:
        lead_in = 2 * self._reach if self._reach > FINGERTIP else 0.0
        self.stroke = self.drawing.begin(self._waiting[0], lead_in)
        self._catch_up(self.stroke)
        return self.stroke

    def _catch_up(self, stroke: Stroke) -> None:
        for point in self._waiting[1:]:
            stroke.add(point)

    def _join(self, point: Point) -> bool:
        limit = max(JOIN_STEPS, ceil(self._reach) + 1)
        self.stroke = next((stroke for stroke in self._near if stroke.join(point, limit)), None)
        self.drawing.latest = self.stroke or self.drawing.latest
        return self.stroke is not None

    def _rewind(self) -> None:
        """Rewind the first stroke on whose sound part the pen came down."""
        strokes, self._open = self._open, []
        for stroke in strokes:
            end = stroke.mistake() if self._hints else len(stroke.samples) - 1
            if end is not None and (index := self._place_on(stroke, end)) is not None:
                stroke.rewind(index)
                self._near, self.drawing.latest = [stroke], stroke
                self._join(self._waiting[0])
                return

    def _place_on(self, stroke: Stroke, end: int) -> int | None:
        """The sample, up to `end`, that the pen came down on."""
        # The line's own corridor comes before a nearer piece of it behind a wall.
        near = [
            (sample.touch.cell != self._cell, distance, index)
            for index, sample in enumerate(stroke.samples[: end + 1])
            if (distance := dist(sample.touch.point, self._waiting[0])) <= self._reach
        ]
        if not near:
            return None
        elsewhere, distance, index = min(near)
        on_wrong_part = any(sample.touch.cell == self._cell for sample in stroke.samples[end + 1 :])
        return None if elsewhere and (on_wrong_part or distance > self._reach / 2) else index
