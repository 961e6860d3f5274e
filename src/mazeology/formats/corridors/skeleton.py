"""The middle lines of everything that bounds the floor, as pieces that are nearly straight."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist, hypot
from typing import NamedTuple

from mazeology.formats.corridors.plane import Groups, Vector, simplified
from mazeology.formats.photo.mask import Mask
from mazeology.formats.photo.model import Point, Walls
from mazeology.formats.photo.pieces import labelling
from mazeology.formats.planes import Box, pacing
from mazeology.maze.work import SLICE, Work, stage

Node = int
"""A pixel at which pieces end, by its place in a mask's padded plane."""

_WHISKER = 1.9
"""A whisker is at most so many times as long as the ink at its root is deep."""
_RUN = re.compile(rb"\x01+")


@dataclass(slots=True, eq=False)
class Piece:
    """A stretch of wall, or the line across a gap. `samples` are some of its pixels' middles."""

    pixels: list[Node]
    samples: list[Vector]
    is_gap: bool

    @property
    def ends(self) -> tuple[Node, Node]:
        return self.pixels[0], self.pixels[-1]


class Skeleton(NamedTuple):
    """Lengths and places are in the picture's pixels. `pitch` is from one wall to the next."""

    pieces: list[Piece]
    ends: list[Vector]
    pitch: float
    wall: float
    area: float
    stride: int
    origin: Vector

    def places(self, pixels: Sequence[Node]) -> list[Vector]:
        return _places(pixels, self.stride, self.origin)


def _places(pixels: Sequence[Node], stride: int, origin: Vector) -> list[Vector]:
    return [origin + complex(at % stride, at // stride) for at in pixels]


def finding_skeleton(walls: Walls, ends: Sequence[Point]) -> Work[Skeleton]:
    """Thinning keeps the floor's topology. The outer wall is taken to be as thick as the rest."""
    wall, pitch = max(2.0, walls.wall), walls.corridor + walls.wall
    reach = wall + walls.corridor / 3
    margin, box = round(reach) + 3, walls.floor.box()
    box = Box(box.left - margin, box.top - margin, box.right + margin, box.bottom + margin)
    floor = walls.floor.cropped(box)
    yield 0.03
    stride, origin = floor.stride, complex(box.left + 0.5, box.top + 0.5)
    seeds = []
    for x, y in ends:
        seeds.append((yield from _settling(floor, x - box.left, y - box.top, walls.corridor)))
    floor = yield from stage(_dropping_specks(floor, seeds, walls.corridor), 0.05, 0.2)
    void = (~floor).opened(reach) - floor.grown(wall)
    yield 0.2
    mouths = (floor.swept(1, 0, 1) | floor.swept(0, 1, 1)) - floor - walls.ink.cropped(box)
    bare = mouths.grown(0.7 * wall + 1).padded_plane()
    solid = ~(floor | void)
    lines = yield from stage(_thinning(solid), 0.25, 0.55)
    chains = yield from stage(_following(lines), 0.55, 0.75)
    chains = yield from stage(_without_whiskers(chains, solid, 0.3 * pitch), 0.75, 0.75)

    pieces = []
    step, tolerance = max(1, round(min(pitch / 9, 2 + wall / 3))), 1 + max(wall / 5, 0.025 * pitch)
    for count, chain in enumerate(chains):
        for part, is_gap in _parted_at_gaps(chain, bare, 1.4 * wall + 2 + walls.corridor / 5):
            picks = [*range(0, len(part) - 1, step), len(part) - 1]
            samples = _places([part[n] for n in picks], stride, origin)
            kept = simplified(samples, 0.45 * pitch if is_gap else tolerance)
            for a, b in pairwise(kept):
                pieces.append(Piece(part[picks[a] : picks[b] + 1], samples[a : b + 1], is_gap))
        if not count % 128:
            yield 0.75 + 0.25 * count / len(chains)
    length = sum(abs(piece.samples[-1] - piece.samples[0]) for piece in pieces)
    area = len(~void.grown(wall / 2))
    # Walls have a corridor on both sides, but for the outer one.
    pitch = max(3.0, area / max(length - 2 * area**0.5, length / 2, 1.0))
    return Skeleton(pieces, _places(seeds, stride, origin), pitch, wall, area, stride, origin)


def _settling(floor: Mask, x: float, y: float, corridor: float) -> Work[Node]:
    """The floor nearest to a point, and from there up the slope to a corridor's middle."""
    column, row = map(int, floor.nearest((x, y)))
    reach = round(corridor) + 2
    box = Box(column - reach, row - reach, column + reach + 1, row + reach + 1)
    near = floor.cropped(box)
    yield 0.04
    stride = near.stride
    reached = best = 1 << reach * stride + reach
    climb = 1 + int(corridor) // 30
    for depth in range(climb, round(0.4 * corridor) + 1, climb):
        deeper = near.shrunk(depth)
        reached = best
        for _ in range(4 * climb):
            if reached & deeper.bits:
                break
            wide = reached << 1 | reached >> 1 | reached << stride | reached >> stride
            reached |= wide & near.bits
        if not reached & deeper.bits:
            break
        best = reached & deeper.bits
        yield 0.04
    found = [(a, y) for y, left, right in near.having(best).runs() for a in range(left, right)]
    u, v = min(found, key=lambda at: (at[0] - reach) ** 2 + (at[1] - reach) ** 2)
    return (box.top + v) * floor.stride + box.left + u


def _dropping_specks(floor: Mask, seeds: Sequence[Node], corridor: float) -> Work[Mask]:
    """The floor, less sealed pockets that are nowhere near a corridor wide and hold no end."""
    core = floor.shrunk(corridor / 5).padded_plane()
    yield 0.0
    parts = yield from pacing(labelling(floor), 10)
    kept = [
        part
        for part in parts
        if part in map(parts.at, seeds)
        or any(core.find(1, a, b) >= 0 for a, b in zip(part.starts, part.stops, strict=True))
    ]
    return parts.only(kept)


def _thinning(solid: Mask) -> Work[Mask]:
    """Guo and Hall's parallel thinning, on all pixels at once."""
    bits, stride, idle, passes = solid.bits, solid.stride, 0, 0
    while idle < 2:
        north, south = bits << stride, bits >> stride
        ring = north, north >> 1, bits >> 1, south >> 1, south, south << 1, bits << 1, north << 1
        n, ne, e, se, s, sw, w, nw = ring[4:] + ring[:4] if passes % 2 else ring
        a, b, c, d = ne | e, se | s, sw | w, nw | n
        # A pixel goes if its neighbours are in one piece, and fill two or three of the four pairs
        # on the count that gives fewer, and it lies on this pass's side of its line.
        p, q, r, t = (a | n) ^ n, (b | e) ^ e, (c | s) ^ s, (d | w) ^ w
        f, g, h, i = n | ne, e | se, s | sw, w | nw
        going = bits & (p ^ q ^ r ^ t) & _two_of(a, b, c, d) & _two_of(f, g, h, i)
        staying = p & q | r & t | a & b & c & d & f & g & h & i | w & h | w ^ w & nw
        going ^= going & staying
        bits ^= going
        idle, passes = 0 if going else idle + 1, passes + 1
        yield passes / (passes + 10)
    return solid.having(bits)


def _two_of(a: int, b: int, c: int, d: int) -> int:
    return (a | b) & (c | d) | a & b | c & d


def _following(lines: Mask) -> Work[list[list[Node]]]:
    """The chains of pixels between junctions and free ends. No two chains cross."""
    stride, plane = lines.stride, lines.padded_plane()
    around = (-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1)
    pixels, code = int.from_bytes(plane, "little"), 0
    for bit, step in enumerate(around):
        code |= pixels >> 8 * step - bit if step > 0 else pixels << bit - 8 * step
        yield 0.0
    codes = (code & pixels * 255).to_bytes(len(plane), "little")
    # A diagonal neighbour counts only if there is no way to it round the corner.
    links = [
        [
            step
            for bit, step in enumerate(around)
            if code >> bit & 1 and not (bit % 2 and (code | code << 8) >> bit - 1 & 5)
        ]
        for code in range(256)
    ]
    onward = [sum(steps) for steps in links]
    kinds = bytearray(codes.translate(bytes(min(1, len(s)) + (len(s) == 2) for s in links)))
    chains, node, plain = [], 1, 2
    for kind in (node, plain):  # What the first round leaves are closed loops.
        at = -1
        while (at := kinds.find(kind, at + 1)) >= 0:
            kinds[at] = node
            for first in links[codes[at]]:
                chain, step = [at, here := at + first], first
                while kinds[here] == plain:
                    kinds[here] = 0
                    step += onward[codes[here]]
                    chain.append(here := here + step)
                if len(chain) > 2 or (kinds[here] and first > 0):
                    chains.append(chain)
                    if not len(chains) % 256:
                        yield at / len(plane) if kind == node else 1.0
    return chains


def _without_whiskers(
    chains: list[list[Node]], solid: Mask, least: float
) -> Work[list[list[Node]]]:
    """Drop chains with a free end that are short, or hardly leave the ink round their other end.

    Specks go with them. Chains that a whisker had parted are joined again.
    """
    stride, plane = solid.stride, solid.padded_plane()
    rays = [(y * stride + x, hypot(x, y)) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]

    def is_whisker(chain: list[Node], root: Node) -> bool:
        length = max(len(chain) / 2, dist(divmod(chain[0], stride), divmod(chain[-1], stride)))
        return length < least or all(
            plane[root + n * step]
            for step, size in rays
            for n in range(1, round(length / _WHISKER / size))
        )

    for _ in range(3):
        ways = Counter(end for chain in chains for end in (chain[0], chain[-1]))
        kept = []
        for count, chain in enumerate(chains):
            tip, root = sorted((chain[0], chain[-1]), key=ways.__getitem__)
            if ways[tip] > 1 or not is_whisker(chain, root):
                kept.append(chain)
            if not count % SLICE:
                yield 0.0
        if len(kept) == len(chains):
            break
        chains = _joined(kept)
    return chains


def _joined(chains: list[list[Node]]) -> list[list[Node]]:
    """The same chains, made one wherever just two meet."""
    meeting: dict[Node, list[int]] = defaultdict(list)
    for number, chain in enumerate(chains):
        meeting[chain[0]].append(number)
        meeting[chain[-1]].append(number)
    groups, whole = Groups(), dict(enumerate(chains))
    for node, (first, *others) in meeting.items():
        if len(others) == 1 and (a := groups[first]) != (b := groups[others[0]]):
            head, tail = whole[a], whole.pop(b)
            whole[a] = (
                head[:: 1 if head[-1] == node else -1] + tail[:: 1 if tail[0] == node else -1][1:]
            )
            groups.join(a, b)
    return list(whole.values())


def _parted_at_gaps(
    chain: list[Node], bare: bytes, least: float
) -> Iterator[tuple[list[Node], bool]]:
    """Walls and gaps by turns. A gap is a run of over `least` pixels that are `bare`."""
    done, last = 0, len(chain) - 1
    for run in _RUN.finditer(bytes(map(bare.__getitem__, chain))):
        first, after = run.start(), run.end() - 1
        if after - first < least and 0 < first <= after < last:
            continue
        if first > done:
            yield chain[done : first + 1], False
        if after > first:
            yield chain[first : after + 1], True
        done = after
    if done < last:
        yield chain[done:], False
