"""A maze as it was read from a sheet, before its ends are chosen."""

from collections.abc import Sequence
from typing import NamedTuple

from mazeology.maze.grid import Cell


class Mark(NamedTuple):
    """Something drawn in a cell. A ring or a letter is `hollow`, and a dot is not."""

    cell: Cell
    hollow: bool


class Found(NamedTuple):
    """`content` has each tile's openness or each cell's open sides, and `xs`, `ys` their middles.

    It is `certain` when nothing in the picture could have been mistaken for a wall.
    """

    tiles: bool
    xs: Sequence[float]
    ys: Sequence[float]
    content: bytes
    marks: list[Mark]
    certain: bool


MOST_MARKS = 8


def ends(marks: list[Mark]) -> tuple[Cell | None, list[Cell]]:
    """The start and the goals: a dot and its rings, or else two marks in reading order."""
    dots = [mark.cell for mark in marks if not mark.hollow]
    rings = [mark.cell for mark in marks if mark.hollow]
    if len(dots) == 1 and rings:
        return dots[0], rings
    if len(marks) == 2:
        return marks[0].cell, [marks[1].cell]
    return None, []
