"""Answers as JSON data, the same from the command line and from the service."""

from mazeology.desktop.places import unit_of
from mazeology.maze.model import Maze
from mazeology.maze.search import Solution


def about(maze: Maze) -> dict[str, object]:
    """What a reader needs to make sense of cell numbers and steps."""
    return {"shape": maze.grid.shape, "size": list(maze.grid.size), "unit": unit_of(maze)}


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
