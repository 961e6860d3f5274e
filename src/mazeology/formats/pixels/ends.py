"""The start and the goals that a clean picture shows: marks, gaps, a room or a drawn line."""

from dataclasses import replace
from math import ceil
from typing import NamedTuple

from mazeology.formats.assemble import assemble_cells, assemble_tiles, gaps_of
from mazeology.formats.opened import Opened
from mazeology.formats.pixels.found import FEW_MARKS, Found
from mazeology.formats.pixels.outline import FEW_GAPS
from mazeology.formats.pixels.scan import COLOURED, WALL, Scan
from mazeology.formats.planes import NONZERO, Box, number, positions, side_plane, tabulate
from mazeology.maze.grid import Cell
from mazeology.maze.model import Maze
from mazeology.maze.shapes.square import EAST, SOUTH

_MOST_MARKS = 32


class _Sign(NamedTuple):
    """Something drawn in a cell. A mark stands in its middle, and keeps within it.

    A dot or a block is solid. A ring, a star or a letter is not.
    """

    cell: Cell
    is_mark: bool
    is_solid: bool
    is_green: bool


def with_ends(scan: Scan, found: Found) -> Opened:
    """The maze between the ends that it shows, or else between corners."""
    assemble = assemble_tiles if found.tiles else assemble_cells
    opened = assemble(len(found.xs), len(found.ys), found.content)
    maze, drawn = opened.maze, found.drawn.translate(NONZERO)
    gaps, signs = gaps_of(maze), _signs(scan, found, maze)
    marks = [sign for sign in signs if sign.is_mark]

    def between(start: Cell, goals: list[Cell], what: str) -> Opened:
        notes = [f"{what} are used as start and goal."]
        return Opened(replace(maze, start=start, goals=tuple(goals)), opened.kind, notes)

    dots, others = ([m.cell for m in marks if m.is_solid == solid] for solid in (True, False))
    if len(marks) > 2 and len(gaps) == 2 and not {*gaps} & {*dots, *others}:
        return opened  # The marks are ornaments.
    if len(dots) == 1 and others and (len(others) > 1 or not any(m.is_green for m in marks)):
        return between(dots[0], others, "The marks in the picture")
    if len(marks) == 2:
        first, second = sorted(marks, key=lambda mark: not mark.is_green)
        return between(first.cell, [second.cell], "The marks in the picture")
    if not opened.ends_guessed or len(gaps) > FEW_GAPS:
        return opened
    if len(gaps) < 2 and (tips := _tips(maze, drawn)):
        return between(tips[0], tips[1:], "The ends of the line in the picture")
    if len(gaps) == 1:
        if others and not dots and gaps[0] not in others:
            return between(gaps[0], others, "The gap in the border and the marks")
        if len(dots) == 1 and dots != gaps:
            return between(dots[0], gaps, "The dot and the gap in the border")
        if (room := _central_room(maze)) is not None:
            return between(gaps[0], [room], "The gap in the border and the central room")
    corners, shown = {maze.start, maze.goal}, {*gaps, *(sign.cell for sign in signs)}
    if drawn.count(1) > _MOST_MARKS:
        shown.update(positions(drawn))
    return replace(opened, ends_contradicted=not (shown <= corners or shown >= corners))


def _signs(scan: Scan, found: Found, maze: Maze) -> list[_Sign]:
    """What is drawn, if that is in few cells. A mark touches nothing but other marks."""
    if len(found.drawn) - found.drawn.count(0) > _MOST_MARKS:
        return []
    signs = [_sign(scan, found, maze, cell) for cell in positions(found.drawn.translate(NONZERO))]
    rest = {sign.cell for sign in signs if sign and not sign.is_mark}
    is_noisy = len(rest) + signs.count(None) > FEW_MARKS
    return [
        sign._replace(is_mark=False) if is_noisy or rest & {*maze.exits(sign.cell)} else sign
        for sign in filter(None, signs)
    ]


def _sign(scan: Scan, found: Found, maze: Maze, cell: Cell) -> _Sign | None:
    """None for a speck."""
    depth, width = scan.depth, len(found.xs)
    x, y = found.xs[cell % width], found.ys[cell // width]
    reach = max(0.5, (depth.width / width - found.wall) / 2 - bool(found.wall))
    box = Box(*(int(at + 0.5) for at in (x - reach, y - reach, x + reach, y + reach)))
    box = box.grown(0, depth.box)
    inks = tabulate(lambda v: scan.cut * WALL <= v < COLOURED), tabulate(lambda v: v == COLOURED)
    pixels = depth.cropped(box).data
    ink = max(inks, key=lambda table: pixels.translate(table).count(1))
    down, across = (
        line.translate(ink) for line in (depth.down(box, int(x)), depth.across(box, int(y)))
    )
    halves = [
        (line[: (len(line) + 1) // 2].count(1), line[len(line) // 2 :].count(1))
        for line in (down, across)
    ]
    is_mark = all(halves[0] + halves[1])
    if not is_mark and 20 * pixels.translate(ink).count(1) < len(pixels):
        return None
    around = box.grown(ceil(found.wall / 2), depth.box)
    for other in filter(found.drawn.__getitem__, maze.exits(cell)):
        side = depth.side(around, [-width, width, -1, 1].index(other - cell), 0).translate(ink)
        # The ends of a side may lie on the walls.
        is_mark &= 1 not in side[len(side) // 5 : len(side) - len(side) // 5]
    # A star is longer on one side of its middle, and a ring is broken there.
    is_solid = 0 not in down.strip(b"\0") and max(halves[0]) <= 1.25 * min(halves[0]) + 1
    hue = scan.tint.across(scan.box, scan.box.top + int(y))[int(x)] if scan.tint else 0x88
    return _Sign(cell, is_mark, is_solid, is_green=max(divmod(hue, 16)) < 8)


def _tips(maze: Maze, drawn: bytes) -> list[Cell]:
    """The two ends of what is drawn, if that is one route with no branch or break."""
    onward = {cell: sum(map(drawn.__getitem__, maze.exits(cell))) for cell in positions(drawn)}
    tips = [cell for cell, count in onward.items() if count == 1]
    return tips if len(tips) == 2 and {*onward.values()} <= {1, 2} else []


def _central_room(maze: Maze) -> Cell | None:
    """The middle of the open space, if most of that is in one place near the centre."""
    width, height = maze.grid.size
    east, south = (number(side_plane(maze.sides, side)) for side in (EAST, SOUTH))
    squares = (east & south & east >> 8 * width & south >> 8).to_bytes(width * height, "little")
    places = [divmod(cell, width) for cell in positions(squares)]
    near = [(y, x) for y, x in places if max(abs(x / width - 0.5), abs(y / height - 0.5)) < 0.25]
    if 2 * len(near) <= len(places):
        return None
    (top, bottom), (left, right) = ((min(axis), max(axis) + 1) for axis in zip(*near, strict=True))
    middle = (top + bottom) // 2 * width + (left + right) // 2
    is_one_room = 2 * len(near) > (bottom - top) * (right - left)
    return middle if is_one_room and maze.sides[middle] else None
