"""Finding the rows of a maze among the titles, rules and captions of a page."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from string import digits, hexdigits

from mazeology.formats.text.legend import REST, Legend
from mazeology.formats.text.lines import Line, commonest
from mazeology.formats.text.marks import FLOORS, LETTERS, ROUTES, WALLS
from mazeology.formats.text.strokes import ARMS, BARS, DASHES, HALVES, JUNCTIONS
from mazeology.maze.errors import FormatError

_TILES = WALLS | FLOORS | ROUTES | {*LETTERS, *HALVES, "0", "1"}
_DRAWN = _TILES | {*ARMS, *BARS, *DASHES}
_SIZE = re.compile(r"(\d{1,9})[ ,x]+(\d{1,9})(?![ ,]*\d)")
_NO_GROUND = str.maketrans("", "", "015")
_SAMPLE, _WIDTH = 3000, 400


@dataclass
class Page:
    """A maze's `rows`, the `signs` that they are drawn with, and the lines `around` them.

    In a table each field has become one character, and `fields` has the longer ones' names.
    `blanks` gives the length of each line of spaces, by its number.
    """

    rows: list[Line]
    around: list[Line]
    signs: set[str]
    fields: dict[str, str] | None = None
    blanks: dict[int, int] = field(default_factory=dict)
    is_whole: bool = False
    has_legend: bool = False
    advice: str = "write “whole” on a line below it"

    @property
    def is_lines(self) -> bool:
        text = "\n".join(line.text[:_WIDTH] for line in self.rows[:99])
        if strokes := sum(map(text.count, self.signs & {*BARS, *JUNCTIONS})):
            strokes += sum(text.count(f"{post}-") for post in "+o" if "-" in self.signs)
            return strokes > sum(map(text.count, self.signs & WALLS))
        # Without a bar, it takes posts in straight columns to tell lines from blocks of “+”.
        post = "+" if "+" in text else "o"
        rows = [line.text[:_WIDTH] for line in self.rows[:99] if post in line.text]
        columns = {tuple(at for at, sign in enumerate(row) if sign == post) for row in rows}
        is_drawn = f"{post}-" in text or ({"+", " "} <= self.signs <= {*"+ SG&*."})
        return (
            is_drawn
            and len(columns) == 1 < len(rows)
            and post * 2 not in text
            and not self.signs & WALLS
        )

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


def find_page(lines: list[Line], fields: dict[str, str] | None, legend: Legend) -> Page:
    """The maze's rows, from the first that is surely one to the last, and those that join them."""
    head = "".join(line.text[:_WIDTH] for line in lines[:99])
    # A narrow table of our own numbers has rows that could pass for a size or a place.
    is_ours = fields is not None and head.translate(_NO_GROUND) in ("23", "32", "4")
    if (REST in legend or is_ours) and len({len(line.text) for line in lines}) == 1:
        return Page(lines, [], {*head, *("01" if is_ours else "")}, fields)
    length, signs = _model(lines, fields)
    signs |= {symbol for symbol in legend if len(symbol) == 1}

    def is_sure(line: Line) -> bool:
        text = line.text[:_WIDTH].strip()
        if len(set(text)) < 2 or not is_like_row(text, signs):
            return False
        return len(line.text) == length or (
            2 * len(line.text) > length > 6 and set(text) <= signs - set(digits[2:])
        )

    def is_plain(line: Line) -> bool:
        return len(line.text) == length and is_like_row(line.text, signs)

    order = range(len(lines))
    test = is_sure if any(map(is_sure, lines[:_SAMPLE])) else is_plain
    if (first := next((n for n in order[:_SAMPLE] if test(lines[n])), None)) is None:
        raise no_maze(lines[0])
    last = next(n for n in reversed(order) if test(lines[n]))
    while first and _joins(lines[first - 1], lines[first : first + 2], signs, fields):
        first -= 1
    while last + 1 < len(lines) and _joins(
        lines[last + 1], lines[max(0, last - 1) : last + 1][::-1], signs, fields
    ):
        last += 1
    page = Page(lines[first : last + 1], lines[:first] + lines[last + 1 :], signs, fields)
    for end in (0, -1):
        for _ in range(20):
            if len(page.rows) < 3 or not _is_heading(page, end):
                break
            page.around = sorted([*page.around, page.rows.pop(end)])
    if fields is None:
        _align(page)
    return page


def is_like_row(text: str, signs: set[str]) -> bool:
    """Whether a line is mostly of these signs and of marks, with no word in it."""
    text = text[:_WIDTH]
    ink = text.replace(" ", "")
    words = "".join(
        "w" if s.isalpha() and s not in signs and s not in "SGXx" else " " for s in text
    )
    known = sum(map(ink.count, signs | LETTERS.keys() | ROUTES))
    spaces = text.strip().count(" ") if " " in signs else 0
    strangers = set(ink) - signs - _DRAWN
    return (
        5 * (known + spaces) >= 3 * (len(ink) + spaces)
        and "www" not in words
        and len(strangers) < 3
    )


def is_prose(text: str) -> bool:
    """Whether it has a word, and more kinds of letters than a maze would."""
    letters = Counter(filter(str.isalpha, text))
    if letters.total() < 2 or not text.strip(hexdigits) or set(letters) <= set("SGXxov"):
        return False
    words = ["".join(run) for is_word, run in groupby(text, str.isalpha) if is_word]
    if letters.total() < 3:
        return len(words) == 1 and (len(text) == 2 or words[0].istitle())
    common = sum(sorted(letters.values())[-2:])
    return max(map(len, words)) > 2 and 10 * common < (7 + words[0].islower()) * letters.total()


def _model(lines: list[Line], fields: dict[str, str] | None) -> tuple[int, set[str]]:
    """The length and the signs of the lines that are most like a maze's: many, and alike."""
    groups, size = defaultdict(list), 0
    for line in lines[:_SAMPLE]:
        if not is_prose(text := line.text[:_WIDTH].strip()):
            groups[len(line.text)].append(text)
            if (size := size + len(text)) > 20_000:
                break

    def weight(length: int) -> float:
        texts = groups[length]
        counts = Counter("".join(text[:40] for text in texts))
        common = {sign for sign, _ in counts.most_common(2)}
        drawn = sum(counts[s] for s in counts if s in _DRAWN or s in common or s in (fields or ()))
        share = 1 if is_numeric(counts) and length > 3 else drawn / counts.total()
        is_posts = counts.keys() == {"+", " "} or {"·", "╵"} <= counts.keys()
        solid = 3 if is_posts or counts.keys() & {*WALLS, *BARS, *JUNCTIONS} else 1
        # Rules repeat themselves, and rows seldom do, unless they are bare posts.
        kinds = 3 if is_posts else len(set(texts))
        return counts.total() * share**3 * min(kinds, 3) ** 2 * solid

    def is_numeric(signs: Counter[str]) -> bool:
        return all(sign in hexdigits or sign in (fields or ()) for sign in signs)

    if not groups:
        raise no_maze(lines[0])
    texts = groups[length := max(groups, key=weight)]
    kinds = [set(text) for text in dict.fromkeys(texts)]
    lines_with = Counter(sign for kind in kinds for sign in kind)
    mixed = {sign for kind in kinds if len(kind) > 1 for sign in kind} or set(lines_with)
    signs = {s for s in lines_with if s in _DRAWN and (s in mixed or s in _TILES - FLOORS - ROUTES)}
    signs |= {sign for sign, count in lines_with.items() if count > 1}
    signs |= {s for s, count in Counter("".join(texts)).most_common(2) if count > 2 and s in mixed}
    if is_numeric(lines_with) or fields is not None:
        signs |= {*digits, *(fields or ())} if fields is not None else set(lines_with)
    signs |= set("+- ") if "|" in signs else set()
    return length, signs | (set(ARMS) if signs & ARMS.keys() - {"·"} else set())


def _joins(line: Line, rows: Sequence[Line], signs: set[str], fields: object) -> bool:
    """Whether a line beside the outermost of the `rows` is one too, if only a damaged one."""
    text, row = line.text.strip(), rows[0].text.strip()
    ink = set(text) - {" "}
    is_full = len(line.text) + line.padding == len(rows[0].text) + rows[0].padding
    if (
        len(line.text) == len(rows[0].text) or (is_full and fields is not None)
    ) and ink <= _TILES | signs:
        return not ink <= LETTERS.keys() or len(ink) == 1 or ink <= set("SG&")
    if len(text) == len(row) > 2 and text[0] == text[-1] == row[0] == row[-1]:
        return not is_prose(text[:_WIDTH]) or is_like_row(text, signs)
    if not ink & signs - LETTERS.keys() and ink & LETTERS.keys():
        return False
    if abs(len(text) - len(row)) <= max(2, len(row) // 10):
        return is_like_row(text, signs | (set(DASHES) if "-" in signs else set()))
    if abs(line.number - rows[0].number) > max(1, abs(rows[0].number - rows[-1].number)):
        return False
    if ink <= signs | LETTERS.keys() | ROUTES and ink & signs:
        return True
    # A row with words beside it has a row at one end. A banner has one at both.
    parts = text[: len(row)], text[-len(row) :]
    solid = [set(part) <= signs and 2 * part.count(" ") < len(part) for part in parts]
    return fields is None and len(text) > len(row) > 2 and solid[0] != solid[1]


def _is_heading(page: Page, end: int) -> bool:
    """Whether the row at that end is only a rule, or numbers such as the maze's size."""
    rows = page.rows[1:200] if end == 0 else page.rows[-200:-1]
    text, wall = page.rows[end].text.strip(), rows[end].text.strip()
    others, sign = "".join(row.text[:_WIDTH] for row in rows), text[0]
    width = commonest(len(row.text.strip()) for row in rows)[0]
    size = _SIZE.match(text) if end == 0 and page.fields is None else None
    if size and str(len(page.rows) - 1) in size.groups() and not set(size[0]) <= set(others):
        return True
    if all(s.isdigit() or s in " ,x" or s in (page.fields or ()) for s in text):
        short = len(text) < width and len(text) <= (6 if page.fields is not None else 24)
        foreign = not set(text) <= set(others)
        apart = abs(page.rows[end].number - rows[end].number) > 1
        is_pair = page.fields is not None and len(text) < 3
        is_size = is_pair and foreign and str(len(page.rows) - 1) in map(page.name, text)
        return (
            (short and ((end == 0 and is_pair) or apart))
            or (foreign and len(text) != width)
            or is_size
        )
    if set(text) - {sign, " "} or len(text) < 2:
        return False
    if page.is_lines:
        return " " not in text and sign in DASHES + "._·" and any(dash in wall for dash in DASHES)
    if sign not in others and (sign in "-_=" or (len(text) != width and sign not in WALLS)):
        return True
    if len(wall) > 3 and not any(
        row.text.strip()[1::2].strip() for row in [*rows[1:-1], rows[end]]
    ):
        return sign in ".·*+" and " " not in text and wall[0] != sign
    solid = wall[0] == wall[-1] not in f".·{sign}" and 3 * wall.count(wall[0]) > 2 * len(wall)
    spaced = any(" " in row.text.strip() for row in rows)
    return solid and (sign in "*+" or (sign in ".·" and spaced))


def _align(page: Page) -> None:
    """Undo tabs and a first row copied without its indent. Move marks outside a gap into it."""
    rows = page.rows = [
        line._replace(text=line.text.rstrip().expandtabs()) if "\t" in line.text else line
        for line in page.rows
    ]
    margin = min((line.indent for line in rows[1:]), default=0)
    length = max(len(line.text) for line in rows[1:] or rows)
    if margin and not rows[0].indent and len(rows[0].text) + margin == length:
        rows[0] = Line(rows[0].number, " " * margin + rows[0].text)
    for end, step in ((0, -1), (-1, 1)):
        wall = rows[end]
        beyond = [line for line in page.around if (line.number - wall.number) * step > 0]
        for line in beyond[::step][:1]:
            marks = {at: sign for at, sign in enumerate(line.text) if sign != " "}
            in_gaps = all(at > wall.indent and wall.text[at : at + 1] == " " for at in marks)
            if not all(word in LETTERS for word in line.text.split()):
                continue
            if in_gaps and line.number == wall.number + step:
                text = "".join(marks.get(at, sign) for at, sign in enumerate(wall.text))
                rows[end] = wall._replace(text=text)
            elif not page.is_lines and any(" " in r.text or r.padding for r in (line, *rows)):
                rows.insert(end % (len(rows) + 1), line)
            else:
                continue
            page.around.remove(line)
