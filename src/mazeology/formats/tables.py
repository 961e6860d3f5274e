"""Square mazes as tables of numbers, a number to a tile: CSV, and numpy's `.npy`."""

from mazeology.formats.planes import rims_of, table
from mazeology.formats.tiles import LAND
from mazeology.formats.tiling import as_tile_map, route_in_tile_map
from mazeology.maze.grid import Route
from mazeology.maze.model import Maze

FLOOR, WALL, START, GOAL, START_AND_GOAL, ROUTE = range(6)

_NUMBERS = table({bytes([LAND]): FLOOR}, WALL)
_DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")


def walls_of(tiles: Maze) -> bytearray:
    """A byte for each tile of a tile map: `FLOOR` for land, and `WALL` for all else."""
    return bytearray(tiles.terrain.translate(_NUMBERS))


def _numbers(maze: Maze, route: Route) -> tuple[bytes, int]:
    """The table and its width. It is all walls and floor where two gaps tell the ends."""
    tiles = as_tile_map(maze)
    numbers = walls_of(tiles)
    for tile in route_in_tile_map(maze, route):
        numbers[tile] = ROUTE
    if tiles.goals and (route or not _gaps_tell_the_ends(maze)):
        for goal in tiles.goals:
            numbers[goal] = GOAL
        numbers[tiles.start] = START_AND_GOAL if tiles.start in tiles.goals else START
    return bytes(numbers), tiles.grid.size[0]


def _gaps_tell_the_ends(maze: Maze) -> bool:
    if maze.tiles or maze.grid.whole is not maze.grid:
        return False
    (start, way_in), (goal, way_out) = maze.grid.gates()
    width, height = maze.grid.size
    gaps = sum(rim.count(1) for rim in rims_of(width, height, maze.sides).values())
    return (maze.start, maze.goals, gaps) == (start, (goal,), 2) and all(
        side is not None and maze.sides[cell] >> side & 1
        for cell, side in ((start, way_in), (goal, way_out))
    )


def write_csv(maze: Maze, route: Route) -> bytes:
    numbers, width = _numbers(maze, route)
    text = bytearray(b",") * (2 * len(numbers))
    text[::2] = numbers.translate(_DIGITS)
    text[2 * width - 1 :: 2 * width] = b"\n" * (len(numbers) // width)
    return bytes(text)


def write_npy(maze: Maze, route: Route) -> bytes:
    """Version 1.0 of numpy's format, whose header is padded to a multiple of 64 bytes."""
    numbers, width = _numbers(maze, route)
    header = {"descr": "|u1", "fortran_order": False, "shape": (len(numbers) // width, width)}
    text = f"{header!r:117}\n".encode()
    return b"\x93NUMPY\x01\x00" + len(text).to_bytes(2, "little") + text + numbers
