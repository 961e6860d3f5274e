"""A decoded picture, as Pillow or a canvas supplies it."""

from collections import Counter
from dataclasses import dataclass, field

from mazeology.formats.opened import Limits
from mazeology.formats.planes import quantile
from mazeology.maze.errors import FormatError

# The exact reader gives up on a photo of this many pixels in a moment.
_QUICK_PIXELS = 5_000_000
# A clean picture has this share of its pixels within so many levels of its two main greys.
_CLEAN_SHARE, _CLEAN_LEVELS = 0.5, 2


@dataclass(frozen=True)
class Pixels:
    """Planes of a byte a pixel, in rows from the top left. `colour` has their formulas.

    `tint` tells a coloured route from the walls. Its halves are 8 in a grey, and never pass 15.
    Without it the picture is grey, and without `alpha` it is opaque.
    """

    width: int
    height: int
    grey: bytes = field(repr=False)
    alpha: bytes | None = field(default=None, repr=False)
    tint: bytes | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        planes = (plane for plane in (self.grey, self.alpha, self.tint) if plane is not None)
        area = self.width * self.height
        if min(self.width, self.height) < 1 or any(len(plane) != area for plane in planes):
            raise FormatError("That picture is damaged: its pixels do not match its size.")


def check_area(width: int, height: int, limits: Limits) -> None:
    """Refuse a picture that is too large. A decoder asks this before it decodes."""
    if width * height > limits.pixels:
        raise FormatError(
            f"That picture is too large: it has {width:,}×{height:,} pixels, "
            f"and the limit is {limits.pixels:,}."
        )


class UnreadableError(FormatError):
    """A picture that the exact reader leaves to the photo reader."""

    def __init__(self) -> None:
        super().__init__("That picture cannot be read as a square maze that is clean and upright.")


def may_be_clean(area: int, greys: bytes) -> bool:
    """Whether a picture is worth the exact reader's time, by a sample of its unblended pixels."""
    rest = Counter(greys)
    for _ in range(2):
        for grey, _count in rest.most_common(1):
            for level in range(grey - _CLEAN_LEVELS, grey + _CLEAN_LEVELS + 1):
                del rest[level]
    return area <= _QUICK_PIXELS or rest.total() <= (1 - _CLEAN_SHARE) * len(greys)


def shows_light(greys: bytes, alphas: bytes) -> bool:
    """Whether a sample is of light walls on nothing, which would vanish on white paper."""
    shown = bytes(grey for grey, alpha in zip(greys, alphas, strict=True) if alpha > 64)
    return 0 < len(shown) < 0.7 * len(greys) and quantile(shown, 0.2) > 128
