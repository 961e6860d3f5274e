"""Reading walls that are drawn as solid tiles, and checking each against the pixels."""

from collections.abc import Sequence
from operator import itemgetter

from mazeology.formats.pixels.found import COLOUR, FEW_MARKS, INK, Found
from mazeology.formats.pixels.picture import UnreadableError
from mazeology.formats.pixels.scan import COLOURED, WALL, Scan
from mazeology.formats.planes import Plane, Slow, each, tabulate

_OPEN, _WALL, _UNCLEAR = 0, 1, 2
_UNCOLOURED = tabulate(lambda depth: depth % COLOURED)
# From this size a tile has corners to look at, which a dot or a route leaves alone.
_ROOMY = 6


def reading_tiles(
    scan: Scan, xs: Sequence[float], ys: Sequence[float], *, tidy: bool
) -> Slow[Found]:
    """The tiles whose middles are given. If `tidy`, no edge of the ink runs through one."""
    size = min(scan.depth.width / len(xs), scan.depth.height / len(ys))
    if scan.coloured and not scan.flat and size < 3.9:
        raise UnreadableError
    depth = scan.depth._replace(data=scan.depth.data.translate(_UNCOLOURED))
    middles = yield from _sampling(depth, xs, ys, 0.3 if size >= 1.9 and not scan.crisp else 0)
    low, high = _doubtful(scan, size)
    verdicts = tabulate(lambda v: _OPEN if v < 4 * low else _WALL if v > 4 * high else _UNCLEAR)
    tiles = bytearray(middles.translate(verdicts))
    marked: list[int] = []
    if size >= _ROOMY:
        marked = yield from _unmarking(depth, xs, ys, size, tiles, tidy=tidy)
    if _UNCLEAR in tiles:
        raise UnreadableError

    drawn = bytearray(len(tiles))
    if scan.coloured:
        colour = scan.depth.mapped(lambda v: v == COLOURED)
        flags = yield from _sampling(colour, xs, ys, 0)
        # A line ends in the middle of its last tile.
        around = (yield from _sampling(colour, xs, ys, 0.12 * size)) if size >= _ROOMY else flags
        drawn[:] = (int.from_bytes(flags) | int.from_bytes(around)).to_bytes(len(flags))
        drawn = drawn.translate(tabulate(lambda v: COLOUR * bool(v)))
    for tile in marked:
        drawn[tile] = INK
    free = bytes(tiles).translate(tabulate(lambda v: v == _OPEN))
    pale = middles.translate(tabulate(lambda v: 4 * high < v < 4 * 0.8 * WALL))
    certain = len(drawn) - drawn.count(0) <= FEW_MARKS and 1 not in pale
    return Found(True, xs, ys, free, bytes(drawn), certain)


def _doubtful(scan: Scan, size: float) -> tuple[float, float]:
    """The depths that could be either. Smoothing takes much from a small tile, but not a large."""
    if size >= _ROOMY or scan.crisp or (scan.flat and scan.coloured):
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
    depth: Plane,
    xs: Sequence[float],
    ys: Sequence[float],
    size: float,
    tiles: bytearray,
    *,
    tidy: bool,
) -> Slow[list[int]]:
    """Open the tiles whose ink keeps off their corners, and give those back."""
    corners = yield from _sampling(depth, xs, ys, size / 2 - max(1, 0.12 * size))
    # A ring misses the middle, so look on the way out from there too.
    near = yield from _sampling(depth, xs, ys, 0.12 * size)
    far = yield from _sampling(depth, xs, ys, 0.19 * size)
    marked = []

    def look(y: int) -> None:
        for tile in range(y * len(xs), (y + 1) * len(xs)):
            verdict, inked, within = tiles[tile], corners[tile], max(near[tile], far[tile])
            if inked < 0.6 * WALL:
                if verdict == _WALL or within > inked + WALL:
                    tiles[tile] = _OPEN
                    marked.append(tile)
            elif not tidy and (inked < 2.4 * WALL if verdict == _WALL else inked > 1.7 * WALL):
                tiles[tile] = _UNCLEAR

    yield from each(look, range(len(ys)), 100 * len(xs))
    return marked
