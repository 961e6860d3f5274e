"""Where the maze is in a picture, and whether its walls are the dark or the light."""

import re
from typing import NamedTuple

from mazeology.formats.pixels.picture import UnreadableError
from mazeology.formats.pixels.plane import Box, Plane, Slow, each, quantile

FEW_GAPS = 4
"""The most gaps that a border has, unless the picture shows part of a larger maze."""

_LEAST_CONTRAST = 40
_SMALLEST = 3
# An outer wall covers at least this share of its side. An arrow or a word does not.
_WALLED = 0.34
_INK = re.compile(rb"[^\0]+")


class Outline(NamedTuple):
    """A rectangle of ink. `mask` is 1 at the ink of the whole picture, and `share` of `box`."""

    dark: bool
    mask: Plane
    box: Box
    gaps: int
    share: float


def locating(grey: Plane, cut: float) -> Slow[Outline]:
    """The outer wall, where ink is whatever differs from the paper by `cut` of the contrast."""
    sample = grey.sample()
    low, high = quantile(sample, 0.001), quantile(sample, 0.999)
    if high - low < _LEAST_CONTRAST:
        raise UnreadableError("it is blank, or too faint")
    step = cut * (high - low)
    dark = yield from _outlining(grey.mapped(lambda v: v < high - step), dark=True)
    light = yield from _outlining(grey.mapped(lambda v: v > low + step), dark=False)
    found = (light if _walls_are_light(dark, light) else dark) if dark and light else dark or light
    if not found:
        raise UnreadableError("it has no upright, rectangular outer wall")
    return (yield from _unframing(found, light if found is dark else dark))


def _walls_are_light(dark: Outline, light: Outline) -> bool:
    """A margin looks like an outer wall, and the outermost corridor like one with many gaps."""
    if light.gaps > FEW_GAPS:
        return False
    if dark.gaps > FEW_GAPS:
        return dark.share > 0.42
    if _inside(light.box, dark.box):
        return light.share < 0.62 and light.gaps <= 2
    return dark.share > 0.88


def _inside(inner: Box, outer: Box) -> bool:
    return inner != outer and inner.grown(0, outer) == inner


def _unframing(walls: Outline, paper: Outline | None) -> Slow[Outline]:
    """The maze within, if what looks like the outer wall is a frame that touches nothing."""
    if paper and not walls.gaps and not paper.gaps and _inside(paper.box, walls.box):
        room = paper.box
        if min(room.width, room.height) > 40:
            room = room.grown(-2, room)
            inner = yield from _outlining(walls.mask, dark=walls.dark, within=room)
            if inner and inner.gaps <= 2 and 4 * inner.box.width > room.width:
                return inner
    return walls


def _outlining(mask: Plane, *, dark: bool, within: Box | None = None) -> Slow[Outline | None]:
    figure = yield from _isolating(mask, within or mask.box)
    box = figure and (yield from trimming(mask, figure))
    if not box:
        return None
    sample = mask.sample(box)
    return Outline(dark, mask, box, count_gaps(mask, box), sample.count(1) / len(sample))


def count_gaps(mask: Plane, box: Box) -> int:
    """The openings in a box's rim, or just inside it, where a soft edge is less ragged."""
    insets = (0, 1) if min(box.width, box.height) > 20 else (0,)
    return min(
        sum(side.count(b"\1\0") for side in mask.rim(box.grown(-inset, box))) for inset in insets
    )


def _isolating(mask: Plane, box: Box) -> Slow[Box | None]:
    """The largest figure that blank rows and columns set apart from captions and the like."""
    for _ in range(4):
        part = mask.cropped(box)
        rows = yield from each(lambda y: 1 in part.row(y), range(box.height), box.width)  # noqa: B023
        bands: list[tuple[int, int, bytes]] = []
        for run in _INK.finditer(bytes(rows)):
            top, bottom = run.span()
            shadow = part.merged(range(top, bottom))
            # Two gaps that face each other along a straight corridor cut a maze in two.
            if bands and bands[-1][2] == shadow and 2 * shadow.count(1) > len(shadow):
                top = bands.pop()[0]
            bands.append((top, bottom, shadow))
            yield
        if not bands:
            return None
        top, bottom, shadow = max(
            bands, key=lambda band: _bulk(band[1] - band[0], band[2].count(1))
        )
        left, right = _widest(part, top, bottom, shadow)
        figure = Box(box.left + left, box.top + top, box.left + right, box.top + bottom)
        if figure.width == box.width:
            return figure
        box = figure
    return box


def _bulk(height: int, width: int) -> int:
    return height * width * min(height, width)


def _widest(mask: Plane, top: int, bottom: int, shadow: bytes) -> tuple[int, int]:
    """The widest figure in a band, taken together with any that stand as tall right beside it."""
    band = Box(0, top, mask.width, bottom)
    spans: list[tuple[int, int]] = []
    for run in _INK.finditer(shadow):
        left, right = run.span()
        if spans and 4 * (left - spans[-1][1]) < band.height:
            walls = (
                min(mask.down(band, x).count(0) for x in columns)
                for columns in (range(*spans[-1])[-2:], range(left, right)[:2])
            )
            if all(2 * clear < band.height for clear in walls):
                left = spans.pop()[0]
        spans.append((left, right))
    return max(spans, key=lambda span: span[1] - span[0])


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
