"""Telling a break in a line from a narrow doorway."""

from typing import NamedTuple

from mazeology.formats.photo.mask import Mask
from mazeology.formats.photo.model import Point
from mazeology.formats.photo.pieces import Groups, Piece, labelling
from mazeology.formats.planes import Slow

_WIDEST = 0.44
_NARROWEST = 0.15
_SURE = 0.33
"""In corridors: the widest break, the narrowest doorway, and the narrowest beyond doubt."""
_MOST_RADIUS = 16


class Breaks(NamedTuple):
    """The `bridges` that close breaks, and the doorways that were left open in some doubt."""

    bridges: Mask
    narrows: list[Point]


def _width(bridge: Piece) -> float:
    """Of the opening that it closes. A bridge is a line across it, or fills a long narrow place."""
    return bridge.span if bridge.area < 3 * bridge.span else bridge.area / bridge.span


def bridging(ink: Mask, inside: Mask, corridor: float) -> Slow[Breaks]:
    """Close every narrow place, then open the widest of those without which a part is cut off."""
    radius = min(_MOST_RADIUS, int(_WIDEST * corridor / 2))
    if radius < 2:
        return Breaks(ink.having(0), [])
    linked, stride = ink.linked(), ink.stride
    swollen = linked.grown(radius)
    bridges = (yield from swollen.thinning(linked, 3 * radius)) - linked
    rooms = yield from labelling(inside - linked - bridges)
    pieces = yield from labelling(bridges, corners=True)
    # A break in the outer wall leads only to a scrap of the outside.
    outside = (~inside).grown(1).packed()
    roomy = {r for r in rooms if r.area > corridor**2 / (1 if r.share_in(outside) else 8)}
    wide = [piece for piece in pieces if _width(piece) >= _NARROWEST * min(corridor, 5 * radius)]
    joined, doorways = Groups(), []
    # A long narrow place is likelier to be a passage than a short one of its width.
    for bridge in sorted(wide, key=lambda piece: -piece.span):
        beside = (bit + step for bit in bridge.sample(16) for step in (-1, 1, -stride, stride))
        sides = [room for bit in beside if (room := rooms.at(bit)) and room in roomy]
        if joined.count(sides) > 1:
            doorways.append(bridge)
            joined.join(sides)
    narrows = [piece.middle for piece in doorways if _width(piece) < _SURE * corridor]
    return Breaks((linked - ink) | (bridges - pieces.only(doorways)), narrows)
