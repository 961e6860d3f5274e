"""Paper sizes and margins, and what a printer of books asks for. Lengths are in millimetres.

The limits are those of Amazon KDP's paperbacks. docs/printing.md says where each comes from.
"""

import re
from typing import NamedTuple

from mazeology.maze.errors import OptionError, quote

INCH = 25.4

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""Width and height."""

MIN_SIDE, MAX_SIDE = 75, 1200
MIN_CELL = 1.2
"""The narrowest corridor worth printing."""
MIN_TYPE, MIN_LINE = 2.5, 0.3
"""Just over 7 points, and just over 0.75."""
MIN_PAGES, MAX_PAGES = 24, 828
TRIM_WIDTHS, TRIM_HEIGHTS = (4, 8.5), (6, 11.69)
"""The least and the most, in inches."""

# The least inside margin in inches, by the most pages that it will do for.
_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, MAX_PAGES: 0.875}
_OUTSIDE = 0.25
# An arrow at a gap in the side of a maze stands in the margin.
_OVERHANG = 7

_UNITS = {"in": INCH, "cm": 10, "mm": 1}
_LENGTH = r"(\d{1,4}(?:[.,]\d{1,4})?)"
_TRIM = re.compile(rf"{_LENGTH}(in|cm|mm)?x{_LENGTH}(in|cm|mm)")
_SPELLINGS = str.maketrans({"×": "x", '"': "in", "″": "in", "”": "in"})


class NoRoomError(OptionError):
    """The pages are too small for what is to go on them."""


class Margins(NamedTuple):
    """The room beside the spine, and at the other three edges."""

    inside: float
    outside: float


def paper_size(paper: str) -> tuple[float, float]:
    """The width and height of a paper, from its name or from a trim size such as `6x9in`."""
    name = "".join(str(paper).lower().translate(_SPELLINGS).split())
    if name in PAPERS:
        return PAPERS[name]
    if not (trim := _TRIM.fullmatch(name.replace(",", "."))):
        raise OptionError(
            f"There is no paper {quote(paper)}. Choose from: {', '.join(PAPERS)}, "
            "or a size with its unit, such as 6x9in or 148x210mm."
        )
    width = round(float(trim[1]) * _UNITS[trim[2] or trim[4]], 3)
    height = round(float(trim[3]) * _UNITS[trim[4]], 3)
    if not MIN_SIDE <= min(width, height) <= max(width, height) <= MAX_SIDE:
        raise OptionError(
            f"A page’s sides are from {MIN_SIDE} to {MAX_SIDE} mm, "
            f"and {quote(paper)} is {width:g} by {height:g} mm."
        )
    return width, height


def is_kdp_trim(size: tuple[float, float]) -> bool:
    """Whether Amazon KDP can cut pages to this size."""
    sides = zip(size, (TRIM_WIDTHS, TRIM_HEIGHTS), strict=True)
    return all(least <= round(side / INCH, 2) <= most for side, (least, most) in sides)


def loose_margins(size: tuple[float, float]) -> Margins:
    """The margins of a sheet that is not bound."""
    margin = 16 if min(size) >= 180 else 13
    return Margins(margin, margin)


def bound_margins(pages: int) -> Margins:
    """The margins of a bound book. One that is too thick to bind has the widest."""
    gutter = next((g for most, g in _GUTTERS.items() if pages <= most), _GUTTERS[MAX_PAGES])
    return Margins(gutter * INCH + _OVERHANG, _OUTSIDE * INCH + _OVERHANG)
