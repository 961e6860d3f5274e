"""Finding a maze of any shape in a photo, by its walls and not by a grid."""

from collections import deque

from mazeology.formats.photo.mask import Mask
from mazeology.formats.photo.model import (
    INK_STEPS,
    Adjustments,
    Doubt,
    Gap,
    Mend,
    NoMazeError,
    Photo,
    Point,
    Route,
    Walls,
    working_size,
)
from mazeology.maze.work import Work

__all__ = [
    "INK_STEPS",
    "Adjustments",
    "Doubt",
    "Gap",
    "Mask",
    "Mend",
    "NoMazeError",
    "Photo",
    "PhotoReader",
    "Point",
    "Route",
    "Walls",
    "joining",
    "working_size",
]


class PhotoReader:
    """Reads one photo, and keeps what another adjustment can use again."""

    def __init__(self, photo: Photo) -> None:
        self.photo = photo

    def finding_walls(self, adjustments: Adjustments | None = None) -> Work[Walls]:
        """The maze's walls, or a `NoMazeError`."""
        photo, adjustments = self.photo, adjustments or Adjustments()
        width, grey, light = photo.width, photo.green, bool(adjustments.light_walls)
        grey = grey.translate(bytes(range(255, -1, -1))) if light else grey
        plane = bytearray(len(grey))
        for top in range(0, photo.height, 64):
            for left in range(0, width, 64):
                rows = range(top, min(top + 64, photo.height))
                spans = [slice(y * width + left, y * width + min(left + 64, width)) for y in rows]
                cut = max(b"".join(grey[s] for s in spans[::4])) * (0.7 + adjustments.ink / 20)
                rule = bytes(v < cut for v in range(256))
                for span in spans:
                    plane[span] = grey[span].translate(rule)
            yield top / photo.height
        ink = Mask.of(width, plane)
        if not ink or not ~ink:
            raise NoMazeError
        whole = len(ink.closed(width / 20) - ink)
        radius = next(r for r in range(1, width) if len(ink.closed(r) - ink) >= whole / 2)
        floor = ink.closed(3 * radius) - ink
        if not floor:
            raise NoMazeError
        wall = 2 * next(r for r in range(1, width) if len(ink.opened(r)) <= len(ink) / 2)
        return Walls(ink, floor, 2 * radius, wall, ink.box(), None, (), None, None, light)


def joining(walls: Walls, start: Point, goal: Point) -> Work[Route]:
    """The route between two points, each of which means the nearest corridor."""
    room = walls.floor.shrunk(walls.corridor / 5)
    stride, free = room.stride, bytearray(room.padded_plane() + bytes(room.stride))
    places = [(x, y) for y, a, b in room.runs() for x in (a, (a + b) // 2, b - 1)]
    first, last = (
        y * stride + x
        for x, y in (
            (int(u), int(v))
            if (int(u), int(v)) in room
            else min(places, key=lambda p: (p[0] - u) ** 2 + (p[1] - v) ** 2)
            for u, v in (start, goal)
        )
    )
    came_from, frontier = {last: last}, deque([last])
    while frontier and first not in came_from:
        at = frontier.popleft()
        for to in (at - 1, at + 1, at - stride, at + stride):
            if free[to]:
                free[to], came_from[to] = 0, at
                frontier.append(to)
    yield 1.0
    path = [first] if first in came_from else []
    while path and path[-1] != last:
        path.append(came_from[path[-1]])
    a, b, *points = ((at % stride + 0.5, at // stride + 0.5) for at in (first, last, *path))
    return Route(a, b, tuple(points), (), walls)
