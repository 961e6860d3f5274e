"""The figure for docs/hand.md: one route as waypoints, as a curve and in time."""

from bisect import bisect_left

from mazeology import generate, solve
from mazeology.draw.hand import LINE_WIDTH, WALL_WIDTH, HandPath, trace_route
from mazeology.maze.grid import Point
from tools.figures.panels import AMBER, dots, polyline, row, stroke, walls

SIDE = 6
MOMENTS = 120


def figures() -> dict[str, str]:
    maze = generate(SIDE, seed=7)
    path = trace_route(maze, solve(maze).path, seed=42)
    controls = [path.start, *(control for control, _ in path.curves), path.curves[-1][1]]
    drawings = {
        "Control points": stroke(polyline(controls), AMBER, 0.03) + dots(controls, AMBER, 0.09),
        "The line": stroke(path.svg_path(), AMBER, LINE_WIDTH),
        "The pen, at equal steps of time": dots(_moments(path), AMBER, 0.06),
    }
    panels = {caption: walls(maze, WALL_WIDTH) + drawing for caption, drawing in drawings.items()}
    return {"hand.svg": row("One route as control points, as a line and in time", SIDE, panels)}


def _moments(path: HandPath) -> list[Point]:
    """Where the pen is at evenly spaced moments, to the nearest sample."""
    points = path.points(path.length / (len(path.times) - 1.5))
    return [points[bisect_left(path.times, n / MOMENTS)] for n in range(MOMENTS + 1)]
