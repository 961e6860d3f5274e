"""One line of ink, and the verdict on it."""

from itertools import pairwise
from math import dist
from typing import Literal, NamedTuple

from mazeology.draw.course import Course
from mazeology.draw.coverage import GRACE, Coverage
from mazeology.draw.pacer import STEP, Pacer
from mazeology.draw.trail import Touch, Trail, follow, is_settled
from mazeology.maze.grid import OUTSIDE, Cell, Point, Route

Status = Literal["on-track", "off-track", "dead-end", "solved"]
Miss = Literal["note", "dead-end", "coverage", "skipped"]

TOUCHED_SHARE = 0.85
MAX_SKIPPED = 4
# A finger often slips over a wall as it lifts. So many last samples may be dropped to rejoin it.
SLIP_SAMPLES = 6


class Sample(NamedTuple):
    """All that is known of a stroke at one place on it. `inked` counts the line's points so far."""

    touch: Touch
    coverage: Coverage
    trail: Trail
    inked: int


class Offcut(NamedTuple):
    """A piece of line that a rewind left behind: a wrong branch, or a sound stretch given up."""

    points: list[Point]
    wrong: bool


class Stroke:
    """A line that is judged as it grows. The verdict depends on the line's shape alone.

    A line that finds the start cell within `lead_in` of its length is taken to begin there.
    """

    def __init__(self, course: Course, point: Point, lead_in: float = 0.0) -> None:
        self.course = course
        self.offcuts: list[Offcut] = []
        self._lead_in = lead_in
        self._begin(point)

    def _begin(self, point: Point) -> None:
        self.line = [point]
        self.samples: list[Sample] = []
        self.first_cell = OUTSIDE
        self.solved = False
        self.miss: Miss | None = None
        self._pacer = Pacer(point)
        self._judge(point, 0.0)

    @property
    def tip(self) -> Point:
        return self.line[-1]

    @property
    def trail(self) -> Trail:
        return self.samples[-1].trail

    @property
    def coverage(self) -> Coverage:
        return self.samples[-1].coverage

    @property
    def is_note(self) -> bool:
        """Whether the line began anywhere but at the start, and so cannot solve."""
        return self.first_cell != self.course.maze.start

    @property
    def status(self) -> Status:
        if self.solved:
            return "solved"
        if self.trail.wrong:
            return "dead-end"
        return "off-track" if self.coverage.off_track else "on-track"

    def add(self, point: Point) -> None:
        """Draw straight on to `point`. A solved stroke is locked."""
        pacer = self._pacer
        if self.solved or point == pacer.at:
            return
        for mark in pacer.to(point):
            self._judge(mark, STEP)
            if self.solved:
                return
            if self._pacer is not pacer:  # A rewind began the count of steps afresh.
                self.add(point)
                return
        self.line.append(point)

    def lift(self) -> None:
        """Judge the last bit of line, which is shorter than a step."""
        if not self.solved and self._pacer.since_mark > 0:
            length, self._pacer = self._pacer.since_mark, Pacer(self.tip)
            self._judge(self.tip, length)

    def walk(self, route: Route, end: Point) -> None:
        """Draw along a corridor from the tip's cell, to a point in its last."""
        for point in [*self.course.way_points(route), end]:
            self.add(point)

    def join(self, point: Point, limit: int) -> bool:
        """Lead the line to `point`, if a corridor of at most `limit` steps goes there."""
        cell = self.course.grid.cell_at(*point)
        inside = [n for n, sample in enumerate(self.samples) if sample.touch.cell != OUTSIDE]
        if not inside:
            self.add(point)
            return True
        slipped = self.samples[inside[-1]].trail.stray is not None
        for index in reversed(inside[-SLIP_SAMPLES:] if slipped else inside[-1:]):
            if route := self.course.route(self.samples[index].touch.cell, cell, limit):
                if index < len(self.samples) - 1:
                    self._cut(index)
                self.walk(route, point)
                return True
        return False

    def jumped_from(self) -> int | None:
        """The last sample before the line jumped a wall and skipped more than a solve allows."""
        course, cell = self.course, self.trail.pen
        if self.is_note or self.trail.root == self.first_cell:
            return None
        while cell != OUTSIDE and cell not in course.on_solution:
            cell = course.onward[cell]
        passed = course.solution[: course.solution.index(cell)] if cell != OUTSIDE else []
        place = self._first_gap(self._touched(passed))
        if place is None:
            return None
        return max(n for n, s in enumerate(self.samples) if s.touch.cell == passed[place - 1])

    def mistake(self) -> int | None:
        """The sample to go back to, if the line cannot solve as it is."""
        jump = self.jumped_from()
        return self.sound_end() if jump is None and self.trail.wrong else jump

    def sound_end(self) -> int:
        """The index of the last sample before the wrong turn, as near the fork's centre as any."""
        wrong = self.trail.wrong
        if not wrong:
            return len(self.samples) - 1
        return self.last_visit(wrong.fork)

    def last_visit(self, cell: Cell) -> int:
        """The sample nearest the centre of a trail's cell, the last time the sound line was there.

        If the pen cut that corner, it is the last sample in the cell before.
        """
        samples, centre = self.samples, self.course.grid.centre(cell)
        index = len(samples) - 1
        while index and samples[index].trail.wrong:
            index -= 1
        root = samples[min(index + 1, len(samples) - 1)].trail.root
        sound = self.course.route(root, cell)[-3:]
        while index and not (
            samples[index].touch.cell in sound
            and (samples[index].trail.root != root or not samples[index].trail.stray)
        ):
            index -= 1
        while index and dist(samples[index - 1].touch.point, centre) < dist(
            samples[index].touch.point, centre
        ):
            index -= 1
        return index

    def rewind(self, index: int) -> None:
        """Carry on from an earlier sample. What came after stays behind, and counts for nothing."""
        if self.trail.wrong:
            self.offcuts.append(Offcut(self._cut(max(index, self.sound_end())), wrong=True))
        if index < len(self.samples) - 1:
            self.offcuts.append(Offcut(self._cut(index), wrong=False))

    def _cut(self, index: int) -> list[Point]:
        """End the stroke at a sample, and return the rest of its line."""
        point, inked = self.samples[index].touch.point, self.samples[index].inked
        rest = [point, *self.line[inked:]]
        self.line[inked:] = [point]
        del self.samples[index + 1 :]
        self._pacer = Pacer(point)
        self.miss = None
        return rest

    def _judge(self, point: Point, length: float) -> None:
        course = self.course
        cell = course.grid.cell_at(*point)
        before, coverage, trail, _ = self.samples[-1] if self.samples else _BLANK
        touch = Touch(point, cell, before.stay + 1 if cell == before.cell else 1)
        if cell != OUTSIDE:
            if self.first_cell == OUTSIDE:
                self.first_cell = cell
            elif cell == course.maze.start and self.is_note and coverage.total < self._lead_in:
                self._begin(point)
                return
            root = trail.root
            trail = follow(course, trail, touch, questioned=coverage.total + length >= GRACE)
            if trail.root != root:
                coverage = coverage._replace(detour=0.0)
            coverage = coverage.after(
                length, on_solution=cell in course.on_solution, by_corridor=not trail.stray
            )
        self.samples.append(Sample(touch, coverage, trail, len(self.line)))

        wrong = trail.wrong
        if wrong and wrong.backed_out and (cell != wrong.fork or is_settled(course, touch)):
            self._back_out(touch)
        elif cell == course.maze.goal:
            self._arrive(point)
        else:
            self.miss = None

    def _back_out(self, touch: Touch) -> None:
        self.line.append(touch.point)
        self.rewind(self.sound_end())
        self.walk(self.course.route(self.samples[-1].touch.cell, touch.cell), touch.point)

    def _arrive(self, point: Point) -> None:
        """The pen is in the goal cell: solve, or find the reason not to."""
        if self.is_note:
            self.miss = "note" if self.first_cell != self.course.maze.goal else None
        elif self.trail.wrong:
            self.miss = "dead-end"
        elif not self.coverage.enough:
            self.miss = "coverage"
        elif self.miss == "skipped" or not self._touched_enough():
            self.miss = "skipped"
        else:
            self.miss, self.solved = None, True
            self.line += [point, self.course.grid.centre(self.course.maze.goal)]

    def _touched_enough(self) -> bool:
        """Whether the line really went the whole way, rather than hopping the walls."""
        touched = self._touched(self.course.solution)
        return sum(touched) >= TOUCHED_SHARE * len(touched) and self._first_gap(touched) is None

    def _touched(self, route: Route) -> bytes:
        cells = {sample.touch.cell for sample in self.samples}
        # A line that hugs a wall's end passes through cells between two samples.
        for before, after in pairwise(sample.trail for sample in self.samples):
            if before.pen != after.pen and not (before.stray or after.stray):
                cells.update(self.course.route(before.pen, after.pen))
        return bytes(cell in cells for cell in route)

    @staticmethod
    def _first_gap(touched: bytes) -> int | None:
        place = touched.find(bytes(MAX_SKIPPED + 1))
        return None if place < 0 else place


_BLANK = Sample(Touch((0.0, 0.0), OUTSIDE, 0), Coverage(), Trail(), 0)
