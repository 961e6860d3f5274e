"""Finding the rows of a maze among the titles, rules and captions of a page.

The lines of one length that are most like rows show the maze's signs. The maze runs from the first
such line to the last, and then outwards over every line that may be a row, if only a damaged one.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from string import hexdigits

from mazeology.formats.symbols.marks import FLOORS, LETTERS, ROUTES, WALLS
from mazeology.formats.text.legend import REST, Legend
from mazeology.formats.text.lines import Line
from mazeology.formats.text.strokes import ARMS, BARS, DASHES, JUNCTIONS
from mazeology.maze.errors import FormatError

_DRAWN = WALLS | FLOORS | ROUTES | {*ARMS, *BARS, *"01▀▄"}
_RULE = re.compile(r"([-=_~*+.·\"'–—─━═])\1+|\.( \.){2,}")
_PAIR = re.compile(r"\d+[ ,x]+\d+|[\d\ue000-\uefff]{1,2}")
"""A size or a place, as characters or as the fields of a table."""
_WIDTH = 400
"""A line is judged by this many characters."""


@dataclass
class Page:
    """A maze's `rows`, and the lines `around` them. `given` are captions from outside the text.

    In a table each field has become one character, and `fields` has the longer ones' names.
    The rows have `covered` so many of the file's characters, separators apart.
    """

    rows: list[Line]
    around: list[Line]
    covered: int = 0
    fields: dict[str, str] | None = None
    given: list[str] = field(default_factory=list)

    @cached_property
    def sample(self) -> str:
        """The top left corner, without its margin."""
        margin = min(line.indent for line in self.rows[:99] if line.text)
        return "\n".join(line.text[margin : margin + _WIDTH] for line in self.rows[:99])

    @property
    def captions(self) -> list[str]:
        return [text[:200] for text in self.given + [line.text for line in self.around[:99]]]

    def share(self, signs: Iterable[str]) -> float:
        """How much of the sample is these signs."""
        return sum(map(self.sample.count, {*signs, "\n"})) / len(self.sample)

    def name(self, sign: str) -> str:
        return (self.fields or {}).get(sign, sign)

    def skipped(self) -> list[str]:
        """A note on the lines that were taken for a title or a caption."""
        numbers = list(dict.fromkeys(line.number for line in self.around))
        if len(numbers) > 1:
            more = f" and {len(numbers) - 5:,} more" if len(numbers) > 5 else ""
            listed = ", ".join(map(str, numbers[:5]))
            return [f"Lines {listed}{more} are not part of the maze, and are skipped."]
        return [f"Line {number} is not part of the maze, and is skipped." for number in numbers]


def no_maze(line: Line) -> FormatError:
    return line.fault(
        "no maze begins here or further on. A maze can be wall lines (+--+), blocks (#), "
        "0s and 1s, a Moving AI map, JSON or a code such as square.25x25.backtracker.7."
    )


def page_of(rows: list[Line], lines: list[Line], fields: dict[str, str] | None = None) -> Page:
    """The page on which those rows have been made of some of these lines."""
    numbers = {row.number for row in rows}
    texts = [line.text[:_WIDTH] for line in lines[:1000] if line.number in numbers]
    covered = len(re.sub(r"[\s,;\[\]]", "", "".join(texts)))
    return Page(rows, [line for line in lines if line.number not in numbers], covered, fields)


def page_of_characters(lines: list[Line], blanks: list[Line], legend: Legend) -> Page:
    """The page on which each character stands for itself. `blanks` are the lines of spaces."""
    aligned = [
        line._replace(text=line.text.rstrip().expandtabs()) if "\t" in line.text else line
        for line in lines
    ]
    page = page_of(rows := find_rows(aligned, legend), lines)
    if len(rows) < 2:
        return page
    # A copy that begins at the first sign leaves the first row without its indent.
    margin, length = min(row.indent for row in rows[1:]), max(len(row.text) for row in rows[1:])
    if not rows[0].indent and len(rows[0].text) + margin == length:
        rows[0] = rows[0]._replace(text=" " * margin + rows[0].text)
    for outer, inner in ((0, 1), (-1, -2)):
        if len(rows) > 2 and (wall := _with_marks_in_gaps(rows[inner], rows[outer])):
            rows[inner] = wall
            del rows[outer]
    # A line of spaces is a corridor if it is as long as a row, and lines are not double-spaced.
    inside = range(rows[0].number, rows[-1].number)
    blanks = [line for line in blanks if line.number in inside and line.padding >= length > 1]
    if len(blanks) < len(rows) - 1 and {*rows[0].text, *rows[1].text}.isdisjoint(".0"):
        rows[:] = sorted(rows + blanks, key=lambda line: line.number)
    return page


def _with_marks_in_gaps(wall: Line, line: Line) -> Line | None:
    """A wall with the marks of the next line in it, if that has only marks beside its gaps."""
    if abs(wall.number - line.number) > 1 or not set(line.text.split()) <= LETTERS.keys():
        return None
    marks = {at: sign for at, sign in enumerate(line.text) if sign != " "}
    if not all(at > wall.indent and wall.text[at : at + 1] == " " for at in marks):
        return None
    return wall._replace(text="".join(marks.get(at, sign) for at, sign in enumerate(wall.text)))


def find_rows(lines: list[Line], legend: Legend, numbers: str = "") -> list[Line]:
    """The maze's rows, or none. In a table, `numbers` are the signs that stand for numbers."""
    # A narrow table of our own numbers has rows that could pass for a size or a place.
    is_ours = not any(line.text.strip("012345") for line in lines[:99])
    if (is_ours or REST in legend) and len({len(line.text) for line in lines}) == 1:
        return lines
    groups = defaultdict(list)
    for line in lines[:1000]:
        groups[_form(line)].append(line.text[:_WIDTH].strip())
    models = (_Model(form, texts[:50], {*legend, *numbers}) for form, texts in groups.items())
    model = max(models, key=lambda model: model.weight, default=None)
    if not model or not model.weight:
        return []
    order = range(len(lines))
    first, last = (next(n for n in way if model.is_row(lines[n])) for way in (order, order[::-1]))
    while first > 0 and model.joins(lines[first - 1], lines[first]):
        first -= 1
    while last + 1 < len(lines) and model.joins(lines[last + 1], lines[last]):
        last += 1
    return lines[first : last + 1]


def _form(line: Line) -> tuple[int, bool]:
    """A line's length, and whether it looks like a rule."""
    return len(line.text), bool(_RULE.fullmatch(line.text[:_WIDTH].strip()))


class _Model:
    """What the maze's rows are like, if these texts of one form are some of them."""

    def __init__(self, form: tuple[int, bool], texts: list[str], signs: set[str]) -> None:
        counts = Counter("".join(texts))
        common = {s for s, count in counts.most_common(3) if count > max(2, counts.total() / 10)}
        # Digits and the letters of routes are in many a title, so they must be common to count.
        drawn = counts.keys() & _DRAWN - set("ov01" if common else "ov")
        self.form, self.signs = form, signs | common | drawn
        self.is_lines = not drawn.isdisjoint(BARS + JUNCTIONS)
        if self.is_lines:
            self.signs |= {*DASHES, *ARMS, "+"}
        if len(set("".join(text for text in texts if not text.strip(hexdigits)))) > 4:
            self.signs |= set(hexdigits)
        rows = [text for text in texts if self._resembles(text)]
        self.seen = set("".join(rows))
        # Rows seldom repeat. Rules of dots may be an open field, if there is nothing else.
        variety = 0.01 * bool(self.seen & {".", "_"}) if form[1] else min(len(set(rows)), 3)
        self.weight = len("".join(rows)) * variety

    def _resembles(self, text: str) -> bool:
        """Whether a text is only marks, or mostly the maze's signs with no word among them."""
        ours = sum(map(text.count, set(text) & self.signs - {" "}))
        strangers = sum(map(text.count, set(text) - self.signs - _DRAWN - LETTERS.keys()))
        known = self.signs | {"S", "G"}
        letters = "".join("a" if s.isalpha() and s not in known else " " for s in text)
        return not text.strip("SGsg& *") or (ours >= max(1, strangers) and "aaa" not in letters)

    def is_row(self, line: Line) -> bool:
        return _form(line) == self.form and self._resembles(line.text[:_WIDTH].strip())

    def joins(self, line: Line, row: Line) -> bool:
        """Whether a line next to the outermost row is one too."""
        text, outer, (length, is_ruled) = line.text.strip(), row.text.strip(), _form(line)
        fits = length == self.form[0]
        if is_ruled:
            return self._is_tiles(text[0], outer, fits=fits)
        if set(text.split()) <= LETTERS.keys():
            is_spaced = self.is_lines or " " in self.seen or len(self.seen - LETTERS.keys()) < 2
            return fits or is_spaced
        if _PAIR.fullmatch(text) and line.number != row.number + 1:
            return fits and set(text) <= self.seen
        if set(text) <= self.seen | _DRAWN | LETTERS.keys():
            return True
        if abs(len(text) - len(outer)) <= max(2, len(outer) // 10):
            return self._resembles(text[:_WIDTH])
        # A row with words beside it has a row at one end. A banner has one at both.
        ends = text[: len(outer)], text[-len(outer) :]
        solid = [set(end) <= self.signs and 2 * end.count(" ") < len(end) for end in ends]
        return len(text) > len(outer) > 2 and solid[0] != solid[1]

    def _is_tiles(self, sign: str, outer: str, *, fits: bool) -> bool:
        """Whether a line of one sign is a wall or a row of floor, and not just a rule."""
        if self.is_lines:
            return sign in self.seen and sign not in DASHES + "."
        # Beyond a solid wall, even the sign of a route makes a rule.
        wall = outer[0] if outer[0] == outer[-1] not in FLOORS | {sign} else "\n"
        if 3 * outer.count(wall) > 2 * len(outer) and (sign in "*+" or " " in self.signs):
            return False
        return sign in self.signs or (fits and sign in ".·")
