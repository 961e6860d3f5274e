"""Mazes of every shape as JSON. docs/manual/formats.md lists the fields."""

import json
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from mazeology.formats.json_grids import kept_runs, mask_of, reading_geometry, writing_geometry
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.planes import edge, positions, rows_of, side_plane, table
from mazeology.formats.record import (
    check_cells,
    checked_grid,
    exact_terrain,
    names,
    part_of,
    version_for,
    with_ends,
)
from mazeology.formats.tiles import tile_sides
from mazeology.maze.errors import FormatError, quote
from mazeology.maze.grid import OUTSIDE, Cell, Grid, Route
from mazeology.maze.model import Maze
from mazeology.maze.shapes import SHAPES
from mazeology.maze.shapes.data import MAX_CELLS, DataGrid
from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST, SquareGrid
from mazeology.maze.shapes.subgrid import SubGrid
from mazeology.maze.sides import OPEN_SIDES, straight_steps
from mazeology.maze.work import Work, batches, stage

VERSION = 2
"""The newest version. A file has the lowest that can hold its grid."""

_LETTERS = b"#.~"
_TO_LETTERS, _FROM_LETTERS = bytes.maketrans(b"\0\1\2", _LETTERS), table({b".": 1, b"~": 2})
_PASSAGES = re.compile(r'"passages"\s*:\s*\[')
_GEOMETRY, _COMMA = re.compile(r'"geometry"\s*:\s*\[\s*'), re.compile(r"\s*,\s*")
_NO_PAIRS, _LAST_PAIR, _BETWEEN_PAIRS = map(re.compile, (r"\s*\]", r"\]\s*\]", r"\]\s*,"))
_CHUNK = 32_768
_MOST_BESIDE = 40 * MAX_CELLS
"""How many values a file may have beyond the few that go with each passage."""


def writing_json(maze: Maze, route: Route | None) -> Work[bytes]:
    """A maze as JSON, a field to a line."""
    pieces: list[bytes] = []
    yield from streaming_json(maze, route, pieces.append)
    return b"".join(pieces)


def streaming_json(maze: Maze, route: Route | None, write: Callable[[bytes], object]) -> Work[None]:
    """`writing_json` a piece at a time, so that a large maze's text is never held whole."""
    grid = maze.grid
    fields: dict[str, object] = {"version": version_for(grid), "shape": grid.whole.shape}
    fields |= {"size": grid.size, "cells": grid.cells}
    if isinstance(grid, SubGrid):
        fields["keep"] = kept_runs(grid)
    if maze.code:
        fields |= {"code": maze.code, "crc32": zlib.crc32(maze.sides)}
    if maze.goals:
        fields |= {"start": maze.start, "goal": maze.goal}
    if len(maze.goals) > 1:
        fields["goals"] = maze.goals
    fields["gaps"] = yield from stage(_gaps(maze), 0, 0.2)
    if maze.tiles:
        fields["tiles"] = True
    if terrain := exact_terrain(maze).translate(_TO_LETTERS):
        fields["terrain"] = [row.decode() for row in rows_of(terrain, grid.size[0])]
    if route:
        fields["path"] = route
    head = "".join(f'  "{name}": {json.dumps(value)},\n' for name, value in fields.items())
    if isinstance(grid.whole, DataGrid):
        geometry = yield from stage(writing_geometry(grid.whole), 0.2, 0.2)
        head += f'  "geometry": {geometry},\n'
    write(f'{{\n{head}  "passages": ['.encode())
    steps, comma = straight_steps(maze), ""
    for batch in batches(grid.cells):
        if pairs := [f"[{a},{a + step}]" for a in batch for step in steps(a) if step > 0]:
            write((comma + ",".join(pairs)).encode())
            comma = ","
        yield 0.2 + 0.8 * (batch.stop / grid.cells)
    write(b"]\n}\n")


def _gaps(maze: Maze) -> Work[list[tuple[Cell, int]]]:
    grid, gaps = maze.grid, []
    if isinstance(grid, SquareGrid):
        for side in range(4):
            rim = edge(grid.width, grid.height, side)
            cells = range(grid.cells)[rim]
            gaps += [(cells[n], side) for n in positions(side_plane(maze.sides[rim], side))]
        return sorted(gaps)
    for batch in batches(grid.cells):
        for cell in batch:
            if OUTSIDE in (around := grid.neighbours(cell)):
                gaps += [(cell, n) for n in OPEN_SIDES[maze.sides[cell]] if around[n] == OUTSIDE]
        yield batch.stop / grid.cells
    return gaps


def reading_json(text: str, limits: Limits) -> Work[Opened]:
    """The maze in a JSON object.

    The passages are nearly all of it. They are set aside until the size has been checked, and
    then parsed a piece at a time, so that they never exist as millions of lists.
    """
    text, geometry = yield from _setting_geometry_aside(text, limits)
    document = _Document(text, limits)
    if document.fields.get("geometry") == []:
        document.fields["geometry"] = geometry
    if not 1 <= (version := document.field("version", int, 1)) <= VERSION:
        raise document.fault("version", f"is {quote(version)}, but only 1 to {VERSION} can be read")
    tiles, begun = document.field("tiles", bool, False), 0 if version == 1 else 0.6
    grid = yield from stage(_reading_grid(document, version, tiles, limits), 0, begun)
    if document.field("cells", int, grid.cells) != grid.cells:
        raise document.fault("cells", f"should be {grid.cells} for a maze of that size")
    document.field("passages", list)
    if document.listed > _MOST_BESIDE + 16 * grid.cells:
        raise document.fault("passages", "lists more than a maze of that size can have")
    sides = bytearray(grid.cells)
    for at, pairs in document.passages():
        if (bad := _open_passages(grid, sides, pairs)) is not None:
            place = at
            for _ in range(bad + 1):
                place = text.find("[", place) + 1 or place
            raise FormatError(
                f"Line {document.line(place)}: the passage {quote(json.dumps(pairs[bad]))} "
                "is not a pair of neighbouring cells."
            )
        yield begun + (1 - begun) * (at / len(text))
    gaps = document.field("gaps", list, [])
    for batch in batches(len(gaps)):
        for gap in gaps[batch.start : batch.stop]:
            if not _is_gap(grid, gap):
                raise document.fault(
                    "gaps", f"holds {quote(gap)}, which is not a cell and one of its outer sides"
                )
            sides[gap[0]] |= 1 << gap[1]
        yield 1

    code, notes = document.field("code", str, "") or None, []
    crc = zlib.crc32(sides)
    if code and not (names(code, grid) and document.field("crc32", int, crc) == crc):
        code, notes = None, ["The file’s code is not that of its maze, so it is dropped."]
    terrain = _terrain(document, grid, sides) if tiles else b""
    maze = Maze(grid, bytes(sides), 0, (), code, tiles, terrain)
    return with_ends(maze, *_ends(document, grid), "json", notes)


def _setting_geometry_aside(text: str, limits: Limits) -> Work[tuple[str, list[Any]]]:
    """The text with the cells of `geometry` blanked, and those cells, parsed one at a time.

    A list that is faulty or too long stays where it is, to be refused with the rest.
    """
    key = _GEOMETRY.search(text)
    if not key or text.count(",") > 2 * limits.tiles:
        return text, []
    decoder, cells, at = json.JSONDecoder(parse_float=_whole_if_possible), list[Any](), key.end()
    with suppress(ValueError, RecursionError):
        while len(cells) <= MAX_CELLS:
            cell, at = decoder.raw_decode(text, at)
            cells.append(cell)
            if not (comma := _COMMA.match(text, at)):
                return text[: key.end()] + "\n" * text.count("\n", key.end(), at) + text[at:], cells
            at = comma.end()
            if not len(cells) % 256:
                yield 0
    return text, []


def _reading_grid(document: "_Document", version: int, tiles: bool, limits: Limits) -> Work[Grid]:
    shape = document.field("shape", str, SquareGrid.shape).strip().lower()
    is_part = version > 1 and document.fields.get("keep") is not None
    is_data = version > 1 and shape == DataGrid.shape
    if tiles and (is_part or is_data):
        raise document.fault("tiles", "needs a full rectangle of squares")
    if is_data:
        geometry = document.field("geometry", list)
        with document.blaming("geometry"):
            check_cells(0 if is_part else len(geometry), limits)
            whole: Grid = yield from stage(reading_geometry(geometry), 0, 0.6)
    else:
        size = document.field("size", list)
        with document.blaming("size" if shape in SHAPES else "shape"):
            widest = limits._replace(cells=limits.tiles) if is_part else limits
            whole = checked_grid(shape, size, tiles, widest)
    if not is_part:
        return whole
    runs = document.field("keep", list)
    with document.blaming("keep"):
        return (yield from stage(part_of(whole, mask_of(runs, whole.cells), limits), 0.6, 1))


def _open_passages(grid: Grid, sides: bytearray, pairs: list[Any]) -> int | None:
    """Open each pair. Gives the place of the first that is no passage."""
    cells, width = grid.cells, grid.size[0]
    square = isinstance(grid, SquareGrid)
    for index, pair in enumerate(pairs):
        if type(pair) is not list or len(pair) != 2:
            return index
        a, b = pair
        if type(a) is not int or type(b) is not int or not (0 <= a < cells and 0 <= b < cells):
            return index
        if square and b - a == width:
            sides[a] |= 1 << SOUTH
            sides[b] |= 1 << NORTH
        elif square and b - a == 1 and b % width:
            sides[a] |= 1 << EAST
            sides[b] |= 1 << WEST
        elif b in (around := grid.neighbours(a)):
            sides[a] |= 1 << around.index(b)
            sides[b] |= 1 << grid.side_towards(b, a)
        else:
            return index
    return None


def _is_gap(grid: Grid, gap: Any) -> bool:
    if type(gap) is not list or list(map(type, gap)) != [int, int] or not 0 <= gap[0] < grid.cells:
        return False
    around = grid.neighbours(gap[0])
    return bool(0 <= gap[1] < len(around) and around[gap[1]] == OUTSIDE)


def _terrain(document: "_Document", grid: Grid, sides: bytearray) -> bytes:
    rows = document.field("terrain", list, [])
    if not rows:
        return b""
    if len(rows) == grid.size[1] and all(type(r) is str and len(r) == grid.size[0] for r in rows):
        letters = "".join(rows).encode("ascii", "replace")
        terrain = letters.translate(_FROM_LETTERS)
        if not letters.translate(None, _LETTERS) and tile_sides(grid.size[0], terrain) == sides:
            return terrain
    raise document.fault("terrain", "does not agree with the size, the passages and the gaps")


def _ends(document: "_Document", grid: Grid) -> tuple[Cell | None, list[Cell]]:
    def cells(name: str, values: list[Any]) -> list[Cell]:
        for value in values:
            if type(value) is not int or not 0 <= value < grid.cells:
                cause = f"has {quote(value)}, but the cells run from 0 to {grid.cells - 1}"
                raise document.fault(name, cause)
        return values

    start, goal = (
        [] if (value := document.fields.get(name)) is None else cells(name, [value])
        for name in ("start", "goal")
    )
    goals = cells("goals", document.field("goals", list, [])) or goal
    if goal and goal[0] not in goals:
        raise document.fault("goal", "is not among “goals”")
    return start[0] if start else None, goals


def parse_json(text: str, file: str = "", at: int = 0) -> Any:
    """The value of some JSON. If it stands `at` a place in a `file`, errors name that line."""
    try:
        return json.loads(text, parse_float=_whole_if_possible)
    except json.JSONDecodeError as error:
        line = file.count("\n", 0, at) + error.lineno
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise FormatError(f"Line {line}: this is not valid JSON. {cause}.") from None
    except (ValueError, RecursionError):
        raise FormatError("This JSON has too long a number, or is nested too deep.") from None


def from_brace_to_brace(text: str, start: int) -> str:
    """The JSON without a title or a fence, each line keeping its number."""
    end = text.rfind("}") + 1
    cut_short = end <= start or any(text.find(sign, end) >= 0 for sign in '"[]')
    return "\n" * text.count("\n", 0, start) + text[start : None if cut_short else end]


def _whole_if_possible(digits: str) -> float:
    """Some languages write 3 as 3.0."""
    value = float(digits)
    return int(value) if value.is_integer() else value


class _Document:
    """A JSON object, with its passages left unparsed."""

    def __init__(self, text: str, limits: Limits) -> None:
        self.text, self.begin, self.end = text, 0, 0
        if key := _PASSAGES.search(text):
            self.begin = key.end()
            last = _NO_PAIRS.match(text, self.begin) or _LAST_PAIR.search(text, self.begin)
            if not last:
                raise self.fault("passages", "is not a whole list of pairs. Is the file cut short?")
            self.end = last.end() - 1
        # Blank lines stand in for the passages, so that errors after them name the right line.
        rest = text[: self.begin] + "\n" * text.count("\n", self.begin, self.end) + text[self.end :]
        self.listed = text.count(",", self.begin, self.end)
        most = min(2 * limits.tiles, _MOST_BESIDE + 4 * self.listed)
        if rest.count(",") > most or rest.count("{") > 2 * MAX_CELLS:
            raise FormatError("That file is too large: it lists more than its maze can have.")
        self.fields: dict[str, Any] = parse_json(rest)
        # With a list left over, what was set aside belonged to some other object.
        if self.fields.get("passages") and type(self.fields["passages"]) is list:
            raise self.fault("passages", "is given twice")

    def passages(self) -> Iterator[tuple[int, list[Any]]]:
        """The pairs in pieces, each with its place in the text."""
        at = self.begin
        while at < self.end:
            cut = _BETWEEN_PAIRS.search(self.text, at + _CHUNK, self.end)
            end = cut.end() - 1 if cut else self.end
            if self.text.count(",", at, end) > _CHUNK:
                raise self.fault("passages", "must be a list of pairs")
            yield at, parse_json(f"[{self.text[at:end]}]", self.text, at)
            at = end + 1

    def field(self, name: str, kind: type, default: object = None) -> Any:
        """A field of that type. Without a default it is required."""
        value = self.fields.get(name)
        if value is None and default is None:
            raise FormatError(f"This JSON is not a maze: it has no “{name}”.")
        if value is not None and type(value) is not kind:
            wanted = {int: "a whole number", str: "text", list: "a list", bool: "true or false"}
            raise self.fault(name, f"must be {wanted[kind]}")
        return default if value is None else value

    @contextmanager
    def blaming(self, name: str) -> Iterator[None]:
        """Give any error the line of a field."""
        try:
            yield
        except FormatError as error:
            line, cause = self.line(self.text.find(f'"{name}"')), str(error)
            raise FormatError(f"Line {line}: {cause[0].lower()}{cause[1:]}") from None

    def line(self, at: int) -> int:
        return self.text.count("\n", 0, max(0, at)) + 1

    def fault(self, name: str, cause: str) -> FormatError:
        line = self.line(self.text.find(f'"{name}"'))
        return FormatError(f"Line {line}: “{name}” {cause}{'' if cause[-1] == '?' else '.'}")
