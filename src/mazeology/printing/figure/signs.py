"""The signs that stand in and around a maze: dots, stars, stairs and arrows."""

from cmath import rect
from collections.abc import Iterable
from math import pi

from mazeology.formats.planes import edge
from mazeology.maze.grid import OUTSIDE, Cell, Point
from mazeology.maze.model import Maze
from mazeology.maze.shapes.square import SquareGrid
from mazeology.printing.figure.marks import Colour, Line, Mark, Polygons, dot, flat

_STAR = [rect(0.46 if n % 2 else 1, (n / 5 - 0.5) * pi) for n in range(10)]


def _point(vector: complex) -> Point:
    return vector.real, vector.imag


def gap(maze: Maze, cell: Cell) -> tuple[Point, Point] | None:
    """The middle of a cell's gap in the outer wall, if it has one, and a unit step outward."""
    grid = maze.flat
    for side, neighbour in enumerate(grid.neighbours(cell)):
        if neighbour == OUTSIDE and maze.sides[cell] >> side & 1:
            start, end, _ = grid.wall(cell, side)
            middle = (complex(*start) + complex(*end)) / 2
            outward = middle - complex(*grid.centre(cell))
            return _point(middle), _point(outward / abs(outward))
    return None


def many_gaps(maze: Maze) -> bool:
    """Whether the outer wall has more gaps than a way in and a way out. Only files have those."""
    if not isinstance(grid := maze.grid, SquareGrid):
        return False
    rims = ((side, maze.sides[edge(grid.width, grid.height, side)]) for side in range(4))
    return sum(sides >> side & 1 for side, rim in rims for sides in rim) > 2


def start_sign(centre: Point, radius: float, colour: Colour) -> Mark:
    """The start's disc, which weighs as much as a star of that radius."""
    return Line(dot(centre), 1.4 * radius, colour)


def goal_signs(centres: Iterable[Point], radius: float, colour: Colour) -> Mark:
    """A star for each goal."""
    corners = (_point(complex(*centre) + radius * tip) for centre in centres for tip in _STAR)
    return Polygons(flat(corners), len(_STAR), colour)


def stair(x: float, y: float, size: float) -> list[Point]:
    """A triangle about a point. It points up if `size` is positive, and down if it is negative."""
    return [(x - size, y + 0.7 * size), (x, y - 0.7 * size), (x + size, y + 0.7 * size)]


def arrow(tail: Point, tip: Point, width: float, colour: Colour) -> Mark:
    """An arrow with an open head."""
    barb = (complex(*tail) - complex(*tip)) * 0.46
    left, right = (_point(complex(*tip) + barb * rect(1, turn)) for turn in (-0.72, 0.72))
    return Line(flat([tail, tip, left, tip, tip, right]), width, colour)
