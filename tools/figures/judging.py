"""The figure for docs/judging.md. The judge itself picks the colours."""

from mazeology import generate
from mazeology.draw.graph import MazeGraph
from mazeology.draw.hand import trace_route
from mazeology.draw.stroke import Stroke
from mazeology.maze.grid import Point, Route
from tools.figures.panels import FAINT_RED, GREY, INK, RED, polyline, row, stroke, walls

SIDE = 8
COLOURS = {"dead-end": RED, "off-track": GREY}


def figures() -> dict[str, str]:
    maze = generate(SIDE, seed=23)
    graph = MazeGraph(maze)
    solution = graph.solution
    fork = next(place for place, cell in enumerate(solution) if graph.is_fork(cell))
    routes = graph.routes_from(solution[fork], 5, solution.__contains__).values()
    branch = max(routes, key=len)

    def by_hand(route: Route) -> list[Point]:
        return trace_route(maze, route, seed=1).points(0.1)

    def judged(points: list[Point]) -> str:
        line = Stroke(graph, points[0], maze.start)
        for point in points:
            line.add(point)
        offcuts = "".join(stroke(polyline(cut.points), FAINT_RED, 0.16) for cut in line.offcuts)
        return (
            walls(maze) + offcuts + stroke(polyline(line.line), COLOURS.get(line.status, INK), 0.2)
        )

    astray = by_hand(solution[:fork] + branch)
    panels = {
        "Off track": judged([(0.5, 0.5), (6.5, 5.5)]),
        "Dead end": judged(astray),
        "Backed out, and solved": judged(astray + by_hand(branch[::-1] + solution[fork + 1 :])),
    }
    return {"judging.svg": row("Three lines on one maze, as the judge sees them", SIDE, panels)}
