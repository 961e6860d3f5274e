"""How much error to allow a pointer, given its type and the size of a cell on the screen."""

from math import ceil, hypot
from typing import Literal, NamedTuple

from mazeology.draw.graph import MazeGraph

Pointer = Literal["mouse", "pen", "touch"]

ERROR_PIXELS: dict[Pointer, float] = {"mouse": 1.5, "pen": 2.0, "touch": 4.25}
"""The standard deviation on each axis. A finger's makes 6 px RMS."""

HAND_ERROR = 0.3
"""In cells: the error of a hand that cuts corners and overshoots, however large the cells are."""

# With more error than this, corridors cannot be told apart, and any line would do for a solution.
MOST_ERROR = 0.75
REACH_PIXELS = 22


class Tolerance(NamedTuple):
    """Lengths are in cells, and costs are the matcher's."""

    sigma: float
    """The standard deviation of the line about the walk, on each axis."""
    drift: float
    """The share of that variance which is the pointer's. It drifts, and so keeps a line's shape."""
    sure: float
    """The lead over every rival walk at which the judge is sure."""
    wall: float
    """What it costs a walk to cross a wall."""
    margin: float
    """Ink this far beyond a corridor's wall still counts as inside."""
    skip: int
    """The most cells that one slip over a wall may skip. A whole line may skip twice as many."""
    ahead: int
    """How many steps from a line's tip a pen may come down, and still continue it."""


def tolerance(graph: MazeGraph, pointer: Pointer, pixel: float) -> Tolerance:
    """`pixel` is the size of a screen pixel, in cells.

    The coefficients are fitted to simulated players: `build.py bench judge` measures them.
    """
    error = min(MOST_ERROR, ERROR_PIXELS[pointer] * pixel)
    sigma = hypot(HAND_ERROR, error)
    drift = (error / sigma) ** 2
    return Tolerance(
        sigma=sigma,
        drift=drift,
        # Chance resemblances to a wrong branch multiply once the error passes half a cell.
        sure=1.4 + 0.4 * drift + 33 * min(MOST_ERROR, error / graph.spacing) ** 6,
        wall=6 + 18 * error,
        margin=0.15 + 1.2 * error,
        # A hop that grazes a third cell seems to skip one fewer.
        skip=(4 if error < 0.25 else 6) - graph.has_three_way_corners,
        ahead=min(5, max(3, ceil(REACH_PIXELS * pixel) + 1)),
    )
