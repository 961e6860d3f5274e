"""Whether a picture's walls are its dark parts or its light ones.

Both usually make a rectangle: a margin looks like an outer wall, and so does the outermost
corridor, with a gap wherever a wall crosses it.
"""

from mazeology.formats.pixels.grid_lines import runs_down
from mazeology.formats.pixels.outline import FEW_GAPS, Outline, outlining
from mazeology.formats.pixels.picture import UnreadableError
from mazeology.formats.planes import Plane, Slow, quantile

NO_BORDER = "it has no upright, rectangular outer wall"

SPARSE = 0.42
"""Ink that covers less of its box than this is thin lines, and no corridor."""

_LEAST_CONTRAST = 40
_ALL_PAPER = 0.93
# Only a maze this small, in widths of a wall, has so few walls that reach its border.
_TINY = 16


def locating(grey: Plane, cut: float) -> Slow[list[Outline]]:
    """The outer wall, where ink differs from paper by `cut` of the contrast.

    There are two if only a route can tell: the first is right if it has one.
    """
    sample = grey.sample()
    low, high = quantile(sample, 0.001), quantile(sample, 0.999)
    if high - low < _LEAST_CONTRAST:
        raise UnreadableError("it is blank, or too faint")
    step = cut * (high - low)
    dark = yield from outlining(grey.mapped(lambda v: v < high - step), grey.box, dark=True)
    light = yield from outlining(grey.mapped(lambda v: v > low + step), grey.box, dark=False)
    found = _choose(dark, light) if dark and light else [one for one in (dark, light) if one]
    if not found or (not found[-1].dark and found[-1].share > _ALL_PAPER):
        raise UnreadableError(NO_BORDER)
    found[0] = yield from _unframing(found[0], light if found[0].dark else dark)
    if found[0].twin:
        raise UnreadableError("it shows several figures side by side. Crop it to one maze")
    return found


def _choose(dark: Outline, light: Outline) -> list[Outline]:
    if light.gaps > FEW_GAPS:
        return [dark]
    if dark.gaps > FEW_GAPS:
        return [dark if dark.share < SPARSE else light]
    inner, outer = (light, dark) if _is_inside(light, dark) else (dark, light)
    if not _is_inside(inner, outer):
        return [light if light.share < SPARSE else dark]
    if inner.share < SPARSE:
        return [inner]
    if outer.gaps and 2 * inner.box.width * inner.box.height < outer.box.width * outer.box.height:
        return [outer]
    in_margin, at_edge = inner._replace(doubtful=True), outer._replace(doubtful=not outer.gaps)
    if inner is light and inner.share > (_ALL_PAPER if inner.gaps else 0.8):
        return [at_edge]
    if not _may_be_wall(inner, outer):
        return [inner]
    tiny = _is_tiny(inner, outer)
    if inner.dark and not outer.gaps and not (inner.gaps and (tiny or inner.share > 0.88)):
        return [in_margin]
    if outer.gaps or inner.gaps not in (0, 2) or inner.share >= 0.75:
        return [at_edge]
    return [in_margin, at_edge] if outer.dark and tiny else [in_margin]


def _is_inside(inner: Outline, outer: Outline) -> bool:
    return inner.box != outer.box and inner.box.grown(0, outer.box) == inner.box


def _ring(inner: Outline, outer: Outline) -> int:
    return sorted(abs(a - b) for a, b in zip(inner.box, outer.box, strict=True))[1]


def _is_tiny(inner: Outline, outer: Outline) -> bool:
    return inner.box.width + inner.box.height < 2 * _TINY * _ring(inner, outer)


def _may_be_wall(inner: Outline, outer: Outline) -> bool:
    """Whether the ring between two outlines is as thick as the lines that lead in from it."""
    lines = sorted(runs_down(outer.mask, inner.box)[0].elements())
    if not lines:
        return True
    thin, ring = lines[len(lines) // 5], _ring(inner, outer)
    if inner.share > 0.75 and not inner.dark:
        return ring <= 3 * thin
    if outer.dark and ring < thin and _is_tiny(inner, outer):
        # With so few walls, all may have been measured along their length.
        return True
    return abs(ring - thin) <= max(0.15 * thin, thin > 1 or ring < 3)


def _unframing(walls: Outline, paper: Outline | None) -> Slow[Outline]:
    """The maze within, if what looks like the outer wall is a frame that touches nothing."""
    if paper and not walls.gaps and not paper.gaps and _is_inside(paper, walls):
        room = paper.box
        if min(room.width, room.height) > 40:
            inner = yield from outlining(walls.mask, room.grown(-2, room), dark=walls.dark)
            if (
                inner
                and (inner.twin or 4 * inner.box.width > room.width)
                and inner.gaps <= FEW_GAPS
            ):
                return inner
    return walls
