"""A set of pixels as one long integer, which is shifted and combined at the speed of C."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate, count, pairwise
from math import dist
from operator import add

from mazeology.formats.planes import Box, Slow, rows_of, table, tabulate

Pixel = tuple[int, int]
Run = tuple[int, int, int]
"""A row, the first column of a stretch of it, and the column after the last."""

GUARD = 32
"""The least empty bits after each row, so that a shift by so many stays out of the next."""

_DIGITS = table({b"\0": ord("0")}, ord("1"))
_VALUES = table({b"1": 1})
_DOUBLED = tabulate(lambda byte: sum(3 << 2 * bit for bit in range(4) if byte >> bit & 1))
"""A byte's lower four bits, each twice."""
_UPPER = tabulate(lambda byte: byte >> 4)


def _stride(width: int) -> int:
    return (width + GUARD + 7) // 8 * 8


@lru_cache(maxsize=4)
def _full(width: int, height: int) -> int:
    row = ((1 << width) - 1).to_bytes(_stride(width) // 8, "little")
    return int.from_bytes(row * height, "little")


@dataclass(frozen=True, slots=True)
class Mask:
    """Some of a picture's pixels. It has a set's operators, and `(x, y) in mask`."""

    width: int
    height: int
    bits: int = field(default=0, repr=False)

    @classmethod
    def of(cls, width: int, plane: bytes | bytearray) -> "Mask":
        """The pixels that are not 0 in a plane of a byte a pixel."""
        digits = bytes(plane).translate(_DIGITS)
        rows = [digits[at : at + width] for at in range(0, len(digits), width)]
        return cls(width, len(rows), int((b"0" * (_stride(width) - width)).join(rows)[::-1], 2))

    def plane(self) -> bytes:
        """A byte a pixel, 1 or 0, in rows from the top left."""
        padded = self.padded_plane()
        return b"".join([padded[at : at + self.width] for at in range(0, len(padded), self.stride)])

    def padded_plane(self) -> bytes:
        """The same with `stride` bytes a row, of which the last few are 0."""
        digits = format(self.bits, "b").encode()[::-1]
        return digits.translate(_VALUES).ljust(self.stride * self.height, b"\0")

    def packed(self) -> bytes:
        """Eight pixels to a byte, which is much quicker to make than a plane."""
        return self.bits.to_bytes(self.stride // 8 * self.height, "little")

    @property
    def stride(self) -> int:
        return _stride(self.width)

    def having(self, bits: int) -> "Mask":
        return Mask(self.width, self.height, bits)

    def __and__(self, other: "Mask") -> "Mask":
        return self.having(self.bits & other.bits)

    def __or__(self, other: "Mask") -> "Mask":
        return self.having(self.bits | other.bits)

    def __sub__(self, other: "Mask") -> "Mask":
        return self.having(self.bits ^ (self.bits & other.bits))

    def __invert__(self) -> "Mask":
        return self.having(self.bits ^ _full(self.width, self.height))

    def __bool__(self) -> bool:
        return bool(self.bits)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __contains__(self, pixel: Pixel) -> bool:
        """This takes time in proportion to the picture. To ask often, take the `plane`."""
        x, y = pixel
        return 0 <= x < self.width and y >= 0 and bool(self.bits >> (y * self.stride + x) & 1)

    def run_limits(self) -> list[int]:
        """The first bit of each run and the bit after its last, in turn."""
        between = format(self.bits ^ self.bits << 1, "b")[::-1].split("1")[:-1]
        return list(map(add, accumulate(map(len, between)), count()))

    def runs(self) -> Iterator[Run]:
        stride, limits = self.stride, self.run_limits()
        for first, last in zip(limits[::2], limits[1::2], strict=True):
            y, x = divmod(first, stride)
            yield y, x, x + last - first

    def first(self) -> Pixel:
        """The leftmost pixel of the top row of a mask that is not empty."""
        y, x = divmod((self.bits ^ self.bits - 1).bit_length() - 1, self.stride)
        return x, y

    def perimeter(self) -> float:
        """About the length of its edges, at whatever angles they lie."""
        bits = self.bits
        return 0.8 * sum((bits ^ bits << step).bit_count() for step in (1, self.stride))

    def thickness(self) -> float:
        """The mean width of a mask that is made of lines."""
        return 2 * len(self) / max(1, self.perimeter())

    def cropped(self, box: Box) -> "Mask":
        """The part in a box, which may reach beyond the picture."""
        old, new = self.stride // 8, _stride(box.width) // 8
        data, keep = self.packed(), (1 << box.width) - 1
        left, right = max(0, -box.left), max(0, box.left)
        rows = (
            int.from_bytes(data[y * old : (y + 1) * old], "little") if y >= 0 else 0
            for y in range(box.top, box.bottom)
        )
        data = b"".join([(row << left >> right & keep).to_bytes(new, "little") for row in rows])
        return Mask(box.width, box.height, int.from_bytes(data, "little"))

    def placed(self, box: Box, width: int, height: int) -> "Mask":
        """Put back in the picture from which it was `cropped`."""
        return self.cropped(Box(-box.left, -box.top, width - box.left, height - box.top))

    def reduced(self, factor: int) -> "Mask":
        """Smaller by a factor: a pixel is set where the whole of its block was."""
        bits, stride, width = self.bits, self.stride, self.width // factor
        for unit in (1, stride):
            for _ in range(factor - 1):
                bits &= bits >> unit
        plane = self.having(bits).padded_plane()
        firsts = range(0, self.height // factor * factor * stride, factor * stride)
        return Mask.of(width, b"".join([plane[at : at + width * factor : factor] for at in firsts]))

    def doubled(self, width: int, height: int) -> "Mask":
        """Twice as large, in the picture of this size from which it was `reduced`."""
        packed, size = self.packed(), _stride(width) // 8
        wide = bytearray(2 * len(packed))
        wide[::2] = packed.translate(_DOUBLED)
        wide[1::2] = packed.translate(_UPPER).translate(_DOUBLED)
        rows = [row[:size] * 2 for row in rows_of(bytes(wide), self.stride // 4)]
        return Mask(width, height, int.from_bytes(b"".join(rows), "little"))

    def nearest(self, point: tuple[float, float]) -> tuple[float, float]:
        """The middle of the nearest pixel of a mask that is not empty."""
        plane, stride = self.padded_plane(), self.stride
        x = min(max(0, int(point[0])), self.width - 1)
        found = (
            divmod(bit, stride)
            for row in range(0, len(plane), stride)
            for bit in (plane.rfind(1, row, row + x), plane.find(1, row + x, row + stride))
            if bit >= 0
        )
        return min(((u + 0.5, v + 0.5) for v, u in found), key=lambda other: dist(point, other))

    def stroke(self, points: Sequence[tuple[float, float]], radius: float) -> "Mask":
        """A mask of this size with only a line through the points."""
        dots = [
            (int(y + (v - y) * n / steps), int(x + (u - x) * n / steps))
            for (x, y), (u, v) in pairwise([*points[:1], *points])
            for steps in [1 + int(min(abs(u - x) + abs(v - y), 4 * (self.width + self.height)))]
            for n in range(steps + 1)
        ]
        return self.with_runs((y, x, x + 1) for y, x in dots).grown(min(radius, self.width))

    def with_runs(self, runs: Iterable[Run]) -> "Mask":
        """A mask of this size with only these runs, which may overlap each other or the edge."""
        rows, size = [0] * self.height, self.stride // 8
        for y, left, right in runs:
            first, last = max(left, 0), min(right, self.width)
            if 0 <= y < self.height and first < last:
                rows[y] |= (1 << last) - (1 << first)
        packed = b"".join([row.to_bytes(size, "little") for row in rows])
        return self.having(int.from_bytes(packed, "little"))

    def box(self) -> Box:
        """The least box that holds a mask that is not empty."""
        bits, stride = self.bits, self.stride
        top, bottom = self.first()[1], bits.bit_length() // stride + 1
        bits, rows = bits >> top * stride, bottom - top
        while rows > 1:
            rows = (rows + 1) // 2
            bits = bits >> rows * stride | bits & (1 << rows * stride) - 1
        return Box((bits & -bits).bit_length() - 1, top, bits.bit_length(), bottom)

    def swept(self, dx: int, dy: int, reach: int) -> "Mask":
        """Spread by `reach` steps of (dx, dy), both forwards and backwards."""
        bits, full = self.bits, _full(self.width, self.height)
        unit, done = abs(dy * self.stride + dx), 0
        while done < reach:
            step = min(done + 1, reach - done, GUARD)
            bits = (bits | bits << step * unit | bits >> step * unit) & full
            done += step
        return self.having(bits)

    def grown(self, radius: float) -> "Mask":
        """Dilated by an octagon, which stands for a disc."""
        reach = round(radius)
        slant = int(reach * 0.3 + 0.3)
        square = self.swept(1, 0, reach - 2 * slant).swept(0, 1, reach - 2 * slant)
        return square.swept(1, 1, slant).swept(-1, 1, slant)

    def shrunk(self, radius: float) -> "Mask":
        """Eroded, though not from the picture's edge."""
        return ~(~self).grown(radius)

    def opened(self, radius: float) -> "Mask":
        """Without the parts that are too narrow for a disc."""
        return self.shrunk(radius).grown(radius)

    def closed(self, radius: float) -> "Mask":
        """With the holes and inlets filled that are too narrow for a disc."""
        return self.grown(radius).shrunk(radius)

    def linked(self) -> "Mask":
        """With one more pixel wherever two touch by a corner, since thinning follows sides."""
        bits = self.bits
        return self.having(bits | bits >> self.stride & (bits << 1 | bits >> 1))

    def forks(self) -> "Mask":
        """The pixels that have others on three sides or four."""
        bits, stride = self.bits, self.stride
        left, right, up, down = bits << 1, bits >> 1, bits << stride, bits >> stride
        return self.having(bits & (left & right & (up | down) | up & down & (left | right)))

    def thinning(self, anchors: "Mask", rounds: int) -> Slow["Mask"]:
        """Peeled by a pixel from each side in each round, sparing the anchors and every link.

        A pixel with nothing before it goes, unless it alone joins two of its other neighbours.
        """
        bits, fixed, stride = self.bits, anchors.bits, self.stride
        for _ in range(rounds):
            before = bits
            for along, across in ((1, stride), (stride, 1)):
                for forwards in (True, False):
                    up, down = bits << along, bits >> along
                    front, back = (up, down) if forwards else (down, up)
                    left, right, square = bits << across, bits >> across, bits & back
                    corner = left ^ square << across | right ^ square >> across
                    links = corner & back | left & right & (bits ^ square)
                    bits &= front | fixed | links
            if bits == before:
                break
            yield
        return self.having(bits)
