"""Mazes of underscores and bars, with one line for each row of cells and the walls below it."""

from math import gcd

from mazeology.formats.assemble import assemble_cells
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.planes import join_sides, number, only, positions, table
from mazeology.formats.text.border import checking_border
from mazeology.formats.text.legend import Legend
from mazeology.formats.text.lines import Line, commonest, dedent, pacing
from mazeology.formats.text.marks import LETTERS
from mazeology.formats.text.page import Page
from mazeology.formats.text.strokes import DASHES
from mazeology.maze.work import Work, stage

_NO_FLOOR, _NO_BAR = table({b"_": 0}, 1), table({b"|": 0}, 1)


def reading_underscores(page: Page, limits: Limits, legend: Legend) -> Work[Opened | None]:
    """The maze on a page, if it is drawn so."""
    rows, text = page.rows, "".join(line.text[:400] for line in page.rows[:200])
    if "|" not in page.signs or text.count("_") <= sum(map(text.count, DASHES)) or "_" in legend:
        return None
    if "|" in rows[0].text:
        raise rows[0].fault("the maze should begin with its top wall.")
    margin = commonest(line.indent for line in rows if "|" in line.text)[0]
    rows = dedent(rows, margin)
    length = max(len(line.text) for line in rows)
    limits.check_size((length - 1) // 3, len(rows) - 1, tiles=False)
    plain = yield from stage(pacing(rows, lambda line: _plain(line, length)), 0.3, 0.7)
    pitch = _pitch(rows, plain)
    width, height = (length - 1) // pitch, len(rows) - 1
    limits.check_size(width, height, tiles=False)

    for y in range(2, height):
        if b"|" not in plain[y] and plain[y - 1][1::pitch].count(b" ") < 2 < width:
            raise rows[y].fault("a second maze begins here, and a file can hold only one.")
    floors = [row[1::pitch].translate(_NO_FLOOR) for row in plain]
    bars = [row[::pitch].translate(_NO_BAR) for row in plain[1:]]
    if height > 1 and not any(0 in floor for floor in floors[1::2]):
        raise rows[1].fault("cells that are two lines high are not read in this style.")
    east, left = b"".join(row[1:] for row in bars), bytes(row[0] for row in bars)
    sides = join_sides(width, east, b"".join(floors[1:]), floors[0], left)
    opened = assemble_cells(width, height, sides, kind="text", notes=page.skipped())
    rows[0] = rows[0]._replace(text=rows[0].text.ljust(length))
    opened.notes.extend((yield from checking_border(opened.maze, page, rows, marked=False)))
    return opened


def _plain(line: Line, length: int) -> bytes:
    if rest := line.text.lstrip("_|. "):
        column = len(line.text) - len(rest)
        if rest[0] in LETTERS:
            cause = "a mark hides whether there is a wall below it. Use --from and --to instead."
            raise line.fault(cause, column)
        raise line.stranger(column, "in a maze of underscores")
    return line.text.ljust(length).encode()


def _pitch(rows: list[Line], plain: list[bytes]) -> int:
    """How many columns there are from one bar to the next: two or three."""
    columns, length = 0, len(plain[0])
    for row in plain:
        columns |= number(only(row, b"|"))
    spacing = gcd(length - 1, *positions(columns.to_bytes(length, "little")))
    if spacing > 1 and not any(_is_partial(row, spacing) for row in plain):
        if spacing > 3:
            raise rows[0].fault("a cell of underscores should be one or two characters wide.")
        return spacing
    if spacing > 3 and spacing % 2 == 0 and spacing % 3:
        return 2
    faults = {
        pitch: [line for line, row in zip(rows, plain, strict=True) if not _fits(line, row, pitch)]
        for pitch in (3, 2)
    }
    pitch = min(faults, key=lambda pitch: len(faults[pitch]))
    if faults[pitch] or spacing < 2:
        raise (faults[pitch] or rows)[0].fault("the walls here are out of line with the others.")
    return pitch


def _is_partial(row: bytes, pitch: int) -> bool:
    """Whether some cell has only part of a wall below it."""
    return len({row[n::pitch].translate(_NO_FLOOR) for n in range(1, pitch)}) > 1


def _fits(line: Line, row: bytes, pitch: int) -> bool:
    whole = row[: len(row) - (len(row) - 1) % pitch]
    in_line = row.count(b"|") == row[::pitch].count(b"|") and len(line.text) <= len(whole)
    return in_line and not _is_partial(whole, pitch)
