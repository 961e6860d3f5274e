"""Telling a break in a line from a narrow doorway."""

from typing import NamedTuple

from mazeology.formats.photo.mask import Mask
from mazeology.formats.photo.model import Point
from mazeology.formats.photo.pieces import Piece, labelling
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
    # Thinning follows sides, so pixels that touch by a corner need one more to link them.
    bits, stride = ink.bits, ink.stride
    linked = ink | ink.having(bits >> stride & (bits << 1 | bits >> 1))
    swollen = linked.grown(radius)
    bridges = (yield from swollen.thinning(linked, 3 * radius)) - linked
    rooms = yield from labelling(inside - linked - bridges)
    pieces = yield from labelling(bridges, corners=True)
    # A break in the outer wall leads only to a scrap of the outside.
    outside = (~inside).grown(1).padded_plane()
    joined = {
        room: room
        for room in rooms
        if room.area > corridor**2 / (1 if room.share_in(outside) else 8)
    }

    def root(room: Piece) -> Piece:
        while joined[room] is not room:
            room = joined[room]
        return room

    doorways = []
    for bridge in sorted(pieces, key=_width, reverse=True):
        if _width(bridge) < _NARROWEST * min(corridor, 5 * radius):
            break
        beside = (bit + step for bit in bridge.sample(16) for step in (-1, 1, -stride, stride))
        sides = [root(room) for bit in beside if (room := rooms.at(bit)) and room in joined]
        if len(set(sides)) > 1:
            doorways.append(bridge)
            joined.update(dict.fromkeys(sides, sides[0]))
    narrows = [piece.middle for piece in doorways if _width(piece) < _SURE * corridor]
    return Breaks((linked - ink) | (bridges - pieces.only(doorways)), narrows)
