"""Whether a reading is a maze that can be believed, and how it compares with another."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from mazeology.formats.assemble import gaps_of
from mazeology.formats.opened import Lattice, Opened
from mazeology.formats.pixels.ends import with_ends
from mazeology.formats.pixels.found import INK, Found
from mazeology.formats.pixels.outline import SPARSE
from mazeology.formats.pixels.scan import Scan
from mazeology.formats.planes import Plane, Slow, positions
from mazeology.formats.tiles import as_cells
from mazeology.maze.errors import OptionError
from mazeology.maze.model import Maze

# No wrong grid fits a large maze, so it is walked only if in doubt. The largest take too long.
_LARGE, _LARGEST = 10_000, 250_000
# A smaller one may look regular by chance.
_FEWEST_CELLS = 20


class Reading(NamedTuple):
    """Of a picture's dark reading and its light one, that with the greater `merits` is meant."""

    opened: Opened
    merits: tuple[bool, ...]
    is_trusted: bool


def judging(scan: Scan, found: Found) -> Slow[Reading]:
    """A route must not go round the outside, and "no route" needs a picture with no doubt in it."""
    lattice = Lattice([scan.box.left + x for x in found.xs], [scan.box.top + y for y in found.ys])
    opened = replace(with_ends(scan, found), lattice=lattice, placement=lattice)
    maze, cells = opened.maze, 0
    yield
    if maze.grid.cells > (_LARGE if found.certain and not opened.ends_guessed else _LARGEST):
        return Reading(opened, (scan.gaps <= 2, scan.gaps > 0, scan.framed), is_trusted=True)
    with suppress(OptionError):
        cells = as_cells(maze).grid.cells
    rim, unseen = _rim(maze), bytearray(b"\1") * maze.grid.cells
    yield from _flooding(maze, maze.start, unseen)
    has_route = not all(unseen[goal] for goal in maze.goals)
    yield from _flooding(maze, maze.goal, unseen)

    # No inner wall meets a frame that stands clear, and only in a small maze is that chance.
    # An empty frame leaves one room of tiles.
    is_hollow = not scan.gaps and all(len(rim.intersection(maze.exits(cell))) > 1 for cell in rim)
    is_framed = is_hollow and opened.ends_guessed and not 0 < cells < _FEWEST_CELLS
    rows, columns = divmod(max(rim) - min(rim), maze.grid.size[0])
    is_framed |= is_hollow and maze.terrain.count(1) == (rows + 1) * (columns + 1)
    # Every passage that a crop cuts leaves a sealed piece along the outer wall.
    is_cropped = opened.ends_guessed and not scan.gaps and any(unseen[cell] for cell in rim)
    # The corridors of a small maze of blocks look like the walls of a smaller one in a margin.
    ink = scan.ink.sample()
    is_small = cells < _FEWEST_CELLS and ink.count(1) > SPARSE * len(ink)
    is_plain = not (is_small and (scan.framed or not scan.gaps))
    is_clear = scan.crisp or (cells > 0 and bool(scan.gaps) == bool(gaps_of(maze)))
    is_clear &= {*positions(found.drawn, INK)} <= {maze.start, *maze.goals}
    is_sure = found.certain and scan.cut == 0.5 and is_plain and is_clear and not is_hollow
    merits = (
        cells > 0 and scan.gaps <= 2,
        scan.gaps > 0 and has_route,
        not is_hollow,
        scan.gaps > 0 and cells > 4,
        has_route,
    )
    return Reading(opened, merits, (has_route or is_sure) and not (is_framed or is_cropped))


def _rim(maze: Maze) -> set[int]:
    """The floor just inside the outer wall, which may be several tiles thick."""
    width, height = maze.grid.size
    floor = maze.terrain if maze.tiles else b"\1" * width * height
    top, bottom = floor.find(1) // width, floor.rfind(1) // width
    used = Plane(width, height, floor).merged(range(top, bottom + 1))
    left, right = used.find(1), used.rfind(1)
    across = {y * width + x for y in (top, bottom) for x in range(left, right + 1)}
    down = {y * width + x for y in range(top, bottom + 1) for x in (left, right)}
    return set(filter(floor.__getitem__, across | down))


def _flooding(maze: Maze, first: int, unseen: bytearray) -> Slow[None]:
    piece, unseen[first] = [first], 0
    for count, cell in enumerate(piece):
        for other in filter(unseen.__getitem__, maze.exits(cell)):
            unseen[other] = 0
            piece.append(other)
        if not count % 2000:
            yield
