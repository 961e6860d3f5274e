"""One maze on a page, with its number, code and signs. Lengths are in millimetres."""

from math import sqrt
from typing import NamedTuple

from mazeology.draw.hand import LINE_WIDTH
from mazeology.maze.grid import FlatGrid, Grid, Route
from mazeology.maze.model import Maze
from mazeology.maze.work import Work
from mazeology.printing.book.boxes import BLACK, DARK, GREY, Box
from mazeology.printing.book.paper import MIN_CELL, MIN_LINE, MIN_TYPE
from mazeology.printing.book.signposts import Signposts
from mazeology.printing.book.titles import ems
from mazeology.printing.figure.marks import Group, Mark, Polygons, QrCode, Text, flat
from mazeology.printing.figure.pens import Pens
from mazeology.printing.figure.plan import extent, planning
from mazeology.printing.figure.signs import stair
from mazeology.printing.figure.walls import outline_width

MONO_WIDTH = 0.61
"""The width of a monospaced character, in ems."""

_MAX_CELL, _MAX_CHILDS_CELL = 24, 36
_CODE_LINE = 1.3 * MIN_TYPE
# The white that a QR code needs around it.
_QUIET = 2.5
# In ems, at each side of a maze whose ends are in its sides.
_ROOM_FOR_A_WORD = 2


class Panel(NamedTuple):
    """A part of a page."""

    groups: list[Group]
    texts: list[Text]
    qr_codes: list[QrCode]


class Caption(NamedTuple):
    """What is printed beside a maze. The `link` is printed as a QR code."""

    number: str = ""
    code: str = ""
    link: str = ""


class _Placing(NamedTuple):
    """Where the maze and its QR code go. The code has `lines` of its own if it is long."""

    cell: float
    frame: Box
    lines: list[str]
    qr: Box | None


def _type_size(box: Box) -> float:
    """The size of a panel's words, and the unit of the space around its maze."""
    return min(4.2, max(2.9, 1.9 + min(box.width, box.height) / 76))


def room_for_maze(box: Box) -> tuple[float, float]:
    """The width and height that a panel has for a flat maze, between its captions."""
    return box.width, box.height - 3.8 * _type_size(box)


def code_width(code: str) -> float:
    """The width of a code in the least type."""
    return len(code) * MONO_WIDTH * MIN_TYPE


def _lines(code: str, room: float) -> list[str]:
    """A code in lines. The seed starts the last, so that no line by itself reads as a code."""
    if code_width(code) <= room:
        return [code] if code else []
    letters = max(1, int(room / MONO_WIDTH / MIN_TYPE))
    *head, tail = code.split(".", 3)
    halves = "".join(f"{part}." for part in head), tail
    return [half[at : at + letters] for half in halves for at in range(0, len(half), letters)]


def _place(
    grid: Grid, box: Box, caption: Caption, wall: float | None, spare: float = 0
) -> _Placing:
    """The largest maze that leaves room for its captions, any QR code, and `spare` at each side."""
    (across, down), em = extent(grid), _type_size(box)
    inset = wall or 0
    width, height = (length - inset for length in room_for_maze(box))
    key = 0 if isinstance(grid, FlatGrid) else 1.4 * em
    # A line of code shares the baseline of "Finish", where an outline's arrow may stand too.
    is_inline = grid.whole is grid and code_width(caption.code) <= box.width - 6.5 * em
    lines = [] if is_inline else _lines(caption.code, box.width)

    def framed(beside: float, below: float) -> tuple[float, Box]:
        most = _MAX_CELL if wall is None else _MAX_CHILDS_CELL
        cell = min(most, (width - beside - 2 * spare) / across, (height - below) / down)
        left = min((box.width - across * cell) / 2, box.width - beside - across * cell)
        top = (box.height - down * cell - below) / 2
        return cell, Box(box.left + left, box.top + top, across * cell, down * cell)

    below = key + len(lines) * _CODE_LINE
    if not caption.link:
        return _Placing(*framed(0, below), lines, None)
    # This keeps a module above a third of a millimetre, which a phone reads from an office printer.
    side = max(14, 1.68 * sqrt(len(caption.link)))
    cell, frame = framed(side + 2 * em, below)
    beside = _Placing(
        cell, frame, lines, Box(frame.right + 2 * em, frame.bottom - side, side, side)
    )
    drop = _QUIET + inset + (0 if grid.whole is grid and not key else 1.4 * em + key)
    lines = _lines(caption.code, box.width - side - _QUIET)
    cell, frame = framed(0, max(drop + side - 1.9 * em, key + len(lines) * _CODE_LINE))
    if beside.cell >= cell and beside.frame.height >= side:
        return beside
    left = _captions(box, frame, code_width(caption.code) + side + _QUIET).left
    return _Placing(cell, frame, lines, Box(left, frame.bottom + drop, side, side))


def _captions(box: Box, frame: Box, need: float) -> Box:
    """The frame, widened if it is too narrow for its captions to line up with it."""
    span = min(box.width, max(frame.width, 17 * _type_size(box), need))
    left = min(max(box.left, frame.left - (span - frame.width) / 2), box.right - span)
    return frame._replace(left=left, width=span)


def cell_size(grid: Grid, box: Box, link: str = "") -> float:
    """The size of the cells when a grid fills a panel."""
    return _place(grid, box, Caption(link=link), None).cell


def drawing_panel(
    maze: Maze, box: Box, caption: Caption, answer: Route | None = None, wall: float | None = None
) -> Work[Panel]:
    """A maze to solve, with walls of some width, or with `answer`, a paler one and its route."""
    placing = _place(maze.grid, box, caption, wall)
    signs = _signposts(maze, box, caption, placing, wall, is_solved=bool(answer))
    if signs.has_unnamed_arrow:
        # A word at its arrow is worth a slightly smaller maze. A key can be taken for the start.
        room = _ROOM_FOR_A_WORD * signs.em + signs.wall
        narrower = _place(maze.grid, box, caption, wall, room)
        others = _signposts(maze, box, caption, narrower, wall, is_solved=False)
        if not others.has_unnamed_arrow and narrower.cell >= max(MIN_CELL, 0.8 * placing.cell):
            placing, signs = narrower, others
    cell, frame, _, qr = placing
    share = _wall_share(maze.grid, cell, wall)
    if answer:
        line = max(LINE_WIDTH, 1.5 * MIN_LINE / cell)
        pens = Pens(0.75 * share, line, 0.38, GREY, BLACK, len(answer), signs_at_gaps=True)
    else:
        pens = Pens(share, 0, min(0.36, 7 / cell), BLACK, BLACK, signs_at_gaps=True)
    groups, texts = (yield from planning(maze, answer, pens)).placed(frame.left, frame.top, cell)
    qr_codes = [QrCode(caption.link, qr.left, qr.top, qr.width)] if qr else []
    return Panel([*groups, Group(signs.marks)], [*texts, *signs.texts], qr_codes)


def _wall_share(grid: Grid, cell: float, wall: float | None) -> float:
    """The width of a wall, in cells."""
    if not wall:
        # Walls grow more slowly than cells, so that easy and hard mazes look like one family.
        return min(0.21 / sqrt(cell), 0.16)
    # An outline is heavier than the walls within it, and at a child's weight would be a smear.
    return min(wall / cell, 0.16) * (1 if grid.whole is grid else 0.75)


def _signposts(
    maze: Maze,
    box: Box,
    caption: Caption,
    placing: _Placing,
    wall: float | None,
    *,
    is_solved: bool,
) -> Signposts:
    """All that is drawn and written around the maze."""
    (cell, frame, lines, qr), em = placing, _type_size(box)
    share = _wall_share(maze.grid, cell, wall)
    outer_wall = cell * (share if maze.grid.whole is maze.grid else outline_width(share))
    signs = Signposts(maze, box, frame, cell, em, outer_wall)
    need = code_width(caption.code) + (qr.width + _QUIET if qr and qr.top > frame.bottom else 0)
    captions = _captions(box, frame, need if lines else need + 6.5 * em)
    is_flat, has_signs = isinstance(maze.grid, FlatGrid), maze.goals and not is_solved
    if not is_flat:
        _stair_key(captions.left, frame.bottom + 2.9 * em, captions.width, signs)
    written = _code(caption.code, placing, captions, em, is_flat=is_flat)
    signs.taken += [_bounds(text, len(text.words) * MONO_WIDTH) for text in written]
    signs.taken += [qr.grown(_QUIET / 2)] if qr else []
    if has_signs:
        signs.point_at_ends()
    if number := caption.number:
        y = frame.top - 0.6 * em - outer_wall / 2
        text = Text(number, captions.right, y, 1.25 * em, BLACK, "bold", 1)
        if is_solved or any(map(_bounds(text, ems(number)).meets, signs.taken)):
            text = text._replace(x=captions.left, align=0)
        written.insert(0, text)
        signs.taken.append(_bounds(text, ems(number)))
    if has_signs:
        signs.name_ends(captions)
    signs.texts += written
    return signs


def _code(code: str, placing: _Placing, captions: Box, em: float, *, is_flat: bool) -> list[Text]:
    """The code under the maze: on the baseline of "Finish", or below that, or by the QR code."""
    _, frame, lines, qr = placing
    x, y = captions.left, frame.bottom + 1.4 * em
    if not lines:
        room = (captions.width - 6.5 * em) / MONO_WIDTH / max(1, len(code))
        return [Text(code, x, y, max(MIN_TYPE, min(0.78 * em, room)), DARK, "mono")] * bool(code)
    y += _CODE_LINE + (0.4 * em if is_flat else 1.8 * em)
    if qr and qr.top > frame.bottom:
        x, y = qr.right + _QUIET, max(y, qr.bottom - _CODE_LINE * (len(lines) - 1))
    return [
        Text(line, x, y + n * _CODE_LINE, MIN_TYPE, DARK, "mono") for n, line in enumerate(lines)
    ]


def _bounds(text: Text, width_in_ems: float) -> Box:
    width = width_in_ems * text.size
    return Box(text.x - text.align * width, text.y - 0.75 * text.size, width, text.size)


def _stair_key(x: float, y: float, room: float, signs: Signposts) -> None:
    size = max(MIN_TYPE, 0.75 * signs.em)
    names = ("to the next layer", "to the layer before") if room > 21 * size else ("next", "before")
    for way, words in zip((1, -1), names, strict=True):
        corners = stair(x + 0.4 * size, y - 0.36 * size, 0.4 * size * way)
        mark: Mark = Polygons(flat(corners), 3, BLACK)
        signs.marks.append(mark)
        signs.texts.append(Text(words, x + 1.2 * size, y, size, BLACK))
        x += (2.2 + 0.48 * len(words)) * size
