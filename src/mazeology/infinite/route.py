"""Where the route from the origin runs, found without walking there."""

from functools import lru_cache

from mazeology.infinite.crossing import Crossing, cross, entry_after, way_out_of_corner
from mazeology.infinite.world import CACHED_ZONES, Place, World
from mazeology.maze.work import Work, finish


class RouteMap:
    """The route crosses a zone exactly when the level above passes through that zone's cell."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._cross = lru_cache(CACHED_ZONES)(self._search)

    def _search(self, level: int, zone: Place, entry: int, way_out: int | None) -> Crossing:
        return cross(self.world, level, zone, entry, way_out)

    def finding(self, level: int, x: int, y: int) -> Work[Crossing | None]:
        """The route's way across the zone at (x, y) of a level, or None if it never goes there."""
        world, side = self.world, self.world.side
        chain = []
        while x or y:
            (outer_x, column), (outer_y, row) = divmod(x, side), divmod(y, side)
            chain.append(((x, y), row * side + column))
            x, y = outer_x, outer_y
        top = level + len(chain)
        crossing = self._cross(top, (0, 0), 0, way_out_of_corner(world, top))
        way_in = 0
        for done, (zone, cell) in enumerate(reversed(chain)):
            yield done / len(chain)
            if cell not in crossing.path:
                return None
            index, below = crossing.path.index(cell), crossing.level - 1
            if index:
                way_in = crossing.way_on(index - 1, side) or 0
            entry = entry_after(world, below, zone, way_in)
            crossing = self._cross(below, zone, entry, crossing.way_on(index, side))
        return crossing

    def has(self, x: int, y: int) -> bool:
        """Whether a cell is on the route."""
        side = self.world.side
        (x, column), (y, row) = (divmod(n, side) for n in self.world.check(x, y))
        crossing = finish(self.finding(0, x, y))
        return crossing is not None and row * side + column in crossing.path
