"""What brings a maze and its walk back on a later visit.

A bookmark is a few kilobytes at most. The shell stores it apart from the save, and an opened file
apart from both, so that neither can crowd out a drawing.
"""

import json
from binascii import crc32
from contextlib import suppress
from itertools import pairwise

from mazeology.app.explore.sources import Source
from mazeology.app.explore.walk import Walk, moves_from
from mazeology.app.schema import DECODER, Choice, Items, Json, Number, Record, Text
from mazeology.maze.search import searching
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.work import Work

KEPT_CELLS = 500
"""So much of a trail's end is kept. The rest is found again, as the best route to there."""

_BOOKMARK = Record(
    {
        "code": Text(r"[a-z0-9.-]+"),
        "name": Text(r"(?s:.*)"),
        "rule": Choice("either", "both"),
        "eight": Choice(False, True),
        "trail": Items(Number(0, 2**31), KEPT_CELLS),
        "steps": Number(0, 2**53, 0),
        "arrived": Choice(False, True),
        "led": Choice(False, True),
    }
)


def key_of(source: Source) -> str:
    """The name under which a maze's bookmark, and its file, are stored."""
    return source.maze.code or f"file:{crc32((source.file or '').encode()):08x}"


def write(source: Source, walk: Walk, eight_way: bool) -> str:
    fields = {
        "code": source.maze.code,
        "name": source.name,
        "rule": source.rule,
        "eight": eight_way,
        "trail": walk.trail[-KEPT_CELLS:],
        "steps": walk.steps,
        "arrived": walk.arrived,
        "led": walk.was_led,
    }
    return json.dumps(fields, separators=(",", ":"))


def read(text: str) -> Json:
    """Whatever is valid in a stored bookmark."""
    with suppress(ValueError, RecursionError):
        return _BOOKMARK.read(DECODER.decode(text))
    return _BOOKMARK.read({})


def retracing(bookmark: Json, source: Source) -> Work[Json]:
    """The bookmark's walk, as `Walk` takes it. None if it is no walk through this maze."""
    maze, trail = source.maze, bookmark["trail"]
    rule = source.rule if isinstance(maze.grid, SquareGrid) else "none"
    if not trail or not all(type(cell) is int and cell < maze.grid.cells for cell in trail):
        return None
    for cell, following in pairwise(trail):
        yield 0
        if following not in maze.exits(cell) and (
            following not in moves_from(maze, cell, rule).values()
        ):
            return None
    diagonal = rule if bookmark["eight"] else "none"
    lead = (yield from searching(maze, goals=trail[:1], diagonal=diagonal)).path
    record = int(bookmark["steps"]), bookmark["arrived"], bookmark["led"]
    return [lead + trail[1:], *record] if lead else None
