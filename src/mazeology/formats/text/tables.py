"""Tiles as the fields of a table: CSV, or the nested lists of a program."""

import re

from mazeology.formats.text.page import Line, commonest

_FIELD = r"""["']?(?:[^\s,;"'\[\]{}()]|[01]\.0*(?:e\+00)?)["']?"""
_SEPARATED = re.compile(
    rf"(?:^|[\[{{(,;\t])[ ]*{_FIELD}[ ]*[,;\t]+[ ]*{_FIELD}[ ]*(?:$|[\]}}),;\t])"
    rf"|\[\s*{_FIELD}\s*\]|^[\s\[]*[01](?:\.0*(?:e\+00)?)?[ ]+[01SGEsge](?:[ .\]]|$)"
)
_NAME = re.compile(r"^[^=]*=\s*(?:[\w.]+\(|new [\w\[\] ]+(?=\{))?(?=\s*[\[{(])")
_BRACKETS = re.compile(r"^[\s\[{(]*[\[{(]|[\]})][\s\]}),;]*$")
_DECIMALS = re.compile(r"(?<=[01])\.0*(?:e\+00)?(?![0-9])")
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
    text = _NAME.sub("", line.text) if "=" in line.text else line.text
    if listed := any(bracket in text for bracket in "[]{}()"):
        text = _BRACKETS.sub("", text).strip().rstrip(",")
    text = text.replace('"', "").replace("'", "")
    if "0." in text or "1." in text:
        text = _DECIMALS.sub("", text)
    separator = next((sign for sign in ",;\t" if sign in text.strip()), None)
    if separator is None:
        fields = text.split()
    else:
        text = text.lstrip("\t") if separator != "\t" or text.strip()[0] in "01" else text
        fields = text.replace(" ", "").strip("" if separator == "\t" else "\t").split(separator)
    if max(map(len, fields), default=0) > 1:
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
        is_rule = len(signs) == 1 and (signs <= set("-_") or len(line.text.strip()) != width)
        if is_size or (is_rule and not any(line.text[-1] in row.text for row in rest)):
            rows, around = rest, sorted([*around, line])
    return rows, around
