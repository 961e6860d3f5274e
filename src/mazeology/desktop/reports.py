"""Answers as JSON data, the same from the command line and from the service."""

from mazeology.desktop.places import unit_of
from mazeology.formats.opened import Opened
from mazeology.maze.grid import Route
from mazeology.maze.model import Maze
from mazeology.maze.search import Solution


def about(maze: Maze) -> dict[str, object]:
    """What a reader needs to make sense of cell numbers and steps."""
    return {"shape": maze.grid.whole.shape, "size": list(maze.grid.size), "unit": unit_of(maze)}


def solution_report(
    maze: Maze, solution: Solution, algorithm: str, diagonal: str
) -> dict[str, object]:
    return {
        "solved": solution.solved,
        "steps": solution.steps,
        "cost": solution.cost,
        "expanded": solution.expanded,
        "gave_up": solution.gave_up,
        "algorithm": algorithm,
        "diagonal": diagonal,
        **about(maze),
        "path": solution.path,
    }


def pixels_of(opened: Opened, route: Route) -> list[list[float]]:
    """The pixels through which a route passes, if the maze is from a picture."""
    points = opened.placement.points(opened.maze, route) if opened.placement and route else []
    # Whole pixels could miss a narrow corridor of an SVG.
    return [[round(at, 2) if opened.is_vector else int(at) for at in point] for point in points]


def picture_report(opened: Opened, solution: Solution) -> dict[str, object]:
    """What a picture adds to the report on a solution."""
    if not opened.placement:
        return {}
    doubts = [{"at": [int(x), int(y)], "reason": reason} for (x, y), reason in opened.doubts]
    return {"points": pixels_of(opened, solution.path), "doubts": doubts}
