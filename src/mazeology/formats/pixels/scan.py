"""The maze cut out of its picture, in terms of its own ink and paper."""

from collections import Counter
from dataclasses import dataclass

from mazeology.formats.pixels.outline import FEW_GAPS, Outline, count_gaps, trimming
from mazeology.formats.pixels.picture import UnreadableError
from mazeology.formats.planes import Box, Plane, Slow, overlaying, quantile

WALL = 50
"""The depth of the outer wall's ink, where the paper's is 0. Four depths add up within a byte."""
DEEPEST = 63
COLOURED = 64
"""In place of a depth: neither the walls' colour nor the paper's, so a route or a mark."""

_LEAST_TINT = 1.4


@dataclass(frozen=True)
class Scan:
    """`depth` and `ink` cover `box`, which runs round the outer wall.

    `crisp` pictures have no greys between paper and ink, and `soft` ones have many. `framed` ones
    have a margin. The walls of `flat` ones are all of one grey, so no lossy compression has smeared
    a colour over them. `tint` covers the whole picture.
    """

    box: Box
    depth: Plane
    ink: Plane
    tint: Plane | None
    cut: float
    gaps: int
    crisp: bool
    soft: bool
    flat: bool
    coloured: bool
    framed: bool


def cutting_out(grey: Plane, tint: Plane | None, outline: Outline, cut: float) -> Slow[Scan]:
    """The scan on which ink is whatever has `cut` of the outer wall's depth."""
    if not outline.dark:
        grey = grey.mapped(lambda v: 255 - v)
    wall, insets = _wall_level(grey, outline.box)
    inner = grey.sample(outline.box)
    halfway = (wall + max(inner)) // 2
    paper = quantile(inner.translate(None, bytes(range(halfway))), 0.9)
    if paper - wall < 24:
        raise UnreadableError

    around = outline.box.grown(4 + outline.box.width // 100, grey.box)
    scale = WALL / (paper - wall)
    depth = grey.cropped(around).mapped(lambda v: max(0, min(DEEPEST, round((paper - v) * scale))))
    deep = inner.translate(None, bytes(range(wall + 13, 256)))
    flat = deep.count(wall) > 0.9 * len(deep)
    # An outer wall that lies across two pixels is paler than inner ones that do not.
    fullest = max(1, (paper - quantile(inner, 0.01)) / (paper - wall))
    foreign = tint and _foreign(tint, outline.box, insets, inner, paper - 10, fullest, flat=flat)
    if tint and foreign:
        marked = tint.cropped(around).mapped(lambda v: COLOURED * (v in foreign))
        depth = (yield from overlaying(depth, marked)).mapped(lambda v: min(v, COLOURED))
    ink = depth.mapped(lambda v: cut * WALL <= v < COLOURED)
    located = Box(*(edge - shift for edge, shift in zip(outline.box, around[:2] * 2, strict=True)))
    leeway = min(3, min(located.width, located.height) // 10)
    box = yield from trimming(ink, located.grown(leeway, ink.box))
    if not box or any(
        abs(a - b) > 3 + located.width // 50 for a, b in zip(box, located, strict=True)
    ):
        raise UnreadableError

    sample, gaps = depth.sample(box), count_gaps(ink, box)
    depths = Counter(sample)
    # Part of a larger maze is open all round. One that has lost an outer wall is open on that
    # side, or the two walls that met it run on.
    is_lopsided = max(gaps) > max(FEW_GAPS - 1, 0.6 * sum(gaps))
    margins = box.top, ink.height - box.bottom, box.left, ink.width - box.right
    beyond = (ink.side(box, n, -3) for n in range(4) if margins[n] >= 3)
    if is_lopsided or any(1 in line[:2] and 1 in line[-2:] for line in beyond):
        raise UnreadableError
    return Scan(
        Box(*(edge + shift for edge, shift in zip(box, around[:2] * 2, strict=True))),
        depth.cropped(box),
        ink.cropped(box),
        tint,
        cut,
        sum(gaps),
        crisp=not any(1 < v < WALL - 1 for v in depths),
        soft=sum(n for v, n in depths.items() if 0.2 * WALL < v < 0.8 * WALL) > len(sample) / 6,
        coloured=bool(foreign),
        flat=flat,
        framed=(box.width, box.height) != (grey.width, grey.height),
    )


def _wall_level(grey: Plane, box: Box) -> tuple[int, range]:
    """The grey at the heart of the outer wall, and how far inside the box it is to be found."""
    levels: list[int] = []
    for inset in range(min(40, box.width // 2, box.height // 2)):
        levels.append(quantile(b"".join(grey.rim(box, inset)), 0.3))
        if inset and levels[-1] >= levels[-2]:
            break
    wall = min(levels)
    first = last = levels.index(wall)
    reach = min(first + 5, box.width // 2 - 1, box.height // 2 - 1)
    while last < reach and quantile(b"".join(grey.rim(box, last + 1)), 0.7) < wall + 20:
        last += 1
    return wall, range(first, last + 1)


def _foreign(
    tint: Plane, box: Box, insets: range, greys: bytes, lightest: int, fullest: float, *, flat: bool
) -> set[int]:
    """The tints in the maze that no blend of its walls and its paper would give.

    The `fullest` ink is that many times as strong as the outer wall's.
    """
    light = bytes(t for t, v in zip(tint.sample(box), greys, strict=True) if v >= lightest)
    rim = b"".join(side for inset in insets for side in tint.rim(box, inset))
    paper = _point(Counter(light).most_common(1)[0][0])
    walls = [
        paper + fullest * (_point(v) - paper)
        for n, (v, count) in enumerate(Counter(rim).most_common(6))
        if not n or count > 0.12 * len(rim)
    ]
    distances = [min(_distance(_point(v), wall, paper) for wall in walls) for v in range(256)]
    usual = bytes(v for v in range(256) if distances[v] < _LEAST_TINT)
    unusual = tint.cropped(box).data.translate(None, usual)
    if not unusual:
        return set()
    # JPEG smears a colour over the walls beside it, but at less than half its strength.
    strengths = sorted(distances[v] for v in unusual[:: 1 + len(unusual) // 5000])
    smear = 0 if flat else min(3, 0.55 * strengths[len(strengths) * 9 // 10])
    least = max(_LEAST_TINT, smear)
    return {v for v in range(256) if distances[v] >= least}


def _point(tint: int) -> complex:
    return complex(*divmod(tint, 16))


def _distance(point: complex, a: complex, b: complex) -> float:
    """From a point to the line between two others."""
    along = 0 if a == b else max(0, min(1, ((point - a) / (b - a)).real))
    return abs(point - a - along * (b - a))
