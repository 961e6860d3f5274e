"""The operations on long integers, against the same done a pixel at a time."""

from itertools import pairwise, product
from random import Random

import pytest

from mazeology.formats.photo import Mask
from mazeology.formats.photo.hull import Hull
from mazeology.formats.photo.pieces import labelling
from mazeology.formats.photo.shades import Shades
from mazeology.formats.planes import Box
from mazeology.maze.work import finish

WIDTH, HEIGHT = 23, 14
ALL = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
SIDES = [(1, 0), (-1, 0), (0, 1), (0, -1)]
AROUND = list(product((-1, 0, 1), repeat=2))

pytestmark = pytest.mark.parametrize("seed", range(8))


def some_mask(seed):
    chance = Random(seed)
    return Mask.of(WIDTH, bytes(chance.random() < 0.3 + seed / 14 for _ in ALL))


def pixels(mask):
    return frozenset((x, y) for y, left, right in mask.runs() for x in range(left, right))


def components(mask, steps):
    left, found = set(pixels(mask)), set()
    while left:
        piece = [left.pop()]
        for x, y in piece:
            more = {(x + dx, y + dy) for dx, dy in steps} & left
            left -= more
            piece += more
        found.add(frozenset(piece))
    return found


def test_growing_and_cropping(seed):
    mask = some_mask(seed) - some_mask(7)
    grown = {(x + dx, y + dy) for x, y in pixels(mask) for dx, dy in AROUND}
    assert pixels(mask.grown(1)) == grown & set(ALL)
    part = {(x + 3, y - 2) for x, y in pixels(mask) if x < 9 and y >= 2}
    assert pixels(mask.cropped(Box(-3, 2, 9, 20))) == part


@pytest.mark.parametrize("corners", [False, True])
def test_labelling(seed, corners):
    mask = some_mask(seed)
    pieces = finish(labelling(mask, corners=corners))
    found = {pixels(pieces.only([piece])) for piece in pieces}
    assert found == components(mask, AROUND if corners else SIDES)


def test_thinning_keeps_anchors_joined(seed):
    mask = some_mask(seed).closed(seed % 2)
    anchors = mask & (some_mask(0) - some_mask(3))
    thin = finish(mask.thinning(anchors, 9))
    assert len(thin) < len(mask)
    before, after = (
        {piece & pixels(anchors) for piece in components(each, SIDES)} - {frozenset()}
        for each in (mask, thin)
    )
    assert before == after


def test_the_depth_below_a_closing(seed):
    chance = Random(seed)
    grey = {pixel: chance.randrange(128) for pixel in ALL}

    def filtered(levels, pick):
        near = lambda x, y: ((x + dx, y + dy) for dx, dy in AROUND)  # noqa: E731
        return {p: pick(levels[q] for q in near(*p) if q in levels) for p in ALL}

    closed = filtered(filtered(grey, max), min)
    shades = Shades.of(WIDTH, bytes(grey.values()), 7)
    depth = finish(shades.closing(1)) - shades
    for level in (0, 17, 64):
        assert pixels(depth.above(level)) == {p for p in ALL if closed[p] - grey[p] > level}
    assert pixels((shades + depth).above(70)) == {p for p in ALL if closed[p] > 70}
    assert pixels((shades + shades).above(140)) == {p for p in ALL if grey[p] > 70}
    assert shades.quantile(0.5, shades.frame) == sorted(grey.values())[len(ALL) // 2 - 1]


def test_doubling_and_forks(seed):
    mask = some_mask(seed)
    some = pixels(mask)
    twice = {(2 * x + u, 2 * y + v) for x, y in some for u in (0, 1) for v in (0, 1)}
    assert pixels(mask.doubled(2 * WIDTH + seed % 2, 2 * HEIGHT + seed % 2)) == twice
    forks = {(x, y) for x, y in some if sum((x + u, y + v) in some for u, v in SIDES) > 2}
    assert pixels(mask.forks()) == forks


def test_a_hull_is_convex_and_holds_its_pieces(seed):
    pieces = list(finish(labelling(some_mask(seed) - some_mask(seed + 1))))[::3]
    hull = Hull(pieces)
    ring = [*hull.right[:-1], *hull.left[:-1]]
    points = {divmod(bit, p.stride)[::-1] for p in pieces for bit in (*p.starts, *p.stops)}
    assert set(ring) <= points
    for (x, y), (u, v) in pairwise([*ring, ring[0]]):
        assert all((u - x) * (b - y) >= (v - y) * (a - x) for a, b in points)
