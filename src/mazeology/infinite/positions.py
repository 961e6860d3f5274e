"""Coordinates as people type them."""

import re

from mazeology.infinite.world import MAX_DIGITS
from mazeology.maze.errors import OptionError, quote

_GROUPED = r"[1-9]\d{0,2}(?:(?P<gap>[,.'’_ \u00a0\u2009\u202f])\d{3})(?:(?P=gap)\d{3})*"
_POWER = r"(?P<whole>\d+)(?:\.(?P<fraction>\d+))?e\+?(?P<power>\d+)|10\^(?P<bare>\d+)"


def read_coordinate(text: str) -> int:
    """A whole number from plain digits, digits grouped in threes, `1.5e30` or `10^30`, exactly."""
    typed = text.strip().lower()
    if not typed:
        raise OptionError("A position needs both X and Y, such as 1,000,000 or 1e100.")
    if typed[:1] in ("-", "\N{MINUS SIGN}"):
        raise OptionError("A position cannot be negative: the maze begins at 0, 0.")
    if re.fullmatch(rf"\d+|{_GROUPED}", typed, re.ASCII):
        return _digits(re.sub(r"\D", "", typed), 0)
    match = re.fullmatch(_POWER, typed, re.ASCII)
    if not match:
        raise OptionError(f"{quote(text)} is not a whole number, such as 1,000,000 or 1e100.")
    fraction = (match["fraction"] or "").rstrip("0")
    # Seven digits of a power are already far too many, and far fewer than `int` refuses.
    zeros = int((match["power"] or match["bare"]).lstrip("0")[:7] or 0) - len(fraction)
    if zeros < 0:
        raise OptionError(f"{quote(text)} is not a whole number.")
    return _digits((match["whole"] or "1") + fraction, zeros)


def _digits(digits: str, zeros: int) -> int:
    digits = digits.lstrip("0")
    if digits and len(digits) + zeros > MAX_DIGITS:
        raise OptionError(f"A position has at most {MAX_DIGITS:,} digits.")
    return int(digits + "0" * zeros) if digits else 0
