"""Walls too faint to be ink, which are known by the loops that they would close.

A maze has few loops, and no part that is shut off. So a faint line that ends a loop is likely to
be a wall, and one that shuts a part off is likely to be a rule, a crease or the page behind.
"""

from typing import NamedTuple

from mazeology.formats.photo.mask import Mask
from mazeology.formats.photo.pieces import Groups, Piece, labelling
from mazeology.formats.photo.shades import Shades
from mazeology.formats.planes import Slow

_LENGTH = 8
"""The pixels along a line that are summed, so that it stands out from the noise."""
_BREAK = 3
"""Half the longest break in a faint line, in pixels."""
_LEVELS = (3.0, 2.0, 1.4)
"""The depths that are tried, in units of the noise."""


class FaintLines(NamedTuple):
    """The lines that are `walls`, and the `traces` that are as dark but would shut a part off."""

    walls: Mask
    traces: Mask


def recovering(levels: Shades, ink: Mask, inside: Mask, corridor: float) -> Slow[FaintLines]:
    """The walls that the ink lacks, the darkest first, while most lines prove to be walls."""
    walls = traces = ink.having(0)
    reach = max(2, round(corridor / 6))
    space = inside - ink.grown(reach)
    if not any(room.holes for room in (yield from labelling(space))):
        return FaintLines(walls, traces)
    ridge = yield from _ridging(levels, min(4, reach))
    noise = max(_LENGTH * 0.7, ridge.quantile(0.8, space))
    for level in _LEVELS:
        pieces = yield from labelling(ridge.above(level * noise) & inside - ink, corners=True)
        lines = pieces.only(piece for piece in pieces if piece.span > corridor / 3)
        barriers = lines.grown(min(reach, _BREAK)) & space
        closing, cutting, likely = yield from _sorting(barriers, space, corridor)
        if likely < 0:
            break
        walls |= lines & closing.grown(2)
        traces = lines & cutting
        space -= closing
    return FaintLines(walls, traces if walls else walls)


def _ridging(levels: Shades, aside: int) -> Slow[Shades]:
    """How much darker a short line through each pixel is than the lines on both sides of it."""
    ridges = []
    for dx, dy in ((1, 0), (1, 1), (0, 1), (-1, 1)):
        total = levels.moved(-dx * _LENGTH // 2, -dy * _LENGTH // 2)
        for step in (1, 2, 4):
            total += total.moved(dx * step, dy * step)
        yield
        by = round(aside * 0.7) if dx and dy else aside
        ridges.append(
            total.moved(-dy * by, dx * by).minimum(total.moved(dy * by, -dx * by)) - total
        )
        yield
    return ridges[0].maximum(ridges[1]).maximum(ridges[2].maximum(ridges[3]))


def _sorting(barriers: Mask, space: Mask, corridor: float) -> Slow[tuple[Mask, Mask, int]]:
    """The barriers that end loops, those that shut rooms off, and the loops less the rooms."""
    pieces = yield from labelling(barriers, corners=True)
    rooms = yield from labelling(space - barriers)
    least = corridor**2 / 36
    sides: dict[Piece | None, list[Piece]] = {}
    for side in (yield from labelling(barriers.swept(1, 0, 1).swept(0, 1, 1) & rooms.mask)):
        if (room := rooms.at(bit := side.starts[0])) and room.area > least:
            sides.setdefault(pieces.beside(bit), []).append(room)
    joined, closing, cutting, likely = Groups(), [], [], 0
    stubs = []
    for piece in sorted(pieces, key=lambda piece: piece.area):
        if len(beside := sides.get(piece, [])) < 2:
            stubs += [piece] * (piece.span > 0.7 * corridor)
            continue
        shut = joined.count(beside) - 1
        if shut > len(beside) / 4:
            joined.join(beside)
            cutting.append(piece)
            likely -= shut
        else:
            closing.append(piece)
            likely += len(beside) - 1 - 2 * shut
    # A wall with a free end closes nothing, and is believed along with those that do.
    return pieces.only(closing + stubs * (likely > 2)), pieces.only(cutting), likely
