"""Whole grids at once. A plane is a byte for each cell, row by row, and most hold only 0 and 1.

Taken as one long integer, a plane is shifted and combined with others at the speed of C.
"""

import re
from collections.abc import Iterator, Mapping

from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST


def table(values: Mapping[bytes, int], default: int = 0) -> bytes:
    """A table for `bytes.translate`, in which each byte of a key becomes that key's value."""
    entries = bytearray([default]) * 256
    for members, value in values.items():
        for member in members:
            entries[member] = value
    return bytes(entries)


NONZERO = table({b"\0": 0}, 1)
ZERO = table({b"\0": 1})
OPENING = re.compile(rb"\x01+")
"""One gap in a side of the border, however wide."""
_BIT = [bytes(mask >> bit & 1 for mask in range(256)) for bit in range(8)]


def side_plane(sides: bytes, side: int) -> bytes:
    """1 for each cell that is open on that side."""
    return sides.translate(_BIT[side])


def only(plane: bytes, members: bytes) -> bytes:
    """1 wherever the plane holds one of `members`."""
    return plane.translate(table({members: 1}))


def number(plane: bytes | bytearray) -> int:
    """A plane as an integer, in which a shift of 8 to the left is a move to the next cell."""
    return int.from_bytes(plane, "little")


def positions(plane: bytes, value: int = 1) -> Iterator[int]:
    """Where a value stands, in order."""
    at = -1
    while (at := plane.find(value, at + 1)) >= 0:
        yield at


def rows_of(plane: bytes, width: int) -> list[bytes]:
    """A plane cut into its rows."""
    return [plane[first : first + width] for first in range(0, len(plane), width)]


def edge(width: int, height: int, side: int) -> slice:
    """The cells along one side of a square grid."""
    cells = width * height
    return {
        NORTH: slice(0, width, 1),
        EAST: slice(width - 1, cells, width),
        SOUTH: slice(cells - width, cells, 1),
        WEST: slice(0, cells, width),
    }[side]


def rims_of(width: int, height: int, sides: bytes) -> dict[int, bytes]:
    """Each side of a square grid's border, 1 where it is open."""
    return {side: side_plane(sides[edge(width, height, side)], side) for side in range(4)}


def join_sides(width: int, east: bytes, south: bytes, top: bytes, left: bytes) -> bytes:
    """The sides of square cells, from which are open to the east and south, and the other gaps."""
    west = bytearray(1) + east[:-1]
    west[::width] = left
    north = top + south[:-width]
    sides = number(north) << NORTH | number(east) << EAST
    sides |= number(south) << SOUTH | number(west) << WEST
    return sides.to_bytes(len(east), "little")


def split_sides(width: int, sides: bytes) -> tuple[bytes, bytes, bytes, bytes]:
    """The four planes that `join_sides` takes."""
    return (
        side_plane(sides, EAST),
        side_plane(sides, SOUTH),
        side_plane(sides[:width], NORTH),
        side_plane(sides[::width], WEST),
    )
