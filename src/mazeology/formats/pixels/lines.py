"""Reading walls that are drawn as lines, and checking each against the pixels."""

from math import ceil, floor

from mazeology.formats.pixels.found import MOST_MARKS, Found, Mark, mark_on
from mazeology.formats.pixels.grid_lines import GridLines
from mazeology.formats.pixels.picture import UnreadableError
from mazeology.formats.pixels.scan import COLOURED, WALL, Scan
from mazeology.formats.planes import Plane, Slow, each, overlaying, positions, tabulate
from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST

# What a pixel holds. Rows laid on each other keep the bits of all.
_FAINT, _INK, _COLOUR = 1, 2, 4
_STRONGEST = tabulate(lambda v: _INK if v & _INK else _COLOUR if v & _COLOUR else v & _FAINT)

# What lies between two posts. A route crosses an opening; half a wall is attached to a post.
_WALL, _OPEN, _CROSSED, _ATTACHED, _PAINTED, _UNCLEAR = range(6)

Span = tuple[int, int]


class _Verdicts(dict[bytes, int]):
    """What the pixels between two posts are. The same few patterns come up again and again."""

    def __missing__(self, pixels: bytes) -> int:
        size = len(pixels)
        ink, colour, paper = pixels.count(_INK), pixels.count(_COLOUR), pixels.count(0)
        if ink >= 0.85 * size or (not paper and ink >= 0.4 * size and ink + colour >= 0.85 * size):
            verdict = _WALL
        elif colour >= 0.85 * size:
            verdict = _PAINTED
        elif paper >= 0.15 * size or (colour >= 0.3 * size and ink <= 0.15 * size):
            attached = _INK in (pixels[0], pixels[-1]) and ink > 0.3 * size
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
            return _COLOUR if depth == COLOURED else _INK if depth >= strong else depth >= faint

        self._rows, self._columns = scan.depth.mapped(bits), turned.mapped(bits)
        self._verdicts = _Verdicts()

    def share_of_posts(self, across: GridLines, down: GridLines) -> float:
        """How many of the places where inner lines cross have ink. A perfect maze has all."""
        posts = [_band(across, n, self._rows.width) for n in range(1, across.steps)]
        lines = range(1, down.steps, 1 + down.steps // 20)
        bands = [_merged(self._rows, _band(down, n, self._rows.height)) for n in lines]
        return sum(_INK in band[a:b] for band in bands for a, b in posts) / len(bands) / len(posts)

    def reading(self, across: GridLines, down: GridLines) -> Slow[Found | None]:
        """The maze on a grid, or None if the picture is not drawn on that grid."""
        width, height = across.steps, down.steps
        level = yield from self._walls(self._rows, down, across)
        upright = yield from self._walls(self._columns, across, down)
        inner = level.data[width:-width] + upright.data[height:-height]
        walls, attached, crossed = map(inner.count, (_WALL, _ATTACHED, _CROSSED))
        if walls < 0.1 * len(inner) or attached > 0.3 * crossed + 0.01 * len(inner):
            return None
        if _is_doubled(level) and _is_doubled(upright):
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
        inked, coloured = yield from self._contents(across, down)
        yield from _checking(around, inked)
        # A route may fill an opening with colour, but then it colours the cells too.
        if inner.count(_PAINTED) > 2 * (coloured.count(1) + inked.count(1)):
            raise UnreadableError("some of its walls are not of the outer wall’s colour")
        if (yield from self._count_filled(across, down, inked)) > 2:
            return None

        sides = Plane(width, height, bytes(width * height))
        for side, verdicts in around.items():
            bit = verdicts.mapped(lambda v: (v != _WALL) << side)  # noqa: B023
            sides = yield from overlaying(sides, bit)
        marks = self._marks(across, down, inked, coloured)
        routed = crossed > 0 and not attached
        certain = not crossed + attached and inked.count(1) <= len(marks)
        trail = (int.from_bytes(inked) | int.from_bytes(coloured)).to_bytes(len(inked))
        return Found(False, across.middles, down.middles, sides.data, marks, certain, routed, trail)

    def _walls(self, plane: Plane, lines: GridLines, posts: GridLines) -> Slow[Plane]:
        """A verdict on each stretch of each line."""
        stretches = [slice(*span) for span in _between(posts, plane.width, 0.5)]

        def judge(n: int) -> bytes:
            band = _merged(plane, _band(lines, n, plane.height))
            return bytes(map(self._verdicts.__getitem__, map(band.__getitem__, stretches)))

        rows = yield from each(judge, range(lines.steps + 1), 8 * plane.width)
        return Plane(posts.steps, lines.steps + 1, b"".join(rows))

    def _contents(self, across: GridLines, down: GridLines) -> Slow[tuple[bytes, bytes]]:
        """Which cells have ink in them, clear of their walls, and which have colour."""
        columns = _between(across, self._rows.width, 1 + 0.08 * across.pitch)
        rows = _between(down, self._rows.height, 1 + 0.08 * down.pitch)

        def look(y: int) -> bytes:
            band = _merged(self._rows, rows[y])
            return bytes(
                _INK if _INK in (part := band[a:b]) else _COLOUR * (_COLOUR in part)
                for a, b in columns
            )

        cost = round(self._rows.width * (8 + down.pitch))
        cells = b"".join((yield from each(look, range(down.steps), cost)))
        return cells.translate(tabulate(lambda v: v == _INK)), cells.translate(
            tabulate(lambda v: v == _COLOUR)
        )

    def _count_filled(self, across: GridLines, down: GridLines, inked: bytes) -> Slow[int]:
        """The cells that are solid ink, which would be obstacles rather than marks."""
        columns = _between(across, self._rows.width, 0.5)
        rows = _between(down, self._rows.height, 0.5)

        def is_filled(cell: int) -> bool:
            y, x = divmod(cell, across.steps)
            ends = (self._rows.row(rows[y][0]), self._rows.row(rows[y][1] - 1))
            return not any(row[slice(*columns[x])].strip(bytes([_INK])) for row in ends)

        return sum((yield from each(is_filled, positions(inked), self._rows.width)))

    def _marks(
        self, across: GridLines, down: GridLines, inked: bytes, coloured: bytes
    ) -> list[Mark]:
        """What is drawn in a few cells. Many make a route, and two alike in a row an arrow."""
        marks: list[Mark] = []
        for flags, stuff in ((inked, _INK), (coloured, _COLOUR)):
            if flags.count(1) > MOST_MARKS or len(marks) > 1:
                break
            cells = list(positions(flags))
            found = [mark for cell in cells if (mark := self._mark(across, down, cell, stuff))]
            near = cells + list(positions(inked))
            adjoining = any(abs(b - a) in (1, across.steps) for a in cells for b in near)
            alone = len({*near, *positions(coloured)}) == 2
            if not adjoining or (alone and len({mark.dot for mark in found}) == 2):
                marks += found
        return sorted(marks)

    def _mark(self, across: GridLines, down: GridLines, cell: int, stuff: int) -> Mark | None:
        y, x = divmod(cell, across.steps)

        def look(plane: Plane, lines: GridLines, n: int, posts: GridLines, m: int) -> Mark | None:
            line = plane.row(int(lines.line(n + 0.5)))[slice(*_between(posts, plane.width, 1)[m])]
            return mark_on(cell, bytes(pixel == stuff for pixel in line))

        return look(self._rows, down, y, across, x) and look(self._columns, across, x, down, y)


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


def _checking(around: dict[int, Plane], inked: bytes) -> Slow[None]:
    """Refuse a stretch that is neither wall nor opening, or has ink that leads into no cell."""
    for side, verdicts in around.items():
        doubts = verdicts.mapped(lambda v: v == _UNCLEAR).data
        partial = verdicts.mapped(lambda v: v in (_CROSSED, _ATTACHED)).data
        cell = doubts.find(1)
        if cell < 0:
            cell = next((cell for cell in positions(partial) if not inked[cell]), -1)
        if cell >= 0:
            y, x = divmod(cell, verdicts.width)
            beside = {NORTH: "above", SOUTH: "below", WEST: "left of", EAST: "right of"}[side]
            raise UnreadableError(
                f"the wall {beside} cell {x},{y} is neither there nor missing. "
                "The picture may be blurred, too small or drawn over"
            )
        yield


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
