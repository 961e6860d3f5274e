"""Map matching: finding the walk through a maze of which a line is a noisy view.

This is the Viterbi algorithm with a beam, as Newson and Krumm (2009) use it to snap a GPS trace to
roads. The states are cells. Costs are negative log-likelihoods, so the cheapest walk is the best.
"""

from collections.abc import Callable, Iterable
from math import inf
from operator import itemgetter

from mazeology.draw.graph import MazeGraph
from mazeology.draw.tolerance import Tolerance
from mazeology.maze.grid import OUTSIDE, Cell, Point

# A hand's error drifts, so about this length of line is one independent observation.
DRIFT = 1.6
STEP_COST = 0.05
REVERSAL_COST = 2.0
# For a cell's length of line at right angles to its corridor. A step counts as half a cell.
HEADING_COST = 4.0
# A walk pays for each cell that it enters as for a cell's length of line, so that it cannot run
# round a hairpin between two samples. The slack is for a line that turns tightly at a wall's end.
ENTRY_SLACK = 0.3
# All walks explain a sample that is this far off equally badly.
MOST_EXCESS = 6.0
# A jump is from a cell that the pen was this near the centre of (squared), and for choice into
# one too. Cells that it only grazed would make it seem to skip fewer.
WELL_INSIDE = 0.15
BEAM_SIZE = 10


class Visit:
    """A walk's stay in one cell, which leads back through `before` to the walk's beginning.

    `ink` is where on the line it began. `walls` and `stray` (the length of line outside the
    corridors) are the walk's totals until then. `trespass` holds from a wall crossed into a blind
    corridor until the walk is back on a route. `trail` is for `Trails` to fill in.
    """

    __slots__ = (
        *("before", "came_from", "cell", "ink", "jumped"),
        *("origin", "stray", "trail", "trespass", "walls"),
    )

    def __init__(self, cell: Cell, ink: int, stray: float, before: "Visit | None" = None) -> None:
        self.cell, self.ink, self.stray, self.before = cell, ink, stray, before
        self.came_from: Cell = before.cell if before else OUTSIDE
        self.walls: int = before.walls if before else 0
        self.origin: int = before.origin if before else 0
        self.jumped = self.trespass = False
        self.trail: int | None = None


Hypothesis = tuple[float, Visit, float]
"""A walk's cost, its last visit, and its length of stray line."""

_cost = itemgetter(0)


def _base(graph: MazeGraph, at: complex, under: Cell) -> float:
    """The squared distance to the centre of the cell under the pen, or off the maze to a wall."""
    return 0.25 if under == OUTSIDE else abs(at - graph.centres[under]) ** 2


class Matcher:
    """The likeliest walk to each cell that the pen may be in, cheapest first."""

    def __init__(self, graph: MazeGraph, tolerance: Tolerance, beam: Iterable[Hypothesis]) -> None:
        self.graph, self.tolerance = graph, tolerance
        self.beam = sorted(beam, key=_cost)
        self._at: complex | None = None
        self._footing = self.best

    @classmethod
    def at_landing(
        cls, graph: MazeGraph, tolerance: Tolerance, point: Point, walks: list[tuple[float, Visit]]
    ) -> "Matcher":
        """Walks that might begin where a pen comes down, which is a whole observation by itself."""
        at, under = complex(*point), graph.grid.cell_at(*point)
        base, beam = _base(graph, at, under), []
        for cost, visit in walks:
            excess = max(0.0, abs(at - graph.centres[visit.cell]) ** 2 - base)
            beam.append((cost + excess / (2 * tolerance.sigma**2), visit, 0.0))
        return cls(graph, tolerance, beam)

    @property
    def best(self) -> Visit:
        return self.beam[0][1]

    def leads_by(self, cost: float, is_rival: Callable[[Visit], bool]) -> bool:
        """Whether every rival walk costs so much more than the best."""
        limit = self.beam[0][0] + cost
        return not any(is_rival(visit) for total, visit, _ in self.beam if total < limit)

    def observe(self, point: Point, length: float, ink: int) -> None:
        """Take in a sample that stands for `length` of line.

        Each walk may stay, or go through any number of doors, and the best may jump to the cell
        under the pen. A cell's `excess` is its squared distance from the sample, less that of the
        cell under the pen. That is the Gaussian cost, shifted so that a line which keeps within
        its corridor costs nothing. Beside a wall it is twice the distance beyond the wall.
        """
        graph, beam, tolerance = self.graph, self.beam, self.tolerance
        centres, doors = graph.centres, graph.doors
        at, under = complex(*point), graph.grid.cell_at(*point)
        base = _base(graph, at, under)
        scale = 1 / (2 * tolerance.sigma**2 * DRIFT)
        weight, wall, stray_beyond = scale * length, tolerance.wall, 2 * tolerance.margin
        stray_length, beside = (0.0, []) if under == OUTSIDE else (length, graph.exits[under])
        # Multiplied by a unit vector, `heading` gives their angle's cosine as its real part.
        moved, self._at = at - (at if self._at is None else self._at), at
        heading = moved.conjugate() / abs(moved) if moved else 0j
        askew = HEADING_COST * tolerance.drift if moved else 0.0

        found: dict[Cell, Hypothesis] = {}
        limit, width = inf, wall + scale / 2
        for cost, visit, stray in beam:
            cell = visit.cell
            excess = abs(at - centres[cell]) ** 2 - base
            if excess > 0:
                cost += weight * (min(MOST_EXCESS, excess))  # noqa: PLW2901
            if cost < limit:
                cosine, came_from = -1.0, visit.came_from
                for neighbour, way in doors[cell]:
                    along = (way * heading).real
                    if (along := -along if neighbour == came_from else along) > cosine:
                        cosine = along
                total = cost + askew * length * (1 - cosine)
                is_stray = visit.trespass or (excess > stray_beyond and cell not in beside)
                found[cell] = total, visit, stray + stray_length if is_stray else stray
                if total + width < limit:
                    limit = total + width

        walks = beam.copy()
        for cost, visit, stray in walks:
            came_from = visit.came_from
            for cell, way in doors[visit.cell]:
                entered = cost + (REVERSAL_COST if cell == came_from else STEP_COST)
                to_beat = found[cell][0] if cell in found else limit
                if entered >= to_beat:
                    continue
                excess = abs(at - centres[cell]) ** 2 - base
                off_course = askew * (1 - (way * heading).real)
                entered += off_course / 2
                if excess > ENTRY_SLACK:
                    entered += scale * (excess - ENTRY_SLACK)
                total = entered + off_course * length + (weight * excess if excess > 0 else 0.0)
                if total < to_beat:
                    following = Visit(cell, ink, stray, visit)
                    following.trespass = visit.trespass and cell in graph.blind
                    is_stray = following.trespass or (excess > stray_beyond and cell not in beside)
                    found[cell] = total, following, stray + stray_length if is_stray else stray
                    walks.append((entered, following, stray))

        cost, best, stray = beam[0]
        if best.came_from != self._footing.cell or (best.cell == under and base < WELL_INSIDE):
            self._footing = best
        cost += wall + (scale * base if base > WELL_INSIDE else 0.0)
        if under != OUTSIDE and (under not in found or cost <= found[under][0]):
            jump = Visit(under, ink, stray, self._footing)
            jump.jumped, jump.trespass, jump.walls = True, under in graph.blind, best.walls + 1
            found[under] = cost, jump, stray
        self.beam = beam = sorted(found.values(), key=_cost)
        if len(beam) > BEAM_SIZE:
            # A jump starts last in the beam, and needs some samples to prove itself.
            jumps = [each for each in beam[BEAM_SIZE:] if each[1].walls > best.walls]
            beam[BEAM_SIZE:] = jumps[:BEAM_SIZE]
