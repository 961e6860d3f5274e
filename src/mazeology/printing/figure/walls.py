"""A flat maze's walls as marks, in cells."""

import re
from array import array
from cmath import phase
from collections.abc import Iterator
from math import tan

from mazeology.formats.planes import only, rows_of
from mazeology.formats.tiles import BLOCKED, WATER, terrain_of
from mazeology.maze.grid import OUTSIDE, Wall
from mazeology.maze.model import Maze
from mazeology.maze.shapes.border import OUTLINE_WEIGHT
from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST, SquareGrid
from mazeology.maze.shapes.subgrid import SubGrid
from mazeology.maze.work import Work, batches
from mazeology.printing.figure.marks import Blocks, Colour, Line, Mark

_SHUT = [bytes(not sides >> side & 1 for sides in range(256)) for side in range(4)]
_RUN = re.compile(b"\x01+")


def tracing_walls(maze: Maze, width: float, colour: Colour) -> Work[list[Mark]]:
    """The walls as lines of a width, or the blocked tiles of a tile map."""
    if isinstance(maze.grid, SubGrid) and isinstance(maze.grid.whole, SquareGrid):
        return _outlined_squares(maze, maze.grid, width, colour)
    if not isinstance(maze.grid, SquareGrid):
        return _any_walls(maze, width, colour)
    return _tiles(maze, colour) if maze.tiles else _square_walls(maze, width, colour)


def outline_width(wall: float) -> float:
    """The width of an outline among walls of a width, in cells. It always leaves a corridor."""
    return min(OUTLINE_WEIGHT * wall, (1 + 2 * wall) / 3)


def _runs(flags: bytes) -> Iterator[tuple[int, int]]:
    return (run.span() for run in _RUN.finditer(flags))


def _square_walls(maze: Maze, width: float, colour: Colour) -> Work[list[Mark]]:
    """Each unbroken wall as one piece, however many cells it passes."""
    columns, rows = maze.grid.size
    numbers = array("d")
    for y in range(rows + 1):
        first = min(y, rows - 1) * columns
        row = maze.sides[first : first + columns].translate(_SHUT[NORTH if y < rows else SOUTH])
        for begin, end in _runs(row):
            numbers.extend((begin, y, end, y))
        yield y / rows / 2
    for x in range(columns + 1):
        column = maze.sides[min(x, columns - 1) :: columns]
        for begin, end in _runs(column.translate(_SHUT[WEST if x < columns else EAST])):
            numbers.extend((x, begin, x, end))
        yield 0.5 + x / columns / 2
    return [Line(numbers, width, colour, sharp=True)]


def _outlined_squares(maze: Maze, grid: SubGrid, width: float, colour: Colour) -> Work[list[Mark]]:
    """A part of a square grid, with each unbroken wall of either weight as one piece."""
    columns, rows = grid.size
    level, upright = bytearray(columns * (rows + 1)), bytearray(rows * (columns + 1))
    for cells in batches(grid.cells):
        for cell in cells:
            y, x = divmod(grid.kept[cell], columns)
            for side, neighbour in enumerate(grid.neighbours(cell)):
                if not maze.sides[cell] >> side & 1:
                    weight = 2 if neighbour == OUTSIDE else 1
                    if side in (NORTH, SOUTH):
                        level[(y + (side == SOUTH)) * columns + x] = weight
                    else:
                        upright[(x + (side == EAST)) * rows + y] = weight
        yield 0.8 * cells.stop / grid.cells
    marks: list[Mark] = []
    for kind, pen in ((b"\1", width), (b"\2", outline_width(width))):
        numbers = array("d")
        for y, row in enumerate(rows_of(only(bytes(level), kind), columns)):
            numbers.extend(n for begin, end in _runs(row) for n in (begin, y, end, y))
            yield 0.8
        for x, column in enumerate(rows_of(only(bytes(upright), kind), rows)):
            numbers.extend(n for begin, end in _runs(column) for n in (x, begin, x, end))
            yield 0.8
        marks.append(Line(numbers, pen, colour, sharp=True))
    return marks


def _tiles(maze: Maze, colour: Colour) -> Work[list[Mark]]:
    """Each row's runs of blocked tiles, merged with like runs in the rows below. Water is ruled."""
    columns, rows = maze.grid.size
    terrain = terrain_of(maze)
    blocked, water = only(terrain, bytes([BLOCKED])), only(terrain, bytes([WATER]))
    numbers, ripples = array("d"), array("d")
    tops: dict[tuple[int, int], int] = {}
    for y in range(rows + 1):
        row = slice(y * columns, (y + 1) * columns)
        for begin, end in _runs(water[row]):
            ripples.extend((begin + 0.2, y + 0.5, end - 0.2, y + 0.5))
        continued = {run: tops.pop(run, y) for run in _runs(blocked[row])}
        for (begin, end), top in tops.items():
            numbers.extend((begin, top, end - begin, y - top))
        tops = continued
        yield y / rows
    return [Blocks(numbers, colour), Line(ripples, 0.12, colour)]


def _any_walls(maze: Maze, width: float, colour: Colour) -> Work[list[Mark]]:
    grid = maze.flat
    hub = complex(*grid.extent) / 2
    # The straight and the curved walls, and then those of an outline.
    plain = array("d"), array("d")
    outer = (array("d"), array("d")) if isinstance(grid, SubGrid) else plain
    for cells in batches(grid.cells):
        for cell in cells:
            sides = maze.sides[cell]
            for side, neighbour in enumerate(grid.neighbours(cell)):
                if not sides >> side & 1 and (cell < neighbour or neighbour == OUTSIDE):
                    wall = grid.wall(cell, side)
                    straight, curved = outer if neighbour == OUTSIDE else plain
                    if wall.radius:
                        curved.extend(_cubic(wall, hub))
                    else:
                        straight.extend(wall.start + wall.end)
        yield cells.stop / grid.cells
    marks: list[Mark] = [Line(plain[0], width, colour), Line(plain[1], width, colour, degree=3)]
    if outer is not plain:
        heavy = outline_width(width)
        marks += [Line(outer[0], heavy, colour), Line(outer[1], heavy, colour, degree=3)]
    return marks


def _cubic(arc: Wall, hub: complex) -> tuple[float, ...]:
    """An arc as a Bézier. None is over 60°, where the error is 0.002% of the radius."""
    start, end = complex(*arc.start), complex(*arc.end)
    reach = 4j / 3 * tan(phase((end - hub) / (start - hub)) / 4)
    first, second = start + (start - hub) * reach, end - (end - hub) * reach
    return *arc.start, first.real, first.imag, second.real, second.imag, *arc.end
