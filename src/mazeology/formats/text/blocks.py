"""Mazes with a character or a field for each tile."""

import re
from collections import Counter
from dataclasses import replace
from math import ceil

from mazeology.formats.opened import Limits, Opened
from mazeology.formats.planes import number, positions, rows_of
from mazeology.formats.symbols.grid import SymbolGrid
from mazeology.formats.symbols.marks import FLOORS, LETTERS, ROUTES, WALLS
from mazeology.formats.symbols.meanings import named, reading_symbols
from mazeology.formats.text.border import checking_border
from mazeology.formats.text.characters import encoding
from mazeology.formats.text.legend import FLOOR, WALL, Legend
from mazeology.formats.text.lines import Line, commonest, dedent
from mazeology.formats.text.page import WORDS_AMONG_ROWS, Page
from mazeology.formats.text.rows import WIDTH
from mazeology.formats.text.strokes import BARS
from mazeology.maze.work import Work, stage

_WALL_WORDS = "wall|block|obstacle"
_WORD = f"(?P<word>{_WALL_WORDS}|open|free|path|route|passage|floor|solution)"
_STATEMENTS = (
    rf"\b(?P<sign>[01x])s?\W{{0,3}}(?:=|:|is|are|means)\W{{0,3}}(?:an? |the )?{_WORD}",
    rf"\b{_WORD}s?\W{{0,3}}(?:=|:|is|are)\W{{0,3}}(?P<sign>[01x])\b",
)
_HALVES = str.maketrans("▀▄", "█ "), str.maketrans("▀▄", " █")
_CUSTOMARY = WALLS | FLOORS - {" "} | set("0124Xx*+SGsg&▀▄")


def explained(page: Page) -> float:
    """The share of the two commonest signs, which are wall and floor, and of marks and dots.

    Spaces that only part the tiles are explained too, unless bars make corridors of them.
    """
    rows = page.sample.split("\n")
    is_parted = not any(row[1::2].strip() for row in rows) and set(BARS).isdisjoint(page.sample)
    between = " " if is_parted else ""
    commonest_two = dict(Counter("".join(rows).replace(between, "")).most_common(2))
    return page.share([*commonest_two, *between, *LETTERS, ".", "░"])


def reading_blocks(page: Page, limits: Limits, legend: Legend) -> Work[Opened | None]:
    """The tile map on a page. Unheard-of signs must at least make a grid."""
    rows, notes = dedent(page.rows, min(line.indent for line in page.rows if line.text)), []
    if "▀" in page.sample or "▄" in page.sample:
        rows = [line._replace(text=line.text.translate(half)) for line in rows for half in _HALVES]
        rows = rows if rows[-1].text.strip() else rows[:-1]
    # A tile may be drawn two characters wide, so only a maze of twice the limit is surely over it.
    if (width := max(len(line.text) for line in rows)) // 2 * len(rows) > limits.tiles:
        limits.check_size(width, len(rows), tiles=True)
    is_grid = min(width, len(rows)) > 2 and len(set(page.sample) - {"\n"}) > 1
    if not (is_grid or legend or _CUSTOMARY.intersection(page.sample)):
        return None
    grid = yield from stage(encoding(page, rows, limits), 0, 0.4)
    if not legend and page.fields is None:
        _check_words(rows, grid)
    if page.fields is None and (grid := _narrowed(grid, rows)).width < width:
        notes.append("Each tile is drawn two characters wide.")
    limits.check_size(grid.width, grid.height, tiles=True)
    scale = 1 + (grid.width < width)
    # Spaces are the floor if there are any, or if nothing else could be.
    is_spaced = page.fields is None and (
        any(" " in line.text[::scale] for line in rows) or not grid.counts.keys() & set("._01")
    )
    _check_lengths(rows, scale, is_spaced=is_spaced)
    stated = {} if WALL in legend.values() else _stated(page, grid)
    notes += [f"{named(s)} is taken as {stated[s]}, because the file says so." for s in stated]
    opened, marked = yield from stage(reading_symbols(grid, stated | legend, "blocks"), 0.4, 1)
    _check_breaks(rows, rows_of(opened.maze.terrain, grid.width), is_spaced=" " in grid.counts)
    # Our own tables cannot hold the line that overrules a doubt.
    if not (marked and grid.counts.keys() & {"2", "4"} and grid.counts.keys() <= set("012345")):
        yield from checking_border(opened, page, legend, marked=marked)
    return replace(opened, notes=notes + opened.notes)


def _narrowed(grid: SymbolGrid, rows: list[Line]) -> SymbolGrid:
    """The grid at half its width, if tiles are set apart by spaces or drawn twice as wide."""
    width = (grid.width + 1) // 2
    if grid.width % 2:
        is_spaced = len(grid.plane) > 3 and not any(line.text[1::2].strip() for line in rows)
        plane = b"".join(row[::2] for row in rows_of(grid.plane, grid.width)) if is_spaced else b""
    else:
        plane = _undoubled(grid, rows) if width > 2 and grid.counts.keys() & {" ", "░"} else b""

    def place(at: int) -> str:
        return rows[at // width].place(at % width * 2)

    return SymbolGrid(width, plane, grid.names, place) if plane else grid


def _undoubled(grid: SymbolGrid, rows: list[Line]) -> bytes:
    """A byte for each pair of characters, or nothing unless every wall fills a pair."""
    walls = grid.where(WALLS)
    halves = number(walls[::2]) ^ number(walls[1::2])
    if halves.bit_count() == 1 and walls.count(1) > 40:
        y, x = divmod(halves.bit_length() // 8 * 2, grid.width)
        raise rows[y].fault("this is half a wall, where the others are two characters wide.", x)
    # Rows that are all wall or all floor would suit any width of tile.
    if halves or 1 not in walls or all(not line.text.strip(line.text[:1]) for line in rows):
        return b""
    # A mark may stand in either half of its tile.
    plane = bytearray(grid.plane[::2])
    for at in positions(grid.free(WALLS | FLOORS)[1::2]):
        if grid.names[plane[at]] in FLOORS | ROUTES:
            plane[at] = grid.plane[2 * at + 1]
    return bytes(plane)


def _stated(page: Page, grid: SymbolGrid) -> Legend:
    """What a caption such as “1 = wall” says."""
    words, stated = "\n".join(page.captions).lower(), Legend()
    for found in (found for form in _STATEMENTS for found in re.finditer(form, words)):
        sign, is_wall = found["sign"], found["word"] in _WALL_WORDS
        if sign == "x":
            stated |= {s: WALL if is_wall else FLOOR for s in "Xx" if s in grid.counts} | stated
        elif grid.counts.keys() & {"0", "1"} and not stated.keys() & {"0", "1"}:
            stated[sign if is_wall else "10"[int(sign)]] = WALL
    return stated


def _check_words(rows: list[Line], grid: SymbolGrid) -> None:
    """Refuse a row of several kinds of letters, none of which is a common symbol."""
    common = set([*grid.counts][:2]) - {" "}
    for line in rows[:1000]:
        signs = set(line.text[:WIDTH])
        if signs.isdisjoint(common) and sum(map(str.isalpha, signs - LETTERS.keys())) > 2:
            raise line.fault(WORDS_AMONG_ROWS)


def _check_lengths(rows: list[Line], scale: int, *, is_spaced: bool) -> None:
    """Refuse rows of unequal length, unless only spaces can have been trimmed from their ends."""
    most = max(len(line.text) for line in rows)
    lengths = [ceil(min(most, len(line.text) + line.padding) / scale) for line in rows]
    width, (usual, _), hint = max(lengths), commonest(lengths), ""
    odd = [y for y, length in enumerate(lengths) if length != usual]
    if is_spaced:
        short = [y for y, length in enumerate(lengths) if length < width]
        side, count = commonest(line.text[:1] for line in rows)
        is_framed = 4 * count >= 3 * len(rows) and side not in " .S"
        # A generator that is given an even size often leaves out the right wall.
        is_unwalled = width % 2 == 0 and min(lengths[::2]) >= width - 1 > min(lengths)
        if not is_framed or (is_unwalled and len(short) > 1):
            return
        if sum(n < width - 1 for n in lengths) > 1 and not any("  " in r.text for r in rows):
            odd, usual, hint = short, width, " Has a web page or a chat collapsed its spaces?"
        elif 2 * len(short) <= len(rows):
            odd, usual = [y for y in short if _is_broken(rows, lengths, y, width)], width
    for y in odd:
        raise rows[y].fault(f"this row has {lengths[y]:,} tiles, but others have {usual:,}.{hint}")


def _is_broken(rows: list[Line], lengths: list[int], y: int, width: int) -> bool:
    """Whether a short row in a framed maze is damaged. Trimming leaves a gap that leads inside."""
    is_split = y + 1 < len(rows) and lengths[y] + lengths[y + 1] <= width
    is_alone = sum(length < width for length in lengths[max(0, y - 1) : y + 2]) == 1
    is_clipped = lengths[y] == width - 1 and rows[y].text[-1:] == rows[0].text[:1]
    return is_split or is_alone + is_clipped + (y in (0, len(rows) - 1)) > 1


def _check_breaks(rows: list[Line], free: list[bytes], *, is_spaced: bool) -> None:
    """Refuse lost line breaks, and a break that may hide a row or part two mazes."""
    if len(rows) == 1 and len(free[0]) >= 25 and free[0].count(b"\0\1") > 3:
        raise rows[0].fault(
            "the whole maze is on one line, so its line breaks seem lost. "
            "With curl, use --data-binary, not --data."
        )
    breaks = [y for y in range(1, len(rows)) if rows[y].number > rows[y - 1].number + 1]
    for y in breaks if len(breaks) < len(rows) - 1 else ():
        if 1 < y < len(rows) - 1 and max(row.count(1) for row in free[y - 1 : y + 1]) <= 1:
            raise rows[y].fault("a second maze begins here, and a file can hold only one.")
        if is_spaced and 2 * sum(row[0] + row[-1] for row in free) > len(free):
            raise rows[y].fault(
                "the blank line above may be a row of open tiles. If so, fill it with dots. "
                "If not, remove it."
            )
