"""Deciding whether a sheet is drawn in tiles or in lines, and on what grid."""

from mazeology.formats.opened import Limits
from mazeology.formats.pixels.blocks import reading_tiles
from mazeology.formats.pixels.found import Found
from mazeology.formats.pixels.lines import Lines
from mazeology.formats.pixels.locate import FEW_GAPS
from mazeology.formats.pixels.picture import UnreadableError
from mazeology.formats.pixels.plane import Plane, Slow
from mazeology.formats.pixels.ruling import (
    Profile,
    Ruling,
    commonest,
    pairs,
    profiling,
    repeated_rows,
    tile_rulings,
    usual,
    wall_rulings,
)
from mazeology.formats.pixels.sheet import COLOURED, WALL, Sheet

NO_GRID = "its walls do not lie on an even, upright grid of squares"


def reading_sheet(sheet: Sheet, limits: Limits) -> Slow[Found]:
    """Tiles if walls are as wide as corridors, else lines, else tiles that make rooms."""
    if sheet.clipped:
        raise UnreadableError("it has no upright, rectangular outer wall")
    turned = yield from sheet.depth.transposing()
    across = yield from profiling(turned.mapped(lambda v: sheet.cut * WALL <= v < COLOURED))
    down = yield from profiling(sheet.ink)
    walls, corridors = across.walls + down.walls, across.corridors + down.corridors
    widths = sorted(map(usual, (walls, corridors)))
    if not widths[0]:
        raise UnreadableError("it has no corridors")

    # Only a cut halfway between paper and ink leaves tiles their true size.
    may_be_tiles = sheet.cut == 0.5
    alike = widths[1] - widths[0] <= max(0.13 * sum(widths), 0.5 if sheet.framed else 1.1)
    if commonest(walls) == commonest(corridors) == 1:
        alike = True
    found = None
    if may_be_tiles and alike:
        found = yield from _as_tiles(sheet, across, down, limits, widths[1] + 1)
    if not found and not (alike and widths[1] < 1.9):
        found = yield from _as_lines(sheet, turned, across, down, limits)
    if not found and may_be_tiles and not alike:
        found = yield from _as_tiles(sheet, across, down, limits, widths[0] + 1)
        found = found and found._replace(certain=found.certain and _size(sheet, found) >= 3)
    if not found:
        raise UnreadableError(NO_GRID)
    return found._replace(certain=found.certain and sheet.gaps <= FEW_GAPS)


def _size(sheet: Sheet, found: Found) -> float:
    return sheet.box.width / len(found.xs)


def _as_lines(
    sheet: Sheet, turned: Plane, across: Profile, down: Profile, limits: Limits
) -> Slow[Found | None]:
    thickness = usual(across.walls + down.walls)
    columns = yield from wall_rulings(across, thickness)
    rows = yield from wall_rulings(down, thickness)
    lines = Lines(sheet, turned)
    best = None
    for x, y in pairs(columns, rows):
        # A finer grid also fits a route drawn in the walls' ink, but it leaves posts bare.
        posts = lines.share_of_posts(x, y)
        if posts < (0.9 if best else 0.3) or (posts < 0.7 and _explained(x, y) < 0.95):
            continue
        limits.check_size(x.steps, y.steps, tiles=False)
        best = (yield from lines.reading(x, y)) or best
        if best and _explained(x, y) >= 0.95:
            break
    return best


def _explained(x: Ruling, y: Ruling) -> float:
    return min(x.explained, y.explained)


def _as_tiles(
    sheet: Sheet, across: Profile, down: Profile, limits: Limits, largest: float
) -> Slow[Found | None]:
    middles = yield from _tile_middles(sheet, across, down, largest)
    if not middles:
        return None
    limits.check_size(len(middles[0]), len(middles[1]), tiles=True)
    found = yield from reading_tiles(sheet, *middles)
    # Too little floor means that the paper round some other drawing was taken for wall.
    return found if found.content.count(1) > 0.2 * len(found.content) else None


def _tile_middles(
    sheet: Sheet, across: Profile, down: Profile, largest: float
) -> Slow[tuple[list[float], list[float]] | None]:
    if sheet.crisp and (xs := repeated_rows(across)) and (ys := repeated_rows(down)):
        return xs, ys
    columns = yield from tile_rulings(across, largest)
    rows = yield from tile_rulings(down, largest)
    narrow = commonest(across.corridors + down.corridors)
    for x, y in pairs(columns, rows):
        exact = _explained(x, y) == 1 or x.pitch >= 6 or not sheet.crisp
        if exact and (narrow < 3.5 * x.pitch or (_explained(x, y) > 0.9 and x.pitch >= 3)):
            return x.middles, y.middles
    # Any drawing at all is a map of one-pixel tiles, so this needs other signs of being one.
    rooms = sheet.crisp and not sheet.framed and sheet.gaps <= FEW_GAPS
    if narrow == 1 or rooms:
        return [x + 0.5 for x in range(across.length)], [y + 0.5 for y in range(down.length)]
    return None
