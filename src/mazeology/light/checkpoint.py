"""The star on the bench, which the light must pass through to earn a level's third star."""

from collections.abc import Sequence
from typing import NamedTuple

from mazeology.light.pieces import Band
from mazeology.light.tracer import Segment


class Checkpoint(NamedTuple):
    """A circle that neither stops light nor takes up room. `task` tells the player what it asks."""

    x: float
    y: float
    radius: float
    bands: tuple[Band, ...]
    task: str

    def percent(self, segments: Sequence[Segment]) -> int:
        """How many in a hundred of the rays in its bands pass through it, rounded down."""
        x, y, radius, bands, _ = self
        rays, through = set(), set()
        for (from_x, from_y), (to_x, to_y), band, _, _, _, lamp, number, _ in segments:
            if band in bands:
                rays.add(ray := (lamp, band, number))
                dx, dy, off_x, off_y = to_x - from_x, to_y - from_y, x - from_x, y - from_y
                share = (off_x * dx + off_y * dy) / (dx * dx + dy * dy or 1)
                share = 0 if share < 0 else 1 if share > 1 else share
                if (off_x - share * dx) ** 2 + (off_y - share * dy) ** 2 <= radius * radius:
                    through.add(ray)
        return 100 * len(through) // len(rays) if rays else 0
