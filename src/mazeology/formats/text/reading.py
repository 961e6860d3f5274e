"""Reading text: find the maze's rows, then offer them to each reader."""

import re
from contextlib import suppress
from dataclasses import replace

from mazeology.formats.codes import reading_code
from mazeology.formats.json_cells import read_json_cells
from mazeology.formats.json_file import from_brace_to_brace, reading_json
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.text.blocks import reading_blocks
from mazeology.formats.text.cells import reading_cell_list, reading_masks
from mazeology.formats.text.decoding import decode, plain_text
from mazeology.formats.text.json_grid import find_grid
from mazeology.formats.text.legend import WALL, Legend, LegendError
from mazeology.formats.text.lines import Line, splitting
from mazeology.formats.text.marks import FEW, LETTERS, ROUTES, WALLS
from mazeology.formats.text.moving_ai import HEADER, CutShortError, reading_map
from mazeology.formats.text.outlined import is_outlined, reading_outlined
from mazeology.formats.text.page import Page, find_page, is_like_row, no_maze
from mazeology.formats.text.places import with_places
from mazeology.formats.text.snippets import unwrapping
from mazeology.formats.text.strokes import ARMS, BARS, DASHES
from mazeology.formats.text.tables import tabulating
from mazeology.formats.text.underscores import reading_underscores
from mazeology.formats.text.walls import reading_walls
from mazeology.maze.errors import FormatError
from mazeology.maze.search import searching
from mazeology.maze.work import Work, stage

# The more a reader demands of its rows, the less likely they are to suit it by chance.
_READERS = (reading_cell_list, reading_masks, reading_underscores, reading_walls, reading_blocks)

_JSON = re.compile(r'^[ \t]*\{\s*["}]', re.MULTILINE)
_CODE = re.compile(
    r"(?:\S*[?&]maze=)?([a-z]+(?:-[a-z\d-]+)?\.\d[\dx×]*\.[a-z][\w.-]*)(?:&\S*)?", re.IGNORECASE
)

_HEAD = 100_000
"""The kind shows within this many characters of the top."""
_LARGE, _TALL = 10 * _HEAD, 50_000
_AMONG_LINES = dict.fromkeys(map(ord, {*ARMS, *BARS, *DASHES, *LETTERS, *ROUTES, *"O._ "}))


def reading_text(data: bytes, limits: Limits, legend: Legend) -> Work[Opened]:
    """The maze in any kind of text."""
    text, grid = decode(data), None
    head = _head(text, 2 * _HEAD)
    if "{" in head and (opened := read_json_cells(text, limits)):
        return opened
    if found := _JSON.search(head):
        text = from_brace_to_brace(plain_text(text), found.start())
        if not (grid := find_grid(text)):
            return (yield from reading_json(text, limits))
        text, legend = grid.text, grid.legend | legend
    words = head.split(maxsplit=4)
    if words[:1] == ["version"] and words[3:] and words[3].endswith(".map"):
        raise FormatError("Line 1: this is a list of scenarios. Open the .map file that it names.")
    if not grid and (header := HEADER.search(head)):
        first = head.count("\n", 0, header.start()) + 1
        return (yield from _reading_map(text, head, first, limits))
    if len(text) > _LARGE:
        text = yield from stage(_screening(text, limits, legend), 0, 0)
    lines, blanks = yield from stage(_lines(text), 0, 0.1)
    if len(lines) == 1 and (found := _CODE.fullmatch(lines[0].text[:400].strip())):
        recipe = yield from stage(reading_code(found[1], limits.cells), 0.1, 0.2)
        return Opened((yield from stage(recipe.carving(), 0.2, 1)), "code")
    if not legend and (outlined := (yield from stage(reading_outlined(lines, limits), 0.1, 0.1))):
        return outlined
    page = yield from stage(_page(lines, legend), 0.1, 0.3)
    page.blanks = blanks
    if grid:
        page.is_whole, page.advice = grid.is_whole, 'add the field "whole": true'
    beside = grid.places if grid else [line.text for line in page.around[:99]]
    opened = yield from stage(_placing(page, beside, limits, legend), 0.3, 1)
    return replace(opened, notes=grid.notes + opened.notes) if grid else opened


def _reading_map(text: str, head: str, first: int, limits: Limits) -> Work[Opened]:
    if len(text) > _LARGE and head.count("\n") > first + 5:
        lines, _ = yield from stage(_lines(head), 0, 0)
        with suppress(CutShortError):
            return (yield from stage(reading_map(lines[:-1], first, limits), 0, 0))
    lines, _ = yield from stage(_lines(text), 0, 0.1)
    return (yield from stage(reading_map(lines, first, limits), 0.1, 1))


def _head(text: str, length: int) -> str:
    """The top of a text. It is cut where that splits no line, or at least no colour code."""
    if len(text) > length:
        text = text[:length]
        text = text.rpartition("\n")[0] if "\n" in text[length // 2 :] else text
        text = text.rpartition("\x1b")[0] if "\x1b" in text[-20:] else text
    return plain_text(text)


def _lines(text: str) -> Work[tuple[list[Line], dict[int, int]]]:
    lines, blanks = yield from stage(splitting(_up_to_the_end(plain_text(text))), 0, 0.5)
    if not (lines := (yield from stage(unwrapping(lines), 0.5, 1))):
        raise FormatError("There is no maze here: the file is empty.")
    return lines, blanks


def _page(lines: list[Line], legend: Legend) -> Work[Page]:
    rows, fields = yield from tabulating(lines, legend)
    if not rows:
        raise no_maze(lines[0])
    page = find_page(rows, fields, legend)
    page.has_legend = bool(legend)
    if fields is not None:
        numbers = {line.number for line in page.around}
        page.around = [line for line in lines if line.number in numbers]
    return page


def _offering(page: Page, limits: Limits, legend: Legend) -> Work[Opened]:
    """The reading of the first reader that does not decline."""
    for reader in _READERS:
        if opened := (yield from reader(page, limits, legend)):
            return opened
    raise no_maze(page.rows[0])


def _placing(page: Page, beside: list[str], limits: Limits, legend: Legend) -> Work[Opened]:
    """The maze between the places that are given beside it. They may show which is the wall."""
    try:
        return with_places((yield from _offering(page, limits, legend)), beside)
    except LegendError as question:
        fitting, is_binary = [], question.symbols.keys() == {"0", "1"}
        for wall in "01" if beside and is_binary and not legend else "":
            with suppress(FormatError):
                work = _offering(replace(page, is_whole=True), limits, {wall: WALL})
                plain = yield from stage(work, 1, 1)
                placed = with_places(plain, beside)
                found = yield from stage(searching(placed.maze), 1, 1)
                if placed.maze is not plain.maze and found.solved:
                    placed.notes.append(f"{wall} is taken as wall, as only then do they join up.")
                    fitting.append(placed)
        if len(fitting) != 1:
            raise
        return fitting[0]


def _screening(text: str, limits: Limits, legend: Legend) -> Work[str]:
    """As much of a large text as is worth reading. What is no maze is refused by its head alone."""
    head = _head(text, _HEAD)
    lines, _ = yield from _lines(head)
    if is_outlined(lines):
        return text
    page = yield from _page(lines, legend)
    last = page.rows[-20:]
    alike = sum(is_like_row(line.text, page.signs) for line in last)
    if sum(line > last[-1] for line in page.around) > 2 or 2 * alike < len(last):
        return head
    drawn, scale = "".join(line.text for line in page.rows), len(text) / len(head)
    # Only spaces and shades pad a tile out to several characters.
    is_unpadded = not ("\n" in text or "\r" in text) or (
        len(lines) > 3 and page.signs.isdisjoint(" ░")
    )
    if (page.fields is not None or is_unpadded) and len(drawn) * scale > 1.1 * limits.tiles:
        raise FormatError(f"That maze is too large: the limit is {limits.tiles:,} tiles.")
    is_tall = len(lines) * scale > _TALL
    if is_tall and len({line.text for line in page.rows[:-1]}) == 1:
        raise no_maze(page.rows[0])
    walled = not page.signs.isdisjoint(WALLS) and len(page.signs - ROUTES - LETTERS.keys()) < 4
    if page.is_lines:
        walls = sum("|" not in line.text or "_" in line.text for line in last)
        if 8 * walls < len(last) or (not legend and len(drawn.translate(_AMONG_LINES)) > FEW**3):
            raise no_maze(page.rows[0])
    elif is_tall or not (walled or len(page.signs) < 4 or _is_binary(page)):
        rows = page.rows[:-1] or page.rows
        yield from _offering(replace(page, rows=rows, is_whole=True), limits, legend)
    return text


def _up_to_the_end(text: str) -> str:
    """A large text, no further than the first stretch whose lines are nothing like its head's."""
    if len(text) <= _LARGE:
        return text
    known, most = set(text[:_HEAD]), max(10 * text.count("\n", 0, _HEAD), _HEAD // 16)
    for at in range(_HEAD, len(text) - 2 * _HEAD, _HEAD):
        signs = set(text[at : at + 400]) - {*ARMS, *" \n.@GSTWO"}
        if (
            len(signs - known) > (6 if signs & known else 2)
            or text.count("\n", at, at + _HEAD) > most
        ):
            return text[: text.rfind("\n", 0, at + _HEAD)]
    return text


def _is_binary(page: Page) -> bool:
    text = "".join(line.text for line in page.rows)
    return 10 * (text.count("0") + text.count("1")) > 9 * len(text)
