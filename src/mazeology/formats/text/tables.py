"""Tiles as the fields of a table: CSV, or the nested lists of a program."""

import re
from string import digits

from mazeology.formats.symbols.marks import LETTERS
from mazeology.formats.text.legend import REST, Legend, canonical, is_number
from mazeology.formats.text.lines import Line, pacing
from mazeology.formats.text.page import Page, page_of
from mazeology.formats.text.rows import find_rows
from mazeology.maze.work import Work

_CODE = re.compile(r"^[^=]{0,99}=\s*(?:new [\w\[\] ]+(?=\{))?(?=[\w.]*[\[{(])|[\w.]{1,30}\((?=\[)")
_REMARK = re.compile(r"(?<=[\]})])[ ,;]*(?:#|//|dtype=).*")
_ROW_BREAK = re.compile(r"(?<=[\]}])[ ,]*(?=[\[{][^\]}]*[,\d])")
_RUN = re.compile(r"(?<!\S)(?:[01]{4,}|0\d+|(\d)\1\1+)(?!\S)")
_EMPTY = re.compile(r'(?:[\s\[\]{}(),;]|"")*+')
_DEBIT = re.compile(r"\(([\d.]+)\)")
"""A negative number, as a spreadsheet may show it."""
_PRIVATE_USE, _MOST_FIELDS = 0xE000, 2000


class _Signs(dict[str, str]):
    """One character for each field, whichever way it is spelled."""

    def __init__(self, legend: Legend) -> None:
        self.legend, self.named = legend, dict[str, str]()

    def __missing__(self, field: str) -> str:
        sign = name = canonical(field.strip(" \t,")) or " "
        if len(name) > 1:
            is_full = len(self.named) > (60 if REST in self.legend else _MOST_FIELDS)
            name = REST if is_full and name not in self.named and name not in self.legend else name
            sign = self.named.setdefault(name, chr(_PRIVATE_USE + len(self.named)))
        return self.setdefault(field, sign) if len(self) < 2 * _MOST_FIELDS else sign


def tabulating(lines: list[Line], legend: Legend) -> Work[Page]:
    """The page on which each field has become a character. It has no rows if there is no table."""
    lines = _one_row_a_line(lines) if any("[" in line.text for line in lines[:200]) else lines
    top = [line.text[:400] for line in lines[:200] if len(line.text.strip()) > 1]
    if "," in legend or not any(map(_fields, top)):
        return Page([], lines)
    lines, signs = [line for line in lines if not _EMPTY.fullmatch(line.text)], _Signs(legend)

    def row(line: Line) -> Line:
        # Our own CSV may be huge, and needs no splitting.
        if (tiles := line.text[::2]).isdecimal() and line.text[1::2] == "," * (len(tiles) - 1):
            return Line(line.number, tiles)
        return Line(line.number, "".join(map(signs.__getitem__, _fields(line.text))))

    rows = [line for line in (yield from pacing(lines, row)) if line.text]
    names = {sign: name for name, sign in signs.named.items()}
    numbers = digits + "".join(sign for sign in names if is_number(names[sign]))
    rows = find_rows(_without_margins(rows, numbers), legend, numbers)
    return page_of(_without_index(rows, names), lines, names)


def _without_margins(rows: list[Line], numbers: str) -> list[Line]:
    """The rows with empty fields as floor if no other floor is drawn, and otherwise trimmed."""
    drawn = set("".join(line.text.strip() for line in rows[:99])) - LETTERS.keys()
    has_floor = (len(drawn) > 1 and " " not in drawn) or not drawn.isdisjoint("0|")

    def filled(text: str) -> str:
        is_size = len(kept := text.rstrip()) == 2 and not kept.strip(numbers) and kept != "11"
        return kept if has_floor or is_size else text.replace(" ", ".")

    return [Line(line.number, text) for line in rows if (text := filled(line.text))]


def _one_row_a_line(lines: list[Line]) -> list[Line]:
    """Nested lists, each on a line of its own, however they were laid out."""
    rows: list[tuple[Line, list[str]]] = []
    is_open = False
    for line in lines:
        for text in _ROW_BREAK.split(line.text) if "[" in line.text else [line.text]:
            if is_open and "[" not in text:
                rows[-1][1].append(text.strip())
            else:
                rows.append((line, [text]))
            is_open = text.rfind("[") > text.rfind("]") or (is_open and "]" not in text)
    return [Line(line.number, " ".join(texts)) for line, texts in rows]


def _fields(text: str) -> list[str]:
    """The fields of a line, without the program around them, if they are mostly tiles."""
    if is_listed := any(bracket in text for bracket in "[]{}()"):
        if "=" in text and "(" in text and text.count(",") < 2:
            return []
        text = _REMARK.sub("", _DEBIT.sub(r"-\1", text))
        text = (_CODE.sub("", text[:200]) + text[200:]).lstrip(" \t[{(").rstrip(" \t]}),;")
    text = text.replace('"', "").replace("'", "").replace(", ", ",")
    separator = next((sign for sign in ";\t," if sign in text.strip()), None)
    fields = (text if separator == "\t" else text.strip()).split(separator)
    names = [canonical(field.strip(" \t,")) for field in fields[:12]]
    words = sum(len(name) > 1 and not is_number(name) for name in names)
    if separator or is_listed:
        return fields if 2 * words < len(names) else []
    # Spaces part only numbers, and a run such as 0110 or 888 is a row of characters.
    is_run = _RUN.search(text[:400]) or len(names) == 1 < len(text.strip())
    return fields if 6 * words < len(names) and not is_run and any(map(is_number, names)) else []


def _without_index(rows: list[Line], names: dict[str, str]) -> list[Line]:
    """The rows without the numbers that pandas and spreadsheets give to columns and rows."""
    top = [names.get(sign, sign) for line in rows[:1] for sign in line.text.strip()[:99]]
    if len(top) < 5 or top not in ([*map(str, range(n, n + len(top)))] for n in (0, 1)):
        return rows
    return [line._replace(text=line.text[rows[0].indent :]) for line in rows[1:]]
