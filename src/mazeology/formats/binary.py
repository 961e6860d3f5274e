"""The compact binary file. docs/formats.md gives its layout."""

import zlib

from mazeology.formats.opened import Limits, Opened
from mazeology.formats.planes import join_sides, number, only, split_sides, table
from mazeology.formats.record import checked_grid, exact_terrain, names, with_ends
from mazeology.formats.tiles import LAND, WATER, tile_sides
from mazeology.maze.errors import FormatError
from mazeology.maze.grid import OUTSIDE, Grid
from mazeology.maze.model import Maze
from mazeology.maze.sides import OPEN_SIDES
from mazeology.maze.work import Work, batches

MAGIC = b"\x89MAZE"
VERSION = 1

# Files name a shape by its place here, so new ones go last.
_SHAPES = ("square", "hex", "triangle", "circle", "cube")
_CELLS, _TILES_AS_SIDES, _TILES = range(3)
_TO_DIGITS, _FROM_DIGITS = table({b"\0": ord("0")}, ord("1")), table({b"1": 1})


def writing_binary(maze: Maze) -> Work[bytes]:
    """A maze of any shape as a binary file."""
    grid, terrain = maze.grid, exact_terrain(maze)
    if terrain:
        water = only(terrain, bytes([WATER])) if WATER in terrain else b""
        sections = [_pack(terrain), _pack(water)]
    elif grid.shape == "square":
        east, south, top, left = split_sides(grid.size[0], maze.sides)
        walls = bytearray(2 * grid.cells)
        walls[::2], walls[1::2] = east, south
        sections = [_pack(top + left), _pack(bytes(walls))]
    else:
        sections = [(yield from _onward_sides(maze))]
    ends = (maze.start, *maze.goals) if maze.goals else ()
    named = maze.code and names(maze.code, grid)
    recipe = maze.code.split(".", 2)[2].encode() if maze.code and named else b""
    layout = _TILES if terrain else _TILES_AS_SIDES if maze.tiles else _CELLS
    header = [VERSION, _SHAPES.index(grid.shape), layout, len(grid.size), *grid.size]
    header += [len(ends), *ends, len(recipe)]
    body = b"".join([MAGIC, *map(_varint, header), recipe, *map(_section, sections)])
    return body + zlib.crc32(body).to_bytes(4)


def reading_binary(data: bytes, limits: Limits) -> Work[Opened]:
    """The maze in a binary file."""
    source = _Source(data[len(MAGIC) : -4])
    if (version := source.number()) != VERSION:
        raise FormatError(
            f"This maze file is of version {version}, and only version {VERSION} can be read. "
            "It is damaged, or needs a newer Mazeology."
        )
    if zlib.crc32(data[:-4]).to_bytes(4) != data[-4:]:
        raise _damaged("its checksum is wrong, so it was changed or cut short")
    shape, layout = _SHAPES[source.below(len(_SHAPES), "shape")], source.below(3, "layout")
    size = [source.number() for _ in range(source.below(4, "size"))]
    grid = checked_grid(shape, size, layout != _CELLS, limits)
    ends: list[int] = []
    for batch in batches(source.below(limits.tiles + 2, "number of goals")):
        ends += (source.below(grid.cells, "start or goal") for _ in batch)
        yield 0
    code = None
    if recipe := source.take(source.number()):
        code = f"{shape}.{'x'.join(map(str, size))}.{recipe.decode('latin-1')}"
        if not names(code, grid):
            raise _damaged("its code is not valid")

    terrain = b""
    if layout == _TILES:
        terrain = _read_terrain(source, grid.cells)
        sides = tile_sides(size[0], terrain)
    elif shape == "square":
        rim, walls = source.plane(sum(size)), source.plane(2 * grid.cells)
        sides = join_sides(size[0], walls[::2], walls[1::2], rim[: size[0]], rim[size[0] :])
    else:
        sides = yield from _all_sides(grid, source.section(grid.cells))
    if source.at != len(source.data):
        raise _damaged("something follows the maze")
    maze = Maze(grid, sides, 0, (), code, layout != _CELLS, terrain)
    return with_ends(maze, ends[0] if ends else None, ends[1:], "binary")


def _read_terrain(source: "_Source", cells: int) -> bytes:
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
                    raise _damaged(f"cell {cell} has a side that cannot be")
                if (other := around[side]) != OUTSIDE:
                    sides[other] |= 1 << grid.side_towards(other, cell)
        yield batch.stop / grid.cells
    return bytes(sides)


def _pack(plane: bytes) -> bytes:
    """Eight cells to a byte, the first in the highest bit."""
    length = (len(plane) + 7) // 8
    return int(plane.translate(_TO_DIGITS).ljust(8 * length, b"0") or b"0", 2).to_bytes(length)


def _varint(value: int) -> bytes:
    digits = bytearray()
    while value > 127:
        digits.append(value & 127 | 128)
        value >>= 7
    return bytes([*digits, value])


def _section(raw: bytes) -> bytes:
    """The bytes, deflated if that makes them fewer."""
    stored = min(raw, zlib.compress(raw, wbits=-15), key=len)
    return _varint(2 * len(stored) + (stored is not raw)) + stored


class _Source:
    """A file, read from front to back."""

    def __init__(self, data: bytes) -> None:
        self.data, self.at = data, 0

    def take(self, count: int) -> bytes:
        self.at += count
        if self.at > len(self.data):
            raise _damaged("it is cut short")
        return self.data[self.at - count : self.at]

    def number(self) -> int:
        value = 0
        for shift in range(0, 63, 7):
            (digit,) = self.take(1)
            value |= (digit & 127) << shift
            if digit < 128:
                return value
        raise _damaged("a number in it has no end")

    def below(self, bound: int, what: str) -> int:
        if (value := self.number()) >= bound:
            raise _damaged(f"its {what} is out of range")
        return value

    def section(self, length: int) -> bytes:
        """Exactly `length` bytes. No more than that is ever inflated."""
        stored, deflated = divmod(self.number(), 2)
        raw, whole = self.take(stored), True
        if deflated:
            inflater = zlib.decompressobj(wbits=-15)
            try:
                raw = inflater.decompress(raw, length + 1)
            except zlib.error:
                raise _damaged("its walls cannot be decompressed") from None
            whole = inflater.eof and not inflater.unused_data
        if len(raw) != length or not whole:
            raise _damaged("its walls do not fit its size")
        return raw

    def plane(self, cells: int) -> bytes:
        packed = self.section((cells + 7) // 8)
        digits = f"{int.from_bytes(packed):0{8 * len(packed)}b}"
        return digits.encode()[:cells].translate(_FROM_DIGITS)


def _damaged(cause: str) -> FormatError:
    return FormatError(f"This maze file is damaged: {cause}.")
