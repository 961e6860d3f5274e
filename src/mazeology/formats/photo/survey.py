"""Trying ways to tell ink from paper, until one of them shows a maze."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from operator import sub
from typing import NamedTuple

from mazeology.formats.photo.ink import FINE, Darkness, darkening, levelling, mean
from mazeology.formats.photo.mask import Mask
from mazeology.formats.photo.model import NoMazeError, Photo, Point
from mazeology.formats.photo.pieces import labelling
from mazeology.formats.photo.region import Region, locating, ramp
from mazeology.formats.photo.shades import Shades
from mazeology.formats.planes import Box, Plane, Slow

_CONVINCING, _GOOD, _FAIR = 0.8, 0.6, 0.42
"""Qualities: one that ends the search, one that ends it soon, and the least that is a maze."""
_MOST_EDGE = 0.35
"""Ink with more edge than this for each pixel of the picture is noise."""
_EFFORT = 0.6
"""The edge, for each pixel of the picture, that is examined before a view is given up."""
_HASTY = 2
"""The cuts that are tried in a view of which little is hoped, and that are sifted in any."""
_FEW_CELLS = 20
_DOTS = 6
"""Half the widest space between the dots of a dotted line, in pixels."""


class View(NamedTuple):
    """A way of seeing ink. `broad` sees shapes of almost any width, and so sees shadows too."""

    darkness: Darkness
    broad: Darkness
    light_walls: bool


@dataclass(frozen=True)
class Sighting:
    """A region, found in some view's ink at a `cut` and a `sieve`.

    `strength` is the walls' usual depth, and `quality` is the region's and the ink's together.
    A `hollow` sighting misses walls that are too thick for its view.
    """

    view: View
    cut: float
    sieve: int
    region: Region
    strength: int
    quality: float
    hollow: bool = False

    @property
    def score(self) -> float:
        """Quality and size, with a leaning to the usual case and to missing no line."""
        doubt = 0.8**self.view.light_walls * 0.5**self.hollow * 0.8 ** bool(self.sieve)
        doubt *= 1 if self.region.gaps else 0.75
        return self.quality**2 * self.region.size * doubt / math.pow(self.cut, 0.1)

    @property
    def likely(self) -> bool:
        """A large maze with two gaps is no accident, however mottled its floor."""
        region = self.region
        return self.quality > 0.55 or (region.quality > 0.9 and region.gaps == 2 and self.large)

    @property
    def plausible(self) -> bool:
        """A few corridors may come about by chance, so a small maze must be a good one."""
        return self.likely or (self.quality > _FAIR and self.large)

    @property
    def large(self) -> bool:
        return self.region.cells > 100

    @property
    def thin(self) -> bool:
        return self.region.walls.thickness() < self.region.corridor / 2

    @property
    def convincing(self) -> bool:
        return self.quality > _CONVINCING and self.region.gaps <= 2

    @property
    def decisive(self) -> bool:
        """Where walls are as wide as corridors, each may be taken for the other."""
        usual = self.convincing and self.region.gaps > 0 and not self.view.light_walls
        return self.quality > _GOOD and not self.hollow and (self.thin or usual)


def surveying(photo: Photo, light_walls: bool | None, focus: Point | None) -> Slow[Sighting]:
    """The first good maze or, failing that, the best."""
    found: list[Sighting] = []
    for grey in _greys(photo):
        likely = _mostly_dark(Plane(photo.width, photo.height, grey))
        for light in (likely, not likely) if light_walls is None else (light_walls,):
            levels = yield from levelling(photo.width, grey, negative=light)
            hasty = any(sighting.convincing and not sighting.hollow for sighting in found)
            found += yield from _viewing(levels, light, focus, _HASTY if hasty else None)
            best = max(found, key=lambda sighting: sighting.score, default=None)
            if best and best.decisive:
                return best
        if any(sighting.plausible for sighting in found):
            break
    else:
        found += yield from _joining_dots(photo, light_walls, focus)
    # Whoever points at a maze, or says what its walls are like, knows that there is one.
    vouched = focus or light_walls is not None
    if fair := [s for s in found if s.plausible or (vouched and s.quality > _FAIR / 2)]:
        return max(fair, key=lambda sighting: sighting.score)
    raise NoMazeError


def _joining_dots(photo: Photo, light: bool | None, focus: Point | None) -> Slow[list[Sighting]]:
    """Mazes whose walls are dots or dashes. Text joins up too, but into thick bars."""
    grey = next(_greys(photo))
    if light is None:
        light = _mostly_dark(Plane(photo.width, photo.height, grey))
    levels = yield from levelling(photo.width, grey, negative=light)
    joined = ~(yield from (~levels).closing(_DOTS))
    fine = yield from darkening(joined, FINE)
    best = yield from _cutting(View(fine, fine, light), [], focus, _HASTY)
    sure = best and best.quality > _CONVINCING and best.region.cells > _FEW_CELLS and best.thin
    return [best] if best and sure else []


def _middle(plane: Plane) -> list[int]:
    """Some values from the middle of a picture."""
    x, y = plane.width // 4, plane.height // 4
    return list(plane.sample(Box(x, y, plane.width - x, plane.height - y))[::7])


def _mostly_dark(grey: Plane) -> bool:
    values = sorted(_middle(grey))
    dark, usual, light = (values[int(share * len(values))] for share in (0.03, 0.5, 0.97))
    return usual - dark < light - usual


def _greys(photo: Photo) -> Iterator[bytes]:
    """The brightness, and then a colour that shows more, as of red walls on green."""
    planes = [mean(mean(photo.red, photo.blue), photo.green), photo.red, photo.green, photo.blue]
    yield planes[0]
    samples = (_middle(Plane(photo.width, photo.height, plane)) for plane in planes)
    contrasts = [sum(map(abs, map(sub, values, values[3:]))) for values in samples]
    if max(contrasts) > 1.3 * contrasts[0]:
        yield planes[contrasts.index(max(contrasts))]


def _viewing(
    levels: Shades, light: bool, focus: Point | None, most_cuts: int | None
) -> Slow[list[Sighting]]:
    """The best sighting of thin lines and, unless that will do, the best of lines of any width."""
    fine = yield from darkening(levels, FINE)
    broad = yield from darkening(levels, max(levels.frame.width, levels.frame.height) // 16)
    tried: list[Mask] = []
    first = yield from _cutting(View(fine, broad, light), tried, focus, most_cuts)
    if first:
        first = yield from _checking(first)
        if first.quality > (_GOOD if first.region.gaps <= 2 else _CONVINCING) and not first.hollow:
            return [first]
    second = yield from _cutting(View(broad, broad, light), tried, focus, most_cuts)
    return [sighting for sighting in (first, second) if sighting]


def _cutting(
    view: View, tried: list[Mask], focus: Point | None, most_cuts: int | None
) -> Slow[Sighting | None]:
    """The best sighting in a view. Faint lines count as walls unless they make a worse maze."""
    best, effort = None, 0.0
    for step, cut in enumerate(view.darkness.cuts()[:most_cuts]):
        ink = view.darkness.ink(cut)
        edge = ink.perimeter() / (ink.width * ink.height)
        yield
        if edge > _MOST_EDGE or any(_alike(ink, other) for other in tried):
            continue
        tried.append(ink)
        effort += edge
        if effort > _EFFORT or not (region := (yield from locating(ink, focus))):
            break
        sighting = _rated(view, cut, 0, region)
        if region.unity < _GOOD and step < _HASTY:
            sighting = (yield from _sifting(view, cut, region, focus)) or sighting
        if not best or sighting.score > best.score:
            best = sighting
        if best.quality > (0.95 if best is sighting else _GOOD):
            break
    return best


def _sifting(view: View, cut: float, ruled: Region, focus: Point | None) -> Slow[Sighting | None]:
    """A good maze without the rules of squared paper, which are thinner than the pen."""
    best = None
    for sieve in _sieves(ruled.walls):
        region = yield from locating(view.darkness.ink(cut, sieve), focus)
        if region and not region.paths:
            sifted = _rated(view, cut, sieve, region)
            if sifted.quality > _GOOD and (not best or sifted.score > 1.1 * best.score):
                best = sifted
    return best


def _rated(view: View, cut: float, sieve: int, region: Region) -> Sighting:
    """A drawn maze has a plain floor, and lines of an even width. Other things have all shades."""
    walls, depth = region.walls, view.darkness.depth
    floor = region.inside - view.darkness.ink(cut).grown(1)
    strength = view.darkness.peak.quantile(0.5, walls)
    mottle = (depth.quantile(0.9, floor) - depth.quantile(0.1, floor) + 1) / max(1, strength)
    fat = len(walls.opened(walls.thickness() + 1)) / max(1, len(walls))
    quality = region.quality * ramp(mottle, 0.45, 0.15) * ramp(fat, 0.6, 0.1)
    return Sighting(view, cut, sieve, region, strength, quality)


def _checking(sighting: Sighting) -> Slow[Sighting]:
    """The sighting, marked as hollow if solid ink that it lacks stands in or beside it."""
    (darkness, broad, _), region, cut = sighting.view, sighting.region, sighting.cut
    solid = broad.ink(max(0.8 * sighting.strength, 4 * cut)) - darkness.ink(
        cut, sighting.sieve
    ).grown(2)
    pieces = yield from labelling(solid)
    beside = pieces.only(piece for piece in pieces if not piece.cut_off(solid))
    missed = solid & region.inside | beside & region.inside.grown(2 * region.corridor)
    return replace(sighting, hollow=len(missed) > len(region.walls) / 20)


def _sieves(ink: Mask) -> tuple[int, ...]:
    """The radii of discs that most lines are too thin for, though some are not."""
    length = ink.perimeter()
    for radius in range(1, 8):
        if ink.opened(radius).perimeter() < length / 2:
            return (radius + 1, radius) if ink.opened(radius + 1).perimeter() > length / 20 else ()
    return ()


def _alike(first: Mask, second: Mask) -> bool:
    """Whether two masks hold the same lines, a little thicker or thinner."""
    changed = len(first - second.grown(2)) + len(second - first.grown(2))
    return changed <= len(first) / 200
