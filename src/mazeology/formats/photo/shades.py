"""A grey picture as bit planes, so that one operation on integers works on every pixel."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import zip_longest

from mazeology.formats.photo.mask import GUARD, Mask
from mazeology.formats.planes import Slow, number, rows_of


@dataclass(frozen=True, slots=True)
class Shades:
    """A small whole number for each pixel of `frame`. The first plane has their lowest bits."""

    frame: Mask
    planes: tuple[int, ...]

    @classmethod
    def of(cls, width: int, plane: bytes, depth: int) -> "Shades":
        """The lowest `depth` bits of a plane of a byte a pixel."""
        frame = ~Mask(width, len(plane) // width)
        padded = bytes(frame.stride - width).join(rows_of(plane, width))
        ones = number(b"\1" * (frame.stride // 8 * frame.height))
        planes = [0] * depth
        for column in range(8):
            every_eighth = number(padded[column::8])
            for bit in range(depth):
                planes[bit] |= (every_eighth >> bit & ones) << column
        return cls(frame, tuple(planes))

    def __invert__(self) -> "Shades":
        return Shades(self.frame, tuple(plane ^ self.frame.bits for plane in self.planes))

    def __add__(self, other: "Shades") -> "Shades":
        planes, carry = [], 0
        for a, b in zip_longest(self.planes, other.planes, fillvalue=0):
            differ = a ^ b
            planes.append(differ ^ carry)
            carry = a & b | carry & differ
        return Shades(self.frame, (*planes, carry))

    def __sub__(self, other: "Shades") -> "Shades":
        """The difference, or 0 where that is negative."""
        planes, borrow = [], 0
        for a, b in zip_longest(self.planes, other.planes, fillvalue=0):
            differ = a ^ b
            planes.append(differ ^ borrow)
            borrow ^= (borrow ^ b) & differ
        keep = self.frame.bits ^ borrow & self.frame.bits
        return Shades(self.frame, tuple(plane & keep for plane in planes))

    def __rshift__(self, bits: int) -> "Shades":
        return Shades(self.frame, self.planes[bits:])

    def moved(self, dx: int, dy: int) -> "Shades":
        by, full = dy * self.frame.stride + dx, self.frame.bits
        moved = ((plane << by if by > 0 else plane >> -by) & full for plane in self.planes)
        return Shades(self.frame, tuple(moved))

    def maximum(self, other: "Shades") -> "Shades":
        differences, less = [], 0
        for a, b in zip(self.planes, other.planes, strict=True):
            differences.append(differ := a ^ b)
            less ^= (less ^ b) & differ
        planes = (a ^ differ & less for a, differ in zip(self.planes, differences, strict=True))
        return Shades(self.frame, tuple(planes))

    def minimum(self, other: "Shades") -> "Shades":
        return ~(~self).maximum(~other)

    def above(self, level: float) -> Mask:
        whole, more = int(level), 0
        for bit, plane in enumerate(self.planes):
            more = more & plane if whole >> bit & 1 else more | plane
        return self.frame.having(0 if whole >> len(self.planes) else more)

    def reader(self) -> Callable[[int], int]:
        """A function that gives the level at a bit."""
        planes = list(enumerate(self.frame.having(plane).packed() for plane in self.planes))
        return lambda bit: sum([(data[bit >> 3] >> (bit & 7) & 1) << n for n, data in planes])

    def quantile(self, share: float, among: Mask) -> int:
        """The level that so large a share of some pixels do not exceed."""
        rank, level, bits = share * len(among), 0, among.bits
        for plane in reversed(self.planes):
            high = bits & plane
            lower = (bits ^ high).bit_count()
            if rank > lower:
                rank, level, bits = rank - lower, 2 * level + 1, high
            else:
                level, bits = 2 * level, bits ^ high
        return level

    def dilating(self, reach: int) -> Slow["Shades"]:
        """The greatest level in the square about each pixel."""
        shades = self
        for dx, dy in ((1, 0), (0, 1)):
            done = 0
            while done < reach:
                step = min(2 * done + 1, reach - done, GUARD if dx else reach)
                ahead, behind = (shades.moved(dx * by, dy * by) for by in (step, -step))
                shades = shades.maximum(ahead).maximum(behind)
                done += step
                yield
        return shades

    def closing(self, reach: int) -> Slow["Shades"]:
        """With every dip filled that is too narrow for the square. Steps stay as they are."""
        dilated = yield from self.dilating(reach)
        return ~(yield from (~dilated).dilating(reach))
