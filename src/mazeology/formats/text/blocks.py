"""Mazes with a character for each tile: `#`, `█`, or 0 and 1."""

import re

from mazeology.formats.assemble import assemble_tiles
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.planes import number, only, rows_of
from mazeology.formats.text.border import checking_border
from mazeology.formats.text.evidence import CharacterGrid, choosing_walls
from mazeology.formats.text.fringe import with_outer_marks
from mazeology.formats.text.marks import LETTERS, find_marks
from mazeology.formats.text.page import Line, aligned, body, commonest, dedent, pacing, skipped
from mazeology.formats.text.tables import is_table, table_row, without_heading
from mazeology.maze.errors import FormatError
from mazeology.maze.work import Work, stage

# Each character becomes the plain one of its kind. `X`, `*` and `+` stay, as they may be either.
_WALLS = "#█▓▒■⬛@%"
_KINDS = {_WALLS: "#", ".·_-░□⬜": ".", "o•●<>^v←↑→↓": "o", "Xx": "X"}
_KINDS |= {character: character for character in "*+01 " + LETTERS}
_PLAIN = dict.fromkeys(range(128), "?")
_PLAIN |= {ord(character): kind for members, kind in _KINDS.items() for character in members}
_ALPHABET = "".join(_KINDS)
_ROW = re.compile(f"[{re.escape(_ALPHABET)}\t]+")
_WORD = re.compile(f"[{LETTERS}ov ]+")


def reading_blocks(lines: list[Line], limits: Limits, legend: str = "") -> Work[Opened]:
    """The tile map among the lines of a page. A `legend` counts as one of them."""
    page = lines
    if tabled := is_table(lines):
        lines = yield from stage(pacing(lines, table_row), 0, 0.2)
        lines = [line for line in lines if line.text.strip()]
    is_row = yield from stage(pacing(lines, _is_row), 0.2, 0.3)
    if True not in is_row:
        raise _no_maze(page[0])
    rows, around = body(lines, is_row, _ALPHABET)
    rows, around = without_heading(rows, around)
    if not tabled:
        rows, around = with_outer_marks(aligned(rows), around)
        rows = dedent(rows, min(line.indent for line in rows))
    rows, notes = _settled_walls(rows)
    width = max(len(line.text) for line in rows)
    # A tile may be drawn two characters wide, so only a maze of twice the limit is surely over it.
    if width // 2 * len(rows) > limits.tiles or not _may_be_wide(rows):
        limits.check_size(width, len(rows), tiles=True)

    def reduce(line: Line) -> bytes:
        row = line.text.translate(_PLAIN).encode("ascii", "replace")
        if b"?" in row:
            raise line.stranger(row.index(b"?"), "in a maze of blocks")
        return row

    plain = yield from stage(pacing(rows, reduce), 0.3, 0.6)
    plane = b"".join(row.ljust(width) for row in plain)
    if not tabled and (narrow := _narrowed(rows, plain, plane, width)):
        plain, scale = narrow, 2
        notes.append("Each tile is drawn two characters wide.")
        width = (width + 1) // 2
        plane = b"".join(row.ljust(width) for row in plain)
    else:
        scale = 1
    limits.check_size(width, len(rows), tiles=True)
    _check_lengths(rows, plain, tabled)

    def fault(cause: str, tile: int) -> FormatError:
        return rows[tile // width].fault(cause, None if tabled else tile % width * scale)

    outside = {line.number for line in around}
    words = "\n".join([legend, *(line.text for line in page if line.number in outside)])
    characters = CharacterGrid(width, len(rows), plane, *find_marks(plane, fault), words, fault)
    walls, goals, said = yield from stage(choosing_walls(characters), 0.6, 1)
    free = only(plane, bytes(set(range(128)) - set(walls)))
    if len(rows) == 1 and width >= 25 and free.count(b"\0\1") > 3:
        raise rows[0].fault(
            "the whole maze is on one line, so its line breaks seem lost. "
            "With curl, use --data-binary, not --data."
        )
    _check_blank_lines(rows, rows_of(free, width), b" " in plane and not tabled)
    notes = [*skipped(around), *notes, *said]
    opened = assemble_tiles(
        width, len(rows), free, characters.start, goals, kind="blocks", notes=notes
    )
    marked = characters.start is not None and bool(goals)
    opened.notes.extend((yield from checking_border(opened.maze, rows, words, marked=marked)))
    return opened


def _no_maze(line: Line) -> FormatError:
    return line.fault(
        "no maze begins here or further on. A maze can be wall lines (+--+), blocks (#), "
        "0s and 1s, a Moving AI map, JSON or a code such as square.25x25.backtracker.7."
    )


def _is_row(line: Line) -> bool:
    text = line.text.strip()
    if not _ROW.fullmatch(text):
        return False
    return not _WORD.fullmatch(text) or set(text.upper()) <= set("SG&") or text in ("E", "e")


def _settled_walls(rows: list[Line]) -> tuple[list[Line], list[str]]:
    """The rows, and a note on what the others mean where there are several signs for a wall."""
    text = "".join(line.text for line in rows)
    signs = sorted((sign for sign in _WALLS if sign in text), key=text.count, reverse=True)
    notes = []
    for sign in signs[1:]:
        if sign == "@" and text.count(sign) == 1 and not any(mark in text for mark in "SsAaBb&"):
            rows = [line._replace(text=line.text.replace(sign, "S")) for line in rows]
            notes.append("The one “@” is taken as the start.")
        else:
            notes.append(f"“{sign}” is taken as wall, like “{signs[0]}”.")
    return rows, notes


def _may_be_wide(rows: list[Line]) -> bool:
    top = rows[0].text
    return top[::2].startswith(top[1::2]) or not top[1::2].strip()


def _narrowed(rows: list[Line], plain: list[bytes], plane: bytes, width: int) -> list[bytes] | None:
    """The rows at a character a tile, if tiles are set apart by spaces or drawn twice as wide."""
    if width > 2 and width % 2 and not any(row[1::2].strip() for row in plain):
        return [row[::2] for row in plain] if len(plain) > 1 or width > 3 else None
    walls = only(plane, b"#")
    if width % 2 or width < 6 or b" " not in plane or 1 not in walls:
        return None
    if halves := number(walls[::2]) ^ number(walls[1::2]):
        if halves.bit_count() == 1 and walls.count(1) > 40:
            y, x = divmod(halves.bit_length() // 8 * 2, width)
            raise rows[y].fault("this is half a wall, where the others are two characters wide.", x)
        return None
    narrow = []
    for row in plain:
        tiles, seconds = bytearray(row[::2]), row[1::2]
        for mark in re.finditer(rb"[^# .]", seconds):
            if chr(tiles[mark.start()]) not in LETTERS:
                tiles[mark.start()] = seconds[mark.start()]
        narrow.append(bytes(tiles))
    return narrow


def _check_lengths(rows: list[Line], plain: list[bytes], tabled: bool) -> None:
    """Refuse rows of unequal length, unless only spaces can have been trimmed from their ends."""
    width, (usual, _) = max(map(len, plain)), commonest(map(len, plain))
    signs = set(b"".join(plain[:64]))
    spaced = not tabled and (ord(" ") in signs or signs.isdisjoint(b".01"))
    framed = 4 * sum(row[0] in b"#X*+" for row in plain) >= 3 * len(plain)
    if not spaced or (framed and 2 * sum(len(row) == width for row in plain) < len(plain)):
        odd = [y for y, row in enumerate(plain) if len(row) != usual]
    else:
        short = (y for y, row in enumerate(plain) if framed and len(row) < width)
        odd, usual = [y for y in short if _is_broken(plain, y, width)], width
    if odd:
        count = len(plain[odd[0]])
        raise rows[odd[0]].fault(f"this row has {count:,} tiles, but others have {usual:,}.")


def _is_broken(plain: list[bytes], y: int, width: int) -> bool:
    """Whether a short row in a framed maze is damaged. Trimming leaves a gap that leads inside."""
    row = plain[y]
    if y + 1 < len(plain) and len(row) + len(plain[y + 1]) <= width:
        return True
    alone = all(len(other) == width for other in plain[max(0, y - 1) : y] + plain[y + 1 : y + 2])
    outer, clipped = y in (0, len(plain) - 1), len(row) == width - 1 and row.endswith(b"#")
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
