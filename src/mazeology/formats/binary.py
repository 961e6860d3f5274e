"""The compact binary file. docs/manual/formats.md gives its layout."""

import zlib

from mazeology.formats.binary_grids import reading_grid, writing_grid
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.planes import join_sides, number, only, split_sides
from mazeology.formats.record import checked_grid, exact_terrain, names, version_for, with_ends
from mazeology.formats.tiles import LAND, WATER, tile_sides
from mazeology.formats.varints import Source, damaged, pack, section, varint
from mazeology.maze.errors import FormatError
from mazeology.maze.grid import OUTSIDE, Grid
from mazeology.maze.model import Maze
from mazeology.maze.shapes import SHAPES
from mazeology.maze.shapes.data import DataGrid
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.sides import OPEN_SIDES
from mazeology.maze.work import Work, batches, stage

MAGIC = b"\x89MAZE"
VERSION = 3
"""The newest version. Only data grids have it. Sub-grids of others have 2, and the rest 1."""

_CELLS, _TILES_AS_SIDES, _TILES = range(3)


def writing_binary(maze: Maze) -> Work[bytes]:
    """A maze of any shape as a binary file."""
    grid, terrain = maze.grid, exact_terrain(maze)
    version = VERSION if type(grid.whole) is DataGrid else version_for(grid)
    details = (yield from stage(writing_grid(grid), 0, 0)) if version > 1 else b""
    if terrain:
        water = only(terrain, bytes([WATER])) if WATER in terrain else b""
        sections = [pack(terrain), pack(water)]
    elif isinstance(grid, SquareGrid):
        east, south, top, left = split_sides(grid.size[0], maze.sides)
        walls = bytearray(2 * grid.cells)
        walls[::2], walls[1::2] = east, south
        sections = [pack(top + left), pack(bytes(walls))]
    else:
        sections = [(yield from _onward_sides(maze))]
    ends = (maze.start, *maze.goals) if maze.goals else ()
    code = maze.code if maze.code and names(maze.code, grid) else ""
    recipe = (code.split(".", 2)[-1] if version == 1 else code).encode()
    layout = _TILES if terrain else _TILES_AS_SIDES if maze.tiles else _CELLS
    header = map(varint, [version, grid.whole.binary_id, layout, len(grid.size), *grid.size])
    counts = map(varint, [len(ends), *ends, len(recipe)])
    body = b"".join([MAGIC, *header, details, *counts, recipe, *map(section, sections)])
    return body + zlib.crc32(body).to_bytes(4)


def reading_binary(data: bytes, limits: Limits) -> Work[Opened]:
    """The maze in a binary file."""
    source = Source(data[len(MAGIC) : -4])
    if not 1 <= (version := source.number()) <= VERSION:
        raise FormatError(
            f"This maze file is of version {version}, and only 1 to {VERSION} can be read. "
            "It is damaged, or needs a newer Mazeology."
        )
    if zlib.crc32(data[:-4]).to_bytes(4) != data[-4:]:
        raise damaged("its checksum is wrong, so it was changed or cut short")
    shapes = {kind.binary_id: name for name, kind in SHAPES.items()}
    shapes[DataGrid.binary_id] = DataGrid.shape
    if (shape := shapes.get(source.number())) is None:
        raise FormatError(
            "This maze file’s shape is not known here. It is damaged, or needs a newer Mazeology."
        )
    layout = source.below(3 if version == 1 else 1, "layout")
    size = [source.number() for _ in range(source.below(4, "size"))]
    begun = 0 if version == 1 else 0.7
    if version == 1:
        grid = checked_grid(shape, size, layout != _CELLS, limits)
    else:
        grid = yield from stage(reading_grid(source, version, shape, size, limits), 0, begun)
    ends: list[int] = []
    for batch in batches(source.below(limits.tiles + 2, "number of goals")):
        ends += (source.below(grid.cells, "start or goal") for _ in batch)
        yield begun
    code = None
    if recipe := source.take(source.number()):
        code = recipe.decode("latin-1")
        if version == 1:
            code = f"{shape}.{'x'.join(map(str, size))}.{code}"
        if not names(code, grid):
            raise damaged("its code is not valid")

    terrain = b""
    if layout == _TILES:
        terrain = _read_terrain(source, grid.cells)
        sides = tile_sides(size[0], terrain)
    elif isinstance(grid, SquareGrid):
        rim, walls = source.plane(sum(size)), source.plane(2 * grid.cells)
        sides = join_sides(size[0], walls[::2], walls[1::2], rim[: size[0]], rim[size[0] :])
    else:
        sides = yield from stage(_all_sides(grid, source.section(grid.cells)), begun, 1)
    if source.at != len(source.data):
        raise damaged("something follows the maze")
    maze = Maze(grid, sides, 0, (), code, layout != _CELLS, terrain)
    return with_ends(maze, ends[0] if ends else None, ends[1:], "binary")


def _read_terrain(source: Source, cells: int) -> bytes:
    free = source.plane(cells)
    if source.data[source.at : source.at + 1] == b"\0":
        source.take(1)
        return free
    land = number(free) * LAND
    return (land + (land & number(source.plane(cells)))).to_bytes(cells, "little")


def _onward_sides(maze: Maze) -> Work[bytes]:
    """Each passage once, at its lower cell, so that no file can hold a one-way door."""
    onward, neighbours = bytearray(maze.sides), maze.grid.neighbours
    for batch in batches(len(onward)):
        for cell in batch:
            around = neighbours(cell)
            for side in OPEN_SIDES[onward[cell]]:
                if OUTSIDE < around[side] < cell:
                    onward[cell] ^= 1 << side
        yield batch.stop / len(onward)
    return bytes(onward)


def _all_sides(grid: Grid, onward: bytes) -> Work[bytes]:
    sides = bytearray(onward)
    for batch in batches(grid.cells):
        for cell in batch:
            around = grid.neighbours(cell) if onward[cell] else ()
            for side in OPEN_SIDES[onward[cell]]:
                if side >= len(around) or OUTSIDE < around[side] < cell:
                    raise damaged(f"cell {cell} has a side that cannot be")
                if (other := around[side]) != OUTSIDE:
                    sides[other] |= 1 << grid.side_towards(other, cell)
        yield batch.stop / grid.cells
    return bytes(sides)
