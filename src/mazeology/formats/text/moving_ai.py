"""The `.map` files of the Moving AI grid benchmarks."""

import re
from dataclasses import replace

from mazeology.formats.assemble import assemble_tiles
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.planes import rows_of, table
from mazeology.formats.text.lines import CutShortError, Line, pacing
from mazeology.formats.text.page import Page
from mazeology.formats.tiles import BLOCKED, LAND, WATER, as_tiles, terrain_of
from mazeology.maze.errors import quote
from mazeology.maze.model import Maze
from mazeology.maze.work import Work

HEADER = re.compile(r"^[ \t]*type[ \t]+\S+\s+(height|width)[ \t]", re.IGNORECASE | re.MULTILINE)

# Swamp is entered from land at no extra cost. Water is not entered from land, nor left for it.
_TERRAIN = table({b".GSgs": LAND, b"Ww": WATER}, BLOCKED)
_STRANGER = re.compile(r"[^.GS@OTWgsotw]")
_LETTERS = bytes.maketrans(bytes([BLOCKED, LAND, WATER]), b"@.W")


def write_map(maze: Maze) -> bytes:
    """A square maze as a map, which has no way to mark a start or a goal."""
    tiles = as_tiles(maze)
    width, height = tiles.grid.size
    header = f"type octile\nheight {height}\nwidth {width}\nmap".encode()
    return b"\n".join([header, *rows_of(terrain_of(tiles).translate(_LETTERS), width), b""])


def reading_map(lines: list[Line], first_line: int, limits: Limits) -> Work[Opened]:
    """The map whose header is on that line."""
    first = next(index for index, line in enumerate(lines) if line.number >= first_line)
    width, height = _size(lines[first : first + 4])
    limits.check_size(width, height, tiles=True)
    rows, after = lines[first + 4 : first + 4 + height], lines[first + 4 + height :]

    def terrain(line: Line) -> bytes:
        row = line.text.strip()
        if stranger := _STRANGER.search(row):
            raise line.stranger(line.text.index(row) + stranger.start(), "in a Moving AI map")
        if len(row) != width:
            raise line.fault(f"this row has {len(row):,} tiles, but the header says {width:,}.")
        return row.encode().translate(_TERRAIN)

    plane = b"".join((yield from pacing(rows, terrain)))
    if len(rows) < height:
        cause = f"the map ends after {len(rows):,} rows, but the header says {height:,}."
        raise CutShortError(f"{lines[-1].place()}: {cause}")
    for line in after:
        if not _STRANGER.search(line.text.strip()):
            raise line.fault(f"the map goes on, but the header says {height:,} rows.")
    notes = Page(rows, lines[:first] + after).skipped()
    opened = assemble_tiles(width, height, plane, kind="map", notes=notes, water=True)
    return replace(opened, diagonal="both")


def _size(header: list[Line]) -> tuple[int, int]:
    words = [line.text.lower().split() for line in header]
    if words[0][1:] != ["octile"]:
        raise header[0].fault(f"only maps of type octile are read, not {quote(words[0][-1])}.")
    size = {}
    for line, (name, *value) in zip(header[1:3], words[1:3], strict=False):
        if name not in ("width", "height") or name in size:
            raise line.fault("a map’s header needs a height and a width here.")
        if not (digits := " ".join(value)[:40]).isdecimal() or not int(digits):
            raise line.fault(f"the {name} must be a whole number from 1, not {quote(digits)}.")
        size[name] = int(digits)
    if words[3:] != [["map"]]:
        raise header[-1].fault("the word “map” should follow the height and the width.")
    return size["width"], size["height"]
