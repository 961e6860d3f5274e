"""How much darker each pixel is than the paper about it, whatever the light."""

from dataclasses import dataclass
from math import log

from mazeology.formats.photo.mask import Mask
from mazeology.formats.photo.shades import Shades
from mazeology.formats.planes import Slow, number, tabulate

# Levels are logarithmic, about 1.7% apart, so a shadow shifts ink and paper alike. The offset
# keeps the noise of the darkest greys from counting as contrast.
_LEVELS = tabulate(lambda grey: round(127 * log(1 + grey / 32) / log(1 + 255 / 32)))
_HALF = tabulate(lambda grey: grey >> 1)
_EDGE = 3
"""The pixels over which a line's edge fades."""

FINE = 12
"""Half the width of the widest line that is told from a shadow by its width alone."""


def mean(first: bytes, second: bytes) -> bytes:
    total = number(first.translate(_HALF)) + number(second.translate(_HALF))
    return total.to_bytes(len(first), "little")


def levelling(width: int, grey: bytes, *, negative: bool) -> Slow[Shades]:
    """A grey plane, a little smoothed, in levels."""
    grey = mean(grey, grey[1:] + grey[-1:])
    yield
    grey = mean(grey, grey[width:] + grey[-width:])
    yield
    return Shades.of(width, grey.translate(_LEVELS[::-1] if negative else _LEVELS), 7)


@dataclass(frozen=True)
class Darkness:
    """`depth` is the levels by which a pixel lies below the paper, and `peak` the most near by.

    `ridge` is the same for thin lines alone, and `core` holds what is not a mere blurred edge.
    """

    depth: Shades
    peak: Shades
    ridge: Shades
    core: Mask
    levels: Shades

    def ink(self, cut: float, sieve: int = 0) -> Mask:
        """What is deeper than `cut`, and wider than twice `sieve`."""
        ink = self.depth.above(cut) & (self.core | self.ridge.above(cut))
        return ink.closed(1).opened(sieve) if sieve else ink

    def cuts(self) -> list[float]:
        """The depths worth trying as the least that is ink, from just above the paper's grain."""
        least = max(5, 3 + 2 * self.depth.quantile(0.4, self.depth.frame))
        return [cut for step in range(6) if (cut := least * 1.6**step) < 70]


def darkening(levels: Shades, reach: int) -> Slow[Darkness]:
    """The darkness of all that is no more than twice `reach` wide."""
    paper = yield from levels.closing(reach)
    depth = paper - levels
    peak = yield from depth.dilating(_EDGE)
    core = (depth - ((peak >> 1) - (peak >> 3))).above(0)
    yield
    beside = levels.moved(_EDGE, 0).minimum(levels.moved(-_EDGE, 0))
    yield
    above = levels.moved(0, _EDGE).minimum(levels.moved(0, -_EDGE))
    return Darkness(depth, peak, beside.maximum(above) - levels, core, levels)
