"""Telling one kind of text from another."""

import re

from mazeology.formats.codes import read_code
from mazeology.formats.json_file import reading_json
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.text import underscores
from mazeology.formats.text.blocks import reading_blocks
from mazeology.formats.text.decoding import decode_text
from mazeology.formats.text.json_grid import GRID, reading_json_grid
from mazeology.formats.text.moving_ai import HEADER, reading_map
from mazeology.formats.text.page import Line, splitting
from mazeology.formats.text.snippets import unwrapping
from mazeology.formats.text.tables import one_row_a_line
from mazeology.formats.text.walls import SIGN, reading_walls
from mazeology.maze.errors import FormatError
from mazeology.maze.work import Work, stage

_JSON = re.compile(r'^[ \t]*\{\s*["}]', re.MULTILINE)
_CODE = re.compile(r"(?:\S*[?&]maze=)?([a-z]+\.\d[\dx×]*\.[a-z][\w.-]*)(?:&\S*)?", re.IGNORECASE)
_SCENARIOS = re.compile(r"\s*version [\d.]+\s+\d+\s+\S+\.map\s")
_BLOCKS = re.compile("[#█▓▒■⬛01]")

# The kind shows within this many characters of the top.
_HEAD = 200_000
_SPARE_LINES = 10_000


def reading_text(data: bytes, limits: Limits) -> Work[Opened]:
    """The maze in any kind of text."""
    text = decode_text(data)
    head = text[:_HEAD]
    if found := _JSON.search(head):
        text = _from_brace_to_brace(text, found.start())
        if '"passages"' not in text and (field := GRID.search(text)):
            return (yield from reading_json_grid(text, field, limits))
        return (yield from reading_json(text, limits))
    if _SCENARIOS.match(head):
        raise FormatError("Line 1: this is a list of scenarios. Open the .map file that it names.")
    if text.count("\n") > limits.tiles + _SPARE_LINES:
        raise FormatError("That file is too large: it has more lines than the largest maze.")
    lines = yield from stage(splitting(text), 0, 0.05)
    lines = yield from stage(unwrapping(lines), 0.05, 0.1)
    if not lines:
        raise FormatError("There is no maze here: the file is empty.")

    if len(lines) == 1 and (found := _CODE.fullmatch(lines[0].text[:400].strip())):
        maze = yield from stage(read_code(found[1], limits.cells).carving(), 0.1, 1)
        return Opened(maze, "code")
    if found := HEADER.search(head):
        work = reading_map(lines, head.count("\n", 0, found.start()) + 1, limits)
    elif _is_underscores(lines):
        work = underscores.reading_underscores(lines, limits)
    elif _is_wall_lines(head):
        work = reading_walls(lines, limits)
    else:
        work = reading_blocks(one_row_a_line(lines) if "[" in head else lines, limits)
    return (yield from stage(work, 0.1, 1))


def _from_brace_to_brace(text: str, start: int) -> str:
    """The JSON without a title or a fence, each line keeping its number."""
    end = text.rfind("}") + 1
    cut_short = end <= start or any(sign in text[end:] for sign in '"[]')
    return "\n" * text.count("\n", 0, start) + text[start : None if cut_short else end]


def _is_underscores(lines: list[Line]) -> bool:
    """Whether walls are underscores, and not just the large letters of a title."""
    rows = "\n".join(line.text[:400] for line in lines[:200])
    others = len(_BLOCKS.findall(rows)) + sum(len(found[0]) for found in SIGN.finditer(rows))
    return bool(underscores.SIGN.search(rows)) and rows.count("_") + rows.count("|") > others


def _is_wall_lines(head: str) -> bool:
    """Whether walls are lines. A title, a route or a frame may borrow the other kind's signs."""
    signs = [found[0] for found in SIGN.finditer(head)]
    # Without bars, dots and dashes are a floor, and a heap of pluses is a wall of blocks.
    blocks = "|" not in head and (all(sign[0] in ".·" for sign in signs) or "++" in head)
    rows = "".join(line for line in head.split("\n") if not re.search("[A-Za-z]{3}", line))
    strokes = sum(map(len, signs)) + rows.count("|")
    return not blocks and strokes > len(_BLOCKS.findall(rows))
