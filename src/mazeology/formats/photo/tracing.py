"""A sighted maze's own ink, apart from marks, arrows, specks and all that lies around it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from mazeology.formats.photo.colour import colouring
from mazeology.formats.photo.ends import Signs
from mazeology.formats.photo.faint import FaintLines, recovering
from mazeology.formats.photo.hull import Hull
from mazeology.formats.photo.mask import Mask
from mazeology.formats.photo.model import NoMazeError, Photo, Point
from mazeology.formats.photo.pieces import Piece, Pieces, labelling
from mazeology.formats.photo.region import corridor_width, enclosing, locating
from mazeology.formats.photo.survey import Sighting
from mazeology.formats.planes import Box, Slow

_SOLID = 55
"""The depth that no shadow has, so that a shape of any width is ink."""
_INK_STEP = 1.4


@dataclass(frozen=True)
class Tracing:
    """A maze's ink before any mending. `loose` is what stands in its corridors."""

    ink: Mask
    faint: Mask
    traces: Mask
    loose: Mask
    inside: Mask
    corridor: float
    corners: tuple[Point, Point, Point, Point] | None
    signs: Signs
    light_walls: bool
    unlikely: bool = False

    def placed(self, box: Box, whole: Box) -> "Tracing":
        """Put back in the picture from which a box was cropped."""

        def moved(points: Iterable[Point]) -> list[Point]:
            return [(x + box.left, y + box.top) for x, y in points]

        masks: dict[str, Any] = {
            name: mask.placed(box, whole.width, whole.height)
            for name, mask in vars(self).items()
            if isinstance(mask, Mask)
        }
        corners = None
        if self.corners:
            a, b, c, d = moved(self.corners)
            corners = a, b, c, d
        return replace(self, **masks, corners=corners, signs=Signs(*map(moved, self.signs)))


def tracing(photo: Photo, sighting: Sighting, more_ink: int) -> Slow[Tracing]:
    """The ink of a sighting, with so many steps more or less of it."""
    darkness, broad, light_walls = sighting.view
    region, cut = sighting.region, sighting.cut
    if region.paths:
        return bordering(region.walls, not light_walls)
    if more_ink < 0:
        cut += (0.9 * sighting.strength - cut) * (-more_ink / 4.5) ** 1.5
    else:
        cut /= _INK_STEP**more_ink
    ink = darkness.ink(cut, sighting.sieve if more_ink <= 0 else 0)
    colours = yield from colouring(photo, ink, region, light_walls)
    if more_ink or len(colours.paint & region.walls) > len(region.walls) / 20:
        near = region.inside.grown(3 * region.corridor)
        again = yield from locating((ink & near) - colours.paint)
        region = again if again and len(again.inside) > 0.8 * len(region.inside) else region
    solid = broad.ink(max(_SOLID, cut, 0.7 * sighting.strength)) & region.inside
    ink = ((ink & region.inside.grown(4 * region.corridor)) | solid) - colours.paint
    firm = darkness.peak.above(0.4 * sighting.strength) | solid
    ink = yield from _despeckling(ink, firm, region.corridor)
    main = region.walls & ink
    if not main:
        raise NoMazeError
    corridor, wall = corridor_width(ink, region.inside), main.thickness()
    yield
    pieces = yield from labelling(ink, corners=True)
    main |= _broken_off(pieces, main, corridor)
    inside = yield from enclosing(main, corridor)
    corridor = _narrowing(main, inside, corridor)
    within, close, walls = (
        mask.packed() for mask in (inside.grown(wall + 2), inside.grown(corridor / 4), main)
    )
    deep = inside.shrunk(corridor / 2).packed()
    long, short, arrows = [], [], []
    for piece in pieces:
        if piece.span > 2.2 * corridor:
            # Ink that winds far in is in the way, wherever the rest of it lies.
            winds_in = piece.share_in(deep) * piece.length > 4 * corridor
            if winds_in or piece.share_in(within) > 0.5 or piece.share_in(walls) > 0.2:
                long.append(piece)
        elif piece.share_in(close) == 1 or piece.share_in(walls) > 0.5:
            short.append(piece)
        elif piece.span > corridor / 2:
            arrows.append(piece.middle)
    yield
    islands = yield from _sorting_islands(pieces.only(short), firm, inside, corridor, wall)
    ink = (pieces.only(long) & inside.grown(wall + corridor / 2)) | islands.lines | islands.blots
    faint = FaintLines(ink.having(0), ink.having(0))
    if more_ink >= 0 and not sighting.sieve:
        space = inside - colours.paint.grown(3)
        specks = pieces.only(piece for piece in short if piece.span < corridor / 2)
        faint = yield from recovering(darkness.levels, ink - specks, space, corridor)
    return Tracing(
        ink | faint.walls,
        ink - firm | faint.walls - ink,
        faint.traces,
        islands.blots,
        inside,
        corridor,
        Hull(long or short or pieces).corners(),
        Signs(colours.marks, islands.marks, arrows + islands.arrows, colours.signals),
        light_walls,
        not sighting.likely,
    )


def bordering(paths: Mask, light_walls: bool) -> Tracing:
    """Walls for a maze that is drawn as paths."""
    corridor, nothing = paths.thickness(), paths.having(0)
    inside = paths.closed(corridor).grown(corridor / 3)
    ink, signs = inside - paths, Signs()
    return Tracing(ink, nothing, nothing, nothing, inside, corridor, None, signs, light_walls)


def _broken_off(pieces: Pieces, main: Mask, corridor: float) -> Mask:
    """Lengths of line that only a break parts from the main walls."""
    near, most = main.grown(corridor / 3).packed(), 2 * main.thickness()
    return pieces.only(
        piece
        for piece in pieces
        if piece.area > 1.5 * corridor
        and 1.5 * corridor < piece.span < 12 * corridor
        and most / 4 < piece.area / piece.span < 1.5 * most
        and 0 < piece.share_in(near) < 0.5
    )


def _narrowing(walls: Mask, inside: Mask, corridor: float) -> float:
    """A width that suits the narrow corridors too, if a large room has swelled the usual one."""
    while corridor > 20:
        narrow = (walls.closed(corridor / 4) - walls).opened(corridor / 12)
        if len(narrow & inside) < len(inside - walls) / 25:
            break
        corridor = round(0.75 * corridor)
    return corridor


def _despeckling(ink: Mask, firm: Mask, corridor: float) -> Slow[Mask]:
    """Without faint specks, such as JPEG leaves beside a line. A faint wall is longer."""
    faint = yield from labelling(ink - firm, corners=True)
    return ink - faint.only(piece for piece in faint if piece.span < corridor / 3)


class _Islands(NamedTuple):
    lines: Mask
    blots: Mask
    marks: list[Point]
    arrows: list[Point]


def _sorting_islands(
    islands: Mask, firm: Mask, inside: Mask, corridor: float, wall: float
) -> Slow[_Islands]:
    """Small pieces are bits of wall, or specks, or blots, which are fatter than a wall."""
    merged = islands.closed(corridor / 5)
    fat = merged.opened(max(0.8 * wall, corridor / 8, 3))
    pieces = yield from labelling(merged, corners=True)
    fat_plane, firm_plane = fat.grown(wall + 2).packed(), firm.packed()
    edge = (~inside).grown(2).packed()
    lines: list[Piece] = []
    blots: list[Piece] = []
    arrows: list[Piece] = []
    for piece in pieces:
        sure = piece.share_in(firm_plane) > 0.2
        if sure and piece.share_in(fat_plane) > 0.4 and piece.span < 2.2 * corridor:
            (arrows if piece.share_in(edge) else blots).append(piece)
        elif piece.span > (corridor / 8 if sure else corridor / 4):
            lines.append(piece)
    return _Islands(
        pieces.only(lines) & islands,
        pieces.only(blots),
        [piece.middle for piece in blots if piece.span > corridor / 3],
        [piece.middle for piece in arrows],
    )
