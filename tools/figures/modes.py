"""The README's picture: the five modes, each panel from the code behind that mode."""

from itertools import islice

from mazeology import Event, generate, solve
from mazeology.draw.hand import trace_route
from mazeology.infinite import Journey, World
from mazeology.light.pieces import Lamp, Mirror, Prism
from mazeology.light.tracer import trace
from mazeology.maze.grid import Point
from mazeology.maze.model import Maze
from mazeology.maze.shapes.square import SquareGrid
from mazeology.printing.paths import wall_path
from tools.figures.panels import AMBER, INK, PAPER, dots, polyline, row, stroke, walls

SIDE = 10
YELLOW, BENCH = "#f6e3a1", "#0b0d12"
BANDS = {"red": "#ff3b30", "green": "#22e05a", "blue": "#3d6bff"}


def figures() -> dict[str, str]:
    panels = {
        "Draw": _draw(),
        "Lab": _lab(),
        "Cube": _cube(),
        "Infinite": _infinite(),
        "Light": _light(),
    }
    return {"modes.svg": row("Mazeology's five modes", SIDE, panels, 1000)}


def _scaled(drawing: str, length: float) -> str:
    return f'<g transform="scale({SIDE / length:.4f})">{drawing}</g>'


def _draw() -> str:
    maze = generate(SIDE, seed=23)
    route = solve(maze).path
    line = trace_route(maze, route[:-7], seed=5).svg_path()
    dot, ring = maze.flat.centre(maze.start), maze.flat.centre(maze.goal)
    marks = dots([dot, ring], INK, 0.26) + dots([ring], PAPER, 0.18)
    return stroke(wall_path(maze.walls(gaps=False)), INK, 0.06) + stroke(line, INK, 0.18) + marks


def _lab() -> str:
    maze = generate(8, shape="circle", algorithm="wilson", seed=3)
    heard: list[tuple[Event, int]] = []
    route = solve(maze, watcher=lambda event, cell: heard.append((event, cell))).path
    visited = (maze.flat.centre(cell) for event, cell in heard if event == Event.EXPANDED)
    line = stroke(trace_route(maze, route, seed=2).svg_path(), AMBER, 0.24)
    drawing = dots(visited, YELLOW, 0.27) + stroke(wall_path(maze.walls()), INK, 0.08) + line
    return _scaled(drawing, maze.flat.extent[0])


def _cube(side: int = 5, depth: int = 3) -> str:
    """The layers, one above another, and the route through them."""
    maze, layer = generate((side, side, depth), shape="cube", seed=1229), side * side

    def seen(x: float, y: float, z: int) -> Point:
        return SIDE / 2 + 0.92 * (x - y), 0.33 * (x + y) + 3.35 * (depth - 1 - z)

    drawing = ""
    for z in range(depth):
        sides = bytes(each & 15 for each in maze.sides[z * layer : (z + 1) * layer])
        flat = Maze(SquareGrid(side, side), sides, 0, ()).walls()
        path = "".join(polyline([seen(*wall.start, z), seen(*wall.end, z)]) for wall in flat)
        drawing += stroke(path, INK, 0.055)
    places = (divmod(cell, layer) for cell in solve(maze).path)
    route = [seen(at % side + 0.5, at // side + 0.5, z) for z, at in places]
    return drawing + stroke(polyline(route), AMBER, 0.13) + dots([route[0]], INK, 0.2)


def _infinite(side: int = 6) -> str:
    world = World(4, levels=2, side=side)
    outer = Maze(world.grid, world.zone(1, 0, 0), 0, ())
    route = [(x + 0.5, y + 0.5) for x, y in islice(Journey(world), side**4)]
    drawing = walls(world.window(0, 0, side**2, side**2), 0.09)
    drawing += f'<g transform="scale({side})">{walls(outer, 0.05)}</g>'
    return _scaled(drawing + stroke(polyline(route), AMBER, 0.4), side**2)


def _light(side: int = 600) -> str:
    pieces = [
        Lamp("lamp", 95, 205, 340, width=6),
        Prism("prism", 260, 165, 0),
        Mirror("mirror", 500, 252, 80, length=130),
    ]
    rays = (stroke(polyline([ray.start, ray.end]), BANDS[ray.band], 3) for ray in trace(pieces))
    beams = "".join(f'<g style="mix-blend-mode:screen">{ray}</g>' for ray in rays)
    bodies = "".join(stroke(polyline(piece.outline) + "Z", "#cfd6e4", 3) for piece in pieces)
    bench = f'<rect width="{side}" height="{side}" fill="{BENCH}"/>'
    frame = f'width="{SIDE}" height="{SIDE}" viewBox="0 0 {side} {side}"'
    return f"<svg {frame}>{bench}{beams}{bodies}</svg>"
