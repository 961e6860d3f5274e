"""A byte a pixel, worked on a row at a time so that the loops run in C."""

from collections.abc import Callable, Generator, Iterable
from typing import NamedTuple, TypeVar

T = TypeVar("T")

Slow = Generator[None, None, T]
"""Work that pauses often, but cannot say how much is left: any attempt may be the last."""

_PIXELS_A_SLICE = 1 << 19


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
        return self._replace(data=self.data.translate(table(rule)))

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


def table(rule: Callable[[int], int]) -> bytes:
    """A rule about one byte, as a table for `bytes.translate`."""
    return bytes(map(rule, range(256)))


def spread(count: int, wanted: int) -> list[int]:
    """About `wanted` of the numbers below `count`, a golden section apart."""
    if count <= wanted:
        return list(range(count))
    return sorted({int(n * 0.618033988 % 1 * count) for n in range(wanted)})


def where(flags: bytes) -> list[int]:
    found, at = [], -1
    while (at := flags.find(1, at + 1)) >= 0:
        found.append(at)
    return found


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


def overlaying(first: Plane, second: Plane) -> Slow[Plane]:
    """Two planes as one, in which a bit is set where either has it."""

    def piece(at: int) -> bytes:
        a, b = (plane.data[at : at + _PIXELS_A_SLICE] for plane in (first, second))
        return (int.from_bytes(a) | int.from_bytes(b)).to_bytes(len(a))

    pieces = yield from each(piece, range(0, len(first.data), _PIXELS_A_SLICE), _PIXELS_A_SLICE)
    return first._replace(data=b"".join(pieces))
