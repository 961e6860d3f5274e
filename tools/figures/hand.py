"""The figure for docs/hand.md: one route as waypoints, as a curve and in time."""

from bisect import bisect_left
from collections.abc import Iterable

from mazeology import generate, solve
from mazeology.draw.hand import LINE_WIDTH, WALL_WIDTH, HandPath, trace_route
from mazeology.maze.grid import Point
from mazeology.maze.model import Maze

PAPER, INK, AMBER = "#faf8f3", "#1c1a17", "#d98a00"
SIDE, MARGIN, SCALE = 6, 0.8, 42
MOMENTS = 120


def figures() -> dict[str, str]:
    """File name to SVG text."""
    maze = generate(SIDE, seed=7)
    path = trace_route(maze, solve(maze).path, seed=42)
    controls = [path.start, *(control for control, _ in path.curves), path.curves[-1][1]]
    drawings = {
        "Control points": _stroke(_polyline(controls), AMBER, 0.03) + _dots(controls, 0.09),
        "The line": _stroke(path.svg_path(), AMBER, LINE_WIDTH),
        "The pen, at equal steps of time": _dots(_moments(path), 0.06),
    }
    panels = "\n".join(_panel(n, maze, *drawing) for n, drawing in enumerate(drawings.items()))
    width, height = len(drawings) * (SIDE + MARGIN) + MARGIN, SIDE + 2.5 * MARGIN
    return {
        "hand.svg": f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'width="{width * SCALE:.0f}" height="{height * SCALE:.0f}" role="img">\n'
        "<title>One route as control points, as a line and in time</title>\n"
        f'<rect width="100%" height="100%" fill="{PAPER}"/>\n{panels}\n</svg>\n'
    }


def _moments(path: HandPath) -> list[Point]:
    """Where the pen is at evenly spaced moments, to the nearest sample."""
    points = path.points(path.length / (len(path.times) - 1.5))
    return [points[bisect_left(path.times, n / MOMENTS)] for n in range(MOMENTS + 1)]


def _panel(column: int, maze: Maze, caption: str, drawing: str) -> str:
    """The maze with a drawing on it and a caption under it."""
    walls = "".join(_polyline([wall.start, wall.end]) for wall in maze.walls())
    # The caption is set large and scaled down, since browsers lay out tiny type badly.
    return (
        f'<g transform="translate({MARGIN + column * (SIDE + MARGIN):g} {MARGIN})">'
        f"{_stroke(walls, INK, WALL_WIDTH, 'square')}{drawing}"
        f'<text transform="translate({SIDE / 2} {SIDE + MARGIN}) scale({1 / SCALE:.4f})" '
        f'font-family="system-ui, sans-serif" font-size="14" text-anchor="middle" fill="{INK}">'
        f"{caption}</text></g>"
    )


def _polyline(points: Iterable[Point]) -> str:
    """Path data for straight lines through points."""
    return "M" + " ".join(f"{x:.4g} {y:.4g}" for x, y in points)


def _stroke(data: str, colour: str, width: float, cap: str = "round") -> str:
    """A stroked path."""
    style = f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}"'
    return f'<path d="{data}" {style}/>'


def _dots(points: Iterable[Point], radius: float) -> str:
    """An amber dot at each distinct point."""
    dots = "".join(f"{_polyline([point])}h0" for point in dict.fromkeys(points))
    return _stroke(dots, AMBER, 2 * radius)
