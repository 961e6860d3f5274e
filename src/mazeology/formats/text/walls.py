"""Mazes whose walls are lines: `+--+`, micromouse `o---o`, and box-drawing characters.

Lines of posts and lines of cells take turns. The walls are read first, from rows in one plain
alphabet: `+` is a post, `-` and `|` are walls, and a space is anything else. Then come the marks.
"""

import re
from collections import Counter
from itertools import pairwise
from math import gcd

from mazeology.formats.assemble import assemble_cells
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.planes import join_sides, number, positions, rows_of, table
from mazeology.formats.symbols.grid import SymbolGrid
from mazeology.formats.symbols.marks import LETTERS, ROUTES, Meanings
from mazeology.formats.text.border import checking_border
from mazeology.formats.text.characters import encoding
from mazeology.formats.text.legend import FLOOR, GOAL, START, WALL, Legend, LegendError
from mazeology.formats.text.lines import CutShortError, Line, commonest, dedent
from mazeology.formats.text.page import Page
from mazeology.formats.text.strokes import ARMS, BARS, DASHES, DOWN, JUNCTIONS, UP
from mazeology.maze.errors import FormatError
from mazeology.maze.work import Work, stage

_POSTS = "+oO.·•"
_STRUCTURE = re.compile(rf"[{BARS}{JUNCTIONS}]|([{_POSTS}])[{DASHES}]+\1|(?m:^\+( +\+)+$)")
_HEAP = re.compile(rf"([{_POSTS}])\1+")
_OPEN, _UPRIGHTS = table({b"-|": 0}, 1), table({b"+|": 1})
_MICROMOUSE = "If this is a micromouse maze, go from 0,15 to the centre: --from 0,15 --to 7,7."


def explained(page: Page) -> float:
    """The share of strokes, of spaces and of posts that stand alone, if something joins posts."""
    if not _STRUCTURE.search(page.sample):
        return 0
    heaped = 1 - len(_HEAP.sub("", page.sample)) / len(page.sample)
    return page.share([*ARMS, *BARS, *DASHES, *_POSTS, *LETTERS, *ROUTES, " "]) - heaped


def reading_walls(page: Page, limits: Limits, legend: Legend) -> Work[Opened | None]:
    """The maze on a page, unless the legend makes tiles of its strokes."""
    if any(legend.get(sign) == WALL for sign in set(page.sample)):
        return None
    rows, kinds = _aligned([line for line in page.rows if line.text])
    grid = yield from stage(encoding(page, rows, limits), 0, 0.4)
    strokes = {sign: kind for signs, kind in kinds.items() for sign in signs if sign in grid.codes}
    alphabet = table({bytes([grid.codes[s]]): ord(strokes[s]) for s in strokes}, ord(" "))
    try:
        drawing = _Drawing(rows, rows_of(grid.plane.translate(alphabet), grid.width))
        sides = yield from stage(drawing.reading(), 0.4, 1)
    except FormatError as fault:
        if len(rows) < 3 or any(len(line.text) < grid.width for line in rows):
            raise
        tiles = Meanings(grid, legend | dict.fromkeys(strokes, WALL))
        tiles.take_letters()
        raise tiles.question(f"{fault} Or is each character a tile?") from None
    limits.check_size(*(size := (drawing.width, len(drawing.bars))), tiles=False)
    try:
        marks = _choose_marks(grid, legend, [*strokes, " "])
    except LegendError as question:
        # No answer would help a mark that stands in no cell.
        ends = [s for s, meaning in question.guess.items() if meaning in (START, GOAL)]
        for at in positions(grid.where(ends)) if sides else ():
            drawing.cell(at)
        raise
    if not sides:
        cause = "the maze ends without its bottom wall. Is it cut short?"
        raise CutShortError(f"{rows[-1].place()}: {cause}")
    first, others = grid.ends(marks.known)
    start = None if first is None else drawing.cell(first)
    goals = list(dict.fromkeys(map(drawing.cell, others)))
    kind = "unicode" if drawing.boxes else "text"
    opened = assemble_cells(*size, sides, start, goals, kind=kind, notes=marks.notes)
    yield from checking_border(opened, page, legend, marked=not marks.missing)
    if size == (16, 16) and opened.ends_guessed:
        opened.notes.append(_MICROMOUSE)
    return opened


def _aligned(rows: list[Line]) -> tuple[list[Line], dict[str, str]]:
    """The rows from the first column of posts on, and the plain letter for each kind of stroke."""
    post, margin = "·", min(line.indent for line in rows)
    if not _are_boxes(rows):
        firsts = [(line.text[line.indent], line.indent) for line in rows]
        posts = [first for first in firsts if first[0] in _POSTS]
        if not posts and "+" not in rows[0].text:
            raise rows[0].fault("these walls have no posts between them, such as the + of +--+.")
        post, margin = commonest(posts)[0] if posts else ("+", margin)
    return dedent(rows, margin), {DASHES: "-", BARS: "|", JUNCTIONS + post: "+"}


def _are_boxes(rows: list[Line]) -> bool:
    return not set(rows[0].text + rows[-1].text).isdisjoint(JUNCTIONS)


def _choose_marks(grid: SymbolGrid, legend: Legend, strokes: list[str]) -> Meanings:
    """The meanings of whatever stands between the walls: the ends, and a route."""
    marks = Meanings(grid, legend, strokes)
    marks.take_letters()
    marks.take_lone(marks.unknown)
    for sign in marks.unknown:
        if sign not in ROUTES | {*".·OV"} or (sign not in ".·" and marks.may_be_end(sign)):
            raise marks.doubt(sign)
        marks.known[sign] = FLOOR
        if marks.counts[sign] <= 2 or sign not in (".·" if marks.missing else ".·*"):
            marks.take_route(sign)
    return marks


class _Drawing:
    """The rows of a maze, each also in the plain alphabet.

    Reading fills in `floors` and `bars`, with 1 for an open side, and each row's turn in `turns`.
    """

    def __init__(self, rows: list[Line], plain: list[bytes]) -> None:
        self.rows, self.plain, self.boxes = rows, plain, (boxes := _are_boxes(rows))
        self.floors, self.bars, self.turns = list[bytes](), list[bytes](), list[int]()
        # A route may be drawn with the posts' sign, so not every + makes a line of posts.
        self.has_posts = [
            b"-" in row or (b"+" in row if boxes else row[0] == row[len(line.text) - 1] == ord("+"))
            for line, row in zip(rows, plain, strict=True)
        ]
        walls = [row.rstrip() for row, posts in zip(plain, self.has_posts, strict=True) if posts]
        if not self.has_posts[0]:
            raise rows[0].fault("the maze should begin with its top wall.")
        self.length = commonest(map(len, walls))[0]
        self.pitch = self._pitch([row.translate(_UPRIGHTS) for row in walls])
        self.width, spare = divmod(self.length - 1, self.pitch)
        if spare or not 1 < self.pitch < 1000 or not self.width:
            raise rows[0].fault("the posts of this maze are not evenly spaced.")
        # A tick on one of the first two posts only shows how wide a cell is.
        if _has_arm(rows[0].text[self.pitch + 1 :], UP):
            raise rows[0].fault("the maze should begin with its top wall.")
        pairs = zip(pairwise(rows), pairwise(self.has_posts), strict=True)
        touching = sum(b.number == a.number + 1 and all(posts) for (a, b), posts in pairs)
        self.is_compact = boxes and 2 * touching > len(rows) - 1
        """Whether every line is one of junctions, with none between for the cells."""

    def _pitch(self, posts: list[bytes]) -> int:
        """How many columns there are from one post to the next."""
        usual, count = commonest(posts)
        if not self.boxes and 2 * count > len(posts):
            return gcd(*positions(usual)) or 1
        # A post may be drawn as more of its wall, so the pitch is what all visible ones share.
        columns = 0
        for row in {row for row in posts if len(row) == self.length}:
            columns |= number(row)
        pitch = gcd(*positions(columns.to_bytes(self.length, "little"))) or 1
        if pitch > 5 and self.boxes and self.length <= 2 * pitch + 1:
            raise self.rows[0].fault("too few walls meet to show how wide a cell is.")
        return pitch

    def reading(self) -> Work[bytes]:
        """The open sides of the cells, or nothing if the bottom wall is missing."""
        floors, bars = self.floors, self.bars
        # Where upright walls run on through their posts, only its turn tells a line's kind.
        alternates = self.boxes or any(row[:1] == b"|" and b"-" in row for row in self.plain)
        for y, line in enumerate(self.rows):
            if len(line.text) > self.length:
                raise line.fault("this reaches beyond the maze’s right wall.", self.length)
            row, wants_cells = self.plain[y][: self.length], len(floors) > len(bars)
            self._check_in_line(line, row, b"|")
            if self.has_posts[y] or self.is_compact or (alternates and not wants_cells):
                bars += [self._between(self.rows[y - 1], line)] if wants_cells else []
                floors.append(self._floor(line, row))
            elif wants_cells:
                bars.append(row[:: self.pitch].translate(_OPEN))
            elif row[:: self.pitch].translate(_OPEN) != bars[-1]:
                raise line.fault("a line of posts should come before this one.")
            self.turns.append(len(floors) + len(bars) - 1)
            if not y % 32:
                yield y / len(self.rows)
        # The last row of cells may have been cut, and is then lower.
        heights = Counter(turn for turn in self.turns if turn % 2)
        usual = next(iter(heights.values()), 0)
        for turn, height in heights.items():
            if height > min(usual, 99) or (height < usual and turn < self.turns[-1]):
                line = self.rows[self.turns.index(turn)]
                raise line.fault("this row of cells is not as high as the others.")
        if not (bars and self.has_posts[-1]) or _has_arm(self.rows[-1].text, DOWN):
            return b""
        east, left = b"".join(row[1:] for row in bars), bytes(row[0] for row in bars)
        return join_sides(self.width, east, b"".join(floors[1:]), floors[0], left)

    def _between(self, above: Line, below: Line) -> bytes:
        """The bars between two lines of posts: those that their arms imply, or a blank line's."""
        hanging, standing = self._arms(above, DOWN), self._arms(below, UP)
        gaps = max(line.text[1 :: self.pitch].count(" ") for line in (above, below))
        if self.is_compact and hanging != standing:
            raise below.fault("the upright walls here do not meet those of the line above.")
        if self.is_compact:
            return hanging
        if below.number == above.number + 1 or 0 in hanging:
            raise below.fault("a row of cells should come before this wall.")
        is_inside = self.bars and below is not self.rows[-1]
        if gaps < 2 and is_inside and 2 * sum(row[0] for row in self.bars) < len(self.bars):
            raise below.fault("a second maze begins here, and a file can hold only one.")
        return hanging

    def _arms(self, line: Line, arm: int) -> bytes:
        """0 for each post of a line that has that arm."""
        return bytes(not ARMS.get(s, 0) & arm for s in line.text.ljust(self.length)[:: self.pitch])

    def _floor(self, line: Line, row: bytes) -> bytes:
        """1 for each cell that is open across this line of posts."""
        if self.boxes:
            self._check_in_line(line, row, b"+")
        elif len(line.text) < self.length:
            raise line.fault("this line is shorter than the maze is wide.", len(line.text))
        first, *others = (row[n :: self.pitch].translate(_OPEN) for n in range(1, self.pitch))
        for other in (other for other in others if other != first):
            x = next(x for x in range(len(first)) if first[x] != other[x])
            raise line.fault("this wall is only partly drawn.", x * self.pitch + 1)
        return first

    def _check_in_line(self, line: Line, row: bytes, sign: bytes) -> None:
        if row.count(sign) != row[:: self.pitch].count(sign):
            column = next(at for at in positions(row, sign[0]) if at % self.pitch)
            cause = f"this is out of line with the posts, which are {self.pitch} columns apart."
            raise line.fault(cause, column)

    def cell(self, at: int) -> int:
        """The cell of the mark at that place in the rows. It may stand in a gap of the border."""
        y, column = divmod(at, self.length)
        turn, height = self.turns[y], len(self.bars)
        is_level = turn % 2 == 0 and 0 < turn < 2 * height
        if is_level or (column % self.pitch == 0 and 0 < column < self.length - 1):
            raise self.rows[y].fault("this mark stands between two cells.", column)
        return min(turn // 2, height - 1) * self.width + min(column // self.pitch, self.width - 1)


def _has_arm(text: str, arm: int) -> bool:
    return any(ARMS.get(character, 0) & arm for character in set(text))
