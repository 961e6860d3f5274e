"""The maze cut out of its picture, in terms of its own ink and paper."""

import re
from collections import Counter
from dataclasses import dataclass

from mazeology.formats.pixels.locate import Outline, count_gaps, trimming
from mazeology.formats.pixels.picture import UnreadableError
from mazeology.formats.pixels.plane import Box, Plane, Slow, overlaying, quantile

WALL = 50
"""The depth of the outer wall's ink, where the paper's is 0. Four depths add up within a byte."""
DEEPEST = 63
COLOURED = 64
"""In place of a depth: neither the walls' colour nor the paper's, so a route or a mark."""

_LEAST_TINT = 1.4
_RUN = re.compile(rb"\x01+")


@dataclass(frozen=True)
class Sheet:
    """`depth` and `ink` cover `box`, which runs round the outer wall.

    `crisp` pictures have no soft edges and no noise. `framed` ones have a margin, and `clipped`
    ones have walls that run on outside the box.
    """

    box: Box
    depth: Plane
    ink: Plane
    cut: float
    gaps: int
    crisp: bool
    coloured: bool
    framed: bool
    clipped: bool


def cutting_out(grey: Plane, tint: Plane | None, outline: Outline, cut: float) -> Slow[Sheet]:
    """The sheet on which ink is whatever has `cut` of the outer wall's depth."""
    if not outline.dark:
        grey = grey.mapped(lambda v: 255 - v)
    wall, inset = _wall_level(grey, outline.box)
    inner = grey.sample(outline.box)
    halfway = (wall + max(inner)) // 2
    paper = quantile(inner.translate(None, bytes(range(halfway))), 0.7)
    if paper - wall < 24:
        raise UnreadableError("its walls are too faint")

    around = outline.box.grown(4 + outline.box.width // 100, grey.box)
    scale = WALL / (paper - wall)
    depth = grey.cropped(around).mapped(lambda v: max(0, min(DEEPEST, round((paper - v) * scale))))
    foreign = tint and _foreign(tint, outline.box, inset, inner, halfway)
    if tint and foreign:
        marked = tint.cropped(around).mapped(lambda v: COLOURED * (v in foreign))
        depth = (yield from overlaying(depth, marked)).mapped(lambda v: min(v, COLOURED))
    ink = depth.mapped(lambda v: cut * WALL <= v < COLOURED)
    box = yield from trimming(ink, ink.box)
    if not box:
        raise UnreadableError("it has no upright, rectangular outer wall")

    sample = depth.sample(box)
    return Sheet(
        Box(*(edge + shift for edge, shift in zip(box, around[:2] * 2, strict=True))),
        depth.cropped(box),
        ink.cropped(box),
        cut,
        count_gaps(ink, box),
        crisp=sum(count for v, count in Counter(sample).items() if 1 < v < WALL - 1) == 0,
        coloured=bool(foreign),
        framed=(box.width, box.height) != (grey.width, grey.height),
        clipped=_is_clipped(ink, box),
    )


def _wall_level(grey: Plane, box: Box) -> tuple[int, int]:
    """The grey at the heart of the outer wall, and how far inside the box that is."""
    reach = min(2 + box.width // 100, box.width // 2, box.height // 2)
    levels = [min(quantile(side, 0.3) for side in grey.rim(box, n)) for n in range(reach)]
    return min(levels), levels.index(min(levels))


def _foreign(tint: Plane, box: Box, inset: int, greys: bytes, halfway: int) -> set[int]:
    """The tints in the maze that no blend of its walls and its paper would give."""
    light = bytes(t for t, v in zip(tint.sample(box), greys, strict=True) if v >= halfway)
    rim = b"".join(tint.rim(box, inset))
    wall, paper = (_point(Counter(tints).most_common(1)[0][0]) for tints in (rim, light))
    distances = [_distance(_point(v), wall, paper) for v in range(256)]
    usual = bytes(v for v in range(256) if distances[v] < _LEAST_TINT)
    unusual = tint.cropped(box).data.translate(None, usual)
    if not unusual:
        return set()
    # JPEG smears a colour over the walls beside it, but at less than half its strength.
    strengths = sorted(distances[v] for v in unusual[:: 1 + len(unusual) // 5000])
    least = max(_LEAST_TINT, min(3, 0.55 * strengths[len(strengths) * 9 // 10]))
    return {v for v in range(256) if distances[v] >= least}


def _point(tint: int) -> complex:
    return complex(*divmod(tint, 16))


def _distance(point: complex, a: complex, b: complex) -> float:
    """From a point to the line between two others."""
    along = 0 if a == b else max(0, min(1, ((point - a) / (b - a)).real))
    return abs(point - a - along * (b - a))


def _is_clipped(ink: Plane, box: Box) -> bool:
    """Whether more crosses the box than an arrow or a route at each gap would."""
    outer = box.grown(3, ink.box)
    rim = ink.rim(outer)
    room = [abs(outer[n] - box[n]) for n in (1, 3, 0, 2)]
    sides = [side for side, pixels in zip(rim, room, strict=True) if pixels > 1]
    return any(len(_RUN.findall(side)) > 3 or (1 in side[:6] and 1 in side[-6:]) for side in sides)
