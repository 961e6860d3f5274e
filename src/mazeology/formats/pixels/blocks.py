"""Reading walls that are drawn as solid tiles, and checking each against the pixels."""

from collections.abc import Sequence
from operator import itemgetter

from mazeology.formats.pixels.found import MOST_MARKS, Found, Mark, mark_on
from mazeology.formats.pixels.picture import UnreadableError
from mazeology.formats.pixels.scan import COLOURED, WALL, Scan
from mazeology.formats.planes import Box, Plane, Slow, each, positions, tabulate

_OPEN, _WALL, _UNCLEAR = 0, 1, 2
_UNCOLOURED = tabulate(lambda depth: depth % COLOURED)
# From this size a tile has corners to look at, which a dot or a route leaves alone.
_ROOMY = 6


def reading_tiles(
    scan: Scan, xs: Sequence[float], ys: Sequence[float], *, tidy: bool
) -> Slow[Found]:
    """The tiles whose middles are given. If `tidy`, no edge of the ink runs through one."""
    width, size = len(xs), min(scan.depth.width / len(xs), scan.depth.height / len(ys))
    if scan.coloured and not scan.flat and size < 3.9:
        raise UnreadableError("its tiles are too small to tell their colours from the walls")
    depth = scan.depth._replace(data=scan.depth.data.translate(_UNCOLOURED))
    middles = yield from _sampling(depth, xs, ys, 0.3 if size >= 1.9 and not scan.crisp else 0)
    low, high = _doubtful(scan, size)
    verdicts = tabulate(lambda v: _OPEN if v < 4 * low else _WALL if v > 4 * high else _UNCLEAR)
    tiles = bytearray(middles.translate(verdicts))
    marked: list[int] = []
    if size >= _ROOMY:
        marked = yield from _unmarking(depth, xs, ys, size, tiles, tidy=tidy)
    if _UNCLEAR in tiles:
        y, x = divmod(tiles.find(_UNCLEAR), width)
        raise UnreadableError(
            f"tile {x},{y} is neither wall nor floor. "
            "The picture may be blurred, too small or drawn over in grey"
        )

    marks: list[Mark] = []
    if len(marked) <= MOST_MARKS:
        for tile in marked:
            x, top = int(xs[tile % width]), ys[tile // width] - size / 2
            rows = Box(0, round(top) + 1, 0, round(top + size) - 1)
            marks.append(mark_on(tile, scan.ink.down(rows, x)) or Mark(tile, dot=False))
    trail = b""
    if scan.coloured:
        colour = scan.depth.mapped(lambda v: v == COLOURED)
        flags = yield from _sampling(colour, xs, ys, 0)
        # A line ends in the middle of its last tile, and a speck of JPEG noise is no mark.
        around = (yield from _sampling(colour, xs, ys, 0.12 * size)) if size >= _ROOMY else flags
        trail = (int.from_bytes(flags) | int.from_bytes(around)).to_bytes(len(flags))
        trail = trail.translate(tabulate(bool))
        if not marked and trail.count(1) == around.count(4) == 2:
            marks = [Mark(tile, dot=True) for tile in positions(trail)]
    free = bytes(tiles).translate(tabulate(lambda v: v == _OPEN))
    pale = middles.translate(tabulate(lambda v: 4 * high < v < 4 * 0.8 * WALL))
    certain = (
        len(marked) + trail.count(1) <= MOST_MARKS
        and 1 not in pale
        and not _is_speckled(free, width)
    )
    return Found(True, xs, ys, free, marks, certain, trail=trail)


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


def _is_speckled(free: bytes, width: int) -> bool:
    """Whether floors often touch only at a corner, as in noise or a dithered photograph."""
    here = int.from_bytes(free)
    beside, below = here >> 8, here >> 8 * width
    opposite = below >> 8
    chequered = (here ^ beside) & (here ^ below) & (below ^ opposite)
    return chequered.bit_count() > 2 + 0.01 * len(free)
