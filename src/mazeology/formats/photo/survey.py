"""Trying ways to tell ink from paper, until one of them shows a maze."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from mazeology.formats.photo.ink import FINE, Darkness, darkening, levelling, mean
from mazeology.formats.photo.mask import Mask
from mazeology.formats.photo.model import NoMazeError, Photo
from mazeology.formats.photo.pieces import labelling
from mazeology.formats.photo.region import Region, locating
from mazeology.formats.planes import Slow

_GOOD = 0.6
_FAIR = 0.25
_MOST_EDGE = 0.35
"""Ink with more edge than this for each pixel of the picture is noise."""


class View(NamedTuple):
    """A way of seeing ink. `broad` sees shapes of almost any width, and so sees shadows too."""

    darkness: Darkness
    broad: Darkness
    light_walls: bool


@dataclass(frozen=True)
class Sighting:
    """A region, found in the ink that is deeper than `cut` in some view."""

    view: View
    cut: float
    sieve: int
    region: Region
    hollow: bool = False

    @cached_property
    def strength(self) -> int:
        """The usual depth of the walls."""
        return self.view.darkness.peak.quantile(0.5, self.region.walls)

    @property
    def score(self) -> float:
        """The region's score, with a leaning to the usual case and to missing no line."""
        doubt = 0.8**self.view.light_walls * 0.5**self.hollow * 0.7 ** bool(self.sieve)
        return self.region.score * doubt / math.pow(self.cut, 0.1)


def _checking(sighting: Sighting) -> Slow[Sighting]:
    """The sighting, marked as hollow if its view misses walls that are too thick for it."""
    (darkness, broad, _), region, cut = sighting.view, sighting.region, sighting.cut
    solid = broad.ink(max(0.8 * sighting.strength, 4 * cut)) - darkness.ink(cut).grown(2)
    pieces = yield from labelling(solid)
    beside = pieces.only(piece for piece in pieces if not piece.cut_off(solid))
    missed = solid & region.inside | beside & region.inside.grown(2 * region.corridor)
    return replace(sighting, hollow=len(missed) > len(region.walls) / 20)


def surveying(photo: Photo, light_walls: bool | None) -> Slow[Sighting]:
    """The first convincing maze or, failing that, the best."""
    found: list[Sighting] = []
    for grey in _greys(photo):
        for light in (False, True) if light_walls is None else (light_walls,):
            levels = yield from levelling(photo.width, grey, negative=light)
            fine = yield from darkening(levels, FINE)
            broad = yield from darkening(levels, max(photo.width, photo.height) // 16)
            tried: list[Mask] = []
            for darkness in (fine, broad):
                sighting = yield from _cutting(View(darkness, broad, light), tried)
                if not sighting:
                    continue
                found.append((yield from _checking(sighting)) if darkness is fine else sighting)
                best = max(found, key=lambda sighting: sighting.score)
                if best.region.quality > _GOOD and not best.hollow:
                    # Where walls are as wide as corridors, each may be taken for the other.
                    thin = best.region.walls.thickness() < best.region.corridor / 2
                    if thin or best.region.convincing:
                        return best
                    break
        if any(sighting.region.quality > _FAIR for sighting in found):
            break
    found = [sighting for sighting in found if sighting.region.quality > _FAIR]
    if not found:
        raise NoMazeError
    return max(found, key=lambda sighting: sighting.score)


def _greys(photo: Photo) -> Iterator[bytes]:
    """The brightness, and then a channel in which walls may differ from paper as bright."""
    yield mean(mean(photo.red, photo.blue), photo.green)


def _cutting(view: View, tried: list[Mask]) -> Slow[Sighting | None]:
    """The best sighting in a view. Faint lines count as walls if they make a better maze."""
    best = None
    for cut in view.darkness.cuts():
        ink = view.darkness.ink(cut)
        yield
        if ink.perimeter() > _MOST_EDGE * ink.width * ink.height:
            continue
        if any(_alike(ink, other) for other in tried):
            continue
        tried.append(ink)
        if not (region := (yield from locating(ink))):
            break
        sighting = Sighting(view, cut, 0, region)
        if region.unity < _GOOD:
            # The rules of squared paper cut the floor to bits. They are thinner than the pen.
            sieve = _rule_radius(region.walls)
            sifted = sieve and (yield from locating(view.darkness.ink(cut, sieve)))
            if sifted and sifted.quality > _GOOD:
                sighting = Sighting(view, cut, sieve, sifted)
        if not best or sighting.score > best.score:
            best = sighting
        if best.region.convincing or (best is not sighting and best.region.quality > _GOOD):
            break
    return best


def _rule_radius(ink: Mask) -> int:
    """The radius of a disc that most of the lines' length is too thin for, or 0."""
    length = ink.perimeter()
    for radius in range(1, 8):
        if ink.opened(radius).perimeter() < length / 2:
            return radius + 1 if ink.opened(radius + 1).perimeter() > length / 20 else 0
    return 0


def _alike(first: Mask, second: Mask) -> bool:
    """Whether two masks hold the same lines, a little thicker or thinner."""
    changed = len(first - second.grown(2)) + len(second - first.grown(2))
    return changed <= len(first) / 200
