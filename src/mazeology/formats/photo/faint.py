"""Walls too faint to be ink, which are known by the loops that they would close.

A maze has few loops, and no part that is shut off. So a faint line that ends a loop is likely to
be a wall, and one that shuts a part off is likely to be a rule, a crease or the page behind.
"""

from typing import NamedTuple

from mazeology.formats.photo.mask import Mask
from mazeology.formats.photo.pieces import Groups, Piece, Pieces, labelling
from mazeology.formats.photo.shades import Shades
from mazeology.formats.planes import Slow

_LENGTH = 8
"""The pixels along a line that are summed, so that it stands out from the noise."""
_BREAK = 3
"""Half the longest break in a faint line, in pixels, where corridors are narrow."""


class FaintLines(NamedTuple):
    """The lines that are `walls`, and the `traces` of floor that may be wall."""

    walls: Mask
    traces: Mask


class _Divide(NamedTuple):
    """A line between two rooms. It `ends_loop` if they are joined across fainter ones."""

    depth: float
    line: Piece
    ends_loop: bool


def recovering(levels: Shades, ink: Mask, inside: Mask, corridor: float) -> Slow[FaintLines]:
    """The walls that the ink lacks. Specks must be left out of it, or each makes a loop."""
    nothing, reach = FaintLines(ink.having(0), ink.having(0)), max(2, round(corridor / 6))
    space = inside - ink.grown(reach)
    if not any(room.holes for room in (yield from labelling(space))):
        return nothing
    ridge = yield from _ridging(levels, min(max(4, round(ink.thickness() / 2 + 2)), reach + 1))
    noise = max(_LENGTH * 0.7, ridge.quantile(0.8, space))

    def lines(depth: float) -> Slow[Mask]:
        pieces = yield from labelling(ridge.above(depth) & inside - ink, corners=True)
        return pieces.only(piece for piece in pieces if piece.span > corridor / 3)

    # A watershed: the rooms between all the lines spread out, over the faintest pixels first.
    fixed = (ink | ~inside).linked()
    crests = (~space | (yield from lines(noise)).grown(max(_BREAK, reach - 2)) | fixed).linked()
    for kept in (ridge.above(noise), ridge.above(2 * noise), ridge.above(4 * noise), nothing.walls):
        crests = yield from crests.thinning(fixed | kept, round(corridor))
    rooms = yield from labelling(~crests)
    pieces = yield from labelling(crests - fixed - (crests - fixed).forks())
    divides = yield from _dividing(pieces, rooms, ridge, space, corridor)
    # The lines that had to be opened show how deep noise, or the paper's rules, can be.
    opened = sorted((d.depth for d in divides if not d.ends_loop), reverse=True)
    chance = max(2 * noise, 1.4 * max(opened[2 + len(opened) // 20 :], default=0))
    sure = [d for d in divides if d.ends_loop and d.depth > chance]
    if not sure:
        return nothing
    # Where walls have faded in many places, a loop is less likely than one more that has.
    faded = len(sure) > 2
    closing = {d.line for d in (divides if faded else sure) if d.ends_loop}
    crests -= pieces.only(line for line in pieces if line not in closing)
    walls = ((yield from crests.thinning(fixed, round(corridor))) - fixed).grown(1)
    traces = pieces.only(d.line for d in divides if d.depth > chance and not d.ends_loop)
    if faded:
        # A wall with a free end closes nothing, and is believed along with those that do.
        walls |= ((yield from lines(chance)) & space.grown(1)) - traces.grown(corridor / 3)
        # A loop that is still open among faded walls may lack one that has vanished.
        solid = yield from labelling(~space | walls.grown(1), corners=True)
        islands = solid.only(p for p in solid if p.span > corridor and not p.cut_off(space))
        traces |= (islands.grown(corridor) & walls.grown(corridor) & space) - walls.grown(reach)
    return FaintLines(walls, traces)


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


def _dividing(
    lines: Pieces, rooms: Pieces, ridge: Shades, space: Mask, corridor: float
) -> Slow[list[_Divide]]:
    """Kruskal's method, faintest first. A line is as deep as its faintest doorway's worth.

    Ink darkens what is next to it, so a line that hardly enters the `space` is no evidence.
    """
    depth_at, stride = ridge.reader(), space.stride
    clear_at = Shades(space, (space.bits,)).reader()
    depths, clear = {}, {}
    for line in lines:
        bits = [bit for run in zip(line.starts, line.stops, strict=True) for bit in range(*run)]
        clear[line] = list(filter(clear_at, bits))
        faintest = sorted(map(depth_at, clear[line] or bits))[: round(corridor)]
        depths[line] = sum(faintest) / len(faintest)
        if not len(depths) % 64:
            yield
    joined, divides = Groups(), []
    for line in sorted(depths, key=depths.__getitem__):
        beside = (bit + step for bit in line.sample(8) for step in (-1, 1, -stride, stride))
        if sides := dict.fromkeys(filter(None, map(rooms.at, beside))):
            depth = depths[line] if len(clear[line]) > corridor / 3 else 0
            divides.append(_Divide(depth, line, joined.count(sides) == 1))
            joined.join(sides)
    return divides
