"""Whole grids at once. A plane is a byte for each cell or pixel, row by row.

Taken as one long integer, a plane is shifted and combined with others at the speed of C.
"""

import re
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from itertools import count
from typing import NamedTuple, TypeVar

from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST
from mazeology.maze.work import Work

T = TypeVar("T")

Slow = Generator[None, None, T]
"""Work that pauses often, but cannot say how much is left: any attempt may be the last."""

_PIXELS_A_SLICE = 1 << 19


def table(values: Mapping[bytes, int], default: int = 0) -> bytes:
    """A table for `bytes.translate`, in which each byte of a key becomes that key's value."""
    entries = bytearray([default]) * 256
    for members, value in values.items():
        for member in members:
            entries[member] = value
    return bytes(entries)


def tabulate(rule: Callable[[int], int]) -> bytes:
    """A rule about one byte, as a table for `bytes.translate`."""
    return bytes(map(rule, range(256)))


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


class Box(NamedTuple):
    """A rectangle of pixels. `right` and `bottom` lie just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def grown(self, by: int, within: "Box") -> "Box":
        return Box(
            max(within.left, self.left - by),
            max(within.top, self.top - by),
            min(within.right, self.right + by),
            min(within.bottom, self.bottom + by),
        )


class Plane(NamedTuple):
    """A plane that knows its size, as a picture's must."""

    width: int
    height: int
    data: bytes

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def row(self, y: int) -> bytes:
        return self.data[y * self.width : (y + 1) * self.width]

    def across(self, box: Box, y: int) -> bytes:
        """The part of a row that lies in `box`."""
        return self.data[y * self.width + box.left : y * self.width + box.right]

    def down(self, box: Box, x: int) -> bytes:
        """The part of a column that lies in `box`."""
        return self.data[box.top * self.width + x : box.bottom * self.width : self.width]

    def side(self, box: Box, n: int, inset: int) -> bytes:
        """A line along the top, bottom, left or right (`n` is 0 to 3) of a box."""
        at = (box.top + inset, box.bottom - 1 - inset, box.left + inset, box.right - 1 - inset)[n]
        return self.across(box, at) if n < 2 else self.down(box, at)

    def rim(self, box: Box, inset: int = 0) -> list[bytes]:
        return [self.side(box, n, inset) for n in range(4)]

    def sample(self, box: Box | None = None) -> bytes:
        """Up to 200 or so rows, spread unevenly so as not to fall in step with a maze."""
        box = box or self.box
        rows = spread(box.height, min(200, 1 + 200_000 // box.width))
        return b"".join(self.across(box, box.top + y)[:: 1 + box.width // 20_000] for y in rows)

    def mapped(self, rule: Callable[[int], int]) -> "Plane":
        return self._replace(data=self.data.translate(tabulate(rule)))

    def cropped(self, box: Box) -> "Plane":
        if box == self.box:
            return self
        rows = (self.across(box, y) for y in range(box.top, box.bottom))
        return Plane(box.width, box.height, b"".join(rows))

    def merged(self, rows: Iterable[int]) -> bytes:
        """Some rows laid on each other: a bit is set where any of them has it."""
        union = 0
        for y in rows:
            union |= int.from_bytes(self.row(y))
        return union.to_bytes(self.width)

    def transposing(self) -> Slow["Plane"]:
        columns = yield from each(
            lambda x: self.data[x :: self.width], range(self.width), 4 * self.height
        )
        return Plane(self.height, self.width, b"".join(columns))


def spread(total: int, wanted: int) -> list[int]:
    """About `wanted` of the numbers below `total`, a golden section apart."""
    if total <= wanted:
        return list(range(total))
    return sorted({int(n * 0.618033988 % 1 * total) for n in range(wanted)})


def quantile(values: bytes, share: float) -> int:
    return sorted(values)[int(share * (len(values) - 1))]


def each(work: Callable[[int], T], numbers: Iterable[int], pixels: int) -> Slow[list[T]]:
    """`work` on each number, where one call handles about so many pixels."""
    results = []
    every = 1 + _PIXELS_A_SLICE // (pixels + 200)
    for done, number in enumerate(numbers, 1):
        results.append(work(number))
        if done % every == 0:
            yield
    return results


def pacing(work: Slow[T], usual_pauses: float) -> Work[T]:
    """Progress that slows as it goes, since any attempt may be the last."""
    try:
        for pauses in count(1):
            next(work)
            yield pauses / (pauses + usual_pauses)
    except StopIteration as done:
        result: T = done.value
    return result


def overlaying(first: Plane, second: Plane) -> Slow[Plane]:
    """Two planes as one, in which a bit is set where either has it."""

    def piece(at: int) -> bytes:
        a, b = (plane.data[at : at + _PIXELS_A_SLICE] for plane in (first, second))
        return (int.from_bytes(a) | int.from_bytes(b)).to_bytes(len(a))

    pieces = yield from each(piece, range(0, len(first.data), _PIXELS_A_SLICE), _PIXELS_A_SLICE)
    return first._replace(data=b"".join(pieces))
