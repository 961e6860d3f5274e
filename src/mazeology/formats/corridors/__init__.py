"""From the walls found in a picture to a maze with clean walls. docs/corridors.md has the method."""

from collections.abc import Sequence
from dataclasses import dataclass

from mazeology.formats.corridors.cells import tiling
from mazeology.formats.corridors.lattice import Lattice, finding_lattice
from mazeology.formats.corridors.plan import Plan, planning
from mazeology.formats.corridors.plane import Vector, unit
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
from mazeology.maze.work import Work, stage

__all__ = ["Traced", "tracing"]

_LARGEST_CELL = 1.6
"""The most that a maze's cells measure on average, in square corridors."""


@dataclass(frozen=True)
class _Page:
    """How the picture's pixels lie in the plan."""

    projection: Projection
    lattice: Lattice | None = None

    def flatten(self, pixels: Sequence[Vector]) -> list[Vector]:
        points = self.projection.apply(pixels)
        return list(map(self.lattice.flatten, points)) if self.lattice else points

    def bend(self, point: Vector) -> Vector:
        return self.projection.undo(self.lattice.bend(point) if self.lattice else point)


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
    page, plan = yield from stage(_drawing(skeleton), 0.3, 0.6)
    grid: FlatGrid
    if squares := as_squares(plan):
        grid, sides, origin = squares
    else:
        cells, sides, origin = yield from stage(tiling(plan), 0.6, 0.9)
    if len(sides) > most_cells:
        raise _too_large(f"{len(sides):,}", most_cells)
    if not squares:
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


def _drawing(skeleton: Skeleton) -> Work[tuple[_Page, Plan]]:
    """The neatest plan that is true: on a lattice, or else freehand, or else at a larger scale."""
    projection, directions = upright(skeleton)
    pixel = 1 / skeleton.pitch
    yield 0.05
    if directions:
        lines = [projection.apply(piece.samples) for piece in skeleton.pieces if not piece.is_gap]
        if lattice := (yield from stage(finding_lattice(lines, directions), 0.1, 0.25)):
            ways = lattice.u, lattice.v, lattice.v - lattice.u
            style = Style(
                pixel, skeleton.wall * pixel, list(map(unit, ways))[: len(directions)], lattice
            )
            page = _Page(projection, lattice)
            plan = yield from stage(_planning(skeleton, page, style), 0.25, 0.7)
            if plan and plan.spoilt <= len(skeleton.pieces) / 40:
                return page, plan
    begun = 0.7
    while True:
        page, style = _Page(projection), Style(pixel, skeleton.wall * pixel, directions, None)
        if plan := (yield from stage(_planning(skeleton, page, style), begun, 1)):
            return page, plan
        projection, pixel, begun = projection.times(2), 2 * pixel, 1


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
    return (yield from stage(planning(skeleton.pieces, sketch, exact, ends, style.pixel), 0.7, 1))
