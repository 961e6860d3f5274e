"""Our own pictures, which say what maze they show, and so give back its very grid and ends.

A PNG has the maze in a private chunk, which holds only while the rest of the file is unchanged.
An SVG has the code as its title, which holds only if the drawing has that maze's walls.
"""

import struct
import zlib
from collections import Counter
from dataclasses import dataclass, replace
from math import dist

from PIL import Image

from mazeology.formats.assemble import TWO_GAPS, gaps_of
from mazeology.formats.binary import reading_binary, writing_binary
from mazeology.formats.codes import is_code, reading_code
from mazeology.formats.opened import DESKTOP, Lattice, Opened
from mazeology.formats.tiles import as_tiles
from mazeology.maze.errors import MazeError
from mazeology.maze.grid import OUTSIDE, Cell, FlatGrid, Point, Route
from mazeology.maze.model import Maze
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.work import Work, finish, stage
from mazeology.printing.figure import Style
from mazeology.printing.figure.pens import Pens
from mazeology.printing.figure.plan import centre_in_plan
from mazeology.printing.figure.routes import tracing_route

# By its capitals, the name tells an editor that changes the picture to drop the chunk.
_CHUNK = b"maZE"
_END = b"\0\0\0\0IEND\xaeB`\x82"
_HEAD = struct.Struct(">4I")
"""The checksum of all that comes before the chunk, and the cell, margin and wall in pixels."""
_FEWEST_PIXELS_A_CELL = 16


@dataclass(frozen=True)
class _OnPlan:
    """The `Placement` of a maze whose plan begins at `corner`, with cells a `corridor` wide."""

    corner: Point
    corridor: float

    def cell_at(self, maze: Maze, pixel: Point) -> Cell:
        return min(range(maze.grid.cells), key=lambda cell: dist(self.middle(maze, cell), pixel))

    def points(self, maze: Maze, route: Route) -> list[Point]:
        if not isinstance(maze.grid, FlatGrid) or len(route) == 1:
            return [self.middle(maze, cell) for cell in route]
        line = finish(tracing_route(maze, route, Pens(0, 0, 0, "", ""))).numbers
        tips = zip(line[2::4], line[3::4], strict=True)
        return [self.middle(maze, route[0]), *map(self._pixel, tips)]

    def middle(self, maze: Maze, cell: Cell) -> Point:
        return self._pixel(centre_in_plan(maze.grid, cell))

    def doorway(self, maze: Maze, a: Cell, b: Cell) -> Point:
        if isinstance(maze.grid, FlatGrid):
            return self._pixel(maze.grid.doorway(a, b))
        (x, y), (u, v) = self.middle(maze, a), self.middle(maze, b)
        return (x + u) / 2, (y + v) / 2

    def _pixel(self, point: Point) -> Point:
        return self.corner[0] + point[0] * self.corridor, self.corner[1] + point[1] * self.corridor


def with_maze(png: bytes, maze: Maze, route: Route | None, style: Style) -> bytes:
    """A PNG of a maze, with that maze inside. The ends are those that the picture marks."""
    if route and not (route[0] == maze.start and route[-1] in maze.goals):
        maze = replace(maze, start=route[0], goals=(route[-1],))
    before = png.removesuffix(_END)
    head = _HEAD.pack(zlib.crc32(before), style.cell, style.margin, 0 if maze.tiles else style.wall)
    chunk = _CHUNK + head + finish(writing_binary(maze))
    return before + (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) + _END


def reading_png(png: bytes) -> Work[Opened | None]:
    """The maze that `with_maze` put in a file, if the file is as it was."""
    at = 8
    while at < len(png) and png[at + 4 : at + 8] != _CHUNK:
        at += 12 + int.from_bytes(png[at : at + 4])
    body = png[at + 8 : -len(_END) - 4]
    if len(body) < _HEAD.size or not png.endswith(_END):
        return None
    checksum, cell, margin, wall = _HEAD.unpack_from(body)
    if checksum != zlib.crc32(png[:at]):
        return None
    try:
        maze = (yield from reading_binary(body[_HEAD.size :], DESKTOP)).maze
    except MazeError:
        return None
    corner = margin + wall / 2
    if not isinstance(maze.grid, SquareGrid):
        return Opened(maze, "picture", placement=_OnPlan((corner, corner), cell))
    if 2 * wall == cell and 4 * maze.grid.cells < DESKTOP.tiles / 2:
        # Walls as wide as the corridors count as tiles, as they do in every other picture.
        maze, corner, cell = as_tiles(maze), margin, wall
    lattice = Lattice(
        *([corner + (n + 0.5) * cell for n in range(side)] for side in maze.grid.size)
    )
    notes = [TWO_GAPS] if gaps_of(maze) == [maze.start, *maze.goals] and maze.goals else []
    return Opened(maze, "picture", notes, lattice=lattice, placement=lattice)


def reading_svg(svg: bytes, image: Image.Image) -> Work[Opened | None]:
    """The maze that an SVG's title names, if the `image` of that SVG shows it."""
    from mazeology.desktop.vectors import numbers, parse

    root = parse(svg)
    title, group = root.findtext("{*}title", ""), root.find("{*}g")
    placing = [] if group is None else numbers(group.get("transform", ""))
    box = numbers(root.get("viewBox", ""))
    if not is_code(title) or len(placing) != 3 or len(box) != 4 or box[2] <= 0:
        return None
    try:
        most = min(DESKTOP.cells, image.width * image.height // _FEWEST_PIXELS_A_CELL)
        recipe = yield from stage(reading_code(title, most), 0, 0.1)
        maze = yield from stage(recipe.carving(), 0.1, 1)
    except MazeError:
        return None
    x, y, cell = (length * image.width / box[2] for length in placing)
    # The first group is a cube's first layer, which stands below its name.
    if not isinstance(maze.grid, FlatGrid):
        y -= (centre_in_plan(maze.grid, 0)[1] - 0.5) * cell
    placement = _OnPlan((x, y), cell)
    return Opened(maze, "picture", placement=placement) if _shows(image, maze, placement) else None


def _shows(image: Image.Image, maze: Maze, placement: _OnPlan) -> bool:
    """Whether each inner side is nearest to the walls' colour if it is shut, and only then."""
    sides = Counter[tuple[bool, bytes]]()
    is_flat, pixels, depth = isinstance(maze.grid, FlatGrid), image.tobytes(), len(image.getbands())
    for cell, open_sides in enumerate(maze.sides):
        for side, other in enumerate(maze.grid.neighbours(cell)):
            if other != OUTSIDE and other > cell and (is_flat or side < 4):
                x, y = placement.doorway(maze, cell, other)
                at = depth * (int(y) * image.width + int(x))
                sides[not open_sides >> side & 1, pixels[at : at + depth].ljust(depth)] += 1
    inks = [colour for (is_shut, colour), _ in sides.most_common() if is_shut]
    floors = [colour for is_shut, colour in sides if not is_shut]
    if not inks or not floors:
        return False
    clear = max(dist(inks[0], colour) for colour in floors)
    return all((dist(inks[0], colour) < 0.4 * clear) == is_shut for is_shut, colour in sides)
