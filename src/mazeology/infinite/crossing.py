"""The way across one zone."""

from typing import NamedTuple

from mazeology.infinite.world import STEPS, Place, World, opposite
from mazeology.maze.grid import Cell, Route
from mazeology.maze.model import Maze
from mazeology.maze.search import Event, solve
from mazeology.maze.shapes.square import EAST, SOUTH


class Crossing(NamedTuple):
    """A path through the zone at (x, y) of a level, and the side by which it then leaves.

    In the zone that holds Giant's goal, the path ends there and `way_out` is None.
    """

    level: int
    x: int
    y: int
    path: Route
    way_out: int | None

    def place(self, index: int, side: int) -> Place:
        """Where a cell of the path is, among all the cells of its level."""
        row, column = divmod(self.path[index], side)
        return self.x * side + column, self.y * side + row

    def way_on(self, index: int, side: int) -> int | None:
        """The side by which the path leaves one of its cells."""
        if index + 1 == len(self.path):
            return self.way_out
        (x, y), (to_x, to_y) = (divmod(cell, side)[::-1] for cell in self.path[index : index + 2])
        return next(way for way, step in STEPS.items() if step == (to_x - x, to_y - y))


def cross(
    world: World,
    level: int,
    zone: Place,
    entry: Cell,
    way_out: int | None,
    reached: bytearray | None = None,
) -> Crossing:
    """Search a zone: with A* in Giant, depth-first without end. `reached` marks what was seen."""

    def watch(_event: Event, cell: Cell) -> None:
        if reached is not None:
            reached[cell] = 1

    goal = world.grid.cells - 1 if way_out is None else world.door(level, *zone, way_out)
    maze = Maze(world.grid, world.zone(level, *zone), entry, (goal,))
    algorithm = "dfs" if world.levels is None else "astar"
    found = solve(maze, algorithm, watcher=None if reached is None else watch)
    return Crossing(level, *zone, found.path, way_out)


def entry_after(world: World, level: int, zone: Place, way_in: int) -> Cell:
    """The cell at which one arrives in a zone, having left the last by the side `way_in`."""
    return world.door(level, *zone, opposite(way_in))


def way_out_of_corner(world: World, level: int) -> int | None:
    """The side by which the route leaves the zone at the origin, or None if that is all there is.

    The backtracker begins in the corner and visits everything before it is back there. So the
    corner has one passage, and the zone that it stands for has one door.
    """
    if level + 1 == world.levels:
        return None
    return EAST if world.is_open(level + 1, 0, 0, EAST) else SOUTH
