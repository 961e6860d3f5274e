"""Mazes that fill an outline, for New. Draw loads this on first use.

Moves and settings carry an outline as a name: that of its codes, such as `heart` or `word-zoe`,
or else `picture-WIDTH-BITS`, a small copy of a silhouette.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from functools import lru_cache
from math import isqrt

from mazeology.app.draw.dealing import fresh_seeds
from mazeology.app.draw.types import OutlineChoices
from mazeology.app.levels import LEVEL_CELLS, Kind
from mazeology.draw.graph import MAX_CELLS
from mazeology.maze.difficulty import difficulty
from mazeology.maze.errors import OptionError
from mazeology.maze.generators import Recipe
from mazeology.maze.model import Maze
from mazeology.maze.outlines import (
    OUTLINE_SHAPES,
    OUTLINES,
    Outline,
    OutlineGrid,
    Word,
    choose_outline,
    options_named,
    reading_silhouette,
)
from mazeology.maze.shapes import LEVEL_SIZES
from mazeology.maze.work import Work, finish, stage

_PHONE = 360
"""The width in pixels at which Hard is just drawable. A wider board takes a wider outline."""
_COPY_SIDE = 128
_FINEST = 70
"""The most squares that a picture may need, along its longer side, in order to show."""
_TRIES = 3


def choices() -> OutlineChoices:
    return {
        "outlines": [(name, each.label, each.icon) for name, each in OUTLINES.items()],
        "shapes": list(OUTLINE_SHAPES),
    }


def name_of_word(text: str) -> str:
    return str(Word(text).name)


def naming_picture(width: int, height: int, planes: bytes) -> Work[str]:
    """The name of the silhouette in a picture, given planes of grey and of alpha."""
    area = width * height
    found = yield from stage(
        reading_silhouette(width, height, planes[:area], planes[area : 2 * area]), 0, 0.5
    )
    if found.smallest() > _FINEST:
        raise OptionError(
            "That picture is too fine to draw through. Use a bolder shape, with fewer details."
        )
    copy = yield from stage(found.filling("square", _COPY_SIDE), 0.5, 1)
    digits = b"1" + bytes(copy.mask).translate(bytes.maketrans(b"\0\1", b"01"))
    bits = urlsafe_b64encode(int(digits, 2).to_bytes((len(digits) + 7) // 8)).decode()
    return f"picture-{copy.size[0]}-{bits.rstrip('=')}"


@lru_cache(maxsize=2)
def _outline(name: str) -> Outline:
    if not name.startswith("picture-"):
        outline = choose_outline(*options_named(name))
        assert outline
        return outline
    try:
        _, across, bits = name.split("-", 2)
        width, digits = int(across), f"{int.from_bytes(urlsafe_b64decode(bits + '==')):b}"[1:]
        rows = [digits[start : start + width] for start in range(0, len(digits), width)]
    except ValueError:
        raise OptionError("Your picture was damaged. Choose it again.") from None
    # A margin shows what is outside, even around a rectangle.
    framed = "".join(f"0{row}0" for row in ["0" * width, *rows, "0" * width])
    grey = framed.encode().translate(bytes.maketrans(b"01", b"\xff\0"))
    return finish(reading_silhouette(width + 2, len(rows) + 2, grey))


@lru_cache(maxsize=4)
def _cells_by_level(name: str, shape: str, board_width: int) -> dict[str, int]:
    """Hard fills the board with cells no smaller than usual, unless the outline needs more."""
    outline, (columns, rows) = _outline(name), LEVEL_SIZES[shape]["hard"]
    least = fitted = finish(outline.filling(shape, outline.smallest(shape))).cells
    with suppress(OptionError):
        box = columns * max(_PHONE, board_width) // _PHONE, rows
        fitted = finish(outline.filling(shape, box)).cells
    hard = max(min(fitted, LEVEL_CELLS["hard"]), 8 * least // 5)
    easy = max(min(hard // 3, LEVEL_CELLS["easy"]), least)
    return {"easy": easy, "medium": isqrt(easy * hard), "hard": hard}


@lru_cache(maxsize=4)
def _grid(name: str, shape: str, cells: int) -> OutlineGrid:
    outline = _outline(name)
    grid = finish(outline.filling(shape, outline.size_for(shape, cells)))
    # Draw must be able to open the code again.
    if grid.code and grid.whole.cells > MAX_CELLS:
        return finish(outline.filling(shape, outline.smallest(shape), MAX_CELLS))
    return grid


def deal(name: str, kind: Kind, board_width: int, number: int) -> Maze:
    """A maze in an outline. It has no band, but of a few it is the one with the most decisions."""
    grid = _grid(name, kind.shape, _cells_by_level(name, kind.shape, board_width)[kind.level])
    seeds = fresh_seeds(number, 1 if kind.tricky else _TRIES)
    return max((Recipe(grid, kind.algorithm, seed).carve() for seed in seeds), key=_decisions)


def _decisions(maze: Maze) -> int:
    found = difficulty(maze)
    return found.decisions if found else 0
