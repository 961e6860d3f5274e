"""Reading walls that are drawn as solid tiles, and checking each against the pixels."""

from collections.abc import Sequence
from operator import itemgetter

from mazeology.formats.pixels.found import MOST_MARKS, Found, Mark
from mazeology.formats.pixels.picture import UnreadableError
from mazeology.formats.pixels.plane import Plane, Slow, each, table
from mazeology.formats.pixels.sheet import COLOURED, WALL, Sheet

_OPEN, _WALL, _UNCLEAR = 0, 1, 2
_UNCOLOURED = table(lambda depth: depth % COLOURED)
# From this size a tile has corners to look at, which a dot or a route leaves alone.
_ROOMY = 6


def reading_tiles(sheet: Sheet, xs: Sequence[float], ys: Sequence[float]) -> Slow[Found]:
    """The tiles whose middles are given."""
    width, size = len(xs), min(sheet.depth.width / len(xs), sheet.depth.height / len(ys))
    if sheet.coloured and not sheet.crisp and size < 3.9:
        raise UnreadableError("its tiles are too small to tell their colours from the walls")
    depth = sheet.depth._replace(data=sheet.depth.data.translate(_UNCOLOURED))
    middles = yield from _sampling(depth, xs, ys, 0.3 if size >= 1.9 and not sheet.crisp else 0)
    low, high = _doubtful(sheet, size)
    verdicts = table(lambda v: _OPEN if v < 4 * low else _WALL if v > 4 * high else _UNCLEAR)
    tiles = bytearray(middles.translate(verdicts))
    marked: list[int] = []
    if size >= _ROOMY:
        marked = yield from _unmarking(sheet, xs, ys, size, tiles)
    if _UNCLEAR in tiles:
        y, x = divmod(tiles.find(_UNCLEAR), width)
        raise UnreadableError(
            f"tile {x},{y} is neither wall nor floor. "
            "The picture may be blurred, too small or drawn over in grey"
        )

    marks = []
    if len(marked) <= MOST_MARKS:
        marks = [Mark(tile, middles[tile] < 2 * WALL) for tile in marked]
    if not marked and sheet.coloured:
        marks = yield from _colour_marks(sheet, xs, ys)
    free = bytes(tiles).translate(table(lambda v: v == _OPEN))
    pale = middles.translate(table(lambda v: 4 * high < v < 4 * 0.8 * WALL))
    certain = len(marked) <= MOST_MARKS and 1 not in pale and not _is_speckled(free, width)
    return Found(True, xs, ys, free, marks, certain)


def _doubtful(sheet: Sheet, size: float) -> tuple[float, float]:
    """The depths that could be either. Smoothing takes much from a small tile, but not a large."""
    if size >= _ROOMY or sheet.crisp:
        return 0.4 * WALL, 0.8 * WALL
    if size >= 3.9:
        return 0.4 * WALL, 0.74 * WALL
    return (0.42 * WALL, 0.58 * WALL) if size >= 1.9 else (0.3 * WALL, 0.72 * WALL)


def _sampling(plane: Plane, xs: Sequence[float], ys: Sequence[float], reach: float) -> Slow[bytes]:
    """For each tile, the sum of the four pixels that are `reach` from its middle both ways."""
    if (len(xs), len(ys)) == plane[:2]:
        return plane.mapped(lambda v: 4 * v % 256).data
    pickers = [itemgetter(*(_pixel(x + by, plane.width) for x in xs)) for by in {-reach, reach}]

    def add(n: int) -> bytes:
        rows = [plane.row(_pixel(ys[n] + by, plane.height)) for by in {-reach, reach}]
        total = sum(int.from_bytes(bytes(pick(row))) for pick in pickers for row in rows)
        return (total if reach else 4 * total).to_bytes(len(xs))

    return b"".join((yield from each(add, range(len(ys)), 60 * len(xs))))


def _pixel(place: float, length: int) -> int:
    return max(0, min(length - 1, int(place)))


def _unmarking(
    sheet: Sheet, xs: Sequence[float], ys: Sequence[float], size: float, tiles: bytearray
) -> Slow[list[int]]:
    """Open the tiles whose ink keeps off their corners, and give those back."""
    corners = yield from _sampling(sheet.ink, xs, ys, size / 2 - max(1, 0.12 * size))
    # A ring misses the middle, so look along the way out from there too.
    between = [corners]
    for share in (0.12, 0.2):
        between.append((yield from _sampling(sheet.ink, xs, ys, share * size)))
    marked = []

    def look(y: int) -> None:
        for tile in range(y * len(xs), (y + 1) * len(xs)):
            verdict, inked = tiles[tile], corners[tile]
            if inked == 0 and (verdict != _OPEN or between[1][tile] or between[2][tile]):
                tiles[tile] = (
                    _OPEN if between[1][tile] + between[2][tile] or verdict == _WALL else verdict
                )
                marked.append(tile)
            elif inked and (inked < 3 if verdict == _WALL else inked > 1):
                tiles[tile] = _UNCLEAR

    yield from each(look, range(len(ys)), 100 * len(xs))
    return marked


def _colour_marks(sheet: Sheet, xs: Sequence[float], ys: Sequence[float]) -> Slow[list[Mark]]:
    """The coloured tiles, if there are just two."""
    flags = yield from _sampling(sheet.depth.mapped(lambda v: v == COLOURED), xs, ys, 0)
    if flags.count(4) != 2:
        return []
    return [Mark(flags.find(4), hollow=False), Mark(flags.rfind(4), hollow=False)]


def _is_speckled(free: bytes, width: int) -> bool:
    """Whether floors often touch only at a corner, as in noise or a dithered photograph."""
    here = int.from_bytes(free)
    beside, below = here >> 8, here >> 8 * width
    opposite = below >> 8
    chequered = (here ^ beside) & (here ^ below) & (below ^ opposite)
    return chequered.bit_count() > 2 + 0.01 * len(free)
