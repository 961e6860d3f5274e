"""Walking a maze by keys."""

from math import atan2, degrees

from mazeology.maze.grid import Cell, Point
from mazeology.maze.model import Maze

HEADINGS: dict[str, Point] = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def _angle(maze: Maze, cell: Cell, neighbour: Cell, heading: str) -> float:
    (x, y), (to_x, to_y) = maze.flat.centre(cell), maze.flat.centre(neighbour)
    hx, hy = HEADINGS[heading]
    dx, dy = to_x - x, to_y - y
    return abs(degrees(atan2(dx * hy - dy * hx, dx * hx + dy * hy)))


def key_moves(maze: Maze, cell: Cell) -> dict[str, Cell]:
    """Where each arrow key leads from `cell`: through the open side nearest its direction."""
    moves = {}
    for heading in HEADINGS:
        angles = [(_angle(maze, cell, n, heading), n) for n in maze.exits(cell)]
        if angles and min(angles)[0] < 89:
            moves[heading] = min(angles)[1]
    return moves
