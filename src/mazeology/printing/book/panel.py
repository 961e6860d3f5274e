"""One maze on a page, with its number, code and signs. Lengths are in millimetres."""

from math import sqrt
from typing import NamedTuple

from mazeology.draw.hand import LINE_WIDTH
from mazeology.maze.grid import FlatGrid, Grid, Route
from mazeology.maze.model import Maze
from mazeology.maze.work import Work
from mazeology.printing.figure.marks import Group, Mark, Polygons, Text, flat
from mazeology.printing.figure.pens import Pens
from mazeology.printing.figure.plan import Plan, extent, planning
from mazeology.printing.figure.signs import arrow, gap, goal_signs, stair, start_sign

BLACK, DARK, GREY = "#000000", "#555555", "#8c8c8c"

MONO_WIDTH = 0.61
"""The width of a monospaced character, in ems."""

_MAX_CELL = 24


class Box(NamedTuple):
    """A rectangle of the page."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height


def _type_size(box: Box) -> float:
    """The size of a panel's words, and the unit of the space around its maze."""
    return min(4.2, max(2.9, 1.9 + min(box.width, box.height) / 76))


def cell_size(grid: Grid, box: Box) -> float:
    """The size of the cells when a grid fills a panel."""
    (width, height), em = extent(grid), _type_size(box)
    strips = (3.8 if isinstance(grid, FlatGrid) else 5.2) * em
    return min(_MAX_CELL, box.width / width, (box.height - strips) / height)


def drawing_panel(
    maze: Maze, box: Box, number: str = "", answer: Route | None = None
) -> Work[Plan]:
    """A maze to solve, or with `answer`, a paler one with the route drawn in.

    A maze with a `number` also shows its code.
    """
    cell, em = cell_size(maze.grid, box), _type_size(box)
    width, height = (cells * cell for cells in extent(maze.grid))
    drop = 0 if isinstance(maze.grid, FlatGrid) else 1.4 * em
    top = box.top + (box.height - height - drop) / 2
    frame = Box(box.left + (box.width - width) / 2, top, width, height)
    # Walls grow more slowly than cells, so that easy and hard mazes look like one family.
    wall = min(0.21 / sqrt(cell), 0.16)
    if answer:
        pens = Pens(0.75 * wall, LINE_WIDTH, 0.38, GREY, BLACK, len(answer), signs_at_gaps=True)
    else:
        pens = Pens(wall, 0, 0.36, BLACK, BLACK, signs_at_gaps=True)
    groups, texts = (yield from planning(maze, answer, pens)).placed(frame.left, frame.top, cell)
    # Captions line up with the maze, unless it is too narrow to hold them.
    span = min(box.width, max(width, 17 * em))
    captions = frame._replace(left=box.left + (box.width - span) / 2, width=span)
    marks: list[Mark] = []
    if maze.goals and not answer:
        _signpost(maze, frame, captions, cell, em, marks, texts)
    if drop:
        _stair_key(captions.left, frame.bottom + 2.9 * em, em, marks, texts)
    if number:
        x, align = (captions.left, 0) if answer else (captions.right, 1)
        texts.append(Text(number, x, frame.top - 0.6 * em, 1.25 * em, BLACK, "bold", align))
    if number and maze.code:
        size = min(0.78 * em, (span - 6.5 * em) / MONO_WIDTH / len(maze.code))
        texts.append(Text(maze.code, captions.left, frame.bottom + 1.4 * em, size, DARK, "mono"))
    return Plan([*groups, Group(marks)], texts)


def _signpost(
    maze: Maze,
    frame: Box,
    captions: Box,
    cell: float,
    em: float,
    marks: list[Mark],
    texts: list[Text],
) -> None:
    """Name the start and the finish: by an arrow through its gap, or else in a key to its sign."""
    above, below = frame.top - 0.6 * em, frame.bottom + 1.4 * em
    if way := _way_through(maze, maze.start, frame, cell, em):
        marks.append(arrow(way[1], way[0], 0.13 * em, BLACK))
    if way and way[1][1] < frame.top and way[1][0] < captions.right - 10 * em:
        left = max(way[0][0], way[1][0]) + 0.8 * em
    else:
        marks.append(start_sign((captions.left + 0.35 * em, above - 0.35 * em), 0.5 * em, BLACK))
        left = captions.left + 1.1 * em
    texts.append(Text("Start", left, above, em, BLACK))

    if way := _way_through(maze, maze.goal, frame, cell, em):
        marks.append(arrow(way[0], way[1], 0.13 * em, BLACK))
    if way and way[1][1] > frame.bottom and way[0][0] > captions.right - 5.5 * em:
        right = min(way[0][0], way[1][0]) - 0.8 * em
    else:
        marks.append(goal_signs([(captions.right - 0.5 * em, below - 0.34 * em)], 0.55 * em, BLACK))
        right = captions.right - 1.4 * em
    texts.append(Text("Finish", right, below, em, BLACK, align=1))


def _way_through(
    maze: Maze, at: int, frame: Box, cell: float, em: float
) -> list[tuple[float, float]]:
    """The near and far ends of an arrow outside a cell's gap, if it has one."""
    if not (isinstance(maze.grid, FlatGrid) and (found := gap(maze, at))):
        return []
    (x, y), (dx, dy) = found
    x, y = frame.left + x * cell, frame.top + y * cell
    return [(x + dx * reach * em, y + dy * reach * em) for reach in (0.3, 1.55)]


def _stair_key(x: float, y: float, em: float, marks: list[Mark], texts: list[Text]) -> None:
    for way, words in (1, "to the next layer"), (-1, "to the layer before"):
        marks.append(Polygons(flat(stair(x + 0.3 * em, y - 0.27 * em, 0.3 * em * way)), 3, BLACK))
        texts.append(Text(words, x + 0.9 * em, y, 0.75 * em, BLACK))
        x += 7.8 * em
