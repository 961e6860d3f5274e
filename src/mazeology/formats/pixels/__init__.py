"""The exact reader, which recognises a clean, upright square maze.

The outer wall is located, a grid is fitted to the edges of the ink, and every wall and opening on
that grid is checked against the pixels. Whatever is left in doubt is for the photo reader.
"""

from contextlib import suppress

from mazeology.formats.opened import DESKTOP, Limits, Opened
from mazeology.formats.pixels.grid import reading_sheet
from mazeology.formats.pixels.outline import SPARSE, locating
from mazeology.formats.pixels.picture import Pixels, UnreadableError, check_area, shows_light
from mazeology.formats.pixels.scan import cutting_out
from mazeology.formats.pixels.verdict import Reading, judging
from mazeology.formats.planes import Plane, Slow, overlaying, pacing
from mazeology.maze.work import Work

__all__ = ["Pixels", "check_area", "recognising"]

# How far from paper to ink a pixel must be to count as ink. Hairlines need the later ones.
_CUTS = (0.5, 0.3, 0.16)


def recognising(pixels: Pixels, limits: Limits = DESKTOP) -> Work[Opened]:
    """The maze in a picture, or an `UnreadableError` if that is no clean square maze."""
    check_area(pixels.width, pixels.height, limits)
    return pacing(_recognising(pixels, limits), 10 + pixels.width * pixels.height / 50_000)


def _recognising(pixels: Pixels, limits: Limits) -> Slow[Opened]:
    grey, tint = yield from _flattening(pixels)
    readings: dict[bool, Reading] = {}
    gaps: dict[bool, int] = {}
    for cut in _CUTS:
        outlines = yield from locating(grey, cut)
        gaps = gaps or {outline.dark: outline.gaps for outline in outlines}
        for outline in outlines:
            # Walls that have failed their check must not be tried again as corridors.
            is_wanted = outline.dark in gaps or outline.share < SPARSE
            if is_wanted and not (outline.dark in readings and readings[outline.dark].is_trusted):
                with suppress(UnreadableError):
                    scan = yield from cutting_out(grey, tint, outline, cut)
                    found = yield from reading_sheet(scan, limits)
                    readings[outline.dark] = yield from judging(scan, found)
        if len(readings) >= max(1, len(gaps)) and _best(readings).is_trusted:
            break
    # Round unread walls with a way in and a way out, the margin and the corridors are no maze.
    is_reversed = (
        any(gaps[dark] == 2 for dark in gaps.keys() - readings.keys()) and 0 in gaps.values()
    )
    if is_reversed or not (readings and _best(readings).is_trusted):
        raise UnreadableError
    return _best(readings).opened


def _best(readings: dict[bool, Reading]) -> Reading:
    return max(readings.values(), key=lambda reading: reading.merits)


def _flattening(pixels: Pixels) -> Slow[tuple[Plane, Plane | None]]:
    """The grey and the tint, on white paper or, if all that shows is light, on black."""
    grey = Plane(pixels.width, pixels.height, pixels.grey)
    tint = grey._replace(data=pixels.tint) if pixels.tint else None
    if not pixels.alpha or pixels.alpha.count(255) == len(pixels.alpha):
        return grey, tint
    alpha = grey._replace(data=pixels.alpha)
    paper = 0 if shows_light(grey.sample(), alpha.sample()) else 255
    both = yield from overlaying(alpha.mapped(lambda v: v & 0xF0), grey.mapped(lambda v: v >> 4))
    grey = both.mapped(lambda v: round(paper + (17 * (v & 15) - paper) * (v >> 4) / 15))
    if tint:
        # No colour has all bits set, so that can stand for the unseen ones.
        tint = yield from overlaying(tint, alpha.mapped(lambda v: 255 * (v < 64)))
        tint = tint.mapped(lambda v: 0x88 if v == 255 else v)
    return grey, tint
