"""Mazes whose walls are lines: `+--+`, micromouse `o---o`, and box-drawing characters.

Lines of posts and lines of cells take turns. Every line is first reduced to one plain alphabet:
`+` a post, `-` and `|` walls, `*` a marked route, and `S`, `G` and `&` the ends.
"""

from collections import Counter
from functools import cached_property
from itertools import pairwise
from math import gcd

from mazeology.formats.assemble import assemble_cells
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.planes import join_sides, number, only, positions, table
from mazeology.formats.text.border import checking_border
from mazeology.formats.text.legend import (
    BOTH_ENDS,
    FLOOR,
    GOAL,
    REST,
    START,
    WALL,
    Legend,
    LegendError,
)
from mazeology.formats.text.lines import Line, commonest, dedent, pacing
from mazeology.formats.text.marks import BOTH, LETTERS, ROUTES, WALLS, Meanings
from mazeology.formats.text.page import Page
from mazeology.formats.text.strokes import ARMS, BARS, DASHES, DOWN, JUNCTIONS, UP
from mazeology.maze.errors import FormatError
from mazeology.maze.work import Work, stage

_POSTS = "+oO.·•"
_MARKS = {START: "S", GOAL: "G", BOTH_ENDS: BOTH, FLOOR: "*"}
_OPEN = table({b"-|": 0}, 1)
_UPRIGHTS = table({b"+|": 1})
_MICROMOUSE = "If this is a micromouse maze, go from 0,15 to the centre: --from 0,15 --to 7,7."


def reading_walls(page: Page, limits: Limits, legend: Legend) -> Work[Opened | None]:
    """The maze on a page, if it is drawn so and the legend does not make tiles of it."""
    rows = page.rows
    if not page.is_lines or any(legend.get(sign) == WALL for sign in page.signs):
        return None
    try:
        try:
            return (yield from _reading_lines(page, limits, legend))
        except LegendError as question:
            # An answer would be of no use unless the walls then make a grid.
            yield from stage(_reading_lines(page, limits, question.guess | {REST: FLOOR}), 1, 1)
            raise
    except FormatError as fault:
        is_rectangle = len({len(line.text) for line in rows}) == 1 < len(rows) - 1
        if isinstance(fault, LegendError) or not is_rectangle or not str(fault).startswith("Line"):
            raise
        counts = Counter("".join(line.text for line in rows[:999]))
        strokes = counts.keys() & {*ARMS, *BARS, *DASHES, *WALLS, "+"} - {"·"}
        marks = _Marks(rows, dict(counts.most_common()), legend | dict.fromkeys(strokes, WALL))
        marks.known |= {sign: LETTERS[sign] for sign in marks.unknown if sign in "SGsg"}
        raise marks.question(f"{fault} Or is each character a tile?", {}) from None


def _reading_lines(page: Page, limits: Limits, legend: Legend) -> Work[Opened]:
    rows = page.rows
    boxes = not set(rows[0].text + rows[-1].text).isdisjoint(JUNCTIONS)
    firsts = [(line.text[line.indent], line.indent) for line in rows]
    posts = [first for first in firsts if first[0] in _POSTS and not boxes]
    post, margin = commonest(posts or [("·", min(indent for _, indent in firsts))])[0]
    if not boxes and not (posts or "+" in rows[0].text):
        raise rows[0].fault("these walls have no posts between them, such as the + of +--+.")
    rows, post = dedent(rows, margin), post if posts or boxes else "+"
    # Whatever is not a wall or a post stays as it is, until the marks have been chosen.
    kinds = {"+": "\0", DASHES: "-", BARS: "|", JUNCTIONS + post: "+", " ": " "}
    alphabet = {ord(sign): kind for signs, kind in kinds.items() for sign in signs}
    plain = yield from stage(
        pacing(rows, lambda row: row.text.translate(alphabet).encode()), 0, 0.5
    )
    others = [row.translate(None, b"+-| ") for row in plain]
    marks = _choose_marks(rows, b"".join(others).decode().replace("\0", "+"), legend)
    alphabet = {ord(sign.replace("+", "\0")): _MARKS[marks.known[sign]] for sign in marks.known}
    for y in (y for y in range(len(rows)) if others[y]):
        plain[y] = plain[y].decode().translate(alphabet).encode()
    drawing = _Drawing(rows, plain, boxes)
    return (yield from stage(drawing.reading(limits, page, page.skipped() + marks.notes), 0.5, 1))


class _Marks(Meanings):
    def __init__(self, rows: list[Line], counts: dict[str, int], legend: Legend) -> None:
        super().__init__(counts, legend, [list(line.text[:24]) for line in rows[:12]])
        self.rows = rows

    def place(self, symbol: str, nth: int = 0) -> str:
        rows = [line for line in self.rows if symbol in line.text][:2]
        places = [(line, at) for line in rows for at, s in enumerate(line.text) if s == symbol]
        return Line.place(*places[nth])


def _choose_marks(rows: list[Line], others: str, legend: Legend) -> Meanings:
    """The meanings of whatever is not a wall, a post or a space."""
    marks = _Marks(rows, dict(Counter(others).most_common()), legend)
    marks.choose_marks()
    for sign in marks.meaning(WALL):
        raise marks.doubt(sign, "cannot be a wall, where walls are lines")
    for sign in marks.unknown:
        if sign not in ".·":
            marks.refuse_lone(sign)
        if sign not in ROUTES and sign not in ".·OV":
            raise marks.doubt(sign)
        marks.known[sign] = FLOOR
        if marks.counts[sign] <= 2 or sign not in (".·" if marks.missing else ".·*"):
            marks.take_route(sign)
    return marks


class _Drawing:
    """The rows of a maze, each also in the plain alphabet."""

    def __init__(self, rows: list[Line], plain: list[bytes], boxes: bool) -> None:
        self.rows, self.plain, self.boxes = rows, plain, boxes
        self.has_posts = [self._has_posts(row) for row in plain]
        # Where walls run on through their posts, only the turns tell the two kinds of line apart.
        merged = any(row[0] == ord("|") and b"+" in row for row in plain[2::2])
        if merged and not boxes and not any(b"+" in row or b"-" in row for row in plain[1::2]):
            self.has_posts = [y % 2 == 0 for y in range(len(plain))]
        if not self.has_posts[0]:
            raise rows[0].fault("the maze should begin with its top wall.")
        walls = [row for row, posts in zip(plain, self.has_posts, strict=True) if posts]
        self.length = commonest(map(len, walls))[0]
        self.pitch = self._pitch(walls)

    def _has_posts(self, row: bytes) -> bool:
        """Whether this is surely a line of posts. A route may be drawn with the posts' sign."""
        return b"-" in row or (b"+" in row if self.boxes else row[0] == row[-1] == ord("+"))

    def _pitch(self, walls: list[bytes]) -> int:
        """How many columns there are from one post to the next."""
        posts = [row.translate(_UPRIGHTS) for row in walls]
        usual, count = commonest(posts)
        spacing = usual.find(1, 1)
        even = spacing > 1 and usual[::spacing].count(1) == usual.count(1) == len(usual[::spacing])
        if even and not self.boxes and 2 * count > len(posts):
            return spacing
        # A post may be drawn as more of its wall, so the pitch is what all visible ones share.
        columns = 0
        for row in set(posts):
            columns |= number(row)
        pitch = gcd(*positions(columns.to_bytes(max(map(len, posts)), "little")))
        if pitch < 4:
            pitch = self._likeliest_pitch(posts, max(1, pitch))
        if pitch > 5 and self.boxes and self.length <= 2 * pitch + 1:
            raise self.rows[0].fault("too few walls meet to show how wide a cell is.")
        return pitch

    def _likeliest_pitch(self, posts: list[bytes], pitch: int) -> int:
        """A multiple of the pitch that all but a few posts keep to. Those few are misplaced."""
        inner = [row[: self.length - 1] for row in posts[:1000]]
        total = sum(row.count(1, 1) for row in inner)
        shares = {
            wider: sum(row[wider::wider].count(1) for row in inner) / max(1, total)
            for wider in range(2 * pitch, 13, pitch)
        }
        if pitch == 1:
            return max(shares, key=lambda wider: shares[wider] - 1 / wider)
        fitting = [wider for wider, share in shares.items() if share >= 0.95]
        return max(fitting, default=pitch)

    def reading(self, limits: Limits, page: Page, notes: list[str]) -> Work[Opened]:
        """The maze that the lines draw."""
        pitch, rows = self.pitch, self.rows
        width, spare = divmod(self.length - 1, pitch)
        if spare or not width:
            line = next(line for line in rows if len(line.text) == self.length)
            raise line.fault("the posts of this wall are not evenly spaced.")
        if _has_arm(rows[-1].text, DOWN):
            raise rows[-1].fault("the maze ends without its bottom wall. Is it cut short?")
        # A tick on one of the first two posts only shows how wide a cell is.
        if _has_arm(rows[0].text[pitch + 1 :], UP):
            raise rows[0].fault("the maze should begin with its top wall.")
        if self._is_compact():
            limits.check_size(width, len(rows) - 1, tiles=False)
            turns = yield from self._compact_turns()
        else:
            turns = self._turns()
            limits.check_size(width, len(turns) // 2, tiles=False)

        floors, bars, letters = [], [], {}
        for index, (line, row) in enumerate(turns):
            if len(row) > self.length:
                raise line.fault("this reaches beyond the maze’s right wall.", self.length)
            row = row.ljust(self.length)  # noqa: PLW2901
            if index % 2:
                bars.append(self._bars(line, row))
            else:
                floors.append(self._floor(line, row))
            if row.translate(None, b"+-| *"):
                letters[index] = row
            if not index % 32:
                yield index / len(turns)
        east, left = b"".join(row[1:] for row in bars), bytes(row[0] for row in bars)
        sides = join_sides(width, east, b"".join(floors[1:]), floors[0], left)
        start, goals = self._ends(turns, letters, width)
        kind = "unicode" if self.boxes else "text"
        opened = assemble_cells(width, len(bars), sides, start, goals, kind=kind, notes=notes)
        marked = start is not None and bool(goals)
        opened.notes.extend((yield from checking_border(opened.maze, page, rows, marked=marked)))
        if width == len(bars) == 16 and not letters and 1 not in floors[0] + floors[-1] + left:
            opened.notes.append(_MICROMOUSE)
        return opened

    def _turns(self) -> list[tuple[Line, bytes]]:
        """Lines of posts and of cells by turns, whatever blank or repeated lines there are."""
        turns: list[tuple[Line, bytes]] = []
        tall, heights = 0, []
        for line, row, posts in zip(self.rows, self.plain, self.has_posts, strict=True):
            wants_cells = len(turns) % 2
            if posts and wants_cells:
                turns.append((self._blank_between(turns[-1][0], line), b""))
            elif not (posts or wants_cells or self.boxes):
                # A cell may be several lines high, and its mark on any of them.
                if self._bars(line, row.ljust(self.length)) != self._bars(*self._padded(turns[-1])):
                    raise line.fault("a line of posts should come before this one.")
                turns[-1] = turns[-1][0], _overlay(turns[-1][1], row)
                tall += 1
                continue
            if posts and turns and turns[-1][1] and not self.boxes:
                heights.append((tall, turns[-1][0]))
            turns.append((line, row))
            tall = 0
        if len(turns) < 3 or not self.has_posts[-1]:
            raise self.rows[-1].fault("the maze ends without its bottom wall. Is it cut short?")
        for height, line in heights:
            if height != heights[0][0]:
                raise line.fault("this row of cells is not as high as the first one.")
        return turns

    def _padded(self, turn: tuple[Line, bytes]) -> tuple[Line, bytes]:
        return turn[0], turn[1].ljust(self.length)

    def _blank_between(self, above: Line, below: Line) -> Line:
        """The row of cells between two lines of posts, which is blank if it has no walls."""
        if below.number == above.number + 1 or _has_arm(above.text, DOWN):
            raise below.fault("a row of cells should come before this wall.")
        gaps = max(line.text[1 :: self.pitch].count(" ") for line in (above, below))
        inside = above is not self.rows[0] and below is not self.rows[-1]
        if inside and gaps < 2 and self.closed_at_the_sides:
            raise below.fault("a second maze begins here, and a file can hold only one.")
        return Line(above.number + 1, "")

    @cached_property
    def closed_at_the_sides(self) -> bool:
        cells = [row for row, posts in zip(self.plain, self.has_posts, strict=True) if not posts]
        return len(cells) > 1 and sum(row[0] != ord("|") for row in cells) < len(cells) // 2

    def _is_compact(self) -> bool:
        """Whether every line is one of junctions, with none between for the cells."""
        pairs = zip(pairwise(self.rows), pairwise(self.has_posts), strict=True)
        touching = sum(b.number == a.number + 1 and all(posts) for (a, b), posts in pairs)
        return self.boxes and 2 * touching > len(self.rows) - 1

    def _compact_turns(self) -> Work[list[tuple[Line, bytes]]]:
        """The same lines, with the lines of cells that their arms imply."""
        signs = set().union(*(line.text[:: self.pitch] for line in self.rows))
        down, up = (
            {ord(c): "|" if ARMS.get(c, 0) & arm else " " for c in signs} for arm in (DOWN, UP)
        )
        turns = [(self.rows[0], self.plain[0])]
        for (above, line), row in zip(pairwise(self.rows), self.plain[1:], strict=True):
            hanging = above.text[:: self.pitch].translate(down).rstrip()
            if hanging != line.text[:: self.pitch].translate(up).rstrip():
                raise line.fault("the upright walls here do not meet those of the line above.")
            turns += [(line, (" " * (self.pitch - 1)).join(hanging).encode()), (line, row)]
            yield 0
        return turns

    def _floor(self, line: Line, row: bytes) -> bytes:
        """1 for each cell that is open across this line of posts."""
        pitch = self.pitch
        self._check_posts(line, row, b"|")
        if self.boxes:
            self._check_posts(line, row, b"+")
        if stray := row[::pitch].lstrip(b"+| *-"):
            raise line.fault("a post should stand here.", len(row) - 1 - (len(stray) - 1) * pitch)
        first, *others = (row[n::pitch].translate(_OPEN) for n in range(1, pitch))
        for other in others:
            if other != first:
                x = next(x for x in range(len(first)) if first[x] != other[x])
                raise line.fault("this wall is only partly drawn.", x * pitch + 1)
        if not self.boxes and len(line.text) < self.length:
            raise line.fault("this line is shorter than the maze is wide.", len(line.text))
        return first

    def _bars(self, line: Line, row: bytes) -> bytes:
        """1 for each upright side in this line of cells that is open."""
        self._check_posts(line, row, b"|")
        return row[:: self.pitch].translate(_OPEN)

    def _check_posts(self, line: Line, row: bytes, sign: bytes) -> None:
        if row.count(sign) != row[:: self.pitch].count(sign):
            column = next(at for at in positions(row, sign[0]) if at % self.pitch)
            cause = f"this is out of line with the posts, which are {self.pitch} columns apart."
            raise line.fault(cause, column)

    def _ends(
        self, turns: list[tuple[Line, bytes]], letters: dict[int, bytes], width: int
    ) -> tuple[int | None, list[int]]:
        """The marked cells. A mark may also stand in a gap of the border."""
        indexes, plane = list(letters), b"".join(letters.values())
        height = len(turns) // 2

        def fault(cause: str, at: int) -> FormatError:
            return turns[indexes[at // self.length]][0].fault(cause, at % self.length)

        def cell(at: int) -> int:
            index, column = indexes[at // self.length], at % self.length
            between = (index % 2 == 0 and 0 < index < 2 * height) or (
                column % self.pitch == 0 and 0 < column < self.length - 1
            )
            if between:
                raise fault("this mark stands between two cells.", at)
            return min(index // 2, height - 1) * width + min(column // self.pitch, width - 1)

        starts, goals = ([*map(cell, positions(only(plane, marks)))] for marks in (b"S&", b"G&"))
        return starts[0] if starts else None, list(dict.fromkeys(goals or starts[1:]))


def _has_arm(text: str, arm: int) -> bool:
    return any(ARMS.get(character, 0) & arm for character in set(text))


def _overlay(row: bytes, other: bytes) -> bytes:
    """A line of cells, with the marks of another line of the same cells."""
    merged = bytearray(row.ljust(len(other)))
    for at in positions(only(other, b"SG&")):
        merged[at] = other[at]
    return bytes(merged)
