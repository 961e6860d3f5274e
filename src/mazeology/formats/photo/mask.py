"""A set of pixels as one long integer, which is shifted and combined at the speed of C."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from mazeology.formats.planes import Box, table

Pixel = tuple[int, int]
Run = tuple[int, int, int]
"""A row, the first column of a stretch of it, and the column after the last."""

GUARD = 32
"""Empty bits after each row, so that a shift of up to so many columns stays out of the next."""

_DIGITS = table({b"\0": ord("0")}, ord("1"))
_VALUES = table({b"1": 1})
_RUN = re.compile(rb"\x01+")


@lru_cache(maxsize=8)
def _full(width: int, height: int) -> int:
    return int(("0" * GUARD + "1" * width) * height, 2)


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
        return cls(width, len(rows), int((b"0" * GUARD).join(rows)[::-1], 2))

    def plane(self) -> bytes:
        """A byte a pixel, 1 or 0, in rows from the top left."""
        padded = self.padded_plane()
        return b"".join([padded[at : at + self.width] for at in range(0, len(padded), self.stride)])

    def padded_plane(self) -> bytes:
        """The same with `stride` bytes a row, of which the last few are 0."""
        digits = format(self.bits, "b").encode()[::-1]
        return digits.translate(_VALUES).ljust(self.stride * self.height, b"\0")

    @property
    def stride(self) -> int:
        return self.width + GUARD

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

    def runs(self) -> Iterator[Run]:
        stride = self.stride
        for match in _RUN.finditer(self.padded_plane()):
            y, x = divmod(match.start(), stride)
            yield y, x, x + match.end() - match.start()

    def with_runs(self, runs: Iterable[Run]) -> "Mask":
        """A mask of this size with only these runs, which may overlap each other or the edge."""
        stride, width, height = self.stride, self.width, self.height
        digits = bytearray(b"0") * (stride * height)
        for y, left, right in runs:
            first, last = max(left, 0), min(right, width)
            if 0 <= y < height and first < last:
                digits[y * stride + first : y * stride + last] = b"1" * (last - first)
        return self.having(int(digits[::-1], 2))

    def box(self) -> Box:
        """The least box that holds a mask that is not empty."""
        bits, stride = self.bits, self.stride
        top, bottom = ((bits & -bits).bit_length() - 1) // stride, bits.bit_length() // stride + 1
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
