"""From traced ink to clean walls: what is floor, where it ends, and where the ends are."""

from collections import Counter
from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from mazeology.formats.photo.breaks import bridging
from mazeology.formats.photo.ends import Ends, choose_ends
from mazeology.formats.photo.hull import Hull
from mazeology.formats.photo.mask import Mask
from mazeology.formats.photo.model import Gap, Mend, NoMazeError, Point, Walls
from mazeology.formats.photo.pieces import Piece, labelling
from mazeology.formats.photo.region import enclosing
from mazeology.formats.photo.tracing import Tracing
from mazeology.formats.planes import Box, Slow


class _Floor(NamedTuple):
    """`body` is the hull of the large rooms, and `holes` are too small to be rooms at all."""

    space: Mask
    largest: Mask
    body: Mask
    holes: Mask
    gaps: tuple[Gap, ...]


def finishing(traced: Tracing, mends: tuple[Mend, ...]) -> Slow[Walls]:
    """The walls, with the mends made and the breaks closed."""
    corridor, inside = traced.corridor, traced.inside
    drawn = erased = inside.having(0)
    for mend in mends:
        line = inside.stroke(mend.points, max(1, mend.radius))
        drawn = drawn | line if mend.wall else drawn - line
        erased = erased - line if mend.wall else erased | line
        yield
    ink = (traced.ink - traced.loose | drawn) - erased
    if drawn - inside.grown(corridor / 2):
        inside |= yield from enclosing(ink, corridor)
    breaks = yield from bridging(ink, inside, corridor)
    bridges = breaks.bridges - erased.grown(corridor / 4)
    floor = yield from _flooring(ink | bridges, inside, corridor)
    near = floor.body.grown(2 * ink.thickness() + corridor / 3)
    beyond = yield from labelling(((inside | ink) - near).opened(corridor / 4))
    drawings = [p for p in beyond if p.area > corridor**2 / 2 and p.span < 8 * corridor]
    colours, blots = (
        _marks(points, floor, corridor) for points in (traced.signs.colours, traced.signs.blots)
    )
    hidden = [floor.largest.nearest(drawing.middle) for drawing in drawings[:8]]
    signs = traced.signs._replace(colours=colours, blots=blots, drawings=hidden)
    ends = choose_ends(floor.space, corridor, floor.gaps, signs)
    yield
    start, goal = (end and floor.space.nearest(end) for end in (ends.start, ends.goal))
    if start and goal and not ends.sure:
        # A guess that has no route is more likely a bad guess than the ends.
        rooms = yield from labelling(floor.space)
        if len({rooms.holding((int(x), int(y))) for x, y in (start, goal)}) > 1:
            ends, start, goal = Ends(None, None), None, None
    pieces = yield from labelling(traced.loose, corners=True)
    loose = pieces.only(blot for blot in pieces if blot.middle not in ends) & floor.space - erased
    ink = (ink | bridges | floor.holes) & (near | floor.space.grown(corridor / 2)) | drawn | loose
    if not floor.space - ink:
        raise NoMazeError
    return Walls(
        ink=ink,
        floor=floor.space - ink,
        corridor=corridor,
        wall=ink.thickness(),
        box=(ink | floor.space).box(),
        corners=traced.corners,
        gaps=floor.gaps,
        start=start,
        goal=goal,
        light_walls=traced.light_walls,
        notes=(ends.note,) if ends.note else (),
        faint=((traced.faint | bridges | floor.holes) & ink & inside) - drawn,
        narrows=tuple(breaks.narrows),
        loose=loose,
        traces=traced.traces - erased.grown(corridor / 2),
        unlikely=traced.unlikely,
    )


def _marks(points: Sequence[Point], floor: _Floor, corridor: float) -> list[Point]:
    """Those on the floor or outside a gap, unless all are in side rooms, like a face's eyes."""
    near, main = (mask.grown(corridor / 8) for mask in (floor.space, floor.largest))
    marks = {
        (x, y): at_gap or (int(x), int(y)) in main
        for x, y in points
        if (at_gap := any(dist((x, y), gap.at) < corridor for gap in floor.gaps))
        or (int(x), int(y)) in near
    }
    return list(marks) if any(marks.values()) else []


def _flooring(ink: Mask, inside: Mask, corridor: float) -> Slow[_Floor]:
    """The rooms that belong to the maze, and their openings to the outside."""
    if not inside - ink:
        raise NoMazeError
    rooms = yield from labelling(inside - ink)
    inner = Box(1, 1, ink.width - 1, ink.height - 1)
    rim = ~(~Mask(inner.width, inner.height)).placed(inner, ink.width, ink.height)
    mouths = yield from labelling(((~inside - ink).grown(1) | rim) & rooms.mask)
    opening: Counter[Piece | None] = Counter()
    for mouth in mouths:
        opening[rooms.at(mouth.starts[0])] += round(mouth.span)
    largest = max(rooms, key=lambda room: room.area)
    # A bay in the outer wall is mostly mouth, and a hole in a scribble has no room to speak of.
    roomy = {r for r in rooms if r.area > corridor * (corridor / 8 + 1.5 * opening[r])} | {largest}
    holes = rooms.only(room for room in rooms if room not in roomy and not opening[room])
    large = {room for room in roomy if room.area > largest.area / 12}
    body = Hull(large).mask(ink)
    yield
    # The rest may be parts of a drawing that is joined to the outer wall.
    plane = body.grown(corridor / 2).packed()
    space = rooms.only(room for room in roomy if room.share_in(plane) > 0.4)
    wide = [mouth for mouth in mouths if mouth.span > corridor / 3]
    doors = [mouth for mouth in wide if rooms.at(mouth.starts[0]) is largest]
    if len(doors) == 1:
        doors = [mouth for mouth in wide if rooms.at(mouth.starts[0]) in large]
    gaps = tuple(Gap(mouths.only([door]).nearest(door.middle), door.span) for door in doors[:20])
    return _Floor(space, rooms.only([largest]), body, holes, gaps)
