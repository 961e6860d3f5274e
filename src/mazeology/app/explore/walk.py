"""A player's walk through a maze, and the hints that they have been given on the way."""

from array import array
from dataclasses import replace
from itertools import islice
from math import atan2, degrees
from typing import Literal, TypedDict

from mazeology.app.schema import Json
from mazeology.maze.errors import MazeError
from mazeology.maze.grid import Cell, Grid, Route
from mazeology.maze.model import Maze
from mazeology.maze.moves import key_moves
from mazeology.maze.search import diagonal_moves, searching
from mazeology.maze.shapes.cube import ABOVE, BELOW, CubeGrid
from mazeology.maze.work import Work

REMEMBERED_HINTS = 32
PLAIN_FORKS = 4
"""A tap that passes more forks than this has done some of the solving."""
DETOUR = 4
"""A finger at a cell's edge means the cell next door, if that is this many steps nearer."""
SWIPE_REACH = 50
"""In degrees: how far from an open way a swipe may point, and still take it."""


class WalkView(TypedDict):
    """A walk. Its trail is the first `keep` cells of the last view's, and then `add`.

    `hintAt` is how far along the hint the walker is, if one is shown. `shafts` holds the headings
    that lead from the walker's cell to another layer. `onward` holds the one that the hint takes
    or, with no hint, those that the walker has not just come by. `room` holds the cells of a cube
    that it can reach without a shaft, and `inRoom` the headings of the shafts there.
    """

    keep: int
    add: list[Cell]
    steps: int
    status: Literal["idle", "walking", "solved"]
    wasLed: bool
    layer: int
    shafts: list[str]
    onward: list[str]
    room: list[Cell]
    inRoom: list[str]
    hintAt: int | None


def layer_of(grid: Grid, cell: Cell) -> int:
    """The layer that holds a cell, counted from 1. A flat maze has only one."""
    return 1 + cell // grid.layer if isinstance(grid, CubeGrid) else 1


def moves_from(maze: Maze, cell: Cell, diagonal: str) -> dict[str, Cell]:
    return key_moves(maze, cell) | diagonal_moves(maze, cell, diagonal)


def _without_shafts(maze: Maze) -> Maze:
    if not isinstance(maze.grid, CubeGrid):
        return maze
    level = ~(1 << ABOVE | 1 << BELOW)
    return replace(maze, sides=bytes(sides & level for sides in maze.sides))


class Walk:
    """`trail` is the way from the start to the walker. Stepping back along it shortens it.

    `arrived` says that it has been to a goal, though it may have left again. `was_led` says that
    a tap has found a hard part of the way.
    """

    trail: Route

    def __init__(self, maze: Maze, stored: Json = None) -> None:
        self.maze = maze
        self.hint: array[int] | None = None
        self._hint_at = 0
        self.hints = Hints(maze)
        self._level = _without_shafts(maze)
        self.restart(stored)

    def restart(self, stored: Json = None) -> None:
        """Begin again at the start, or where a stored walk had come to."""
        self.trail = [self.maze.start]
        self.steps = self._trail_sent = 0
        self.was_led = False
        self.arrived = self.maze.start in self.maze.goals
        if stored:
            self.trail, self.steps, self.arrived, *later = stored
            self.was_led = any(later)

    @property
    def cell(self) -> Cell:
        return self.trail[-1]

    def moves(self, diagonal: str) -> dict[str, Cell]:
        return moves_from(self.maze, self.cell, diagonal)

    def step(self, heading: str, diagonal: str) -> bool:
        """Take a step. False if a wall is in the way."""
        cell = self.moves(diagonal).get(heading)
        if cell is not None:
            self.go([cell])
        return cell is not None

    def swiped(self, x: float, y: float, diagonal: str) -> Route:
        """The step that looks most like a swipe across a flat maze, unless none is near enough."""
        grid, aim = self.maze.flat, degrees(atan2(y, x))
        left, top = grid.centre(self.cell)

        def miss(cell: Cell) -> float:
            right, bottom = grid.centre(cell)
            return abs((degrees(atan2(bottom - top, right - left)) - aim + 180) % 360 - 180)

        near = [cell for cell in self.moves(diagonal).values() if miss(cell) <= SWIPE_REACH]
        return sorted(near, key=miss)[:1]

    def routing(self, cell: Cell, diagonal: str) -> Work[Route]:
        """The best route to a cell, from the walker's own. In a cube it keeps to the layer."""
        algorithm = "bfs" if diagonal == "none" else "astar"
        work = searching(self._level, algorithm, start=self.cell, goals=[cell], diagonal=diagonal)
        return (yield from work).path

    def aiming(self, cell: Cell, beside: Cell | None, diagonal: str) -> Work[Route]:
        """The route that a tap means, when the finger lay on a cell and partly on one beside it."""
        route = yield from self.routing(cell, diagonal)
        if beside is None or beside in self.trail or cell in self.trail:
            return route
        other = yield from self.routing(beside, diagonal)
        return other if other and (not route or len(other) + DETOUR <= len(route)) else route

    def be_led(self, cells: Route) -> None:
        """Go by a route that was found for the player."""
        known = set(self.trail)
        forks = (cell for cell in cells if cell not in known and len(self.maze.exits(cell)) > 2)
        self.was_led |= len(list(islice(forks, PLAIN_FORKS + 1))) > PLAIN_FORKS
        self.go(cells)

    def go(self, cells: Route) -> None:
        """Step to each cell in turn. The first arrival at a goal ends the way."""
        trail, goals = self.trail, self.maze.goals
        for cell in cells:
            if trail[-2:-1] == [cell]:
                trail.pop()
            else:
                trail.append(cell)
            self._trail_sent = min(self._trail_sent, len(trail) - 1)
            self.steps += 1
            self._follow_hint()
            if not self.arrived and cell in goals:
                self.arrived = True
                return

    def hinting(self, diagonal: str) -> Work["array[int]"]:
        """Find the best route from here, and make it the hint."""
        route = yield from self.hints.route(self.cell, diagonal)
        if not route:
            raise MazeError("There is no route from here to the goal.")
        self.hint, self._hint_at = route, 0
        return route

    def _follow_hint(self) -> None:
        """A hint lasts for as long as the walker keeps to it."""
        first = max(0, self._hint_at - 1)
        nearby = list(self.hint[first : first + 4]) if self.hint else []
        if self.cell in nearby:
            self._hint_at = first + nearby.index(self.cell)
        else:
            self.hint = None

    def _room(self) -> list[Cell]:
        room, frontier = {self.cell}, [self.cell]
        while frontier:
            found = set(self._level.exits(frontier.pop())) - room
            room |= found
            frontier += found
        return sorted(room)

    def _shafts(self, cell: Cell) -> dict[str, Cell]:
        ways = key_moves(self.maze, cell)
        return {heading: ways[heading] for heading in ("above", "below") if heading in ways}

    def _is_onward(self, cell: Cell) -> bool:
        if self.hint is not None:
            return cell in self.hint[self._hint_at + 1 : self._hint_at + 2]
        return [cell] != self.trail[-2:-1] and self.cell not in self.maze.goals

    def view(self) -> WalkView:
        keep, self._trail_sent = self._trail_sent, len(self.trail)
        is_at_goal = self.cell in self.maze.goals
        is_cube = isinstance(self.maze.grid, CubeGrid)
        room, shafts = (self._room(), self._shafts(self.cell)) if is_cube else ([], {})
        return {
            "keep": keep,
            "add": self.trail[keep:],
            "steps": self.steps,
            "status": "solved" if is_at_goal else "walking" if self.steps else "idle",
            "wasLed": self.was_led,
            "layer": layer_of(self.maze.grid, self.cell),
            "shafts": list(shafts),
            "onward": [heading for heading, cell in shafts.items() if self._is_onward(cell)],
            "room": room,
            "inRoom": sorted({heading for cell in room for heading in self._shafts(cell)}),
            "hintAt": None if self.hint is None else self._hint_at,
        }

    def stored(self) -> Json:
        return [self.trail, self.steps, self.arrived, self.was_led]


class Hints:
    """Best routes to the goal. The rest of a best route is one too, so one search serves many."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._routes: list[tuple[str, array[int]]] = []
        self._hopeless: set[Cell] = set()

    def route(self, cell: Cell, diagonal: str) -> Work["array[int]"]:
        """The best route from a cell, which is empty if there is none."""
        if cell in self._hopeless:
            return array("I")
        for rule, route in self._routes:
            if rule == diagonal and cell in route:
                return route[route.index(cell) :]
        # Routes of one cost may differ in steps. From the start, this is the one that Search shows.
        algorithm = "bfs" if diagonal == "none" or cell == self._maze.start else "astar"
        solution = yield from searching(self._maze, algorithm, start=cell, diagonal=diagonal)
        route = array("I", solution.path)
        if route:
            self._routes = [(diagonal, route), *self._routes][:REMEMBERED_HINTS]
        else:
            self._hopeless.add(cell)
        return route
