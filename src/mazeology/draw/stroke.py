"""One line of ink, and the verdict on it."""

from collections.abc import Container
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

from mazeology.draw.graph import MazeGraph
from mazeology.draw.ink import Ends, Ink, Offcut
from mazeology.draw.matcher import Matcher, Visit
from mazeology.draw.pacer import STEP, Pacer
from mazeology.draw.tolerance import Tolerance, tolerance
from mazeology.draw.trail import Trail, Trails
from mazeology.maze.grid import Cell, Point, Route

Status = Literal["on-track", "off-track", "dead-end", "solved"]
Miss = Literal["note", "dead-end", "coverage", "skipped"]

COVERAGE = 0.9
# However short the line, so much of it may stray before it turns grey.
GRACE = 1.0
# The judge needs less of a lead to say that trouble is over than to say that there is some.
RELIEVED = 0.5
# It needs so much more in a branch's first cell, where an overshoot ends.
OVERSHOOT = 2.0


class State(NamedTuple):
    """All that changes of a stroke, so that going back to an earlier one undoes what came after."""

    tip: int
    trail: int
    walls: int = 0
    stray: float = 0.0
    red: int | None = None
    """The trail to the fork at which it went wrong."""
    is_lost: bool = False
    solved: bool = False
    ends: Ends = ()


class Stroke:
    """A line that is judged as it grows. The verdict depends on the line's shape alone.

    It begins at `point`, which is taken to be in `cell`. A note cannot solve.
    """

    def __init__(
        self,
        graph: MazeGraph,
        point: Point,
        cell: Cell,
        hand: Tolerance | None = None,
        *,
        is_note: bool = False,
    ) -> None:
        self.graph, self.is_note = graph, is_note
        self.trails = Trails(graph, is_note=is_note)
        self._ink = Ink(point)
        self.state = State(0, self.trails.of(Visit(cell, 0, 0.0), 0))
        self._exact = tolerance(graph, "mouse", 0.0)
        self._matcher = Matcher(graph, hand or self._exact, [(0.0, self.trails.visit_at(0), 0.0)])
        self._pacer = Pacer(point)

    # The verdict

    @property
    def trail(self) -> Trail:
        return self.trails[self.state.trail]

    @property
    def solved(self) -> bool:
        return self.state.solved

    @property
    def progress(self) -> int:
        """The steps that the line has come by corridor, less any that it has taken back."""
        trail = self.trail
        return (trail if trail.break_at is None else self.trails[trail.break_at]).steps

    @property
    def coverage(self) -> float:
        """The share of the progress that is not spoilt by stray ink."""
        return max(0.0, 1 - self.state.stray / max(1, self.progress))

    @property
    def status(self) -> Status:
        if self.solved:
            return "solved"
        if self.state.red is not None:
            return "dead-end"
        return "off-track" if self._is_off_track else "on-track"

    @property
    def _is_off_track(self) -> bool:
        return self.state.stray > GRACE and self.coverage < COVERAGE

    @property
    def has_strayed_at_tip(self) -> bool:
        """Whether the line has been off course since it first came to the cell of its tip."""
        return self.state.walls > self.trail.walls or self.state.stray > self.trail.stray + GRACE

    @property
    def way_back(self) -> int | None:
        """The trail that the line has to go back to, if it cannot solve as it is."""
        break_at = self.trail.break_at
        if break_at is None or not (self.state.is_lost or self.state.red is not None):
            return self.state.red
        fork = self.trails[break_at].fork
        return break_at if fork is None else fork

    @property
    def miss(self) -> Miss | None:
        """Why a line that has come to a goal has not solved."""
        if self.solved or self.trail.cell not in self.graph.goals:
            return None
        if self.is_note:
            return "note" if self.trails[0].cell not in self.graph.goals else None
        if self.state.red is not None:
            return "dead-end"
        return "coverage" if self.trail.break_at is None else "skipped"

    # The ink

    @property
    def tip(self) -> Point:
        return self._ink.points[self.state.tip]

    @property
    def line(self) -> list[Point]:
        return self._ink.pieces(self.state.tip, self.state.ends)[0]

    @property
    def offcuts(self) -> list[Offcut]:
        return self._ink.pieces(self.state.tip, self.state.ends)[1]

    # Drawing

    def add(self, point: Point, until: Container[Cell] = ()) -> None:
        """Draw straight on to `point`, but stop in any cell of `until`. A solve locks it."""
        pacer = self._pacer
        if self.solved or point == pacer.at:
            return
        for mark in pacer.to(point):
            self._sample(mark, STEP)
            if self.state.solved or (until and self.trail.cell in until):
                point = self.tip
                break
        self._draw(point)

    def lift(self) -> None:
        """Judge the last bit of line. A pen that lifts within its error of a goal has got there."""
        if not self.solved and self._pacer.since_mark > 0:
            length, self._pacer = self._pacer.since_mark, Pacer(self.tip)
            self._sample(self.tip, length)
            self._draw(self.tip)
        hand, at = self._matcher.tolerance, complex(*self.tip)
        under = self.graph.grid.cell_at(*self.tip)
        (least, *_), reach = self._matcher.beam[0], 0.5 + 1.5 * hand.margin
        for cost, visit, stray in self._matcher.beam:
            is_near = visit.cell == under or abs(self.graph.centres[visit.cell] - at) <= reach
            if is_near and cost - least < hand.wall / 2 and not self.solved:
                self._arrive(visit, stray)

    def walk(self, route: Route, end: Point, hand: Tolerance | None = None) -> None:
        """Draw along a corridor from the tip's cell to a point in its last. Match from there.

        Without a `hand`, as for keys, there is no doubt about where the line is.
        """
        grid, stray = self.graph.grid, self.state.stray
        visit = self.trails.visit_at(self.state.trail)
        visit.walls = self.state.walls
        for cell, following in pairwise(route):
            self._draw(grid.doorway(cell, following))
            visit = Visit(following, self.state.tip, stray, visit)
            self.trails.of(visit, 0)
            if following != route[-1]:
                self._draw(grid.centre(following))
        self._draw(end)
        self._matcher = Matcher(self.graph, hand or self._exact, [(0.0, visit, stray)])
        self._pacer = Pacer(end)
        if hand:  # Let rival walks have their say.
            self._matcher.observe(end, 0.0, self.state.tip)
        self._judge(self.state.tip)

    def rewind(self, number: int) -> None:
        """Carry on from the end of a trail. What came after is left, and counts for nothing."""
        state, trail = self.state, self.trails[number]
        ends = [(state.tip, state.red is not None)]
        if state.red is not None:
            ends.insert(0, (self.trails[state.red].ink, False))
        self.state = State(
            tip=self._ink.add(self._ink.points[trail.ink], trail.ink),
            trail=number,
            walls=trail.walls,
            stray=trail.stray,
            red=state.red if trail.fork == state.red else None,
            is_lost=state.is_lost and trail.break_at is not None,
            ends=(*state.ends, *ends),
        )

    def go_back_to(self, state: State) -> None:
        """Be as it was, but keep the ink since as an offcut."""
        self.state = state._replace(ends=(*self.state.ends, (self.state.tip, False)))

    def checkpoint(self) -> tuple[State, int]:
        return self.state, len(self.trails.all)

    def restore(self, checkpoint: tuple[State, int]) -> None:
        """Forget all that came after a checkpoint."""
        self.state, count = checkpoint
        del self.trails.all[count:]

    def _draw(self, point: Point) -> None:
        if point != self.tip or not self._ink.shown[self.state.tip]:
            self.state = State(self._ink.add(point, self.state.tip), *self.state[1:])

    def _sample(self, point: Point, length: float) -> None:
        tip = self._ink.add(point, self.state.tip, shown=False)
        self._matcher.observe(point, length, tip)
        self._judge(tip)

    def _trail_of(self, visit: Visit) -> Trail:
        return self.trails[self.trails.of(visit, self._matcher.tolerance.skip)]

    def _judge(self, tip: int) -> None:
        """Take the best walk's word, but on trouble only once it is sure."""
        matcher, state, trail_of = self._matcher, self.state, self._trail_of
        _, visit, stray = matcher.beam[0]
        number = self.trails.of(visit, matcher.tolerance.skip)
        trail, red, sure = self.trails[number], state.red, matcher.tolerance.sure
        is_lost = trail.break_at is not None and (
            state.is_lost or matcher.leads_by(sure, lambda v: trail_of(v).break_at is None)
        )
        if red is None and trail.fork is not None:
            lead = sure + OVERSHOOT if trail.before == trail.fork else sure
            is_sure = matcher.leads_by(lead, lambda v: trail_of(v).fork is None)
            red = trail.fork if is_sure else None
        self.state = State(tip, number, visit.walls, stray, red, is_lost, False, state.ends)
        if (
            red is not None
            and trail.fork is trail.break_at is None
            and matcher.leads_by(RELIEVED, lambda v: trail_of(v).fork is not None)
        ):
            self._back_out(red)
        else:
            self._arrive(visit, stray)

    def _back_out(self, fork: int) -> None:
        """The pen has left a dead end. Unless it skipped cells to do so, cut the branch off."""
        trails, point, pacer = self.trails, self.tip, self._pacer
        passed = set(trails.back_from(fork))
        since = list(takewhile(lambda n: n not in passed, trails.back_from(self.state.trail)))
        common = trails[since[-1]].before if since else self.state.trail
        if common is None or trails[common].skipped != self.trail.skipped:
            self.state = self.state._replace(red=None)
            self._arrive(self._matcher.best, self.state.stray)
            return
        self.rewind(common)
        self.walk([trails[n].cell for n in (common, *since[::-1])], point, self._matcher.tolerance)
        self._pacer = pacer

    def _arrive(self, visit: Visit, stray: float) -> None:
        """Solve, if this walk has come to a goal and has earned it."""
        if visit.cell not in self.graph.goals or self.is_note:
            return
        before = self.state
        number = self.trails.of(visit, self._matcher.tolerance.skip)
        self.state = State(before.tip, number, visit.walls, stray, solved=True, ends=before.ends)
        if self.trail.break_at is not None or self._is_off_track:
            self.state = before
        else:
            self._draw(self.tip)
            self._draw(self.graph.grid.centre(visit.cell))
