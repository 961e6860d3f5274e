"""What the shell draws and runs along: zones, the route across them, and autopilot's legs."""

from contextlib import suppress

from mazeology.app.infinite.views import LegView, RouteView, Waypoint
from mazeology.infinite.journey import Journey
from mazeology.infinite.route import RouteMap
from mazeology.infinite.world import STEPS, Place, World
from mazeology.maze.errors import OptionError
from mazeology.maze.work import Work


class Atlas:
    """Every answer follows from its question alone, so a new worker can take over at any time."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._routes = RouteMap(world)
        # The latest journey, under the cell from which it goes on. Planning one is slow far out.
        self._paused: dict[Place, Journey] = {}

    def route(self, level: int, x: int, y: int) -> Work[RouteView]:
        """The route across a zone. Its path is empty if the route does not go there."""
        crossing = yield from self._routes.finding(level, x, y)
        if crossing is None:
            return {"path": [], "wayIn": None, "wayOut": None}
        path, way_out = crossing.path, crossing.way_out
        doors = self.world.doors(level, x, y) if x or y else ()
        way_in = next((side for side, cell in doors if cell == path[0] and side != way_out), None)
        return {"path": list(path), "wayIn": way_in, "wayOut": way_out}

    def leg(self, x: int, y: int, steps: int) -> Work[LegView]:
        """The way to the edge of its zone from a cell that it took `steps` to reach."""
        journey = self._paused.pop((x, y), None) or Journey(self.world, x, y)
        try:
            yield from journey.planning()
        except GeneratorExit:
            self._paused = {(x, y): journey}
            raise
        leg = journey.next_leg()
        if leg is None:
            raise LookupError("A journey that has ended is never asked for more.")
        crossing, unused = leg
        for cell in crossing.path:
            unused[cell] = 0
        following: Waypoint | None = None
        if crossing.way_out is not None:
            (x, y), (dx, dy) = crossing.place(-1, self.world.side), STEPS[crossing.way_out]
            # The route goes on beyond the longest position that can be written, but we cannot.
            with suppress(OptionError):
                x, y = self.world.check(x + dx, y + dy)
                self._paused = {(x, y): journey}
                following = {"x": str(x), "y": str(y), "steps": steps + len(crossing.path)}
        ahead = len(crossing.path) - 1 + journey.steps_beyond() if self.world.width else None
        return {
            "start": {"zone": (str(crossing.x), str(crossing.y)), "before": steps, "ahead": ahead},
            "path": list(crossing.path),
            "wayOut": crossing.way_out,
            "unused": unused.translate(bytes.maketrans(b"\0\1", b"01")).decode(),
            "next": following,
        }
