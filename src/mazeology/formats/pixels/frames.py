"""Telling a maze's own outer wall from a frame round part of a maze, or round something else."""

from mazeology.formats.pixels.picture import UnreadableError
from mazeology.formats.planes import OPENING, Box, Plane, Slow, rims_of
from mazeology.formats.tiles import as_cells
from mazeology.maze.errors import OptionError
from mazeology.maze.model import Maze

_CROPPED = "it looks like part of a maze in a frame. If it is whole, put a dot at each end"

# A larger maze takes too long to walk.
_LARGEST = 250_000
# A smaller one may look regular by chance.
_FEWEST_CELLS = 20
_FEWEST_TILES = 21


def check_inner_walls(maze: Maze) -> None:
    """Refuse a room of tiles with nothing in it, which is all that is left of an empty frame."""
    if maze.tiles and min(maze.grid.size) > 3:
        width, height = maze.grid.size
        wall = maze.terrain[:: width + 1].find(1)
        inset = wall + (wall > 1)
        inside = Box(inset, inset, max(inset, width - inset), max(inset, height - inset))
        if wall > 0 and 0 not in Plane(width, height, maze.terrain).cropped(inside).data:
            raise UnreadableError("it has no inner walls of its outer wall’s colour")


def checking_closed(maze: Maze) -> Slow[bool]:
    """Refuse a picture with no gaps and no marks, if a crop explains it better than a maze does.

    Gives whether it is plainly a maze that one wall parts in two, so that it may have no route.
    """
    width, height = maze.grid.size
    if any(_gaps(maze)):
        raise UnreadableError(_CROPPED)
    floor = maze.terrain if maze.tiles else b"\1" * width * height
    rim, cells = _rim(width, height, floor), _cells(maze)
    pieces = (yield from _counting_pieces(maze, floor, rim)) if len(floor) <= _LARGEST else 0
    # No inner wall meets a frame that stands clear, and only in a small maze is that chance.
    hollow = all(len(rim.intersection(maze.exits(cell))) > 1 for cell in rim)
    if pieces > 2 or (pieces == 2 and not cells) or (hollow and not 0 < cells < _FEWEST_CELLS):
        raise UnreadableError(_CROPPED)
    return pieces == 2 and cells >= _FEWEST_CELLS


def may_be_misread(maze: Maze, *, crisp: bool, reversible: bool) -> bool:
    """Whether this may come of a crop, a wrong grid or, if `reversible`, swapped colours.

    The corridors of a small maze of blocks look like the walls of a smaller one in a margin.
    """
    # A crop along a line of the grid leaves all its gaps on one side.
    if max(_gaps(maze)) > 1:
        return True
    if cells := _cells(maze):
        return reversible and cells < _FEWEST_CELLS
    return not crisp or (reversible and max(maze.grid.size) < _FEWEST_TILES)


def _gaps(maze: Maze) -> list[int]:
    """How many openings each side of the border has."""
    width, height = maze.grid.size
    return [len(OPENING.findall(rim)) for rim in rims_of(width, height, maze.sides).values()]


def _cells(maze: Maze) -> int:
    """How many cells a maze has. Tiles have none, unless walls and cells take turns."""
    try:
        return as_cells(maze).grid.cells
    except OptionError:
        return 0


def _rim(width: int, height: int, floor: bytes) -> set[int]:
    """The places just inside the outer wall, which may be several tiles thick."""
    top, bottom = floor.find(1) // width, floor.rfind(1) // width
    used = Plane(width, height, floor).merged(range(top, bottom + 1))
    left, right = used.find(1), used.rfind(1)
    across = {y * width + x for y in (top, bottom) for x in range(left, right + 1)}
    return across | {y * width + x for y in range(top, bottom + 1) for x in (left, right)}


def _counting_pieces(maze: Maze, floor: bytes, rim: set[int]) -> Slow[int]:
    """How many sealed pieces lie along the outer wall, if they make up all of the maze, or else 0.

    That is what a crop leaves: every passage that it cuts led out of the picture.
    """
    unseen, pieces = bytearray(floor), 0
    for first in filter(unseen.__getitem__, rim):
        piece, unseen[first] = [first], 0
        pieces += 1
        for count, cell in enumerate(piece):
            for other in filter(unseen.__getitem__, maze.exits(cell)):
                unseen[other] = 0
                piece.append(other)
            if not count % 2000:
                yield
    return 0 if 1 in unseen else pieces
