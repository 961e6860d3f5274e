"""The star on the bench, which the light must pass through to earn a level's third star."""

from collections.abc import Sequence
from typing import NamedTuple

from mazeology.light.geometry import distance_to_segment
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
        left, right, top, bottom = x - radius, x + radius, y - radius, y + radius
        rays, through = set(), set()
        for (x0, y0), (x1, y1), band, _, _, _, lamp, number, _ in segments:
            if band not in bands:
                continue
            rays.add(ray := (lamp, band, number))
            # Most segments lie wholly to one side, and comparing is much quicker than measuring.
            if x0 < left > x1 or x0 > right < x1 or y0 < top > y1 or y0 > bottom < y1:
                continue
            if ray not in through and distance_to_segment((x, y), (x0, y0), (x1, y1)) <= radius:
                through.add(ray)
        return 100 * len(through) // len(rays) if rays else 0
