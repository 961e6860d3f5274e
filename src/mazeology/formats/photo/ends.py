"""Where a maze begins and ends, if the picture makes that evident."""

from bisect import bisect_left
from collections.abc import Sequence
from math import dist, hypot
from typing import NamedTuple

from mazeology.formats.photo.mask import Mask
from mazeology.formats.photo.model import Gap, Point


class Ends(NamedTuple):
    """Ends that are `sure` stand even if no route joins them."""

    start: Point | None
    goal: Point | None
    note: str = ""
    sure: bool = False


class Signs(NamedTuple):
    """Blocks of colour and blots of ink within the maze, small things at its edge, and drawings
    that are joined to its outer wall and may hide a gap. `signals` are green and red."""

    colours: Sequence[Point] = ()
    blots: Sequence[Point] = ()
    arrows: Sequence[Point] = ()
    signals: Sequence[Point] = ()
    drawings: Sequence[Point] = ()


def _reading_order(point: Point) -> float:
    return point[0] + 1.5 * point[1]


def central_room(floor: Mask, corridor: float) -> Point | None:
    """The middle of the one place that is much wider than the rest, if that is near the centre."""
    box = floor.box()
    walls = ~floor
    radii = range(int(0.7 * corridor), min(box.width, box.height) // 2)
    fitting = bisect_left(radii, True, key=lambda radius: not ~walls.grown(radius))
    if not fitting:
        return None
    radius, size = radii[fitting - 1], hypot(box.width, box.height)
    room = (~walls.grown(0.85 * radius)).box()
    middle = (room.left + room.right) / 2, (room.top + room.bottom) / 2
    central = dist(middle, ((box.left + box.right) / 2, (box.top + box.bottom) / 2)) < size / 7
    return middle if central and max(room.width, room.height) < 2 * radius else None


def choose_ends(floor: Mask, corridor: float, gaps: Sequence[Gap], signs: Signs) -> Ends:
    """Coloured marks come first, then two gaps, then a gap and a mark or a room, then blots."""
    blots = [at for at in signs.blots if all(dist(at, mark) > corridor for mark in signs.colours)]
    if len(signs.colours) == 2:
        # Other colours may be ornaments, if there are more of those or if a gap has no mark.
        beside = (min(dist(gap.at, at) for at in signs.colours) < 2 * corridor for gap in gaps)
        if signs.signals or (all(beside) and not blots):
            first, second = signs.colours
            return Ends(first, second, "The coloured marks are the ends.", sure=True)
    doors = sorted((gap.at for gap in gaps), key=_reading_order)
    if len(doors) > 2:
        doors = [at for at in doors if any(dist(at, sign) < 2 * corridor for sign in signs.arrows)]
        if len(doors) != 2:
            return Ends(None, None)
    if len(doors) == 2:
        note = "The gaps in the outer wall are the ends."
        return Ends(doors[0], doors[1], note, sure=len(gaps) == 2)
    marks = [*signs.colours, *blots]
    if doors:
        marks = [mark for mark in marks if dist(mark, doors[0]) > 1.5 * corridor]
        if len(marks) == 1:
            return Ends(doors[0], marks[0], "The gap in the outer wall and the mark are the ends.")
    elif len(marks) == 2:
        start, goal = sorted(marks, key=_reading_order)
        return Ends(start, goal, "The marks are the ends.")
    room = central_room(floor, corridor)
    if doors and room:
        return Ends(doors[0], room, "The gap in the outer wall and the central room are the ends.")
    doors += [at for at in signs.drawings if all(dist(at, door) > 4 * corridor for door in doors)]
    if len(doors) == 2 and not marks:
        start, goal = sorted(doors, key=_reading_order)
        return Ends(start, goal, "A drawing on the outer wall is taken for an end.")
    return Ends(gaps[0].at if gaps else None, room)
