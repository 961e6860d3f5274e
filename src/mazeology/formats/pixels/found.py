"""A maze as it was read from a scan, before its ends are chosen."""

from collections.abc import Sequence
from typing import NamedTuple

from mazeology.formats.planes import positions, tabulate
from mazeology.maze.grid import Cell
from mazeology.maze.model import Maze
from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST


class Mark(NamedTuple):
    """Something drawn in a cell: a dot, or else a ring, a star or a letter."""

    cell: Cell
    dot: bool


def mark_on(cell: Cell, line: bytes) -> Mark | None:
    """The mark on a line through the middle of a cell. A speck does not lie on both its halves."""
    above, below = line[: len(line) // 2], line[(len(line) + 1) // 2 :]
    if 1 not in above or 1 not in below:
        return None
    counts = sorted((above.count(1), below.count(1)))
    solid = 0 not in line.strip(b"\0")
    return Mark(cell, solid and counts[1] <= 1.25 * counts[0] + 1)


class Found(NamedTuple):
    """`content` has each tile's openness or each cell's open sides, and `xs`, `ys` their middles.

    It is `certain` when nothing in the picture could have been mistaken for a wall, and `routed`
    when a line in the walls' ink passes cleanly through its openings. `trail` is 1 wherever
    something is drawn.
    """

    tiles: bool
    xs: Sequence[float]
    ys: Sequence[float]
    content: bytes
    marks: list[Mark]
    certain: bool
    routed: bool = False
    trail: bytes = b""

    def as_tiles(self) -> "Found":
        """Cells as a tile map, with a tile for each cell, each wall and each post."""
        width, span = len(self.xs), 2 * len(self.xs) + 1
        bits = {side: tabulate(lambda v: v >> side & 1) for side in range(4)}  # noqa: B023
        rows = [self.content[at : at + width] for at in range(0, len(self.content), width)]
        free = bytearray(span * (2 * len(rows) + 1))
        free[1:span:2] = rows[0].translate(bits[NORTH])
        for y, row in enumerate(rows):
            at = (2 * y + 1) * span
            free[at] = row[0] >> WEST & 1
            free[at + 1 : at + span : 2] = b"\1" * width
            free[at + 2 : at + span : 2] = row.translate(bits[EAST])
            free[at + span + 1 : at + 2 * span : 2] = row.translate(bits[SOUTH])
        marks = [
            Mark((2 * (cell // width) + 1) * span + 2 * (cell % width) + 1, dot)
            for cell, dot in self.marks
        ]
        return Found(True, _halved(self.xs), _halved(self.ys), bytes(free), marks, self.certain)


def _halved(middles: Sequence[float]) -> list[float]:
    step = (middles[1] - middles[0]) / 2
    return [middles[0] + (n - 1) * step for n in range(2 * len(middles) + 1)]


MOST_MARKS = 8


def ends(marks: list[Mark]) -> tuple[Cell | None, list[Cell]]:
    """The start and the goals: a dot and all other marks, or else two marks in reading order."""
    dots = [mark.cell for mark in marks if mark.dot]
    others = [mark.cell for mark in marks if not mark.dot]
    if len(dots) == 1 and others:
        return dots[0], others
    if len(marks) == 2:
        return marks[0].cell, [marks[1].cell]
    return None, []


def trail_ends(maze: Maze, trail: bytes) -> list[Cell]:
    """The two ends of what is drawn, if that is one route with no branch or break."""
    tips = []
    for cell in positions(trail):
        onward = sum(trail[neighbour] for neighbour in maze.exits(cell))
        if onward == 1:
            tips.append(cell)
        if onward not in (1, 2) or len(tips) > 2:
            return []
    return tips
