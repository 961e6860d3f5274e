"""Walls and lines as SVG path data."""

from collections.abc import Iterable

from mazeology.maze.grid import Point, Wall


def number(value: float) -> str:
    """A number in as few characters as three decimals allow."""
    return f"{round(value, 3) + 0:.10g}"


def _rounded(point: Point) -> Point:
    return round(point[0], 4), round(point[1], 4)


def joined(walls: Iterable[Wall]) -> list[Wall]:
    """The same walls, with straight ones that continue each other made into one."""
    arcs: list[Wall] = []
    runs: dict[tuple[Point, Point], Point] = {}
    pieces = []
    for wall in walls:
        if wall.radius:
            arcs.append(wall)
        else:
            pieces.append(sorted((_rounded(wall.start), _rounded(wall.end))))
    for start, end in sorted(pieces):
        heading = round(end[0] - start[0], 2), round(end[1] - start[1], 2)
        runs[end, heading] = runs.pop((start, heading), start)
    return [Wall(start, end) for (end, _), start in runs.items()] + arcs


def wall_path(walls: Iterable[Wall]) -> str:
    """Path data that strokes every wall."""
    commands = []
    for (x, y), (to_x, to_y), radius in joined(walls):
        verb = f"A{number(radius)} {number(radius)} 0 0 1 " if radius else "L"
        commands.append(f"M{number(x)} {number(y)}{verb}{number(to_x)} {number(to_y)}")
    return "".join(commands)
