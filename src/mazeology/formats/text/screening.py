"""Judging a large text by its head, so that what is no maze is refused at once."""

from collections.abc import Callable

from mazeology.formats.text.decoding import plain_text
from mazeology.formats.text.lines import CutShortError, Line
from mazeology.formats.text.outlined import is_outlined
from mazeology.formats.text.page import no_maze
from mazeology.formats.text.strokes import ARMS
from mazeology.maze.errors import FormatError
from mazeology.maze.work import Work, stage

_HEAD, _LARGE = 100_000, 1_000_000
_MANY_LINES, _MANY_SIGNS = 50_000, 10


def head_of(text: str) -> str:
    """The top of a text, cut where that splits no line, or at least no colour code."""
    if len(text) > _HEAD:
        text = text[:_HEAD]
        text = text.rpartition("\n")[0] if "\n" in text[_HEAD // 2 :] else text
        text = text.rpartition("\x1b")[0] if "\x1b" in text[-20:] else text
    return plain_text(text)


def screening(text: str, reading: Callable[[str], Work[object]]) -> Work[str]:
    """As much of a text as is worth `reading`, if that finds a maze in its head."""
    lines = (head := head_of(text)).split("\n")
    if len(text) <= _LARGE or is_outlined([Line(0, line) for line in lines[:99]]):
        return text
    is_tall = len(lines) * len(text) > _MANY_LINES * _HEAD
    if is_tall and len(set(lines)) == 1:
        raise no_maze(Line(1, ""))
    try:
        yield from stage(reading(head), 0, 0)
    except CutShortError:
        pass
    except FormatError:
        # A few long rows may be too little to go by, and with few signs the rest is soon read.
        if is_tall or len(set(head[len(head) // 2 :]) - ARMS.keys()) > _MANY_SIGNS:
            raise
    # Stop in the first stretch that is nothing like the top rows: it has new signs or short lines.
    known = {*head[: _HEAD // 100], *head[-_HEAD // 100 :], *ARMS}
    for at in range(_HEAD, len(text) - 2 * _HEAD, _HEAD):
        is_new = len(set(text[at : at + 400]) - known) > _MANY_SIGNS
        if is_new or text.count("\n", at, at + _HEAD) > 10 * len(lines):
            return text[: text.rfind("\n", 0, at + _HEAD)]
    return text
