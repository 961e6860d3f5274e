"""What stands just above and below a maze."""

import re

from mazeology.formats.text.marks import LETTERS
from mazeology.formats.text.page import Line

_RULE = re.compile(r"\s*([-=─━═._·])\1+")
_WALL = re.compile("[-─━═]")
_MARKS = re.compile(f"(?: *[{LETTERS}](?![^ ]))+")


def without_rules(rows: list[Line], around: list[Line]) -> tuple[list[Line], list[Line]]:
    """The rows less a rule at either end, which has no posts and lies next to a wall."""
    for end, inner in ((0, 1), (-1, -2)):
        if len(rows) > 3 and _RULE.fullmatch(rows[end].text) and _WALL.search(rows[inner].text):
            around = sorted([*around, rows[end]])
            rows = rows[1:] if end == 0 else rows[:-1]
    return rows, around


def with_outer_marks(rows: list[Line], around: list[Line]) -> tuple[list[Line], list[Line]]:
    """The rows, with each mark that stands just outside a gap moved into that gap."""
    rows = rows.copy()
    for end, step in ((0, -1), (-1, 1)):
        wall = rows[end]
        line = next((line for line in around if line.number == wall.number + step), None)
        if not line or not _MARKS.fullmatch(line.text):
            continue
        marks = {at: sign for at, sign in enumerate(line.text) if sign != " "}
        if all(at > wall.indent and wall.text[at : at + 1] == " " for at in marks):
            text = "".join(marks.get(at, sign) for at, sign in enumerate(wall.text))
            rows[end] = wall._replace(text=text)
            around = [other for other in around if other is not line]
    return rows, around
