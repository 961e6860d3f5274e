"""A photo as a maze, in one go: where Draw has a review screen, this has notes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import dist

from mazeology.formats.assemble import NO_ENDS
from mazeology.formats.corridors import Traced, tracing
from mazeology.formats.opened import Opened
from mazeology.formats.photo import Adjustments, NoMazeError, Photo, PhotoReader, Walls, joining
from mazeology.formats.photo.route import FAR
from mazeology.maze.grid import Cell, Point, Route
from mazeology.maze.model import Maze
from mazeology.maze.search import solve
from mazeology.maze.work import Work, stage


@dataclass(frozen=True)
class _Frame:
    """A picture's `size`, and that of the `working` copy on which it was read."""

    size: Point
    working: tuple[int, int]

    def to_working(self, pixel: Point) -> Point:
        return pixel[0] * self.working[0] / self.size[0], pixel[1] * self.working[1] / self.size[1]

    def to_picture(self, point: Point) -> Point:
        return point[0] * self.size[0] / self.working[0], point[1] * self.size[1] / self.working[1]

    def name(self, point: Point) -> str:
        x, y = self.to_picture(point)
        return f"{int(x)},{int(y)}"


@dataclass(frozen=True)
class _OnPhoto:
    """A traced maze's `Placement`. `line` joins its `ends` on the photo's own floor."""

    traced: Traced
    frame: _Frame
    corridor: float
    ends: tuple[Point, Point]
    line: Sequence[Point]

    def cell_at(self, maze: Maze, pixel: Point) -> Cell:
        point = self.traced.to_plane(self.frame.to_working(pixel))
        return min(range(maze.grid.cells), key=lambda cell: dist(maze.flat.centre(cell), point))

    def points(self, maze: Maze, route: Route) -> list[Point]:
        return list(map(self.frame.to_picture, self._line(route)))

    def _line(self, route: Route) -> Sequence[Point]:
        maze = self.traced.maze
        ends = dict(zip((maze.start, maze.goal), self.ends, strict=True))
        if len(route) == 1 and route[0] in ends:
            return [ends[route[0]]]
        is_own = self.line and (route[0], route[-1]) == (maze.start, maze.goal)
        if is_own and len(route) <= len(solve(maze).path):
            return self.line
        grid = maze.flat
        points = [grid.centre(route[0])]
        for a, b in pairwise(route):
            points += [grid.doorway(a, b)] * (b in grid.neighbours(a)) + [grid.centre(b)]
        return list(map(self.traced.to_picture, points))


def opening_photo(
    photo: Photo, size: Point, start: Point | None, goal: Point | None
) -> Work[Opened]:
    """The maze in the working copy of a picture of that size, whose pixels the ends are in."""
    frame = _Frame(size, (photo.width, photo.height))
    start, goal = (end and frame.to_working(end) for end in (start, goal))
    focus = ((start[0] + goal[0]) / 2, (start[1] + goal[1]) / 2) if start and goal else None
    walls = yield from stage(PhotoReader(photo).finding_walls(Adjustments(focus=focus)), 0, 0.5)
    notes = [] if start and goal else list(walls.notes)
    start, goal = _completed(walls, start, goal)
    if not (start and goal):
        return (yield from stage(_without_ends(walls, frame, start or goal), 0.5, 1))
    route = yield from stage(joining(walls, start, goal), 0.5, 0.6)
    if walls.unlikely and any(doubt.reason == FAR for doubt in route.doubts):
        raise NoMazeError
    traced = yield from stage(tracing(route.walls, route.start, route.goal), 0.6, 1)
    notes += [f"Check pixel {frame.name(doubt.at)}. {doubt.reason}" for doubt in route.doubts]
    corridor = frame.to_picture((walls.corridor, 0))[0]
    placement = _OnPhoto(traced, frame, corridor, (route.start, route.goal), route.points)
    doubts = [(frame.to_picture(doubt.at), doubt.reason) for doubt in route.doubts]
    return Opened(traced.maze, "photo", notes, placement=placement, doubts=doubts)


def _completed(
    walls: Walls, start: Point | None, goal: Point | None
) -> tuple[Point | None, Point | None]:
    """The ends that are given. One alone goes with the farther of those that the picture shows."""
    given = start or goal
    if not given:
        return walls.start, walls.goal
    shown = [end for end in (walls.start, walls.goal) if end]
    others = [end for end in shown if dist(end, given) > 2 * walls.corridor]
    other = max(others, key=lambda end: dist(end, given), default=None)
    return start or other, goal or other


def _without_ends(walls: Walls, frame: _Frame, known: Point | None) -> Work[Opened]:
    """The walls alone, and a note of what may help to name the ends."""
    box = walls.box
    ends = walls.floor.nearest(box[:2]), walls.floor.nearest(box[2:])
    traced = yield from tracing(walls, *ends)
    note = NO_ENDS
    if 0 < len(walls.gaps) <= 6:
        gaps = " and ".join(frame.name(gap.at) for gap in walls.gaps)
        note += f" Its outer wall is open at {gaps}."
    elif known:
        note += f" One may be at {frame.name(known)}."
    corridor = frame.to_picture((walls.corridor, 0))[0]
    placement = _OnPhoto(traced, frame, corridor, ends, ())
    maze = replace(traced.maze, goals=())
    return Opened(maze, "photo", [note], placement=placement, ends_guessed=True)
