"""The figure for docs/infinite.md, from a world with zones small enough to see."""

from mazeology.infinite import Journey, RouteMap, World
from mazeology.maze.model import Maze
from mazeology.maze.work import finish
from tools.figures.panels import AMBER, polyline, row, stroke, walls

SIDE = 5


def figures() -> dict[str, str]:
    world = World(4, levels=2, side=SIDE)
    outer = Maze(world.grid, world.zone(1, 0, 0), 0, ())
    crossing = finish(RouteMap(world).finding(1, 0, 0))
    assert crossing
    outer_walls = f'<g transform="scale({SIDE})">{walls(outer, 0.06)}</g>'
    outer_route = [(SIDE * x, SIDE * y) for x, y in map(world.grid.centre, crossing.path)]
    inner_walls = walls(world.window(0, 0, SIDE**2, SIDE**2), 0.1)
    inner_route = [(x + 0.5, y + 0.5) for x, y in Journey(world)]
    panels = {
        "The outer maze, and its route": outer_walls + stroke(polyline(outer_route), AMBER, 0.6),
        "Each cell a maze, each passage a door": inner_walls + outer_walls,
        "The route, zone by zone": inner_walls + stroke(polyline(inner_route), AMBER, 0.3),
    }
    return {"infinite.svg": row("A maze nested in a maze", SIDE**2, panels)}
