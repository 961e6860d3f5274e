"""Maze codes, and packed walls to travel beside one.

A code is `SHAPE[-OUTLINE].SIZE.ALGORITHM.SEED[.bPERCENT][.ENDS]`.
"""

import re
from base64 import urlsafe_b64encode

from mazeology.maze.errors import FormatError, quote
from mazeology.maze.generators import Recipe, making_recipe
from mazeology.maze.model import Maze
from mazeology.maze.shapes import MAX_CELLS
from mazeology.maze.work import Work, finish

_CODE = re.compile(
    r"""(?P<shape>[a-z]+) (?:-(?P<outline>[a-z][a-z0-9-]{0,200}))?
    \.(?P<size>\d{1,30}(?:x\d{1,30}){0,2}) \.(?P<algorithm>[a-z-]+) \.(?P<seed>\d{1,30})
    (?:\.b(?P<braid>\d{1,30}))?
    (?:\.(?P<ends>corners|centre|center|farthest) | \.(?P<start>\d{1,30})to(?P<goal>\d{1,30}))?""",
    re.ASCII | re.VERBOSE,
)


def is_code(text: str) -> bool:
    """Whether the text has the form of a code, though its parts may not exist."""
    return _match(text) is not None


def _match(text: str) -> re.Match[str] | None:
    return _CODE.fullmatch(text.strip().lower().replace("\N{MULTIPLICATION SIGN}", "x"))


def read_code(code: str, max_cells: int = MAX_CELLS) -> Recipe:
    """The recipe that a code names. Case and surrounding space do not matter."""
    return finish(reading_code(code, max_cells))


def reading_code(code: str, max_cells: int = MAX_CELLS) -> Work[Recipe]:
    """`read_code` in slices."""
    match = _match(code)
    if not match:
        raise FormatError(
            f"{quote(code)} is not a maze code. One looks like square.25x25.backtracker.7."
        )
    outline = text = None
    if match["outline"]:
        from mazeology.maze.outlines import options_named

        outline, text = options_named(match["outline"])
    ends = (int(match["start"]), int(match["goal"])) if match["start"] else match["ends"]
    size, braid = [int(n) for n in match["size"].split("x")], int(match["braid"] or 0)
    given = match["shape"], size, match["algorithm"], int(match["seed"]), max_cells, braid
    return making_recipe(*given, outline=outline, text=text, ends=ends or "corners")


def pack_walls(maze: Maze) -> str:
    """A square maze's inner walls as URL-safe Base64, without padding.

    Each byte holds four cells, the first in the lowest bits. Of a cell's two bits the low one is
    set when it is open to the east, and the high one when it is open to the south.
    """
    width = maze.grid.size[0]
    packed = bytearray((maze.grid.cells + 3) // 4)
    for cell, sides in enumerate(maze.sides):
        east = sides >> 1 & 1 if (cell + 1) % width else 0
        south = sides >> 1 & 2 if cell + width < maze.grid.cells else 0
        packed[cell >> 2] |= (east | south) << 2 * (cell & 3)
    return urlsafe_b64encode(packed).decode().rstrip("=")
