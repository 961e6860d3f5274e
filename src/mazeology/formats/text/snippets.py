"""Mazes copied out of a program or a message, with its quotes still on them."""

import re

from mazeology.formats.text.comments import STRUCTURE, uncommenting
from mazeology.formats.text.legend import canonical
from mazeology.formats.text.lines import Line, pacing
from mazeology.maze.work import Work, stage

_STRING = re.compile(r"""(["'])([^"']{3,})\1""")
_BEFORE = re.compile(r"(?:[^=]*=)?[\s\[{(+]*(?:list\()?")
_BETWEEN = re.compile(r"\s*,\s*")
_AFTER = re.compile(r"[\s,;+\\\]})]*(?:(?:#|//).*)?")
_BRACKETS = str.maketrans("", "", "[]{}()")

_OPENING = re.compile(r"""(?:[^="']*=)?\s*r?(?:"{3}|'{3}|`)(?=[^\\])""")
_CLOSING = re.compile(r"""(?<=[^\s"'=]) ?(?:"{3}|'{3}|`)(?:\.[a-z]+\(|[),;])*$""")

_SAMPLE = 200


def unwrapping(lines: list[Line]) -> Work[list[Line]]:
    """The lines as they would be in a file of their own."""
    lines = yield from stage(uncommenting(lines), 0, 0.5)
    head = "\n".join(line.text[:400] for line in lines[:_SAMPLE])
    if any(quotes in head for quotes in ('"""', "'''", "`")):
        lines = yield from stage(pacing(lines, _out_of_long_string), 0.5, 0.7)
        lines = [line for line in lines if line.text.strip()]
    if '"' in head or "'" in head:
        strings = yield from stage(pacing(lines, _strings), 0.7, 1)
        if sum(map(len, strings)) > 1:
            return _in_place_of(lines, strings)
    return lines


def _out_of_long_string(line: Line) -> Line:
    """A row without the quotes that open or close a string of many lines."""
    if not any(quote in line.text for quote in "\"'`"):
        return line
    text, margin = _CLOSING.sub("", line.text), line.margin
    if opening := _OPENING.match(text):
        text, margin = text[opening.end() :], margin + opening.end()
    return Line(line.number, text, margin)


def _strings(line: Line) -> list[Line]:
    """The rows that a line of a program holds as strings, if it holds nothing else."""
    text, rows, at = line.text, list[Line](), 0
    for found in _STRING.finditer(text):
        joint = _BETWEEN if rows else _BEFORE
        if not joint.fullmatch(text, at, found.start()) or _is_value(found[2]):
            return []
        rows.append(Line(line.number, found[2].removesuffix("\\n"), line.margin + found.start(2)))
        at = found.end()
    # Several strings outside a list are the fields of a table.
    listed = len(rows) == 1 or any(sign in text for sign in "[]{}") or text.endswith(",")
    return rows if listed and _AFTER.fullmatch(text, at) else []


def _is_value(text: str) -> bool:
    """Whether it is one tile, as 1.0 and True are, and not a row such as 001."""
    return not text.isdigit() and " " not in text and canonical(text) in ("0", "1")


def _in_place_of(lines: list[Line], strings: list[list[Line]]) -> list[Line]:
    """Each line's strings, or else the line without the brackets that held them."""
    texts = [row.text for rows in strings for row in rows]
    # Within quotes a space is a tile, even where plain text would take it for a margin.
    bare = any(not text.strip() for text in texts) or any(
        all(text[end : end + 1 or None] == " " for text in texts) for end in (0, -1)
    )
    spaced = not any(text.strip()[1::2].strip() for text in texts)
    floor = "." if bare and not spaced and not any(map(STRUCTURE.search, texts)) else " "
    result = []
    for line, rows in zip(lines, strings, strict=True):
        result += [row._replace(text=row.text.replace(" ", floor).rstrip()) for row in rows]
        if not rows:
            result.append(line._replace(text=line.text.translate(_BRACKETS).rstrip(" ,;")))
    return [line for line in result if line.text.strip()]
