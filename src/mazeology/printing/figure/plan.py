"""A maze of any shape laid flat, in cells. A cube is laid out a layer at a time."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from math import ceil, sqrt
from typing import NamedTuple

from mazeology.maze.errors import OptionError
from mazeology.maze.grid import Cell, FlatGrid, Grid, Point, Route
from mazeology.maze.model import Maze
from mazeology.maze.shapes.cube import ABOVE, BELOW, CubeGrid
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.work import Work, batches, stage
from mazeology.printing.figure.marks import (
    Group,
    Line,
    Mark,
    Polygons,
    Text,
    dot,
    flat,
    polyline,
)
from mazeology.printing.figure.pens import Pens
from mazeology.printing.figure.routes import tracing_route
from mazeology.printing.figure.signs import gap, goal_signs, many_gaps, stair, start_sign
from mazeology.printing.figure.walls import tracing_walls


class Plan(NamedTuple):
    """A drawn maze, in cells."""

    groups: list[Group]
    texts: list[Text]

    def placed(self, x: float, y: float, cell: float) -> "Plan":
        """The plan with its corner at (x, y), and cells of that size."""
        return Plan(
            [Group(g.marks, x + g.x * cell, y + g.y * cell, cell) for g in self.groups],
            [
                t._replace(x=x + t.x * cell, y=y + t.y * cell, size=t.size * cell)
                for t in self.texts
            ],
        )


def extent(grid: Grid) -> Point:
    """The width and height of a grid's plan."""
    if isinstance(grid, FlatGrid):
        return grid.extent
    if not isinstance(grid, CubeGrid):
        raise OptionError(f"Only flat mazes and cubes can be drawn, and this is a {grid.shape}.")
    width, height, depth = grid.size
    return _corner(grid, _columns(grid) - 1)[0] + width, _corner(grid, depth - 1)[1] + height


def centre_in_plan(grid: Grid, cell: Cell) -> Point:
    """Where a cell's centre is in the plan of a flat grid or a cube."""
    if isinstance(grid, FlatGrid):
        return grid.centre(cell)
    layer, place = divmod(cell, grid.size[0] * grid.size[1])
    (left, top), (y, x) = _corner(grid, layer), divmod(place, grid.size[0])
    return left + x + 0.5, top + y + 0.5


def planning(maze: Maze, route: Route | None, pens: Pens) -> Work[Plan]:
    """Draw a maze, and a route if there is one."""
    route = [] if route is None else [maze.checked(cell) for cell in route]
    yield from stage(_checking(maze, route), 0, 0.05)
    if isinstance(maze.grid, CubeGrid):
        return (yield from stage(_layers(maze, maze.grid, route, pens), 0.05, 1))
    grid, lines = maze.flat, list[Mark]()
    walls = yield from stage(tracing_walls(maze, pens.wall, pens.wall_colour), 0.05, 0.7)
    if route:
        work = tracing_route(maze, route, pens)
        lines.append((yield from stage(work, 0.7, 1)))
    start, goals = _ends(maze, route)
    if not (pens.signs_at_gaps or many_gaps(maze)):
        for cell in (route[0], route[-1]) if route else ():
            if found := gap(maze, cell):
                way_out = polyline([grid.centre(cell), found[0]])
                lines.append(Line(way_out, pens.line, pens.line_colour))
        start, goals = ([cell for cell in cells if not gap(maze, cell)] for cells in (start, goals))
    # Walls go over the line, so that they stay whole where a diagonal cuts a corner.
    return Plan([Group([*lines, *_signs(grid, start, goals, pens), *walls])], [])


def _checking(maze: Maze, route: Route) -> Work[None]:
    """Refuse a route that does not go from cell to neighbouring cell."""
    grid = maze.grid
    for steps in batches(len(route)):
        for a, b in pairwise(route[steps.start : steps.stop + 1]):
            if b not in grid.neighbours(a) and not _diagonal(grid, a, b):
                raise OptionError(f"The route jumps from cell {a} to cell {b}.")
        yield steps.stop / len(route)


def _diagonal(grid: Grid, a: Cell, b: Cell) -> bool:
    width = grid.size[0]
    across, down = abs(a % width - b % width), abs(a // width - b // width)
    return isinstance(grid, SquareGrid) and across == down == 1


def _ends(maze: Maze, route: Route) -> tuple[list[Cell], list[Cell]]:
    """The cells to mark as start and as goals. A route may have been asked for between others."""
    if route:
        return route[:1], list(maze.goals) if route[-1] in maze.goals else route[-1:]
    return [maze.start] if maze.goals else [], list(maze.goals)


def _signs(grid: FlatGrid, start: list[Cell], goals: list[Cell], pens: Pens) -> list[Mark]:
    if not pens.sign:
        return []
    return [
        *(start_sign(grid.centre(cell), pens.sign, pens.line_colour) for cell in start),
        goal_signs(map(grid.centre, goals), pens.sign, pens.line_colour),
    ]


def _columns(cube: Grid) -> int:
    """How many layers stand side by side, for a plan about as wide as it is high."""
    width, height, depth = cube.size
    most = min(depth, ceil(sqrt(depth * height / width)))
    return ceil(depth / ceil(depth / most))


def _gutter(cube: Grid) -> int:
    """The cells between two layers. Whole ones keep every layer's walls on whole pixels."""
    return 1 + min(cube.size[:2]) // 7


def _corner(cube: Grid, layer: int) -> Point:
    """Where a layer begins. Above each is a gutter for its name."""
    row, column = divmod(layer, _columns(cube))
    (width, height, _), gutter = cube.size, _gutter(cube)
    return column * (width + gutter), gutter + row * (height + gutter)


def _layers(maze: Maze, cube: CubeGrid, route: Route, pens: Pens) -> Work[Plan]:
    grid, gutter = SquareGrid(cube.width, cube.height), _gutter(cube)
    floors = [
        Maze(grid, maze.sides[first : first + cube.layer], 0, ())
        for first in range(0, cube.cells, cube.layer)
    ]
    lines: list[list[Mark]] = [[] for _ in floors]
    for n, (layer, cells) in enumerate(groupby(route, lambda cell: cell // cube.layer)):
        visit = [cell % cube.layer for cell in cells]
        hand = None if pens.hand is None else pens.hand + n
        work = tracing_route(floors[layer], visit, pens._replace(hand=hand))
        lines[layer].append((yield from stage(work, 0, 0)))
        # A disc shows each stair that is taken, even where the route only passes through.
        for cell in dict.fromkeys((visit[0], visit[-1])):
            if layer * cube.layer + cell not in (route[0], route[-1]):
                lines[layer].append(Line(dot(grid.centre(cell)), 0.62, pens.line_colour))
        yield 0
    plan = Plan([], [])
    ends = _ends(maze, route)
    for layer, floor in enumerate(floors):
        first = layer * cube.layer
        work_on_walls = tracing_walls(floor, pens.wall, pens.wall_colour)
        walls = yield from stage(work_on_walls, layer / cube.depth, (layer + 1) / cube.depth)
        start, goals = ([c - first for c in cells if c // cube.layer == layer] for cells in ends)
        stairs = Polygons(flat(_stairs(grid, floor.sides, start + goals)), 3, pens.wall_colour)
        x, y = _corner(cube, layer)
        marks = [*lines[layer], *_signs(grid, start, goals, pens), stairs, *walls]
        plan.groups.append(Group(marks, x, y))
        name = f"Layer {layer + 1}" if cube.width > 1 else f"{layer + 1}"
        plan.texts.append(Text(name, x, y - 0.22 * gutter, 0.4 * gutter, pens.wall_colour))
    return plan


def _stairs(grid: SquareGrid, sides: bytes, taken: list[Cell]) -> Iterator[Point]:
    """Triangles that point up for the next layer, and down for the one before."""
    for cell, open_sides in enumerate(sides):
        ways = [way for way, side in ((1, ABOVE), (-1, BELOW)) if open_sides >> side & 1]
        for way in ways:
            x, y = grid.centre(cell)
            if cell in taken:
                yield from stair(x + 0.29, y - 0.31 * way, 0.12 * way)
            else:
                yield from stair(x, y - (0.17 * way if len(ways) > 1 else 0), 0.17 * way)
