"""Which of a picture's ink is a maze, what it encloses, and how much like a maze that is."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from math import dist, prod, sqrt

from mazeology.formats.photo.hull import Hull
from mazeology.formats.photo.mask import Mask
from mazeology.formats.photo.model import Point
from mazeology.formats.photo.pieces import Piece, Pieces, labelling
from mazeology.formats.planes import Box, Slow

_SEEDS = 2
_ROUNDS = 4
_DENSE = 0.15
_RADII = sorted({round(1.12**n) for n in range(56)})


@dataclass(frozen=True)
class Region:
    """The ink that is taken for a maze's main `walls`, and the `inside` that they enclose.

    `quality` runs from 0 to 1 for a closed maze with one system of corridors and no loose ink.
    `unity` is the share of the floor in its two largest parts. `size` grows with area and detail.
    With `paths`, the ink is itself the corridors, and has no wall round it.
    """

    walls: Mask
    inside: Mask
    corridor: float
    gaps: int
    unity: float
    quality: float
    size: float
    cells: float = 0
    paths: bool = False

    @property
    def score(self) -> float:
        return self.quality**2 * self.size

    @property
    def whole(self) -> bool:
        """Whether it could be a maze as it stands."""
        return self.quality > 0.3 and self.gaps <= 2

    @property
    def broken(self) -> bool:
        """Whether it may be a part of a maze of separate strokes, whose floor is all one."""
        return self.unity > 0.9 and self.quality > 0.03 and not self.paths

    def doubled(self, ink: Mask) -> "Region":
        """As it would be in the ink from which its own was reduced."""
        walls, inside = (mask.doubled(ink.width, ink.height) for mask in (self.walls, self.inside))
        corridor, size = 2 * self.corridor, 2 * self.size
        return replace(self, walls=walls & ink, inside=inside, corridor=corridor, size=size)


def locating(ink: Mask, focus: Point | None = None) -> Slow[Region | None]:
    """The region that is most like a maze. Half the resolution will do, if lines are far apart."""
    if ink.perimeter() < _DENSE * ink.width * ink.height:
        coarse = ~(~ink).reduced(2)
        region = yield from _seeding(coarse, focus and (focus[0] / 2, focus[1] / 2))
        if not region or region.corridor > 4 or region.walls.perimeter() < ink.perimeter() / 4:
            return region and region.doubled(ink)
    return (yield from _seeding(ink, focus))


def _seeding(ink: Mask, focus: Point | None) -> Slow[Region | None]:
    """The best of the regions that grow from the most promising pieces."""
    pieces = yield from labelling(ink, corners=True)
    large = [piece for piece in pieces if piece.area > 15 and piece.span > 8]
    least = max(ink.width, ink.height) / 10
    promise = {piece: _promise(piece, ink, focus) for piece in large if piece.span > least}
    seeds = sorted(promise, key=lambda piece: -promise[piece])
    best = None
    for _ in range(_SEEDS):
        if not seeds or promise[seeds[0]] < 0.2 * max(promise.values()):
            break
        region = yield from _growing(pieces, large, seeds[:1])
        if region.broken and (strokes := (yield from _chaining(pieces, large, region))):
            chained = yield from _growing(pieces, large, strokes)
            region = chained if chained.score > 1.15 * region.score else region
        if not best or region.score > best.score:
            best = region
        if best.quality > 0.6:
            break
        plane = region.inside.packed()
        seeds = [piece for piece in seeds[1:] if piece.share_in(plane) < 0.5]
    return best


def _promise(piece: Piece, ink: Mask, focus: Point | None) -> float:
    """Walls are long and have few loops. A table's grain has many, and runs off the picture."""
    loops = piece.holes / len(piece.starts)
    aside = focus and dist(focus, piece.middle) > 0.55 * piece.span
    return (
        piece.length / (1 + 60 * loops) * (0.4 if piece.cut_off(ink) else 1) / (8 if aside else 1)
    )


def _chaining(pieces: Pieces, large: list[Piece], region: Region) -> Slow[list[Piece]]:
    """All the strokes that mere breaks part from a region's walls, if some lie outside it."""
    corridor, inside = region.corridor, region.inside.grown(region.corridor / 3).packed()
    widest = 3 * region.walls.thickness()
    strokes = [
        piece
        for piece in large
        if piece.span > corridor / 2
        and piece.area < widest * piece.length
        and not piece.cut_off(pieces.mask)
    ]
    if all(piece.share_in(inside) > 0.9 for piece in strokes):
        return []
    chains = yield from labelling((pieces.only(strokes) | region.walls).grown(corridor / 5))
    walls = region.walls.packed()
    reached = {chains.at(piece.starts[0]) for piece in strokes if piece.share_in(walls)}
    strokes = [piece for piece in strokes if chains.at(piece.starts[0]) in reached]
    return strokes if any(piece.share_in(inside) < 0.7 for piece in strokes) else []


def _growing(pieces: Pieces, large: list[Piece], seeds: list[Piece]) -> Slow[Region]:
    """Pieces that interlock with the seeds belong to them. Neighbours do if they are needed."""
    least = max(seed.span for seed in seeds) / 10
    long = [piece for piece in large if piece.span > least]
    walls, best = seeds, None
    for _ in range(_ROUNDS):
        while True:
            hull = Hull(walls).mask(pieces.mask)
            plane = hull.packed()
            yield
            more = [p for p in long if p not in walls and p.share_in(plane) > 0.1]
            walls = walls + more
            if all(piece.share_in(plane) > 0.9 for piece in more):
                break
        within = [piece for piece in large if piece.share_in(plane) > 0.5 and piece not in seeds]
        region = yield from _judging(pieces, walls, within, hull)
        if not best or _improves(region, best):
            best = region
        elif best.whole or region.quality < 0.4:
            break
        if region.unity < 0.3 or (len(seeds) > 1 and region.quality < 0.15):
            break
        plane = region.inside.grown(2 * region.corridor).packed()
        shares = {piece: piece.share_in(plane) for piece in long if piece not in walls}
        near = {p: share**2 * _promise(p, pieces.mask, None) for p, share in shares.items()}
        if region.whole:
            # An outer ring or a half may be missing.
            least = region.inside.perimeter() / 10
            apart = {p for p in near if shares[p] < 0.5 and p.cut_off(pieces.mask)}
            near = {
                p: n for p, n in near.items() if shares[p] * p.length > least and p not in apart
            }
        if not (most := max(near.values(), default=0)):
            break
        walls = walls + [piece for piece, length in near.items() if length > most / 2]
    assert best
    return best


def _improves(region: Region, part: Region) -> bool:
    """Whether a region is better than a part of it, and is not that in a frame or with another."""
    if not part.whole:
        return region.score > part.score
    if region.gaps in (1, 2):
        # A last strip of a large maze adds little, but it joins up the scraps along that edge.
        return region.score > (1 if region.unity > part.unity else 1.15) * part.score
    added = region.walls - part.walls
    branching = len(added & region.inside.shrunk(region.corridor / 2)) > len(added) / 4
    return branching and region.gaps <= 3 and region.score > 1.3 * part.score


def corridor_width(ink: Mask, within: Mask) -> float:
    """The width of the disc that a third of the space between the walls is too narrow for."""
    space, ink = within - ink, ink & within.grown(2)
    wanted = len(space) / 3
    most = bisect_left(_RADII, 2 * len(space) / max(1, ink.perimeter()))
    step = bisect_left(
        _RADII,
        True,
        hi=min(most, len(_RADII) - 1),
        key=lambda r: len(ink.closed(r) & space) > wanted,
    )
    return 2 * _RADII[step]


def enclosing(walls: Mask, corridor: float) -> Slow[Mask]:
    """All that a disc four corridors wide cannot reach from outside."""
    box = walls.box()
    radius = round(min(2 * corridor, max(box.width, box.height) / 2))
    pad = radius + 2
    box = Box(box.left - pad, box.top - pad, box.right + pad, box.bottom + pad)
    clear = yield from labelling(~walls.cropped(box).grown(radius))
    outside = clear.only([next(iter(clear))]).grown(radius + 1)
    yield
    return (~outside).placed(box, walls.width, walls.height)


def _judging(pieces: Pieces, walls: list[Piece], within: list[Piece], hull: Mask) -> Slow[Region]:
    main, ink = pieces.only(walls), pieces.only([*walls, *within])
    yield
    corridor = corridor_width(ink, hull)
    yield
    inside = yield from enclosing(main, corridor)
    floor = inside - ink
    rooms = yield from labelling(floor)
    largest = sorted(rooms, key=lambda room: -room.area)[:2]
    if not largest:
        return Region(main, inside, corridor, 0, 0, 0, 0)
    ways = rooms.only(room for room in largest if room.area > largest[0].area / 8)
    mouths = yield from labelling((~inside - ink).grown(1) & ways)
    gaps = [mouth.span for mouth in mouths if mouth.span > corridor / 3]
    yield
    outline, wall, area = inside.perimeter(), ink.thickness(), ink.width * ink.height
    cells = len(ways) / corridor / (corridor + wall)
    core = inside.shrunk(wall + corridor / 3)
    if not gaps:
        # A face is a closed line round some loose ones. A closed maze has walls on its outer wall.
        plane = core.packed()
        core &= pieces.only(piece for piece in walls if piece.share_in(plane) < 1)
    loose = sum(1 for piece in within if piece.span < 3 * corridor)
    unity = len(ways) / len(floor)
    paths = len(walls) == 1 and walls[0].holes < cells / 4 and unity < 0.85 and wall > corridor / 2
    if paths and _open_all_round(rooms, inside, corridor):
        quality = 0.75 * ramp(len(main) / wall**2, 15, 40) * ramp(len(inside) / area, 0.05, 0.15)
        return Region(main, inside, corridor, 0, 1, quality, sqrt(len(main)) * 3, paths=True)
    quality = prod(
        (
            unity,
            ramp(sum(sorted(gaps)[:-2]) / outline, 0.33, 0),
            ramp(sum(gaps) / outline, 0.5, 0.2),
            1 / (1 + 3 * max(0, loose - 4) / cells),
            ramp((main & core).perimeter() / 2 / outline, 0.1, 0.25),
            ramp(len(floor) / len(inside), 0.15, 0.4),
            ramp(cells, 2, 8),
            ramp(len(inside) / area, 0.01, 0.05),
        )
    )
    size = sqrt(len(ways)) * min(cells, 200) ** 0.25
    count = len(gaps) + sum(gap > 2.5 * corridor for gap in gaps)
    return Region(main, inside, corridor, count, unity, quality, size, cells)


def _open_all_round(rooms: Pieces, inside: Mask, corridor: float) -> bool:
    """Whether the floor is many inlets, as the lawn between the paths of a garden is."""
    edge = (~inside).grown(1) & rooms.mask
    inlets = {rooms.at(bit) for bit in edge.run_limits()[::2]}
    areas = [room.area for room in inlets if room and room.area > corridor**2]
    return len(areas) > 4 and sum(areas) > 0.8 * len(rooms.mask)


def ramp(value: float, bad: float, good: float) -> float:
    """A mark that rises evenly from nearly 0 at one value to 1 at another."""
    return max(0.02, min(1, (value - bad) / (good - bad)))
