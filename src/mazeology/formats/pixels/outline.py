"""The rectangle of ink that is a maze's outer wall, set apart from captions and arrows."""

import re
from collections.abc import Callable
from typing import NamedTuple

from mazeology.formats.planes import Box, Plane, Slow, each, quantile

FEW_GAPS = 4
"""The most gaps that a border has, unless the picture shows part of a larger maze."""

SPARSE = 0.42
"""Ink that covers less of its box than this is thin lines, and no corridor."""

_LEAST_CONTRAST = 40
_ALL_PAPER = 0.93
_SMALLEST = 3
# An outer wall covers at least this share of its side. An arrow or a word does not.
_WALLED = 0.34
_INK = re.compile(rb"\x01+")


class Outline(NamedTuple):
    """`mask` is 1 at the ink of the whole picture, which covers `share` of `box`.

    With a `twin`, another figure of the same size stands beside this one.
    """

    dark: bool
    mask: Plane
    box: Box
    gaps: int
    share: float
    twin: bool


def locating(grey: Plane, cut: float) -> Slow[list[Outline]]:
    """What may be the outer wall, where ink differs from paper by `cut` of the contrast.

    Dark and light may both make one: a margin looks like a wall, and so does the outermost
    corridor, with a gap wherever a wall crosses it.
    """
    sample = grey.sample()
    low, high = quantile(sample, 0.001), quantile(sample, 0.999)
    if high - low < _LEAST_CONTRAST:
        return []
    step = cut * (high - low)
    dark = yield from _outlining(grey.mapped(lambda v: v < high - step), grey.box, dark=True)
    light = yield from _outlining(grey.mapped(lambda v: v > low + step), grey.box, dark=False)
    found = [one for one in (dark, light) if one and (one.dark or one.share <= _ALL_PAPER)]
    if dark and light:
        inner, outer = sorted((dark, light), key=lambda one: one.box.width + one.box.height)
        if light.gaps > FEW_GAPS or dark.share < SPARSE:
            found = [dark]
        elif dark.gaps > FEW_GAPS or light.share < SPARSE:
            found = [light]
        elif inner.box != outer.box and outer.gaps:
            # A margin has no gaps.
            found = [outer]
    if len(found) == 1 or (dark and light and light.share > 0.8):
        found[0] = yield from _unframing(found[0], light if found[0].dark else dark)
    return [] if any(outline.twin for outline in found) else found


def _unframing(walls: Outline, paper: Outline | None) -> Slow[Outline]:
    """The maze within, if what looks like the outer wall is a frame that touches nothing."""
    if not paper or walls.gaps or paper.gaps or min(paper.box.width, paper.box.height) <= 40:
        return walls
    room = paper.box
    if room != walls.box and room.grown(0, walls.box) == room:
        inner = yield from _outlining(walls.mask, room.grown(-2, room), dark=walls.dark)
        if inner and (inner.twin or 4 * inner.box.width > room.width) and inner.gaps <= FEW_GAPS:
            return inner
    return walls


def _outlining(mask: Plane, within: Box, *, dark: bool) -> Slow[Outline | None]:
    """The largest figure that blank rows and columns set apart, if it has an outer wall."""
    box, twin = within, False
    for _ in range(4):
        figure, twinned = yield from _isolating(mask, box)
        if not figure:
            return None
        box, narrowed, twin = figure, figure.width < box.width, twin or twinned
        if not narrowed:
            break
    walled = yield from trimming(mask, box)
    if not walled:
        return None
    sample = mask.sample(walled)
    return Outline(
        dark, mask, walled, sum(count_gaps(mask, walled)), sample.count(1) / len(sample), twin
    )


def count_gaps(mask: Plane, box: Box) -> list[int]:
    """The openings in each side of a box, where its ink is fullest: a soft edge is ragged."""
    counts = []
    for n in range(4):
        side = mask.side(box, n, 0)
        for inset in range(1, min(5, min(box.width, box.height) // 10)):
            deeper = mask.side(box, n, inset)
            if deeper.count(1) < side.count(1):
                break
            side = deeper
        counts.append(side.strip(b"\0").count(b"\1\0"))
    return counts


def _isolating(mask: Plane, box: Box) -> Slow[tuple[Box | None, bool]]:
    """The largest band of rows in a box, cut down to the widest figure in it."""
    part = mask.cropped(box)
    rows = yield from each(lambda y: 1 in part.row(y), range(box.height), box.width)
    bands = _figures(bytes(rows), part.row)
    if not bands:
        return None, False
    shadows = yield from each(
        lambda n: part.merged(bands[n]), range(len(bands)), len(part.data) // len(bands)
    )
    sizes = [(len(band), shadow.count(1)) for band, shadow in zip(bands, shadows, strict=True)]
    best = max(range(len(bands)), key=lambda n: sizes[n][0] * sizes[n][1] * min(sizes[n]))
    band = Box(0, bands[best].start, box.width, bands[best].stop)
    spans = _figures(shadows[best], lambda x: part.down(band, x))
    span = max(spans, key=len)
    twin = _has_twin(bands[best], bands) or _has_twin(span, spans)
    left, top = box.left, box.top
    return Box(left + span.start, top + band.top, left + span.stop, top + band.bottom), twin


def _has_twin(figure: range, figures: list[range]) -> bool:
    return sum(abs(len(other) - len(figure)) <= 0.05 * len(figure) for other in figures) > 1


def _figures(inked: bytes, line: Callable[[int], bytes]) -> list[range]:
    """The runs of rows or columns with ink in them.

    A straight corridor from one gap to another cuts a maze in two, perhaps with an arrow or a
    route between the halves. Those belong together.
    """
    figures: list[range] = []
    for run in _INK.finditer(inked):
        figure = range(*run.span())
        for back in (1, 2):
            if back <= len(figures) < 50 and _are_halves(figures[-back], figure, line):
                figure = range(figures[-back].start, figure.stop)
                del figures[-back:]
                break
        figures.append(figure)
    return figures


def _are_halves(first: range, second: range, line: Callable[[int], bytes]) -> bool:
    """Whether two figures face each other closely, with walls of one length and a door."""
    before, after = _facing(first[::-1], line), _facing(second, line)
    (a, b), (c, d) = ((wall.find(1), wall.rfind(1)) for wall in (before, after))
    walls = before[a:b], after[c:d]
    flush = abs(a - c) <= 1 and abs(b - d) <= 1 and 2 * (second.start - first.stop) < b - a
    walled = any(wall.count(1) > 0.5 * len(wall) for wall in walls)
    return flush and walled and any(0 in wall for wall in walls)


def _facing(figure: range, line: Callable[[int], bytes]) -> bytes:
    """The first line of a figure that may be a wall, rather than the tip of a dot or an arrow."""
    lines = [line(at) for at in figure[:30]]
    fullest = max(each_line.count(1) for each_line in lines)
    return next(each_line for each_line in lines if each_line.count(1) > 0.4 * fullest)


def trimming(mask: Plane, box: Box) -> Slow[Box | None]:
    """A box without whatever sticks out past the outer wall, if there is such a wall."""
    for _ in range(2):
        rows = yield from _walled(mask, box, upright=False)
        box = box._replace(top=rows.start, bottom=rows.stop)
        columns = yield from _walled(mask, box, upright=True)
        box = box._replace(left=columns.start, right=columns.stop)
        if min(box.width, box.height) < _SMALLEST:
            return None
    return box


def _walled(mask: Plane, box: Box, *, upright: bool) -> Slow[range]:
    """From the first to the last of the rows or columns that could be an outer wall."""
    lines = range(box.left, box.right) if upright else range(box.top, box.bottom)
    read = mask.down if upright else mask.across
    ends = []
    for order in (lines, reversed(lines)):
        for at in order:
            line = read(box, at)
            if line.count(1) > _WALLED * len(line):
                ends.append(at)
                break
            if at % 64 == 0:
                yield
    return range(ends[0], ends[1] + 1) if ends else range(0)
