"""Mazes whose walls are lines: `+--+`, micromouse `o---o`, and box-drawing characters.

Lines of posts and lines of cells take turns. Every line is first reduced to one plain alphabet:
`+` a post, `-` and `|` walls, `*` a marked route, `?` anything unknown, and the marks' letters.
"""

import re
from functools import cached_property
from itertools import pairwise
from math import gcd

from mazeology.formats.assemble import assemble_cells
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.planes import join_sides, number, only, positions, table
from mazeology.formats.text.border import checking_border
from mazeology.formats.text.fringe import with_outer_marks, without_rules
from mazeology.formats.text.marks import LETTERS, find_marks
from mazeology.formats.text.page import Line, aligned, body, commonest, dedent, pacing, skipped
from mazeology.formats.text.strokes import ACROSS, ARMS, DOWN, JUNCTIONS, UP, UPRIGHT
from mazeology.maze.errors import FormatError
from mazeology.maze.work import Work, stage

_DASHES, _BARS, _POSTS = "-=–—−" + ACROSS, "|¦" + UPRIGHT, "+oO.·•"
_ROUTE = "*+xX.oO·•●<>^vV←↑→↓"
_ALPHABET = _DASHES + _BARS + _POSTS + JUNCTIONS + _ROUTE + LETTERS + " \t"

_DASH, _POST = f"[{re.escape(_DASHES)}]", f"[{re.escape(_POSTS)}]"
SIGN = re.compile(f"{_POST}{_DASH}+{_POST}|[{JUNCTIONS}]|^[ \t]*\\+( +\\+)+[ \t]*$", re.MULTILINE)
"""Something that only a line of posts has."""

_ROW = re.compile(f"[{re.escape(_ALPHABET)}]+")
_STRUCTURE = re.compile(f"[{re.escape(_BARS)}{JUNCTIONS}]|{_POST}[{re.escape(_DASHES)} ]+{_POST}")
_OPEN = table({b"-|": 0}, 1)
_UPRIGHTS = table({b"+|": 1})


def reading_walls(lines: list[Line], limits: Limits) -> Work[Opened]:
    """The maze among the lines of a page."""
    is_row = yield from stage(pacing(lines, _is_row), 0, 0.1)
    if True not in is_row:
        line = next((line for line in lines if SIGN.search(line.text)), lines[0])
        raise line.fault("this looks like part of a maze, but no line is a whole row of one.")
    rows, around = body(lines, is_row, _ALPHABET)
    rows, around = without_rules(rows, around)
    rows, around = with_outer_marks(aligned(rows), around)
    boxes = bool(re.search(f"[{JUNCTIONS}]", rows[0].text + rows[-1].text))
    post = "·" if boxes else commonest(_first_posts(rows))[0]
    rows = dedent(rows, _margin(rows, post, boxes))
    alphabet = _alphabet(post)

    def reduce(line: Line) -> bytes:
        return line.text.translate(alphabet).encode("ascii", "replace")

    plain = yield from stage(pacing(rows, reduce), 0.1, 0.5)
    drawing = _Drawing(rows, plain, boxes)
    return (yield from stage(drawing.reading(limits, around), 0.5, 1))


def _is_row(line: Line) -> bool:
    return bool(_ROW.fullmatch(line.text) and _STRUCTURE.search(line.text))


def _first_posts(rows: list[Line]) -> list[str]:
    firsts = (line.text.lstrip()[0] for line in rows)
    return [first for first in firsts if first in _POSTS] or ["+"]


def _margin(rows: list[Line], post: str, boxes: bool) -> int:
    if boxes:
        return min(line.indent for line in rows)
    starts = [line.indent for line in rows if line.text[line.indent] == post]
    return commonest(starts or [0])[0]


def _alphabet(post: str) -> dict[int, str]:
    kinds = {_ROUTE: "*", _DASHES: "-", _BARS: "|", JUNCTIONS + post: "+"}
    kinds |= {letter: letter for letter in LETTERS + " "}
    plain = {ord(character): kind for members, kind in kinds.items() for character in members}
    return dict.fromkeys(range(128), "?") | plain


class _Drawing:
    """The rows of a maze, each also in the plain alphabet."""

    def __init__(self, rows: list[Line], plain: list[bytes], boxes: bool) -> None:
        self.rows, self.plain, self.boxes = rows, plain, boxes
        for line, row in zip(rows, plain, strict=True):
            if b"?" in row:
                raise line.stranger(row.index(b"?"), "in a maze of wall lines")
        self.has_posts = [self._has_posts(row) for row in plain]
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

    def reading(self, limits: Limits, around: list[Line]) -> Work[Opened]:
        """The maze that the lines draw, with those `around` them for its title."""
        pitch, rows = self.pitch, self.rows
        width, spare = divmod(self.length - 1, pitch)
        if spare or not width:
            line = next(line for line in rows if len(line.text) == self.length)
            raise line.fault(f"this wall is not a whole number of cells, each {pitch} wide.")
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
        notes, words = skipped(around), "\n".join(line.text for line in around)
        opened = assemble_cells(width, len(bars), sides, start, goals, kind=kind, notes=notes)
        marked = start is not None and bool(goals)
        opened.notes.extend((yield from checking_border(opened.maze, rows, words, marked=marked)))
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
        down, up = (
            {ord(c): "|" if ARMS.get(c, 0) & arm else " " for c in _ALPHABET} for arm in (DOWN, UP)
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
        if stray := re.search(rb"[^+| *-]", row[::pitch]):
            raise line.fault("a post should stand here.", stray.start() * pitch)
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

        start, goals = find_marks(plane, fault)
        return None if start is None else cell(start), list(dict.fromkeys(map(cell, goals)))


def _has_arm(text: str, arm: int) -> bool:
    return any(ARMS.get(character, 0) & arm for character in set(text))


def _overlay(row: bytes, other: bytes) -> bytes:
    """A line of cells, with the marks of another line of the same cells."""
    merged = bytearray(row.ljust(len(other)))
    for at in positions(only(other, LETTERS.encode())):
        merged[at] = other[at]
    return bytes(merged)
