"""Finding the rows of a maze among the titles, rules and captions of a page.

The lines of one length that are most like rows show the maze's signs. The maze runs from the first
such line to the last, and then outwards over every line that may be a row, if only a damaged one.
"""

import re
from collections import Counter, defaultdict
from string import hexdigits

from mazeology.formats.symbols.marks import FLOORS, LETTERS, ROUTES, WALLS
from mazeology.formats.text.legend import REST, Legend
from mazeology.formats.text.lines import Line
from mazeology.formats.text.strokes import ARMS, BARS, DASHES, JUNCTIONS

_DRAWN = WALLS | FLOORS | ROUTES | {*ARMS, *BARS, *"01▀▄"}
_RULE = re.compile(r"([-=_~*+.·\"'–—─━═])\1+|\.( \.){2,}")
_PAIR = re.compile(r"\d+[ ,x]+\d+|[\d\ue000-\uefff]{1,2}")
"""A size or a place, as characters or as the fields of a table."""
WIDTH = 400
"""A line is judged by this many characters."""


def find_rows(lines: list[Line], legend: Legend, numbers: str = "") -> list[Line]:
    """The maze's rows, or none. In a table, `numbers` are the signs that stand for numbers."""
    # A narrow table of our own numbers has rows that could pass for a size or a place.
    is_ours = not any(line.text.strip("012345") for line in lines[:99])
    if (is_ours or REST in legend) and len({len(line.text) for line in lines}) == 1:
        return lines
    groups = defaultdict(list)
    for line in lines[:1000]:
        groups[_form(line)].append(line.text[:WIDTH].strip())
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
    return len(line.text), bool(_RULE.fullmatch(line.text[:WIDTH].strip()))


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
        if len(digits := set("".join(text for text in texts if not text.strip(hexdigits)))) > 4:
            self.signs |= digits
        rows = [text for text in texts if self._resembles(text)]
        self.seen = set("".join(rows))
        self.is_parted = len(self.seen) > 2 and not any(row[1::2].strip() for row in rows)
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
        return _form(line) == self.form and self._resembles(line.text[:WIDTH].strip())

    def joins(self, line: Line, row: Line) -> bool:
        """Whether a line next to the outermost row is one too."""
        text, outer, (length, is_ruled) = line.text.strip(), row.text.strip(), _form(line)
        fits = length == self.form[0]
        if is_ruled:
            # Where spaces part the tiles, a line without them is no row.
            is_parted = self.is_parted and " " not in text
            return not is_parted and self._is_tiles(text[0], outer, fits=fits)
        if set(text.split()) <= LETTERS.keys():
            is_spaced = self.is_lines or " " in self.seen or len(self.seen - LETTERS.keys()) < 2
            return fits or is_spaced
        if _PAIR.fullmatch(text) and line.number != row.number + 1:
            return fits and set(text) <= self.seen
        if set(text) <= self.seen | _DRAWN | LETTERS.keys():
            return True
        if abs(len(text) - len(outer)) <= max(2, len(outer) // 10):
            return self._resembles(text[:WIDTH])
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
