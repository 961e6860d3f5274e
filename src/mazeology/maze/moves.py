"""Walking a maze by keys."""

from collections.abc import Collection, Mapping, Sequence
from itertools import product
from math import atan2, degrees

from mazeology.maze.grid import OUTSIDE, Cell
from mazeology.maze.model import Maze
from mazeology.maze.shapes.cube import CubeGrid
from mazeology.maze.shapes.square import SquareGrid

# Each heading's step in x, y and z.
HEADINGS = {
    "up": (0, -1, 0),
    "right": (1, 0, 0),
    "down": (0, 1, 0),
    "left": (-1, 0, 0),
    "up-right": (1, -1, 0),
    "down-right": (1, 1, 0),
    "down-left": (-1, 1, 0),
    "up-left": (-1, -1, 0),
    "above": (0, 0, 1),
    "below": (0, 0, -1),
}
ARROWS = ("up", "right", "down", "left")
DIAGONALS = ("up-right", "down-right", "down-left", "up-left")

# In degrees: how far from its direction a key will go, and how far to serve a door that would
# otherwise have no key. No key ever moves square to its direction, or against it.
_REACH = 67.5
_STRETCH = 85.0


def key_moves(maze: Maze, cell: Cell) -> dict[str, Cell]:
    """Where each heading leads from `cell`. Every open side has at least one."""
    grid = maze.grid
    if isinstance(grid.whole, SquareGrid | CubeGrid):
        sides = enumerate(zip((*ARROWS, "above", "below"), grid.neighbours(cell), strict=False))
        return {key: to for n, (key, to) in sides if maze.sides[cell] >> n & 1 and to != OUTSIDE}
    x, y = maze.flat.centre(cell)
    centres = {to: maze.flat.centre(to) for to in maze.exits(cell)}
    doors = {to: degrees(atan2(to_y - y, to_x - x)) for to, (to_x, to_y) in centres.items()}
    moves = _match(ARROWS, doors, served=())
    return moves | _match(DIAGONALS, doors, served=moves.values())


def _match(
    headings: Sequence[str], doors: Mapping[Cell, float], served: Collection[Cell]
) -> dict[str, Cell]:
    """Give keys to as many unserved doors as can have one, and then each key its nearest door."""

    def cost(choice: Sequence[tuple[float, Cell]]) -> tuple[int, float]:
        keyless = doors.keys() - served - {to for _, to in choice}
        return len(keyless), sum(angle for angle, _ in choice)

    best = min(product(*(_options(heading, doors) for heading in headings)), key=cost)
    return {heading: to for heading, (_, to) in zip(headings, best, strict=True) if to != OUTSIDE}


def _options(heading: str, doors: Mapping[Cell, float]) -> list[tuple[float, Cell]]:
    """What a key might do, each with its cost: take a door so many degrees off, or nothing."""
    dx, dy, _ = HEADINGS[heading]
    aim = degrees(atan2(dy, dx))
    # Whole degrees make ties exact, so that every platform breaks them alike.
    angles = [(round(abs((angle - aim + 180) % 360 - 180), 0), to) for to, angle in doors.items()]
    return [*((angle, to) for angle, to in angles if angle <= _STRETCH), (_REACH, OUTSIDE)]
