"""Maze codes (`SHAPE.SIZE.ALGORITHM.SEED[.bPERCENT]`), and packed walls to travel beside one."""

import re
from base64 import urlsafe_b64encode

from mazeology.maze.errors import FormatError, quote
from mazeology.maze.generators import Recipe, make_recipe
from mazeology.maze.model import Maze
from mazeology.maze.shapes import MAX_CELLS

_CODE = re.compile(
    r"([a-z]+)\.(\d{1,30}(?:x\d{1,30}){0,2})\.([a-z-]+)\.(\d{1,30})(?:\.b(\d{1,30}))?", re.ASCII
)


def is_code(text: str) -> bool:
    """Whether the text has the form of a code, though its parts may not exist."""
    return _match(text) is not None


def _match(text: str) -> re.Match[str] | None:
    return _CODE.fullmatch(text.strip().lower().replace("\N{MULTIPLICATION SIGN}", "x"))


def read_code(code: str, max_cells: int = MAX_CELLS) -> Recipe:
    """The recipe that a code names. Case and surrounding space do not matter."""
    match = _match(code)
    if not match:
        raise FormatError(
            f"{quote(code)} is not a maze code. One looks like square.25x25.backtracker.7."
        )
    shape, size, algorithm, seed, braid = match.groups("0")
    lengths = [int(n) for n in size.split("x")]
    return make_recipe(shape, lengths, algorithm, int(seed), max_cells, int(braid))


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
