"""What the shell draws and runs along: zones, the route across them, and autopilot's legs."""

from collections.abc import Iterator
from contextlib import suppress
from time import perf_counter

from mazeology.app.jobs import SLICE_SECONDS, Jobs
from mazeology.app.schema import Json
from mazeology.infinite.crossing import Crossing
from mazeology.infinite.journey import Journey
from mazeology.infinite.route import RouteMap
from mazeology.infinite.world import STEPS, Place, World
from mazeology.maze.errors import OptionError

# The answer while the work is unfinished. The shell asks again, so nothing blocks for long.
WAIT = {"wait": True}


def _is_finished_in_a_slice(work: Iterator[float]) -> bool:
    deadline = perf_counter() + SLICE_SECONDS
    return all(perf_counter() < deadline for _ in work)


class Atlas:
    """Every answer follows from its question alone, so a new worker can take over at any time."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._routes = RouteMap(world)
        self._jobs = Jobs("route")
        self._sought: tuple[int, int, int] | None = None
        self._found: Crossing | None = None
        self._journey = Journey(world)
        self._journey_is_at: Place | None = None

    def route(self, level: int, x: int, y: int) -> Json:
        """The route's cells in a zone, and the sides by which it comes and goes."""
        if self._sought != (level, x, y):
            self._sought = level, x, y
            self._jobs.start("route", "", self._routes.finding(level, x, y), self._take)
        self._jobs.run()
        if "route" in self._jobs:
            return WAIT
        if self._found is None:
            return {"path": [], "wayIn": None, "wayOut": None}
        path, way_out = self._found.path, self._found.way_out
        doors = self.world.doors(level, x, y) if x or y else ()
        way_in = next((side for side, cell in doors if cell == path[0] and side != way_out), None)
        return {"path": list(path), "wayIn": way_in, "wayOut": way_out}

    def _take(self, crossing: Crossing | None) -> None:
        self._found = crossing

    def leg(self, x: int, y: int) -> Json:
        """The way from a cell to the edge of its zone, and the cell at which the next begins."""
        if self._journey_is_at != (x, y):
            self._journey, self._journey_is_at = Journey(self.world, x, y), (x, y)
        if not _is_finished_in_a_slice(self._journey.planning()):
            return WAIT
        leg = self._journey.next_leg()
        self._journey_is_at = None
        if leg is None:
            raise LookupError("A journey that has ended is never asked for more.")
        crossing, unused = leg
        for cell in crossing.path:
            unused[cell] = 0
        if crossing.way_out is not None:
            (x, y), (dx, dy) = crossing.place(-1, self.world.side), STEPS[crossing.way_out]
            # The route goes on beyond the longest position that can be written, but we cannot.
            with suppress(OptionError):
                self._journey_is_at = self.world.check(x + dx, y + dy)
        return {
            "zone": [str(crossing.x), str(crossing.y)],
            "path": list(crossing.path),
            "wayOut": crossing.way_out,
            "unused": unused.translate(bytes.maketrans(b"\0\1", b"01")).decode(),
            "next": self._journey_is_at and [str(n) for n in self._journey_is_at],
            "beyond": self._journey.steps_beyond() if self.world.width else None,
        }
