"""Reading text. A kind that names itself is read at once, and the readers compete for the rest.

One pass finds the maze's rows, as characters or as the fields of a table. Each reader then says how
much of those rows it explains, and the valid reading that explains most wins.
"""

import re
from contextlib import suppress
from dataclasses import replace

from mazeology.formats.codes import reading_code
from mazeology.formats.json_cells import read_json_cells
from mazeology.formats.json_file import from_brace_to_brace, reading_json
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.text import blocks, cells, underscores, walls
from mazeology.formats.text.decoding import decode, plain_text
from mazeology.formats.text.json_grid import find_grid
from mazeology.formats.text.legend import WALL, Legend, LegendError
from mazeology.formats.text.lines import splitting
from mazeology.formats.text.moving_ai import HEADER, reading_map
from mazeology.formats.text.outlined import reading_outlined
from mazeology.formats.text.page import WORDS_AMONG_ROWS, Page, no_maze, page_of_characters
from mazeology.formats.text.places import has_places, with_places
from mazeology.formats.text.screening import head_of, screening
from mazeology.formats.text.snippets import unwrapping
from mazeology.formats.text.tables import tabulating
from mazeology.maze.errors import FormatError
from mazeology.maze.search import searching
from mazeology.maze.work import Work, stage

# Of readers that explain as much, the stricter comes first: rows seldom suit it by chance.
_READERS = (
    (cells.explained, cells.reading_masks),
    (underscores.explained, underscores.reading_underscores),
    (walls.explained, walls.reading_walls),
    (blocks.explained, blocks.reading_blocks),
)

_JSON = re.compile(r'^[ \t]*\{\s*["}]', re.MULTILINE)
_SCENARIOS = re.compile(r"\s*version\s+\S+\s+\S+\s+\S+\.map\s")
_CODE = re.compile(
    r"(?:\S*[?&]maze=)?([a-z]+(?:-[a-z\d-]+)?\.\d[\dx×]*\.[a-z][\w.-]*)(?:&\S*)?", re.IGNORECASE
)


def reading_text(data: bytes, limits: Limits, legend: Legend) -> Work[Opened]:
    """The maze in any kind of text."""
    text, captions, notes = decode(data), list[str](), list[str]()
    head = head_of(text)
    if _SCENARIOS.match(head):
        raise FormatError("Line 1: this is a list of scenarios. Open the .map file that it names.")
    if "{" in head and (opened := read_json_cells(text, limits)):
        return opened
    if found := _JSON.search(head):
        text = from_brace_to_brace(plain_text(text), found.start())
        if not (grid := find_grid(text)):
            return (yield from reading_json(text, limits))
        text, captions, notes = grid
    # The head of a maze has no bottom wall, and that is no damage.
    excused = [*captions, "whole"]
    text = yield from screening(text, lambda top: _reading(top, excused, limits, legend))
    opened = yield from _reading(plain_text(text), captions, limits, legend)
    return replace(opened, notes=notes + opened.notes)


def _reading(text: str, captions: list[str], limits: Limits, legend: Legend) -> Work[Opened]:
    every = yield from stage(splitting(text), 0, 0.05)
    lines = yield from stage(unwrapping([line for line in every if line.text]), 0.05, 0.1)
    if not lines:
        raise FormatError("There is no maze here: the file is empty.")
    if header := HEADER.search(head_of(text)):
        first = text.count("\n", 0, header.start()) + 1
        return (yield from stage(reading_map(lines, first, limits), 0.1, 1))
    if len(lines) == 1 and (found := _CODE.fullmatch(lines[0].text[:400].strip())):
        recipe = yield from stage(reading_code(found[1], limits.cells), 0.1, 0.2)
        return Opened((yield from stage(recipe.carving(), 0.2, 1)), "code")
    for reader in () if legend else (reading_outlined, cells.reading_cell_list):
        if opened := (yield from stage(reader(lines, limits), 0.1, 0.1)):
            return opened
    table = yield from stage(tabulating(lines, legend), 0.1, 0.3)
    page = page_of_characters(lines, [line for line in every if not line.text], legend)
    # Whatever is a table could be read as characters too, so it need cover only nearly as much.
    if table.rows and (table.covered > 0.8 * page.covered or page.share(",;") > 0.4):
        page = table
    page.given = captions
    if not page.rows:
        raise no_maze(lines[0])
    for line in page.around:
        if page.rows[0] < line < page.rows[-1]:
            raise line.fault(WORDS_AMONG_ROWS)
    opened = yield from stage(_placing(page, limits, legend), 0.3, 1)
    return replace(opened, notes=page.skipped() + opened.notes)


def _placing(page: Page, limits: Limits, legend: Legend) -> Work[Opened]:
    """The maze between the places that are given beside it. They may show which is the wall."""
    try:
        return with_places((yield from _competing(page, limits, legend)), page.captions)
    except LegendError as question:
        is_placed = (
            not legend and question.symbols.keys() == {"0", "1"} and has_places(page.captions)
        )
        fitting = []
        for wall in "01" if is_placed else "":
            with suppress(FormatError):
                plain = yield from stage(_competing(page, limits, {wall: WALL}), 1, 1)
                placed = with_places(plain, page.captions)
                found = yield from stage(searching(placed.maze), 1, 1)
                if placed.maze is not plain.maze and found.solved:
                    placed.notes.append(f"{wall} is taken as wall, as only then do they join up.")
                    fitting.append(placed)
        if len(fitting) != 1:
            raise
        return fitting[0]


def _competing(page: Page, limits: Limits, legend: Legend) -> Work[Opened]:
    """The best valid reading. A damaged maze is never passed on to a reader that explains less."""
    scores = {reader: explained(page) for explained, reader in _READERS}
    faults, least = [], 0.01
    for reader in sorted(scores, key=scores.__getitem__, reverse=True):
        try:
            if scores[reader] >= least and (opened := (yield from reader(page, limits, legend))):
                return opened
        except FormatError as fault:
            faults.append(fault)
            least = scores[reader]
    raise faults[0] if faults else no_maze(page.rows[0])
