"""A JSON object that holds one grid, as other programs write it."""

import re

from mazeology.formats.json_file import parse_json
from mazeology.formats.text.lines import Line
from mazeology.formats.text.places import named_ends
from mazeology.maze.errors import FormatError, quote

# A row has at least three tiles, since a list of pairs is places or passages.
_GRID = re.compile(
    r'"([^"\n]{0,99})"\s*:\s*(?=\[\s*(?:(\[)(?:[^\[\]{},]{1,999},){2}|"[^"\n]{0,99}[#█]{2}))'
)
_END = re.compile(r"\]\s*\]")
_MOST_BESIDE = 1_000_000


def find_grid(text: str) -> tuple[str, list[str], list[str]] | None:
    """The grid in an object that is not ours: its text, the other fields as captions, and notes."""

    def fault(at: int, cause: str) -> FormatError:
        return Line(text.count("\n", 0, at) + 1, "").fault(cause)

    if '"passages"' in text:
        return None
    if not (field := _GRID.search(text, 0, _MOST_BESIDE)):
        if len(text) > _MOST_BESIDE:
            raise FormatError("This JSON is not a maze: it has no “passages”.")
        return None
    begin, last = field.end(), _END.search(text, field.end()) if field[2] else None
    if not (end := last.end() if last else 0 if field[2] else text.find("]", begin) + 1):
        raise fault(begin, f"{quote(field[1])} is not a whole list of rows. Is the file cut short?")
    if second := _GRID.search(text, end, end + _MOST_BESIDE):
        raise fault(second.start(), "this is a second grid, and a file can hold only one.")
    if len(text) - (end - begin) > _MOST_BESIDE:
        raise fault(end, "there is too much beside the grid for this to be a maze.")
    # Blank lines stand in for the grid, so that errors after it name the right line.
    fields = parse_json(text[:begin] + "[]" + "\n" * text.count("\n", begin, end) + text[end:])
    if fields.pop(field[1], None) != []:
        raise fault(begin, "this grid is not a field of the outermost object.")
    ends = named_ends(fields)
    captions = [f"wall = {fields.pop('wall', '')}", "whole" * (fields.pop("whole", 0) is True)]
    others = [quote(name) for name in fields if name not in ends]
    note = f"Only the grid is read, not {', '.join(others[:5])}{'…' if others[5:] else '.'}"
    grid = "\n" * text.count("\n", 0, begin) + text[begin:end]
    return grid, [*captions, *ends.values()], [note] if others else []
