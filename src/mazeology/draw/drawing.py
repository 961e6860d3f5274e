"""All the ink on one maze, and what each way of drawing does to it."""

from math import ceil, dist

from mazeology.draw.course import Course
from mazeology.draw.pacer import Pacer
from mazeology.draw.stroke import Stroke
from mazeology.maze.grid import OUTSIDE, Cell, Point
from mazeology.maze.moves import key_moves

REACH_PIXELS = 22
TAP_PIXELS = 6
JOIN_STEPS = 4


class Drawing:
    """Strokes on a maze. `latest` is the one last drawn on, whose state the page shows."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.strokes: list[Stroke] = []
        self.latest: Stroke | None = None

    @property
    def winner(self) -> Stroke | None:
        return next((stroke for stroke in self.strokes if stroke.solved), None)

    @property
    def main(self) -> Stroke | None:
        """The line that keys and taps extend: the last one used that began at the start."""
        candidates = [*self.strokes, *filter(None, [self.latest])]
        return next((s for s in reversed(candidates) if not s.is_note), None)

    @property
    def cell(self) -> Cell:
        """Where the main line stands."""
        return self.main.trail.pen if self.main else self.course.maze.start

    def begin(self, point: Point, lead_in: float = 0.0) -> Stroke:
        """Start a new stroke."""
        self.latest = Stroke(self.course, point, lead_in)
        self.strokes.append(self.latest)
        return self.latest

    def step(self, heading: str) -> bool:
        """Move the main line one cell, as an arrow key does. False if a wall is in the way."""
        return self.extend(key_moves(self.course.maze, self.cell).get(heading, OUTSIDE))

    def extend(self, cell: Cell) -> bool:
        """Lead the main line to a cell, if it gets there without passing a fork."""
        route = self.course.route(self.cell, cell)
        if self.winner or len(route) < 2 or any(map(self.course.is_fork, route[1:-1])):
            return False
        centre = self.course.grid.centre
        stroke = self.latest = self.main or self.begin(centre(route[0]))
        stroke.add(centre(route[0]))
        stroke.walk(route, centre(cell))
        stroke.lift()
        return True

    def back(self, *, hints: bool) -> bool:
        """Rewind the main line to the fork where it went wrong, or else to the last it passed."""
        stroke = self.main
        if not stroke or self.winner:
            return False
        trail = stroke.trail
        passed = self.course.route(trail.root, trail.pen)[:-1]
        if trail.wrong and (hints or trail.wrong.mouth not in passed):
            fork = trail.wrong.fork
        elif passed:
            fork = next((c for c in reversed(passed) if self.course.is_fork(c)), passed[0])
        else:
            return False
        self.latest = stroke
        stroke.rewind(stroke.last_visit(fork))
        stroke.join(self.course.grid.centre(fork), JOIN_STEPS)
        stroke.lift()
        return True


class Pen:
    """One contact of a pen with the drawing, from coming down to lifting.

    `pixel` is the size of a screen pixel in cells. Coming down near a stroke's tip continues it,
    and coming down on a red stroke's sound part rewinds it. Otherwise the pen waits: it may yet
    slide to a tip from behind a wall, turn out to be a tap, or begin a new stroke.

    With `hints` off nothing shows where a line went wrong, so any part of it can be rewound to.
    """

    def __init__(self, drawing: Drawing, point: Point, pixel: float, *, hints: bool) -> None:
        self.drawing = drawing
        self.missed_tap = False
        self._reach = max(1.0, REACH_PIXELS * pixel)
        self._slop = TAP_PIXELS * pixel
        self._waiting = [point]
        self._pacer = Pacer(point)
        open_strokes = [s for s in reversed(drawing.strokes) if not s.solved and len(s.line) > 1]
        self._near = sorted(
            (s for s in open_strokes if dist(s.tip, point) <= self._reach),
            key=lambda s: (s.is_note, dist(s.tip, point)),
        )
        self.stroke = self._join(point) or self._rewind(open_strokes, point, hints=hints)
        if self.stroke:
            drawing.latest = self.stroke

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
        if not self.stroke:
            is_tap = all(dist(p, self._waiting[0]) <= self._slop for p in self._waiting)
            cell = self.drawing.course.grid.cell_at(*self._waiting[0])
            if is_tap and self.drawing.extend(cell):
                self.stroke = self.drawing.latest
                return
            self.stroke = self._begin()
            self.missed_tap = is_tap and self.stroke.is_note
        self.stroke.lift()

    def _wait(self, point: Point) -> None:
        for mark in self._pacer.to(point):
            self._near = [s for s in self._near if dist(s.tip, mark) <= self._reach + 0.5]
            if joined := self._join(mark):
                self.stroke = self.drawing.latest = joined
                return
        if not self._near and dist(point, self._waiting[0]) > self._slop:
            self.stroke = self._begin()
        else:
            self._waiting.append(point)

    def _begin(self) -> Stroke:
        first, *rest = self._waiting
        # Where cells are smaller than a fingertip, nobody can be asked to land on the dot.
        stroke = self.drawing.begin(first, lead_in=2 * self._reach if self._reach > 1.5 else 0.0)
        for point in rest:
            stroke.add(point)
        return stroke

    def _join(self, point: Point) -> Stroke | None:
        limit = max(JOIN_STEPS, ceil(self._reach) + 1)
        return next((stroke for stroke in self._near if stroke.join(point, limit)), None)

    def _rewind(self, strokes: list[Stroke], point: Point, *, hints: bool) -> Stroke | None:
        course = self.drawing.course
        cell = course.grid.cell_at(*point)
        for stroke in strokes:
            if hints and not stroke.trail.wrong:
                continue
            end = stroke.sound_end() if hints else len(stroke.samples) - 1
            # The line's own corridor comes before a nearer piece of it behind a wall.
            near = [
                (sample.touch.cell != cell, distance, index)
                for index, sample in enumerate(stroke.samples[: end + 1])
                if (distance := dist(sample.touch.point, point)) <= self._reach
            ]
            if not near:
                continue
            elsewhere, distance, index = min(near)
            on_wrong_part = any(sample.touch.cell == cell for sample in stroke.samples[end + 1 :])
            if elsewhere and (on_wrong_part or distance > self._reach / 2):
                continue
            stroke.rewind(index)
            if stroke.join(point, JOIN_STEPS):
                return stroke
            self._near = [stroke]
            self.drawing.latest = stroke
            break
        return None
