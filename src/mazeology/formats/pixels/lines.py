"""Reading walls that are drawn as lines, and checking each against the pixels."""

from math import ceil, floor

from mazeology.formats.pixels.found import COLOUR, INK, Found
from mazeology.formats.pixels.grid_lines import GridLines
from mazeology.formats.pixels.picture import UnreadableError
from mazeology.formats.pixels.scan import COLOURED, WALL, Scan
from mazeology.formats.planes import Plane, Slow, each, overlaying, positions, tabulate
from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST

# What a pixel holds. Rows laid on each other keep the bits of all.
_FAINT = 1
_STRONGEST = tabulate(lambda v: INK if v & INK else COLOUR if v & COLOUR else v & _FAINT)

# What lies between two posts. A route crosses an opening; half a wall is attached to a post.
_WALL, _OPEN, _CROSSED, _ATTACHED, _PAINTED, _UNCLEAR = range(6)

# How far from its line, in cells, a wall is still looked for.
_STRAY = 0.3

Span = tuple[int, int]


class _Verdicts(dict[bytes, int]):
    """What the pixels between two posts are. The same few patterns come up again and again."""

    def __missing__(self, pixels: bytes) -> int:
        size = len(pixels)
        ink, colour, paper = pixels.count(INK), pixels.count(COLOUR), pixels.count(0)
        if ink >= 0.85 * size or (not paper and ink >= 0.4 * size and ink + colour >= 0.85 * size):
            verdict = _WALL
        elif colour >= 0.85 * size:
            verdict = _PAINTED
        elif paper >= 0.15 * size or (colour >= 0.3 * size and ink <= 0.15 * size):
            attached = INK in (pixels[0], pixels[-1]) and ink > 0.3 * size
            verdict = _ATTACHED if attached else _CROSSED if ink > 0.3 * size else _OPEN
        else:
            verdict = _UNCLEAR
        self[pixels] = verdict
        return verdict


class Lines:
    """A scan, ready to be read along its rows and its columns."""

    def __init__(self, scan: Scan, turned: Plane) -> None:
        strong, faint = scan.cut * WALL, 0.56 * scan.cut * WALL

        def bits(depth: int) -> int:
            return COLOUR if depth == COLOURED else INK if depth >= strong else depth >= faint

        self._rows, self._columns = scan.depth.mapped(bits), turned.mapped(bits)
        self._verdicts = _Verdicts()

    def share_of_posts(self, across: GridLines, down: GridLines) -> float:
        """How many of the places where inner lines cross have ink. A perfect maze has all."""
        posts = [_band(across, n, self._rows.width) for n in range(1, across.steps)]
        lines = range(1, down.steps, 1 + down.steps // 20)
        bands = [_merged(self._rows, _band(down, n, self._rows.height)) for n in lines]
        return sum(INK in band[a:b] for band in bands for a, b in posts) / len(bands) / len(posts)

    def reading(self, across: GridLines, down: GridLines) -> Slow[Found | None]:
        """The maze on a grid, or None if the picture is not drawn on that grid."""
        width, height = across.steps, down.steps
        level = yield from self._walls(self._rows, down, across)
        upright = yield from self._walls(self._columns, across, down)
        inner = level.data[width:-width] + upright.data[height:-height]
        walls, attached, crossed = map(inner.count, (_WALL, _ATTACHED, _CROSSED))
        is_bare = walls < 0.1 * len(inner) and min(width, height) > 1
        if is_bare or attached > 0.3 * crossed + 0.01 * len(inner):
            return None
        if min(width, height) > 1 and _is_doubled(level) and _is_doubled(upright):
            return None
        upright = yield from upright.transposing()
        west, east = (
            upright.cropped(upright.box._replace(left=n, right=width + n)) for n in (0, 1)
        )
        around = {
            NORTH: Plane(width, height, level.data[:-width]),
            SOUTH: Plane(width, height, level.data[width:]),
            WEST: west,
            EAST: east,
        }
        drawn = yield from self._contents(across, down)
        # Ink in an opening must lead into the cells. A route may fill one with colour, but then
        # it colours the cells too.
        for verdicts in around.values():
            partial = verdicts.mapped(lambda v: v in (_CROSSED, _ATTACHED)).data
            if _UNCLEAR in verdicts.data or any(drawn[cell] != INK for cell in positions(partial)):
                raise UnreadableError
            yield
        if inner.count(_PAINTED) > 2 * (len(drawn) - drawn.count(0)):
            raise UnreadableError

        sides = Plane(width, height, bytes(width * height))
        for side, verdicts in around.items():
            bit = verdicts.mapped(lambda v: (v != _WALL) << side)  # noqa: B023
            sides = yield from overlaying(sides, bit)
        # Cells that are solid ink are obstacles, as in a map of tiles.
        if sum(not sides.data[cell] for cell in positions(drawn, INK)) > 2:
            return None
        certain = not crossed + attached
        wall, routed = max(across.thickness, 0.5), crossed > 0 and not attached
        return Found(False, across.middles, down.middles, sides.data, drawn, certain, wall, routed)

    def _walls(self, plane: Plane, lines: GridLines, posts: GridLines) -> Slow[Plane]:
        """A verdict on each stretch of each line.

        An opening is unclear if ink shuts it a little way off the line, as a bent wall does.
        """
        stretches = [slice(*span) for span in _between(posts, plane.width, 0.5)]

        def judge(n: int) -> bytes:
            band = _merged(plane, _band(lines, n, plane.height))
            verdicts = bytearray(map(self._verdicts.__getitem__, map(band.__getitem__, stretches)))
            near = _merged(
                plane, _span(lines.line(n - _STRAY), lines.line(n + _STRAY), plane.height)
            )
            if near != band:
                for at, stretch in enumerate(stretches):
                    if verdicts[at] != _WALL and near[stretch].count(INK) == len(near[stretch]):
                        verdicts[at] = _UNCLEAR
            return bytes(verdicts)

        rows = yield from each(
            judge, range(lines.steps + 1), round(plane.width * (8 + lines.pitch))
        )
        return Plane(posts.steps, lines.steps + 1, b"".join(rows))

    def _contents(self, across: GridLines, down: GridLines) -> Slow[bytes]:
        """What is drawn in each cell, clear of its walls."""
        columns = _between(across, self._rows.width, 1 + 0.08 * across.pitch)
        rows = _between(down, self._rows.height, 1 + 0.08 * down.pitch)

        def look(y: int) -> bytes:
            band = _merged(self._rows, rows[y])
            return bytes(
                INK if INK in (part := band[a:b]) else COLOUR * (COLOUR in part) for a, b in columns
            )

        cost = round(self._rows.width * (8 + down.pitch))
        return b"".join((yield from each(look, range(down.steps), cost)))


def _is_doubled(verdicts: Plane) -> bool:
    """Whether a grid is twice too fine: every other line has walls in pairs, or the rest none."""
    odd, even = ([verdicts.row(y) for y in range(n, verdicts.height - 1, 2)] for n in (1, 2))
    if verdicts.width < 6 or len(even) < 2:
        # So few lines pair up by chance, unless those between keep off the border as a route does.
        lines = [verdicts.row(y) for y in range(0, verdicts.height, 2)]
        paired = verdicts.width > 2 and all(row[::2] == row[1::2] for row in lines)
        return paired and not any(_WALL in (row[0], row[-1]) for row in odd)
    fewer, more = sorted(b"".join(rows).count(_WALL) for rows in (odd, even))
    return fewer < 0.1 * more or all(row[::2] == row[1::2] for row in even)


def _merged(plane: Plane, rows: Span) -> bytes:
    return plane.merged(range(*rows)).translate(_STRONGEST)


def _band(grid_lines: GridLines, n: int, length: int) -> Span:
    """The pixels along the middle of a line, with room for rounding."""
    reach = min(1 + 0.01 * grid_lines.pitch, 0.19 * grid_lines.pitch)
    return _span(grid_lines.line(n) - reach, grid_lines.line(n) + reach, length)


def _between(grid_lines: GridLines, length: int, clearance: float) -> list[Span]:
    """The pixels between each line and the next."""
    inset = grid_lines.thickness / 2 + clearance
    return [
        _span(grid_lines.line(n) + inset, grid_lines.line(n + 1) - inset, length)
        for n in range(grid_lines.steps)
    ]


def _span(low: float, high: float, length: int) -> Span:
    """The pixels whose centres lie between two places, or else the one midway."""
    first, last = ceil(low - 0.5), floor(high - 0.5)
    if first > last:
        first = last = floor((low + high) / 2)
    return max(0, min(first, length - 1)), min(length, max(last, 0) + 1)
