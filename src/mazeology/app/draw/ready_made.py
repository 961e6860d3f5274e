"""Mazes that the page can show without Python: a code, and a bit for each inner wall."""

from base64 import urlsafe_b64encode
from dataclasses import replace
from typing import TypedDict

from mazeology.formats.codes import pack_walls
from mazeology.maze.grid import OUTSIDE, Cell, Grid, Point
from mazeology.maze.model import Maze
from mazeology.printing.paths import wall_path


class Plan(TypedDict):
    """What all the mazes on one grid share. Squares need none."""

    extent: Point
    start: Point
    goals: list[Point]
    border: str
    walls: list[str]
    """The path data of each inner wall, in the order of the bits."""


def _inner_sides(grid: Grid) -> list[tuple[Cell, int]]:
    return [
        (cell, side)
        for cell in range(grid.cells)
        for side, other in enumerate(grid.neighbours(cell))
        if other != OUTSIDE and cell < other
    ]


def plan_of(maze: Maze) -> Plan:
    grid = maze.flat
    all_open = replace(maze, sides=b"\xff" * grid.cells)
    return {
        "extent": grid.extent,
        "start": grid.centre(maze.start),
        "goals": [grid.centre(goal) for goal in maze.goals],
        "border": wall_path(all_open.walls(gaps=False)),
        "walls": [wall_path([grid.wall(*each)]) for each in _inner_sides(grid)],
    }


def ready_made(maze: Maze) -> tuple[str, str]:
    """A maze's code and packed walls. Off squares, a bit is set for each open wall of the plan."""
    if maze.grid.shape == "square":
        return str(maze.code), pack_walls(maze)
    sides = _inner_sides(maze.grid)
    packed = bytearray((len(sides) + 7) // 8)
    for place, (cell, side) in enumerate(sides):
        packed[place >> 3] |= (maze.sides[cell] >> side & 1) << (place & 7)
    return str(maze.code), urlsafe_b64encode(packed).decode().rstrip("=")
