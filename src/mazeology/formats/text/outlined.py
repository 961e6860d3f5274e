"""A part of a square grid as wall lines, with a heavy outline and nothing outside it.

Both ways it passes through a plan: a byte for each cell, side and corner, in rows of 2w + 1.
"""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from mazeology.formats.opened import Limits, Opened
from mazeology.formats.record import part_of, with_ends
from mazeology.formats.text.lines import Line
from mazeology.maze.grid import OUTSIDE, Cell, Route
from mazeology.maze.model import Maze
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.shapes.subgrid import SubGrid
from mazeology.maze.work import SLICE, Work, batches, stage

# A gap is DOTTED where it would pass for a passage, because the cell beyond has four posts too,
# or for damage, because there are more than two.
_BLANK, _THIN, _HEAVY, _DOTTED, _POST, _ROUTE, _START, _GOAL, _BOTH = range(9)
_MARKS = {_START: "S", _GOAL: "G", _BOTH: "SG"}
_HEAD = 20
"""The kind shows within this many lines of the top."""


class _Alphabet(NamedTuple):
    """`levels` and `uprights` are indexed by the plan's bytes, up to DOTTED."""

    kind: str
    signature: str
    pitch: int
    levels: str
    uprights: str
    posts: str
    """By the weights of the arms, as digits in base 3: up is the lowest, then clockwise."""

    def face(self, byte: int) -> str:
        """What stands in a cell, or on a level side."""
        if byte == _ROUTE:
            return " * " if self.pitch > 3 else "**"
        if byte in _MARKS:
            return (" " * (self.pitch - 3) + _MARKS[byte]).ljust(self.pitch - 1)
        return self.levels[byte] * (self.pitch - 1)


_ASCII = _Alphabet("text", "+==+", 3, " -=.", " |#:", "+" * 81)
_UNICODE = _Alphabet(
    "unicode",
    "━━━",
    4,
    " ─━┄",
    " │┃┆",
    "·╵╹╶└┖╺┕┗╷│╿┌├┞┍┝┡╻╽┃┎┟┠┏┢┣╴┘┚─┴┸╼┶┺┐┤┦┬┼╀┮┾╄┒┧┨┰╁╂┲╆╊╸┙┛╾┵┹━┷┻┑┥┩┭┽╃┯┿╇┓┪┫┱╅╉┳╈╋",
)


def writing_outlined(maze: Maze, route: Route, *, unicode: bool) -> Work[bytes]:
    """A maze on a sub-grid of squares, in ASCII or in box-drawing characters."""
    grid = maze.grid
    assert isinstance(grid, SubGrid)
    plan = yield from stage(_planning(grid, maze.sides), 0, 0.5)
    span = 2 * grid.size[0] + 1

    def middle(cell: Cell) -> int:
        return _middle(grid.kept[cell], span)

    for cell in route:
        plan[middle(cell)] = _ROUTE
    for a, b in pairwise(route):
        if b in maze.exits(a):
            plan[(middle(a) + middle(b)) // 2] = _ROUTE
    for goal in maze.goals:
        plan[middle(goal)] = _GOAL
    if maze.goals:
        plan[middle(maze.start)] = _BOTH if maze.start in maze.goals else _START
    lines = []
    for line in _lines(plan, span, _UNICODE if unicode else _ASCII):
        lines.append(line)
        yield 0.5 + len(lines) * span / len(plan) / 2
    return "".join(f"{line}\n" for line in lines).encode()


def _middle(cell: Cell, span: int) -> int:
    """Where a cell of the whole grid lies in a plan."""
    y, x = divmod(cell, span // 2)
    return (2 * y + 1) * span + 2 * x + 1


def _steps(span: int) -> tuple[int, int, int, int]:
    """From a place in a plan to those north, east, south and west of it."""
    return -span, 1, span, -1


def _has_posts(plan: bytearray, span: int, at: int) -> bool:
    """Whether a cell lies in the plan and has a post at each corner."""
    corners = (at - span - 1, at - span + 1, at + span - 1, at + span + 1)
    within = span < at < len(plan) - span and 0 < at % span < span - 1
    return within and all(plan[corner] == _POST for corner in corners)


def _planning(grid: SubGrid, sides: bytes) -> Work[bytearray]:
    span = 2 * grid.size[0] + 1
    plan, steps, gaps = bytearray(span * (2 * grid.size[1] + 1)), _steps(span), []
    for batch in batches(grid.cells):
        for cell in batch:
            at = _middle(grid.kept[cell], span)
            plan[at - span - 1] = plan[at - span + 1] = _POST
            plan[at + span - 1] = plan[at + span + 1] = _POST
            for side, neighbour in enumerate(grid.neighbours(cell)):
                if not sides[cell] >> side & 1:
                    plan[at + steps[side]] = _HEAVY if neighbour == OUTSIDE else _THIN
                elif neighbour == OUTSIDE:
                    gaps.append((at, steps[side]))
        yield batch.stop / grid.cells
    for at, step in gaps:
        if len(gaps) > 2 or _has_posts(plan, span, at + 2 * step):
            plan[at + step] = _DOTTED
    return plan


def _lines(plan: bytearray, span: int, alphabet: _Alphabet) -> Iterator[str]:
    """The rows of a plan that hold anything."""
    weights = plan.translate(bytes([0, 1, 2]).ljust(256, b"\0")) + bytes(span)
    faces = {byte: alphabet.face(byte) for byte in range(_BOTH + 1) if byte != _POST}
    uprights = dict(enumerate(alphabet.uprights)) | {_ROUTE: "*"}

    def sign(at: int) -> str:
        if at % span % 2:
            return faces[plan[at]]
        if plan[at] != _POST:
            return uprights[plan[at]]
        right = weights[at + 1] if (at + 1) % span else 0
        left = weights[at - 1] if at % span else 0
        return alphabet.posts[weights[at - span] + 3 * right + 9 * weights[at + span] + 27 * left]

    for first in range(0, len(plan), span):
        if line := "".join(map(sign, range(first, first + span))).rstrip():
            yield line


def is_outlined(lines: list[Line]) -> bool:
    """Whether some lines begin as such a maze does."""
    return _beginning(lines) is not None


def _beginning(lines: list[Line]) -> tuple[int, _Alphabet] | None:
    """Where such a maze begins: at its first drawn line, if heavy walls of both kinds follow."""
    for each in (_ASCII, _UNICODE):
        rows = {n: line.text for n, line in enumerate(lines[:_HEAD]) if _is_row(line, each)}
        head, drawn = "\n".join(rows.values()), set(each.posts + each.uprights[_HEAVY])
        if each.signature in head and each.uprights[_HEAVY] in head:
            return min(n for n in rows if drawn & set(rows[n])), each
    return None


def _is_row(line: Line, alphabet: _Alphabet) -> bool:
    return not line.text.strip(f"{alphabet.levels}{alphabet.uprights}{alphabet.posts}SGsg*")


def reading_outlined(lines: list[Line], limits: Limits) -> Work[Opened | None]:
    """The maze in some lines, if they show one as `writing_outlined` does."""
    if not (found := _beginning(lines)):
        return None
    first, alphabet = found
    rows = list(takewhile(lambda line: _is_row(line, alphabet), lines[first:]))
    margin = min(line.indent for line in rows[::2])
    texts = [line.text[margin:].upper() for line in rows]
    width, height = max(map(len, texts)) // alphabet.pitch, (len(rows) + 1) // 2 - 1
    span = 2 * width + 1
    if not (width and height):
        return None
    limits.check_size(width, height, tiles=False)
    plan = yield from stage(_scanning(texts[: 2 * height + 1], span, alphabet), 0, 0.2)
    mask = yield from stage(_flooding(plan, span), 0.2, 0.4)
    if 1 not in mask or (0 not in mask and alphabet is _UNICODE):
        return _declining(rows, rows[0], alphabet)
    grid = yield from stage(part_of(SquareGrid(width, height), mask, limits), 0.4, 0.5)
    sides, starts, goals, steps = bytearray(grid.cells), [], [], _steps(span)
    for batch in batches(grid.cells):
        for cell in batch:
            at = _middle(grid.kept[cell], span)
            sides[cell] = sum(1 << n for n in range(4) if plan[at + steps[n]] in (_BLANK, _DOTTED))
            starts += [cell] * (plan[at] in (_START, _BOTH))
            goals += [cell] * (plan[at] in (_GOAL, _BOTH))
        yield 0.5 + 0.1 * batch.stop / grid.cells

    # Only a text that its maze would write again is whole.
    again = _lines((yield from stage(_planning(grid, bytes(sides)), 0.6, 0.8)), span, alphabet)
    for line, text in zip(rows, texts, strict=True):
        if re.sub("[SG*]", " ", text).rstrip() != next(again, ""):
            return _declining(rows, line, alphabet)
        yield 0.8
    if len(starts) > 1:
        raise rows[0].fault("this maze has more than one start.")
    skipped = len(lines) - len(rows)
    notes = [f"Lines around the maze are skipped: {skipped}."] if skipped else []
    maze = Maze(grid, bytes(sides), 0, ())
    return with_ends(maze, starts[0] if starts else None, goals, alphabet.kind, notes)


def _declining(rows: list[Line], line: Line, alphabet: _Alphabet) -> Opened | None:
    """Leave a rectangle in box drawing to the reader of walls, and refuse anything else."""
    if alphabet is _ASCII or len({row.indent for row in rows}) > 3:
        raise line.fault("the outline is broken near here, or a wall is out of line.")
    return None


def _scanning(texts: list[str], span: int, alphabet: _Alphabet) -> Work[bytearray]:
    """The plan that some rows show, without their route."""
    pitch, plan = alphabet.pitch, bytearray()
    levels = {sign: byte for byte, sign in enumerate(alphabet.levels)}
    uprights = {sign: byte for byte, sign in enumerate(alphabet.uprights)}
    marks = {mark: byte for byte, mark in _MARKS.items()}
    for y, text in enumerate(texts):
        row, text = bytearray(span), text.ljust(span // 2 * pitch + 1)  # noqa: PLW2901
        between = [text[x + 1 : x + pitch] for x in range(0, span // 2 * pitch, pitch)]
        if y % 2:
            row[::2] = bytes(uprights.get(sign, _BLANK) for sign in text[::pitch])
            row[1::2] = bytes(marks.get(face.strip(" *"), _BLANK) for face in between)
        else:
            row[::2] = bytes(_BLANK if sign == " " else _POST for sign in text[::pitch])
            row[1::2] = bytes(levels.get(face[0], _BLANK) for face in between)
        plan += row
        yield y / len(texts)
    return plan


def _flooding(plan: bytearray, span: int) -> Work[bytes]:
    """A 1 for each cell that is inside the outline, as the one below the first post is."""
    inside, found = bytearray(len(plan)), []

    def enter(at: int) -> None:
        if _has_posts(plan, span, at) and not inside[at]:
            inside[at] = 1
            found.append(at)

    enter(plan.find(_POST) + span + 1)
    for done, at in enumerate(found):
        for step in _steps(span):
            if plan[at + step] in (_BLANK, _THIN):
                enter(at + 2 * step)
        if not done % (SLICE // 4):
            yield 4 * done / len(plan)
    return b"".join(
        inside[first : first + span][1::2] for first in range(span, len(plan), 2 * span)
    )
