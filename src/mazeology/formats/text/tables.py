"""Tiles as the fields of a table: CSV, or the nested lists of a program."""

import re
from collections import Counter

from mazeology.formats.text.legend import REST, Legend, canonical, is_number
from mazeology.formats.text.lines import Line, pacing
from mazeology.formats.text.page import is_prose
from mazeology.maze.errors import FormatError
from mazeology.maze.work import Work

_CODE = re.compile(r"^[^=]{0,99}=\s*(?:new [\w\[\] ]+(?=\{))?(?=[\w.]*[\[{(])|[\w.]{1,30}\((?=\[)")
_REMARK = re.compile(r"(?<=[\]})])[ ,;]*(?:#|//|dtype=).*")
_ROW_BREAK = re.compile(r"(?<=[\]}])[ ,]*(?=[\[{][^\]}]*,)")
_WRAPPING = str.maketrans("", "", "[]{}()\"'")
_PRIVATE_USE, _MOST_FIELDS = 0xE000, 2000


class _Signs(dict[str, str]):
    """One character for each field, whichever way it is spelled."""

    def __init__(self, legend: Legend) -> None:
        super().__init__({"": " "})
        self.legend, self.names = legend, dict[str, str]()

    def __missing__(self, field: str) -> str:
        name = canonical(field.strip(" \t,"))
        if len(name) > 1 and REST in self.legend and name not in self.legend and len(self) > 60:
            name = REST
        if len(name) > 1 and name not in self:
            if len(self.names) >= _MOST_FIELDS:
                raise FormatError(
                    "This table has too many different values to be a maze. If it is one, "
                    "say which is the wall, as in --legend wall=-1,floor=rest."
                )
            self[name] = chr(_PRIVATE_USE + len(self.names))
            self.names[self[name]] = name
        sign = self[name] if len(name) > 1 else name or " "
        return self.setdefault(field, sign) if len(self) < 2 * _MOST_FIELDS else sign


def tabulating(lines: list[Line], legend: Legend) -> Work[tuple[list[Line], dict[str, str] | None]]:
    """If the lines are a table, each row at a character a field, and the names of those."""
    listed = _one_row_a_line(lines) if any("[" in line.text for line in lines[:200]) else lines
    if "," in legend or not _is_table(listed):
        return lines, None
    signs = _Signs(legend)

    def row(line: Line) -> Line:
        digits = line.text[::2]
        if digits.isdecimal() and line.text[1::2] == "," * (len(digits) - 1):
            return Line(line.number, digits)
        if (fields := _fields(line.text)) is None or not _is_row(fields[:12], line.text):
            return line if line.text.translate(_WRAPPING).strip(" \t,;") else Line(line.number, "")
        text = "".join(map(signs.__getitem__, fields))
        return Line(line.number, kept := text.rstrip(), 0, len(text) - len(kept))

    rows = yield from pacing(_without_index(listed), row)
    return [line for line in rows if line.text], signs.names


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


def _fields(text: str) -> list[str] | None:
    """The fields of a line, without the program around them. A place is not a row."""
    if any(bracket in text for bracket in "[]{}()"):
        if text.lstrip(' "').startswith("("):
            text = text.replace(";", ",").replace("\t", ",")
        is_named, text = "=" in text, _REMARK.sub("", text)
        text = _CODE.sub("", text[:200]) + text[200:]
        text = text.lstrip(" \t[{(").rstrip(" \t]}),;")
        if is_named and text.count(",") < 2:
            return None
    if any(sign in text for sign in "()\"'"):
        text = text.translate(_WRAPPING)
    separator = next((sign for sign in ";\t," if sign in text.strip()), None)
    if separator == "\t" and not text.lstrip().startswith(("0", "1")):
        return text.split("\t")
    return text.strip().split(separator) or None


def _is_row(fields: list[str], text: str) -> bool:
    """Whether the fields are mostly single characters and numbers. A title has spaces too."""
    names = [canonical(field.strip(" \t,")) for field in fields]
    words = sum(len(name) > 1 and not is_number(name) for name in names)
    return words * (2 if "," in text[:99] else 6) < len(names)


def _is_table(lines: list[Line]) -> bool:
    """Whether most of the text is separated fields, or numbers in even rows."""
    spaced, separated, other = Counter[int](), 0.0, 0.0
    for line in lines[:200]:
        text = line.text[:400].strip()
        fields = _fields(text) or []
        # Pairs are more often sizes and places than rows.
        weight = len(text) / (1 if len(fields) > 2 or {*fields} <= {"0", "1"} else 10)
        if not _is_row(fields, text):
            other += 0 if is_prose(text) or not text.translate(_WRAPPING).strip(",;") else len(text)
        elif any(sign in text for sign in ",;\t") or (text[0] == "[" and len(fields) == 1):
            separated += weight
        elif (
            any(len(field) > 2 and not field.strip(field[0]) for field in fields)
            and len({*text}) < 5
        ):
            other += len(text)
        elif len(fields) > 1 and 2 * sum(is_number(canonical(f)) for f in fields) > len(fields):
            spaced[len(fields) if len(line.text) < 400 else 0] += round(weight) + 1
        else:
            other += len(text)
    even = max(spaced.values(), default=0)
    return separated + even > other + (spaced.total() - even) / 2


def _without_index(lines: list[Line]) -> list[Line]:
    """The lines without the numbers that pandas and spreadsheets give to columns and rows."""
    fields = [field.strip() for field in _fields(lines[0].text[:4000]) or []][:100]
    numbers = fields[1:] if fields[:1] == [""] else fields
    if len(numbers) < 5 or numbers not in ([*map(str, range(n, n + len(numbers)))] for n in (0, 1)):
        return lines
    if fields[0]:
        return lines[1:]
    separator = lines[0].text.strip(' "')[0]
    return [line._replace(text=line.text.partition(separator)[2]) for line in lines[1:]]
