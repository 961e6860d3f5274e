"""What a binary file is made of: numbers in LEB128, sections, and planes of bits."""

import zlib

from mazeology.formats.planes import table
from mazeology.maze.errors import FormatError

_TO_DIGITS, _FROM_DIGITS = table({b"\0": ord("0")}, ord("1")), table({b"1": 1})


def pack(plane: bytes) -> bytes:
    """Eight cells to a byte, the first in the highest bit."""
    length = (len(plane) + 7) // 8
    return int(plane.translate(_TO_DIGITS).ljust(8 * length, b"0") or b"0", 2).to_bytes(length)


def varint(value: int) -> bytes:
    digits = bytearray()
    while value > 127:
        digits.append(value & 127 | 128)
        value >>= 7
    return bytes([*digits, value])


def signed_varint(value: int) -> bytes:
    """Zigzag: 0, −1, 1, −2 are written as 0, 1, 2, 3."""
    return varint(2 * value if value >= 0 else -2 * value - 1)


def section(raw: bytes) -> bytes:
    """The bytes, deflated if that makes them fewer."""
    stored = min(raw, zlib.compress(raw, wbits=-15), key=len)
    return varint(2 * len(stored) + (stored is not raw)) + stored


class Source:
    """A file, read from front to back."""

    def __init__(self, data: bytes) -> None:
        self.data, self.at = data, 0

    def take(self, count: int) -> bytes:
        self.at += count
        if self.at > len(self.data):
            raise damaged("it is cut short")
        return self.data[self.at - count : self.at]

    def number(self) -> int:
        value = 0
        for shift in range(0, 63, 7):
            (digit,) = self.take(1)
            value |= (digit & 127) << shift
            if digit < 128:
                return value
        raise damaged("a number in it has no end")

    def signed(self) -> int:
        half, negative = divmod(self.number(), 2)
        return -half - 1 if negative else half

    def below(self, bound: int, what: str) -> int:
        if (value := self.number()) >= bound:
            raise damaged(f"its {what} is out of range")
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
                raise damaged("its walls cannot be decompressed") from None
            whole = inflater.eof and not inflater.unused_data
        if len(raw) != length or not whole:
            raise damaged("its walls do not fit its size")
        return raw

    def plane(self, cells: int) -> bytes:
        packed = self.section((cells + 7) // 8)
        digits = f"{int.from_bytes(packed):0{8 * len(packed)}b}"
        return digits.encode()[:cells].translate(_FROM_DIGITS)


def damaged(cause: str) -> FormatError:
    return FormatError(f"This maze file is damaged: {cause}.")
