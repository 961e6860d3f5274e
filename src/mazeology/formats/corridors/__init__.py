"""From the walls found in a picture to a maze with clean walls. See docs/corridors.md."""

from collections.abc import Sequence
from dataclasses import dataclass

from mazeology.formats.corridors.cells import Tiling, tiling
from mazeology.formats.corridors.lattice import Lattice, Rings, finding_lattice, finding_rings
from mazeology.formats.corridors.plan import Plan, planning
from mazeology.formats.corridors.plane import Vector
from mazeology.formats.corridors.skeleton import Node, Skeleton, finding_skeleton
from mazeology.formats.corridors.squares import as_squares
from mazeology.formats.corridors.strokes import Style, sketching
from mazeology.formats.corridors.upright import Projection, upright
from mazeology.formats.photo.model import NoMazeError, Walls
from mazeology.formats.record import file_errors
from mazeology.maze.errors import FormatError
from mazeology.maze.grid import FlatGrid, Point
from mazeology.maze.model import Maze
from mazeology.maze.shapes.data import MAX_CELLS, DataGrid
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.work import Work, stage

__all__ = ["Traced", "tracing"]

_LARGEST_CELL = 1.6
"""The most that a maze's cells measure on average, in square corridors."""
_MOST_SPOILT = 1 / 40
"""The share of the walls that may refuse a pattern."""
_SCALES = (1, 2, 4, 8, 16)


@dataclass(frozen=True)
class _Page:
    """How the picture's pixels lie in the plan."""

    projection: Projection
    pattern: Lattice | Rings | None = None

    def flatten(self, pixels: Sequence[Vector]) -> list[Vector]:
        points = self.projection.apply(pixels)
        return list(map(self.pattern.flatten, points)) if self.pattern else points

    def bend(self, point: Vector) -> Vector:
        return self.projection.undo(self.pattern.bend(point) if self.pattern else point)


@dataclass(frozen=True)
class Traced:
    """A maze, and how it lies in its picture. Straightening moves a wall by a part of a cell."""

    maze: Maze
    _page: _Page
    _origin: Vector

    def to_picture(self, point: Point) -> Point:
        pixel = self._page.bend(complex(*point) + self._origin)
        return pixel.real, pixel.imag

    def to_plane(self, pixel: Point) -> Point:
        point = self._page.flatten([complex(*pixel)])[0] - self._origin
        return point.real, point.imag


def tracing(walls: Walls, start: Point, goal: Point, most_cells: int = MAX_CELLS) -> Work[Traced]:
    """The maze whose corridors are the floor's. It has no route if the floor has none.

    It lies on a data grid, unless its walls are those of a plain rectangle of squares.
    """
    if not walls.floor:
        raise NoMazeError
    skeleton = yield from stage(finding_skeleton(walls, (start, goal)), 0, 0.3)
    if (count := skeleton.area / skeleton.pitch**2) > _LARGEST_CELL * most_cells:
        raise _too_large(f"about {round(count, -2):,.0f}", most_cells)
    page, layout = yield from stage(_laying_out(skeleton), 0.3, 0.9)
    cells, sides, origin = layout
    if len(sides) > most_cells:
        raise _too_large(f"{len(sides):,}", most_cells)
    grid: FlatGrid
    if isinstance(cells, SquareGrid):
        grid = cells
    else:
        grid = yield from stage(file_errors(DataGrid.from_cells(cells)), 0.9, 1)
    ends = [end - origin for end in page.flatten(skeleton.ends)]
    first, last = (grid.cell_at(end.real, end.imag) for end in ends)
    if first == last:
        raise FormatError("The start and the goal are in the same place. Move them apart.")
    return Traced(Maze(grid, sides, first, (last,)), page, origin)


def _too_large(count: str, most_cells: int) -> FormatError:
    return FormatError(
        f"That maze is too large: it has {count} cells, and the limit is {most_cells:,}. "
        "Crop the picture to a part of it."
    )


def _laying_out(skeleton: Skeleton) -> Work[tuple[_Page, Tiling]]:
    """The neatest cells that are true: on a pattern, or else freehand.

    If a cell is then too thin for a data grid's thousandths, the scale is doubled.
    """
    projection, directions, is_round = upright(skeleton)
    style = Style(1 / skeleton.pitch, skeleton.wall / skeleton.pitch, directions, is_round, None)
    yield 0.02
    attempts = [(_Page(projection.times(k)), style.times(k)) for k in _SCALES]
    if directions or is_round:
        lines = [projection.apply(piece.samples) for piece in skeleton.pieces if not piece.is_gap]
        search = finding_rings(lines) if is_round else finding_lattice(lines, directions)
        if pattern := (yield from stage(search, 0.05, 0.15)):
            if isinstance(pattern, Lattice):
                style = style.times(pattern.scale)._replace(directions=pattern.ways)
            attempts.insert(0, (_Page(projection, pattern), style._replace(pattern=pattern)))
    for number, (page, style) in enumerate(attempts):
        begin, middle, end = (1 - 0.85 * 0.2**number * left for left in (1, 0.6, 0.2))
        plan = yield from stage(_planning(skeleton, page, style), begin, middle)
        if not plan or (page.pattern and plan.spoilt > _MOST_SPOILT * len(skeleton.pieces)):
            continue
        if found := as_squares(plan) or (yield from stage(tiling(plan), middle, end)):
            return page, found
    raise FormatError("The walls in that picture are too tangled to draw. Crop it to the maze.")


def _planning(skeleton: Skeleton, page: _Page, style: Style) -> Work[Plan | None]:
    def exact(pixels: Sequence[Node]) -> list[Vector]:
        return page.flatten(skeleton.places(pixels))

    samples = {}
    for count, piece in enumerate(skeleton.pieces):
        samples[piece] = page.flatten(piece.samples)
        if not count % 64:
            yield 0.3 * count / len(skeleton.pieces)
    sketch = yield from stage(sketching(samples, style), 0.3, 0.7)
    ends = page.flatten(skeleton.ends)
    return (yield from stage(planning(samples, sketch, exact, ends, style), 0.7, 1))
