"""Mazes of underscores and bars, with one line for each row of cells and the walls below it."""

from mazeology.formats.assemble import assemble_cells
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.planes import join_sides, table
from mazeology.formats.symbols.marks import LETTERS
from mazeology.formats.text.border import checking_border
from mazeology.formats.text.legend import Legend
from mazeology.formats.text.lines import Line, commonest, dedent, pacing
from mazeology.formats.text.page import Page
from mazeology.maze.work import Work

_NO_FLOOR, _NO_BAR = table({b"_": 0}, 1), table({b"|": 0}, 1)


def explained(page: Page) -> float:
    return page.share(["_", "|", ".", " ", *LETTERS]) if {"_", "|"} <= {*page.sample} else 0


def reading_underscores(page: Page, limits: Limits, legend: Legend) -> Work[Opened | None]:
    """The maze on a page, at the widest pitch that its rows keep to."""
    if "_" in legend:
        return None
    if "|" in page.rows[0].text:
        raise page.rows[0].fault("the maze should begin with its top wall.")
    rows = [line for line in page.rows if line.text]
    rows = dedent(rows, commonest(line.indent for line in rows if "|" in line.text)[0])
    length, height = max(len(line.text) for line in rows), len(rows) - 1
    limits.check_size((length - 1) // 3, height, tiles=False)
    plain = yield from pacing(rows, lambda line: _plain(line, length))
    misfits = {
        pitch: [line for line, row in zip(rows, plain, strict=True) if not _fits(line, row, pitch)]
        for pitch in (6, 5, 4, 3, 2)
    }
    pitch = min(misfits, key=lambda pitch: len(misfits[pitch]))
    for line in misfits[pitch]:
        raise line.fault("the walls here are out of line with the others.")
    if pitch > 3:
        raise rows[0].fault("a cell of underscores should be one or two characters wide.")
    limits.check_size(width := (length - 1) // pitch, height, tiles=False)
    floors = [row[1::pitch].translate(_NO_FLOOR) for row in plain]
    bars = [row[::pitch].translate(_NO_BAR) for row in plain[1:]]
    for y in range(2, height):
        if 0 not in bars[y - 1] and floors[y - 1].count(1) < 2 < width:
            raise rows[y].fault("a second maze begins here, and a file can hold only one.")
    if height > 1 and not any(0 in floor for floor in floors[1::2]):
        raise rows[1].fault("cells that are two lines high are not read in this style.")
    east, left = b"".join(row[1:] for row in bars), bytes(row[0] for row in bars)
    sides = join_sides(width, east, b"".join(floors[1:]), floors[0], left)
    opened = assemble_cells(width, height, sides, kind="text")
    yield from checking_border(opened, page, legend, marked=False)
    return opened


def _plain(line: Line, length: int) -> bytes:
    if rest := line.text.lstrip("_|. "):
        column = len(line.text) - len(rest)
        if rest[0] in LETTERS:
            cause = "a mark hides whether there is a wall below it. Use --from and --to instead."
            raise line.fault(cause, column)
        raise line.stranger(column, "in a maze of underscores")
    return line.text.ljust(length).encode()


def _fits(line: Line, row: bytes, pitch: int) -> bool:
    """Whether the bars stand between whole cells, none with only part of a wall below it."""
    row = row[: len(row) - (len(row) - 1) % pitch]
    in_line = row.count(b"|") == row[::pitch].count(b"|") and len(line.text) <= len(row) > 1
    return in_line and len({row[n::pitch].translate(_NO_FLOOR) for n in range(1, pitch)}) == 1
