"""Marks and drawn routes that are told from the walls by their colour."""

from itertools import compress
from typing import NamedTuple

from mazeology.formats.photo.mask import Mask
from mazeology.formats.photo.model import Photo, Point
from mazeology.formats.photo.pieces import labelling
from mazeology.formats.photo.region import Region, corridor_width
from mazeology.formats.photo.shades import Shades
from mazeology.formats.planes import Slow, quantile

_PAPER = 28
"""The level, of 31, that white paper is given in each channel."""


class Colours(NamedTuple):
    """`paint` is no wall. `marks` are the middles of its blocks, the greenest first.

    They are `signals` too if one is green and the only other is red.
    """

    paint: Mask
    marks: list[Point]
    signals: list[Point]


def _balancing(photo: Photo, floor: Mask, light_walls: bool) -> Slow[list[Shades]]:
    """The channels, each scaled so that the floor is grey, and inverted if the walls are light."""
    chosen = floor.plane()[::101]
    planes = photo.red, photo.green, photo.blue
    papers = [quantile(bytes(compress(plane[::101], chosen)) or b"\0", 0.5) for plane in planes]
    channels = []
    for plane, paper in zip(planes, papers, strict=True):
        gain = _PAPER / max(140, *papers) * (max(papers) + 30) / (paper + 30)
        levels = plane.translate(bytes(min(31, int(value * gain)) for value in range(256)))
        shades = Shades.of(photo.width, levels, 5)
        channels.append(~shades if light_walls else shades)
        yield
    return channels


def colouring(photo: Photo, ink: Mask, region: Region, light_walls: bool) -> Slow[Colours]:
    """What stands out in colour from both the walls and the floor."""
    red, green, blue = yield from _balancing(photo, region.inside - ink, light_walls)
    top = red.maximum(green).maximum(blue)
    chroma = top - red.minimum(green).minimum(blue)
    vivid = chroma.above(_PAPER / 4 + chroma.quantile(0.7, region.inside - ink))
    yield
    hues = [
        (a.minimum(b) - c if light_walls else c - a.maximum(b)).above(_PAPER / 6) & vivid
        for a, b, c in ((green, blue, red), (red, blue, green), (red, green, blue))
    ]
    walls = region.walls
    coloured_walls = len(vivid & walls) > len(walls) / 2
    if coloured_walls:
        vivid = vivid.having(0)
        for hue in hues:
            if len(hue & walls) < len(walls) / 20:
                vivid |= hue
    vivid = (vivid & region.inside.grown(region.corridor)).opened(1)
    if not vivid:
        return Colours(vivid, [], [])
    rest = ink - vivid.grown(2)
    corridor = corridor_width(rest, region.inside)
    # A wall lies a corridor from the next. A route lies half as far from those on both sides.
    corridors = (rest.closed(0.8 * corridor) | ~region.inside).packed()
    inside = region.inside.grown(corridor / 2).packed()
    red_plane, green_plane = hues[0].packed(), hues[1].packed()
    pieces = yield from labelling(vivid, corners=True)
    blocks, lines = [], []
    for piece in pieces:
        width = piece.area / piece.span
        if piece.span < 7 * corridor and width > max(2, corridor / 8, piece.span / 8):
            blocks.append(piece)
        elif not coloured_walls and piece.span > 2 * corridor and piece.share_in(corridors) > 0.85:
            lines.append(piece)
    # Where colour is common, as in the filling of outlined walls, a patch of it marks nothing.
    if len((vivid - pieces.only(blocks + lines)) & region.inside) > len(walls) / 5:
        blocks = []
    paint = pieces.only(blocks + lines)
    if paint:
        paint = paint.grown(3) & top.above(0.8 * top.quantile(0.5, paint))
    blocks = [piece for piece in blocks if piece.share_in(inside) > 0.5]
    redness = {p.middle: p.share_in(red_plane) - p.share_in(green_plane) for p in blocks}
    marks = sorted(redness, key=redness.__getitem__)
    signals = len(marks) == 2 and redness[marks[0]] < 0 < redness[marks[1]]
    return Colours(paint, marks, marks if signals else [])
