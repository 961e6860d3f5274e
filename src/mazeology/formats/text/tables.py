"""Tiles as the fields of a table: CSV, or the nested lists of a program."""

import re

from mazeology.formats.text.page import Line, commonest
from mazeology.maze.errors import quote

_ZEROS = r"(?:\.0*(?:[eE]\+?0+)?|[eE]\+?0+)"
_FIELD = rf"""["']?(?:[^\s,;"'\[\]{{}}()]|[01]{_ZEROS})["']?"""
_SEPARATED = re.compile(
    rf"(?:^|[\[{{(,;\t])[ ]*{_FIELD}[ ]*[,;\t]+[ ]*{_FIELD}[ ]*(?:$|[\]}}),;\t])"
    rf"|\[\s*{_FIELD}\s*\]|^[\s\[]*[01]{_ZEROS}?[ ]+[01SGEsge](?:[ .\]]|$)"
)
_NAME = re.compile(r"^[^=]*=\s*(?:[\w.]+\(|new [\w\[\] ]+(?=\{))?(?=\s*[\[{(])")
_CODE = re.compile(r"^\s*[\w.]+\((?=\[)|(?<=[\]})])[ ,;]*(?:#|//|dtype=).*")
_PLACE = re.compile(r"[^=]*=\s*[\[{(][0-9]+, *[0-9]+[\]})];?")
_DECIMALS = re.compile(rf"(?<=[01]){_ZEROS}(?![0-9])")
_SIZE = re.compile(r"\s*([0-9]{1,9})[\s,;x]+([0-9]{1,9})\s*")
_ROW_BREAK = re.compile(r"(?<=[\]}])[ ,]*(?=[\[{][ \"']*[01])")


def one_row_a_line(lines: list[Line]) -> list[Line]:
    """Nested lists, each on a line of its own, however they were laid out."""
    rows: list[Line] = []
    for line in lines:
        for text in _ROW_BREAK.split(line.text) if "[" in line.text else [line.text]:
            last = rows[-1].text if rows else ""
            if last.rfind("[") > last.rfind("]") and "[" not in text and len(last) < 20_000:
                rows[-1] = rows[-1]._replace(text=f"{last} {text.strip()}")
            else:
                rows.append(Line(line.number, text))
    return rows


def is_table(lines: list[Line]) -> bool:
    """Whether the tiles are parted by commas, semicolons or tabs, or are digits with spaces."""
    sample = [line.text[:400].strip() for line in lines[:200]]
    tabled = sum(len(text) for text in sample if _SEPARATED.search(text))
    return 2 * tabled > sum(len(text) for text in sample if not re.search("[a-z]{3}", text))


def table_row(line: Line) -> Line:
    """A row at a character a field. Any other line comes back with what shows that it is none."""
    text = _CODE.sub("", line.text) if any(end in line.text for end in "]})") else line.text
    if "=" in text:
        if _PLACE.fullmatch(text):
            return line
        text = _NAME.sub("", text)
    if listed := any(bracket in text for bracket in "[]{}()"):
        text = text.lstrip(" \t[{(").rstrip(" \t]}),;")
    text = text.replace('"', "").replace("'", "")
    if any(sign in text for sign in ".eE"):
        text = _DECIMALS.sub("", text)
    separator = next((sign for sign in ",;\t" if sign in text.strip()), None)
    if separator is None:
        fields = text.split()
    else:
        text = text.lstrip("\t") if separator != "\t" or text.strip()[0] in "01" else text
        fields = text.replace(" ", "").strip("" if separator == "\t" else "\t").split(separator)
    if len(longest := max(fields, key=len, default="")) > 1:
        if 2 * sum(map(fields.count, "01#.")) > len(fields):
            raise line.fault(f"the field {quote(longest)} is not one tile.")
        return line._replace(text=text.strip() if listed else line.text.strip())
    if "0" in fields or "1" in fields:
        # Empty columns beside a table of digits are a spreadsheet's, not the maze's.
        return line._replace(text="".join(field or " " for field in fields).strip())
    return line._replace(text="".join(field or "." for field in fields) if any(fields) else "")


def without_heading(rows: list[Line], around: list[Line]) -> tuple[list[Line], list[Line]]:
    """The rows less a line that gives their size, and less any rule drawn above or below them."""
    for end in (0, 0, -1):
        if len(rows) < 3:
            break
        line, rest = rows[end], rows[1:] if end == 0 else rows[:-1]
        signs = set(line.text.strip())
        width = commonest(len(row.text.strip()) for row in rest)[0]
        size = _SIZE.fullmatch(line.text)
        is_size = size and len(rest) in map(int, size.groups())
        apart = abs(line.number - rest[end].number) > 1 == rest[1].number - rest[0].number
        ruled = signs <= set("-_*+" if apart else "-_")
        is_rule = len(signs) == 1 and (ruled or len(line.text.strip()) != width)
        is_rule = is_rule and not any(line.text[-1] in row.text for row in rest)
        outside = len(signs - {" "}) == 1 and _lies_along_wall(line.text.strip(), rest, end)
        if is_size or is_rule or outside:
            rows, around = rest, sorted([*around, line])
    return rows, around


def _lies_along_wall(text: str, rows: list[Line], end: int) -> bool:
    """Whether a line of one sign lies outside the wall at that end, and cannot be the floor."""
    sign, wall = text[0], rows[end].text.strip()
    if sign not in ".·*+" or len(text) < 2:
        return False
    spaced = not any(row.text.strip()[1::2].strip() for row in [rows[end], *rows[1:-1]])
    if spaced and len(wall) > 3:
        return " " not in text and wall[0] != sign
    solid = wall[0] == wall[-1] not in f".·{sign}" and 3 * wall.count(wall[0]) > 2 * len(wall)
    return solid and (sign in "*+" or any(" " in row.text.strip() for row in rows))
