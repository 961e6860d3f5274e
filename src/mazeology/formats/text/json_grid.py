"""A JSON object that holds one grid of 0s and 1s, as other programs write it."""

import re
from dataclasses import replace

from mazeology.formats.json_file import parse_json
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.text.blocks import reading_blocks
from mazeology.formats.text.page import Line, splitting
from mazeology.formats.text.tables import one_row_a_line
from mazeology.maze.errors import FormatError, quote
from mazeology.maze.work import Work, stage

# A row has at least three tiles, since a list of pairs is places or passages.
GRID = re.compile(r'"([^"\n]*)"\s*:\s*(?=\[\s*\[(?:[^\[\]{},]{1,999},){2})')
"""The name of a field that holds a grid."""

_END = re.compile(r"\]\s*\]")
_ADVICE = re.compile("[Ww]rite “(1 = wall|whole)”.*")
_MOST_BESIDE = 1_000_000


def reading_json_grid(text: str, field: re.Match[str], limits: Limits) -> Work[Opened]:
    """The tile map in that field. Nothing says what the others mean, but for `"wall": 1`."""

    def fault(at: int, cause: str) -> FormatError:
        return Line(text.count("\n", 0, at) + 1, "").fault(cause)

    begin = field.end()
    if not (last := _END.search(text, begin)):
        raise fault(begin, f"{quote(field[1])} is not a whole list of rows. Is the file cut short?")
    end = last.end()
    if second := GRID.search(text, end):
        raise fault(second.start(), "this is a second grid, and a file can hold only one.")
    if len(text) - (end - begin) > _MOST_BESIDE:
        raise fault(end, "there is too much beside the grid for this to be a maze.")
    # Blank lines stand in for the grid, so that errors after it name the right line.
    rest = text[:begin] + "[]" + "\n" * text.count("\n", begin, end) + text[end:]
    fields = parse_json(rest)
    if fields.get(field[1]) != []:
        raise fault(begin, "this grid is not a field of the outermost object.")

    lines = yield from stage(splitting("\n" * text.count("\n", 0, begin) + text[begin:end]), 0, 0.1)
    known = {field[1]} | ({"wall"} if fields.get("wall") in (0, 1) else set())
    legend = f"wall = {fields['wall']:.0f}" if len(known) > 1 else ""
    legend += "\nwhole" if fields.get("whole") is True else ""
    try:
        opened = yield from stage(reading_blocks(one_row_a_line(lines), limits, legend), 0.1, 1)
    except FormatError as error:
        raise FormatError(_ADVICE.sub(_as_field, str(error))) from None
    if others := [quote(name) for name in fields if name not in {*known, "whole"}]:
        note = f"Only the grid is read, not {', '.join(others[:5])}{'…' if others[5:] else '.'}"
        return replace(opened, notes=[note, *opened.notes])
    return opened


def _as_field(advice: re.Match[str]) -> str:
    """What to add to an object, in place of a line of text."""
    if advice[1] == "whole":
        return 'add the field "whole": true.'
    return 'Add the field "wall": 1 or "wall": 0.'
