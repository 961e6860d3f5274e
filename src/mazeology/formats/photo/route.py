"""The way from one point of the floor to another, along the corridors' middles."""

from dataclasses import replace
from itertools import groupby, pairwise
from math import dist, isfinite

from mazeology.formats.photo.mask import Mask, Pixel
from mazeology.formats.photo.model import Doubt, Gap, Point, Route, Walls
from mazeology.formats.photo.pieces import Piece, Pieces, labelling
from mazeology.formats.photo.tracing import bordering
from mazeology.formats.photo.walls import finishing
from mazeology.formats.planes import Slow, number
from mazeology.maze.errors import OptionError

Pair = tuple[Point, Point]

_MOST_OPENINGS = 12
_OPENINGS = (0.2, 0.1, 0.04)
"""In corridors, the radius of a disc that must pass where doubtful ink is opened."""
_CORRIDOR = 12
"""The pixels across a corridor that are enough to find its middle."""

NARROW = "The route passes a very narrow opening, which may be a break in a wall."
FAR = "This end is far from the maze that was found."
MOVED = "This end lay between corridors, and was put in the one that has a route."
UNLIKELY = "What was found here is not much like a maze, so its walls may be wrong."
OUTSIDE = "The only way between the ends leaves the maze here, and goes round the outside."
PATHS = "Both ends lie on what looked like walls, so those are taken for the paths."
MISSING = "The outer wall is missing for a long way here, so a part of the maze may be too."
TRACE = "The lines are very faint here, and the route may cross a wall."
FAINT = "The only route crosses a faint line or a blot, which may be a wall."


def routing(walls: Walls, start: Point, goal: Point) -> Slow[Route]:
    """The route, through as little doubtful ink as it must."""
    if not all(map(isfinite, (*start, *goal))):
        raise OptionError("An end is a pair of numbers.")
    walls = yield from _clearing(walls, (start, goal))
    given = start, goal
    start, goal = _snap(walls, start), _snap(walls, goal)
    points = yield from _following(walls.floor, walls.corridor, start, goal)
    doubts = [
        Doubt(at, FAR) for at, end in zip(given, (start, goal), strict=True) if _far(walls, at, end)
    ]
    if walls.unlikely:
        doubts.append(Doubt(start, UNLIKELY))
    if not points and (moved := (yield from _moving(walls, given, (start, goal)))):
        doubts += [Doubt(new, MOVED) for new in moved if new not in (start, goal)]
        start, goal = moved
        points = yield from _following(walls.floor, walls.corridor, start, goal)
    crossed: list[Point] = []
    if not points and (openings := (yield from _forcing(walls, start, goal))):
        floor = walls.floor
        for _, opening in openings:
            floor |= opening
        points = yield from _following(floor, walls.corridor, start, goal)
        line = floor.stroke(points, 1)
        for at, opening in openings:
            if line & opening:
                walls = _without(walls, opening)
                crossed.append(at)
    if not points and (paths := (yield from _reversing(walls, given))):
        route = yield from routing(paths, *given)
        return replace(route, doubts=(Doubt(route.start, PATHS), *route.doubts))
    doubts += [Doubt(at, FAINT) for at in crossed]
    doubts += [Doubt(gap.at, MISSING) for gap in _breaches(walls, points)]
    if not points:
        rooms = yield from labelling(walls.floor)
        exits = {rooms.holding(_pixel(gap.at)): gap.at for gap in walls.gaps}
        first, last = (exits.get(rooms.holding(_pixel(end))) for end in (start, goal))
        doubts += [Doubt(first, OUTSIDE)] if first and last else []
    if points and walls.narrows:
        line = walls.floor.stroke(points, walls.corridor / 4)
        doubts += [Doubt(at, NARROW) for at in walls.narrows if _pixel(at) in line]
    if points and walls.traces:
        met = (walls.traces.grown(2) & walls.floor.stroke(points, 0)).grown(walls.corridor / 2)
        doubts += [Doubt(spot.middle, TRACE) for spot in (yield from labelling(met))]
    return Route(start, goal, tuple(points), tuple(doubts), walls)


def _far(walls: Walls, given: Point, end: Point) -> bool:
    """An end may stand on a drawing some way outside a gap, but not so far outside a wall."""
    if any(gap.at == end for gap in walls.gaps):
        return dist(given, end) > max(4 * walls.corridor, walls.box.width / 5, walls.box.height / 5)
    return dist(given, end) > max(1.5 * walls.corridor + walls.wall, walls.box.width / 30)


def _breaches(walls: Walls, route: list[Point]) -> list[Gap]:
    """Gaps too wide for an entrance, as glare makes: at a route's ends, or all if it is empty."""
    wide = [gap for gap in walls.gaps if gap.width > 2 * (walls.corridor + walls.wall)]
    ends = route[:1] + route[-1:]
    return [gap for gap in wide if min((dist(gap.at, end) for end in ends), default=0) < gap.width]


def _without(walls: Walls, ink: Mask) -> Walls:
    return replace(walls, ink=walls.ink - ink, floor=walls.floor | ink)


def _clearing(walls: Walls, ends: Pair) -> Slow[Walls]:
    """A blot on which an end stands is that end's mark, and no obstacle."""
    if not walls.loose:
        return walls
    blots = yield from labelling(walls.loose, corners=True)
    marks = (blot for blot in blots if any(dist(blot.middle, end) < blot.span / 2 for end in ends))
    cleared = blots.only(marks) & walls.ink
    return _without(walls, cleared) if cleared else walls


def _snap(walls: Walls, end: Point) -> Point:
    """The nearest floor. From outside the maze, a gap counts as nearer than it is."""
    nearest = walls.floor.nearest(end)
    if dist(nearest, end) < 1:
        return nearest
    if walls.gaps and _pixel(end) not in walls.ink:
        gap = min(walls.gaps, key=lambda gap: dist(gap.at, end))
        if dist(gap.at, end) < dist(nearest, end) + walls.corridor:
            return gap.at
    return nearest


def _reversing(walls: Walls, ends: Pair) -> Slow[Walls | None]:
    """The maze whose paths are the ink, if that is thick and both ends lie on one piece of it."""
    if walls.wall < max(8, walls.corridor / 6) or not all(_pixel(end) in walls.ink for end in ends):
        return None
    pieces = yield from labelling(walls.ink)
    first, last = (pieces.holding(_pixel(end)) for end in ends)
    if not first or first is not last:
        return None
    return (yield from finishing(bordering(pieces.only([first]), not walls.light_walls), ()))


def _moving(walls: Walls, given: Pair, snapped: Pair) -> Slow[Pair | None]:
    """Ends in one room, if an end that lay on ink, or in a hole in a drawing, is near to it."""
    rooms = yield from labelling(walls.floor)
    own = [rooms.holding(_pixel(end)) for end in snapped]

    def moved(n: int, room: Piece) -> Point | None:
        if (mine := own[n]) is room:
            return snapped[n]
        off = dist(given[n], snapped[n])
        if mine and mine.area < 0.75 * walls.corridor**2:
            off = max(off, walls.corridor / 2)
        if off < 1 or any(snapped[n] == gap.at for gap in walls.gaps):
            return None
        end = rooms.only([room]).nearest(given[n])
        return end if dist(end, given[n]) < 2 * off + 2 else None

    for room in (own[1], own[0], max(rooms, key=lambda room: room.area)):
        if room and (start := moved(0, room)) and (goal := moved(1, room)):
            return start, goal
    return None


def _pixel(point: Point) -> Pixel:
    return int(point[0]), int(point[1])


def _following(floor: Mask, corridor: float, start: Point, goal: Point) -> Slow[list[Point]]:
    """A route on a reduced copy of the floor or, if that has lost a narrow place, on the floor."""
    for scale in dict.fromkeys((max(1, int(corridor / _CORRIDOR)), 1)):
        small = floor.reduced(scale) if scale > 1 else floor
        if not small:
            continue
        first, last = (small.nearest((x / scale, y / scale)) for x, y in (start, goal))
        plane = floor.padded_plane()
        hops = ((start, first), (goal, last))
        if not all(_clear(plane, floor.stride, a, (x * scale, y * scale)) for a, (x, y) in hops):
            continue
        anchors = small.with_runs((int(y), int(x), int(x) + 1) for x, y in (first, last))
        skeleton = yield from small.thinning(anchors, round(min(4 * corridor / scale, 60)))
        if path := (yield from _searching(skeleton, first, last)):
            points = [start, *((x * scale, y * scale) for x, y in path), goal]
            points = yield from _smoothing(points, floor, corridor)
            return (yield from _simplifying(points, plane, floor.stride, corridor / 30))
        rooms = yield from labelling(floor)
        if len({rooms.holding(_pixel(end)) for end in (start, goal)}) > 1:
            break
    return []


def _searching(skeleton: Mask, start: Point, goal: Point) -> Slow[list[Point]]:
    """Breadth first from the goal. Each pixel reached is marked with the way back."""
    stride = skeleton.stride
    marks = bytearray(skeleton.padded_plane() + bytes(stride))
    first, last = (int(y) * stride + int(x) for x, y in (start, goal))
    steps = {2: 1, 3: -1, 4: stride, 5: -stride}
    frontier, marks[last] = [last], 2
    for count, at in enumerate(frontier):
        if at == first:
            break
        for mark, step in steps.items():
            if marks[at + step] == 1:
                marks[at + step] = mark
                frontier.append(at + step)
        if not count % 4096:
            yield
    else:
        return []
    path = [first]
    while path[-1] != last:
        path.append(path[-1] - steps[marks[path[-1]]])
    return [(at % stride + 0.5, at // stride + 0.5) for at in path]


def _clear(plane: bytes, stride: int, a: Point, b: Point) -> bool:
    """Whether a straight line keeps to the floor."""
    (x, y), (u, v), steps = a, b, 1 + int(3 * dist(a, b))
    return all(
        plane[int(y + (v - y) * n / steps) * stride + int(x + (u - x) * n / steps)]
        for n in range(steps + 1)
    )


def _smoothing(points: list[Point], floor: Mask, corridor: float) -> Slow[list[Point]]:
    """The line pulled taut, but never nearer to a wall than it was, up to the corridor's middle."""
    least, stride, total = max(2, round(corridor / 6)), floor.stride, 0
    for radius in (least, 0.27 * corridor, 0.35 * corridor, 0.42 * corridor):
        total += number(floor.shrunk(max(least, radius)).padded_plane())
        yield
    clearance = total.to_bytes(stride * floor.height, "little")

    def room(point: Point) -> int:
        return clearance[int(point[1]) * stride + int(point[0])]

    line = points[:2]
    for point, following in pairwise(points[2:]):
        if not room(line[-1]) or dist(line[-1], following) > least:
            line.append(point)
    line.append(points[-1])
    for _ in range(min(40, 1 + 60_000 // len(line))):
        for n in range(1, len(line) - 1):
            (x, y), (u, v) = line[n - 1], line[n + 1]
            middle = (x + u) / 2, (y + v) / 2
            if room(middle) >= (room(line[n]) or 1) and dist((x, y), middle) <= least:
                line[n] = middle
        yield
    return line


def _simplifying(points: list[Point], plane: bytes, stride: int, slack: float) -> Slow[list[Point]]:
    """Douglas and Peucker's method, with no short cut that leaves the floor."""
    points = [point for point, _ in groupby(points)]
    kept = [0]
    ahead = [len(points) - 1, *reversed(range(200, len(points) - 1, 200))]
    while ahead:
        first, last = kept[-1], ahead[-1]
        if last - first > 1:
            (x, y), (u, v) = points[first], points[last]
            off = [abs((u - x) * (b - y) - (v - y) * (a - x)) for a, b in points[first + 1 : last]]
            straight = max(off) <= max(0.7, slack) * dist((x, y), (u, v))
            if not straight or not _clear(plane, stride, (x, y), (u, v)):
                ahead.append(first + 1 + off.index(max(off)))
                continue
        kept.append(ahead.pop())
        if not len(kept) % 16:
            yield
    return [points[n] for n in kept]


def _forcing(walls: Walls, start: Point, goal: Point) -> Slow[list[tuple[Point, Mask]]]:
    """Openings in doubtful ink, as wide as they can be. A pinhole in a firm wall is none."""
    doubtful = walls.floor.having(0)
    for mask in (walls.faint, walls.loose):
        doubtful |= mask & walls.ink if mask else doubtful
    rooms = yield from labelling(walls.floor)
    for radius in dict.fromkeys(round(walls.corridor * share) for share in _OPENINGS):
        wide = (walls.floor | doubtful).opened(radius) & doubtful
        if openings := (yield from _opening(rooms, wide, walls.corridor, start, goal)):
            return openings
    return []


def _opening(
    rooms: Pieces, doubtful: Mask, corridor: float, start: Point, goal: Point
) -> Slow[list[tuple[Point, Mask]]]:
    """Openings from the start's room to the goal's, through the thinnest ink first."""
    reached, wanted = [rooms.holding(_pixel(start))], _pixel(goal)
    openings: list[tuple[Point, Mask]] = []
    while rooms.holding(wanted) not in reached:
        if len(openings) == _MOST_OPENINGS:
            return []
        front = rooms.only(room for room in reached if room)
        others, depth = rooms.mask - front, 1
        while not (touched := (wider := front.swept(1, 0, 1) | front.swept(0, 1, 1)) & others):
            if depth > 1.5 * corridor or not (wider - front) & doubtful:
                return []
            front, depth = front | wider & doubtful, depth + 1
            yield
        x, y = touched.first()
        reached.append(rooms.holding((x, y)))
        spot = doubtful.stroke([(x, y)], depth + corridor / 3) & doubtful
        openings.append(((x + 0.5, y + 0.5), spot))
    return openings
