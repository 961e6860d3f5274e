"""Mazes with a character or a field for each tile."""

import re
from dataclasses import replace

from mazeology.formats.opened import Limits, Opened
from mazeology.formats.planes import number, only, rows_of
from mazeology.formats.symbols.grid import SymbolGrid
from mazeology.formats.symbols.meanings import named, reading_symbols
from mazeology.formats.text.border import checking_border
from mazeology.formats.text.legend import FLOOR, WALL, Legend
from mazeology.formats.text.lines import Line, commonest, dedent, pacing
from mazeology.formats.text.marks import FLOORS, LETTERS, ROUTES, WALLS
from mazeology.formats.text.page import Page, is_like_row, is_prose, no_maze
from mazeology.formats.text.strokes import HALVES
from mazeology.formats.tiles import terrain_of
from mazeology.maze.work import Work, stage

_WALL_WORDS = "wall|block|obstacle"
_WORD = f"(?P<word>{_WALL_WORDS}|open|free|path|route|passage|floor|solution)"
_STATEMENTS = (
    rf"\b(?P<sign>[01x])s?\W{{0,3}}(?:=|:|is|are|means)\W{{0,3}}(?:an? |the )?{_WORD}",
    rf"\b{_WORD}s?\W{{0,3}}(?:=|:|is|are)\W{{0,3}}(?P<sign>[01x])\b",
)
_UPPER, _LOWER = str.maketrans("▀▄", "█ "), str.maketrans("▀▄", " █")


def reading_blocks(page: Page, limits: Limits, legend: Legend) -> Work[Opened | None]:
    """The tile map on a page. It declines walls that are lines, unless the legend names them."""
    if page.is_lines and not any(legend.get(sign) == WALL for sign in page.signs):
        return None
    rows, notes = _whole_rows(page), page.skipped()
    width = max(len(line.text) for line in rows)
    # A tile may be drawn two characters wide, so only a maze of twice the limit is surely over it.
    if width // 2 * len(rows) > limits.tiles or page.fields is not None:
        limits.check_size(width, len(rows), tiles=True)
    plain, names = yield from stage(_encoding(page, rows), 0, 0.4)
    scale = 1
    if page.fields is None and (narrow := _narrowed(rows, plain, names, width)):
        (plain, scale), width = narrow, -(-width // narrow[1])
        notes.append(f"Each tile is drawn {'two' if scale == 2 else scale} characters wide.")
    limits.check_size(width, len(rows), tiles=True)

    def place(tile: int) -> str:
        return rows[tile // width].place(tile % width * scale if page.fields is None else None)

    customary = not page.signs.isdisjoint(WALLS | FLOORS - {" "} | {*"014Xx*+", *HALVES, *LETTERS})
    if not customary and not legend and (min(width, len(rows)) < 3 or len(names) < 3):
        raise no_maze(rows[0])
    for line in rows[:1000] if len(names) > 6 and not legend else ():
        if is_prose(line.text[:400]) and not is_like_row(line.text, page.signs):
            raise line.fault("there are words here, among the rows of the maze.")
    _check_lengths(page, rows, plain, scale)
    grid = SymbolGrid(width, b"".join(row.ljust(width) for row in plain), names, place)
    if stated := {} if WALL in legend.values() else _stated(page, grid):
        notes += [f"{named(s)} is taken as {stated[s]}, because the file says so." for s in stated]
    opened, marked = yield from stage(reading_symbols(grid, stated | legend, "blocks"), 0.4, 1)
    free = terrain_of(opened.maze)
    if len(rows) == 1 and width >= 25 and free.count(b"\0\1") > 3:
        raise rows[0].fault(
            "the whole maze is on one line, so its line breaks seem lost. "
            "With curl, use --data-binary, not --data."
        )
    _check_blank_lines(rows, rows_of(free, width), " " in grid.counts and page.fields is None)
    # Our own tables cannot hold the line that overrules a doubt.
    if not (marked and grid.counts.keys() & {"2", "4"} and grid.counts.keys() <= set("012345")):
        opened.notes.extend((yield from checking_border(opened.maze, page, rows, marked=marked)))
    return replace(opened, notes=notes + opened.notes)


def _whole_rows(page: Page) -> list[Line]:
    """The rows without their margin, with those that are all spaces, and with halves parted."""
    if page.fields is not None and _has_blank_floor(page):
        return [line._replace(text=line.text + " " * line.padding) for line in page.rows]
    rows = dedent(page.rows, min(line.indent for line in page.rows))
    length = rows[0].margin + max(len(line.text) for line in rows)
    inside = range(rows[0].number, rows[-1].number)
    blanks = [
        Line(n, "", 0, length) for n in page.blanks if page.blanks[n] == length and n in inside
    ]
    spaced = len(page.signs) == 1 or any(" " in line.text or line.padding for line in rows)
    if 0 < len(blanks) < len(rows) - 1 and spaced:
        rows = sorted(rows + blanks)
    if page.signs.isdisjoint(HALVES):
        return rows
    halves = [(line, line.text.translate(half)) for line in rows for half in (_UPPER, _LOWER)]
    rows = [line._replace(text=text) for line, text in halves]
    return rows if rows[-1].text.strip() else rows[:-1]


def _has_blank_floor(page: Page) -> bool:
    """Whether a table's empty fields are tiles. Beside digits, they are a spreadsheet's margin."""
    signs = set("".join(line.text.strip() for line in page.rows[:99])) - LETTERS.keys()
    return (" " in signs or len(signs) == 1) and signs.isdisjoint("01")


def _encoding(page: Page, rows: list[Line]) -> Work[tuple[list[bytes], dict[int, str]]]:
    """A byte for each character, and the symbol that each byte stands for."""
    codes: dict[int, int] = {}

    def encode(line: Line) -> bytes:
        if not (text := line.text).isascii():
            for sign in sorted(set(text.translate(dict.fromkeys([*range(128), *codes])))):
                if len(codes) == 128:
                    raise no_maze(rows[0])
                codes[ord(sign)] = 128 + len(codes)
            for old, code in codes.items():
                text = text.replace(chr(old), chr(code)) if old > 255 else text
            text = line.text.translate(codes) if min(codes) < 256 else text
        return text.encode("latin-1")

    plain = yield from pacing(rows, encode)
    sample = b"".join(plain)
    names = {code: chr(code) for code in range(128) if code in sample or code == ord(" ")}
    return plain, names | {code: page.name(chr(old)) for old, code in codes.items()}


def _narrowed(
    rows: list[Line], plain: list[bytes], names: dict[int, str], width: int
) -> tuple[list[bytes], int] | None:
    """The rows at a byte a tile, and their pitch, if tiles are set apart or drawn twice as wide."""
    for pitch in (4, 3, 2):
        if width > pitch and width % pitch == 1 and (len(plain) > 1 or width > 3):
            apart = all(not row[n::pitch].strip() for row in plain for n in range(1, pitch))
            kept = set(b"".join(row[::pitch] for row in plain)) if apart else set()
            if apart and (pitch == 2 or (ord(" ") not in kept and len(kept) > 1)):
                return [row[::pitch] for row in plain], pitch
    signs = bytes(code for code in names if names[code] in WALLS)
    if width % 2 or width < 6 or not signs or all(len(set(row)) < 2 for row in plain):
        return None
    plane = b"".join(row.ljust(width) for row in plain)
    walls = only(plane, signs)
    if b" " not in plane and "░" not in names.values():
        return None
    if halves := number(walls[::2]) ^ number(walls[1::2]):
        if halves.bit_count() == 1 and walls.count(1) > 40:
            y, x = divmod(halves.bit_length() // 8 * 2, width)
            raise rows[y].fault("this is half a wall, where the others are two characters wide.", x)
        return None
    # Of a tile's two characters, a mark counts before a route, and a route before the floor.
    rank = {
        code: (name not in FLOORS) + (name not in FLOORS | ROUTES) for code, name in names.items()
    }
    same = (row.ljust(len(row) + len(row) % 2) for row in plain)
    return [
        row[::2]
        if row[::2] == row[1::2]
        else bytes(b if rank[b] > rank[a] else a for a, b in zip(row[::2], row[1::2], strict=True))
        for row in same
    ], 2


def _stated(page: Page, grid: SymbolGrid) -> Legend:
    """What a line such as “1 = wall” says."""
    words, stated = "\n".join(line.text for line in page.around[:100])[:2000].lower(), Legend()
    for found in (found for form in _STATEMENTS for found in re.finditer(form, words)):
        sign, is_wall = found["sign"], found["word"] in _WALL_WORDS
        if sign == "x":
            stated |= {s: WALL if is_wall else FLOOR for s in "Xx" if s in grid.counts} | stated
        elif grid.counts.keys() & {"0", "1"} and not stated.keys() & {"0", "1"}:
            stated[sign if is_wall else "10"[int(sign)]] = WALL
    return stated


def _check_lengths(page: Page, rows: list[Line], plain: list[bytes], scale: int) -> None:
    """Refuse rows of unequal length, unless only spaces can have been trimmed from their ends."""
    width = max(map(len, plain))
    padded = [min(width, len(row) + line.padding) for row, line in zip(plain, rows, strict=True)]
    lengths = [*map(len, plain)] if page.fields is None else padded
    usual, short = commonest(lengths)[0], [y for y, length in enumerate(lengths) if length < width]
    signs = set(b"".join(plain[:64]))
    spaced = page.fields is None and (ord(" ") in signs or signs.isdisjoint(b".01"))
    side, count = commonest(row[:1] for row in plain)
    framed = 4 * count >= 3 * len(plain) and side not in b" .S"
    # A generator that is given an even size often leaves out the right wall.
    unwalled = width % 2 == 0 and min(lengths[::2]) >= width - 1 and lengths[0] == width
    if spaced and framed and unwalled and len(short) > 1 and set(padded[1:]) != {width - 1}:
        return
    cut = [y for y in short if padded[y] < width - 1] if spaced and framed and scale == 1 else []
    if len(cut) > 1 and not any(b"  " in row for row in plain):
        cause = f"this row has {lengths[cut[0]]:,} tiles, but others have {width:,}."
        raise rows[cut[0]].fault(f"{cause} Has a web page or a chat collapsed its spaces?")
    if not spaced or (framed and 2 * len(short) > len(plain)):
        odd = [y for y, length in enumerate(lengths) if length != usual]
    else:
        trimmed = [y for y in short if framed and plain[y] and padded[y] < width]
        odd, usual = [y for y in trimmed if _is_broken(plain, y, width)], width
    if odd:
        raise rows[odd[0]].fault(
            f"this row has {lengths[odd[0]]:,} tiles, but others have {usual:,}."
        )


def _is_broken(plain: list[bytes], y: int, width: int) -> bool:
    """Whether a short row in a framed maze is damaged. Trimming leaves a gap that leads inside."""
    row = plain[y]
    if y + 1 < len(plain) and 0 < len(plain[y + 1]) <= width - len(row):
        return True
    alone = all(len(other) == width for other in plain[max(0, y - 1) : y] + plain[y + 1 : y + 2])
    outer, clipped = y in (0, len(plain) - 1), len(row) == width - 1 and row[-1] == plain[0][0]
    return alone + outer + clipped > 1


def _check_blank_lines(rows: list[Line], free: list[bytes], spaced: bool) -> None:
    """Refuse a blank line that may be a row of open tiles, or may part two mazes."""
    breaks = [y for y in range(1, len(rows)) if rows[y].number > rows[y - 1].number + 1]
    if len(breaks) == len(rows) - 1:
        return
    unframed = spaced and 2 * sum(row[0] + row[-1] for row in free) > len(free)
    for y in breaks:
        if 1 < y < len(rows) - 1 and max(row.count(1) for row in free[y - 1 : y + 1]) <= 1:
            raise rows[y].fault("a second maze begins here, and a file can hold only one.")
        if unframed:
            raise rows[y].fault(
                "the blank line above may be a row of open tiles. If so, fill it with dots. "
                "If not, remove it."
            )
