"""A decoded picture, as Pillow or a canvas supplies it."""

from dataclasses import dataclass, field

from mazeology.formats.opened import Limits
from mazeology.maze.errors import FormatError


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
    """A picture that holds no square maze, or none that is clear enough to trust."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"That picture cannot be read as a square maze: {reason}.")
