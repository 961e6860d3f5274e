"""Eight-way movement on squares."""

from math import sqrt
from typing import NamedTuple

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import Cell
from mazeology.maze.model import Maze
from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST, SquareGrid


class Rule(NamedTuple):
    """What moves cost, and how many of the two ways round a corner a diagonal needs open.

    `weights` are whole numbers in the ratio of the costs, so that equal routes tie exactly.
    """

    ways_needed: int
    costs: tuple[float, float]
    weights: tuple[int, int]


RULES = {
    "none": None,
    "either": Rule(1, (10, 15), (10, 15)),
    # This fraction is within 2e-12 of √2, too near to misorder routes of under 470,832 moves.
    "both": Rule(2, (1, sqrt(2)), (470_832, 665_857)),
}

CORNERS = {
    "up-right": (NORTH, EAST),
    "down-right": (SOUTH, EAST),
    "down-left": (SOUTH, WEST),
    "up-left": (NORTH, WEST),
}


def check_rule(name: str) -> None:
    if name not in RULES:
        raise OptionError(
            f"There is no diagonal rule {quote(name)}. Choose from: {', '.join(RULES)}."
        )


def rule_for(maze: Maze, name: str) -> Rule | None:
    """The rule of that name, if the maze can have it; None for straight steps only."""
    check_rule(name)
    if RULES[name] and not isinstance(maze.grid, SquareGrid):
        raise OptionError(f"Diagonal moves need a square maze, not a {maze.grid.shape} one.")
    return RULES[name]


def diagonal_moves(maze: Maze, cell: Cell, rule: str) -> dict[str, Cell]:
    """Where each diagonal that the rule allows leads from `cell`."""
    found = rule_for(maze, rule)
    if found is None:
        return {}

    def walk(*sides: int) -> Cell | None:
        at = cell
        for side in sides:
            if (to := maze.grid.neighbours(at)[side]) not in maze.exits(at):
                return None
            at = to
        return at

    moves = {}
    for heading, (vertical, horizontal) in CORNERS.items():
        ways = walk(vertical, horizontal), walk(horizontal, vertical)
        ends = [end for end in ways if end is not None]
        if len(ends) >= found.ways_needed:
            moves[heading] = ends[0]
    return moves
