"""A maze made to deceive: a winding route first, and then wrong branches all along it.

The branches head for the goal and for the start by turns, so the maze is as hard from either end.
They fork about as often as the route does, which keeps the route from showing. Every number here
is part of what a seed means, and every distance is a whole number of steps.
"""

from array import array
from dataclasses import dataclass
from math import isqrt

from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.grid import OUTSIDE, Cell, Grid
from mazeology.maze.sides import unset
from mazeology.maze.work import SLICE, Work, batches, stage

_HAIRPIN = 0.2
"""The chance that the route may run right beside itself, where it leaves no room for a decoy."""
_ROOT = 7
"""The cells that each decoy is sure of, which are too many to see through."""
_SPACING = 5
"""The route has this many cells for each decoy, at least."""
_PULL = 0.5
"""The chance that a decoy steps towards the end that it heads for, if it can."""
_TWIG = 0.25
"""The chance that a decoy with a choice opens a second way too."""
_PACES = (1, 1, 1, 6)
"""Cells to a turn. The quick decoys run far before the others can hem them in."""


def decoy(builder: MazeBuilder) -> Work[None]:
    """Lay the route, root decoys along it, grow them in turn, and fill what they leave."""
    route = yield from stage(_choose_route(builder), 0, 0.15)
    to_start = yield from stage(_steps_to(builder.grid, route[0]), 0.15, 0.25)
    to_goal = yield from stage(_steps_to(builder.grid, route[-1]), 0.25, 0.35)
    growth = _Growth(builder, (to_goal, to_start))
    yield from stage(growth.lay(route), 0.35, 0.37)
    decoys = yield from stage(growth.root_decoys(route), 0.37, 0.45)
    yield from stage(growth.grow(decoys), 0.45, 0.9)
    yield from stage(growth.fill(), 0.9, 1)


def _choose_route(builder: MazeBuilder) -> "Work[array[int]]":
    """The first of some random routes that is of a good length, or else the nearest to one."""
    cells = builder.grid.cells
    least = 3 * isqrt(cells) + cells // 28
    most = least + least // 4
    tries = max(2, min(60, 100_000 // cells))
    best, least_miss = array("i"), 0
    for done in range(tries):
        route = yield from stage(_wander(builder), done / tries, (done + 1) / tries)
        miss = max(4 * (least - len(route)), len(route) - most, 0)
        if not best or miss < least_miss:
            best, least_miss = route, miss
        if not miss:
            break
    return best


def _wander(builder: MazeBuilder) -> "Work[array[int]]":
    """A depth-first route from the start to the goal.

    A cell belongs to the first step that could have entered it, so the route keeps clear of itself.
    """
    (start, goal), neighbours, random = builder.ends, builder.grid.neighbours, builder.random
    unvisited, came_from = builder.marks(), unset(builder.grid.cells)
    stack, visited = array("i", [start]), 0
    while (cell := stack.pop()) != goal:
        if not unvisited[cell]:
            continue
        unvisited[cell] = 0
        ways = [n for n in neighbours(cell) if unvisited[n]]
        ways = [n for n in ways if came_from[n] == OUTSIDE or random() < _HAIRPIN]
        while ways:
            ways.remove(way := builder.pick(ways))
            came_from[way] = cell
            stack.append(way)
        if not (visited := visited + 1) % (SLICE // 2):
            yield visited / builder.grid.cells
    route = array("i", [goal])
    while route[-1] != start:
        route.append(came_from[route[-1]])
    yield 1
    return route[::-1]


def _steps_to(grid: Grid, end: Cell) -> "Work[array[int]]":
    """The steps from each cell to `end`, if there were no walls."""
    # The index OUTSIDE finds the extra 0, and so counts as reached.
    steps, order = unset(grid.cells) + array("i", [0]), array("i", [end])
    steps[end] = 0
    for done, cell in enumerate(order, 1):
        for neighbour in grid.neighbours(cell):
            if steps[neighbour] < 0:
                steps[neighbour] = steps[cell] + 1
                order.append(neighbour)
        if not done % SLICE:
            yield done / grid.cells
    return steps


@dataclass(slots=True)
class _Decoy:
    """A backtracker that began at `root`. It heads for the goal (0) or the start (1)."""

    root: Cell
    head: Cell
    heading: int
    pace: int


class _Growth:
    """The tree as it spreads from the route."""

    def __init__(self, builder: MazeBuilder, steps_to: "tuple[array[int], array[int]]") -> None:
        self.builder, self.steps_to = builder, steps_to
        self.neighbours = builder.grid.neighbours
        self.fresh, self.came_from = builder.marks(), unset(builder.grid.cells)
        self.carved = 0

    def carve(self, cell: Cell, onward: Cell) -> None:
        self.builder.toggle(cell, onward)
        self.fresh[onward], self.came_from[onward] = 0, cell
        self.carved += 1

    def ways(self, cell: Cell) -> list[Cell]:
        fresh = self.fresh
        return [n for n in self.neighbours(cell) if fresh[n]]

    def steer(self, cell: Cell, ways: list[Cell], heading: int) -> Cell:
        """One of the ways, more likely one that leads towards an end."""
        if len(ways) > 1 and self.builder.random() < _PULL:
            steps = self.steps_to[heading]
            ways = [way for way in ways if steps[way] < steps[cell]] or ways
        return self.builder.pick(ways)

    def lay(self, route: "array[int]") -> Work[None]:
        self.fresh[route[0]] = 0
        for batch in batches(len(route) - 1):
            for place in batch:
                self.carve(route[place], route[place + 1])
            yield batch.stop / len(route)

    def root_decoys(self, route: "array[int]") -> Work[list[_Decoy]]:
        """Begin decoys at cells of the route, taken at random, wherever there is room for one."""
        decoys: list[_Decoy] = []
        pool = route[:]
        while pool and len(decoys) * _SPACING < len(route):
            path, heading = [root := self.builder.take(pool)], len(decoys) % 2
            while len(path) <= _ROOT and (
                ways := [n for n in self.ways(path[-1]) if n not in path]
            ):
                path.append(self.steer(path[-1], ways, heading))
            if len(path) > _ROOT:
                for place in range(_ROOT):
                    self.carve(path[place], path[place + 1])
                decoys.append(_Decoy(root, path[-1], heading, self.builder.pick(_PACES)))
            if not len(pool) % (SLICE // 8):
                yield 1 - len(pool) / len(route)
        return decoys

    def grow(self, decoys: list[_Decoy]) -> Work[None]:
        """Give each decoy its turn, until all have backed up to their roots."""
        random, moves = self.builder.random, 0
        while decoys:
            for each in decoys:
                for _ in range(each.pace):
                    if (cell := each.head) == each.root:
                        break
                    if ways := self.ways(cell):
                        each.head = self.steer(cell, ways, each.heading)
                        if len(ways) > 1 and random() < _TWIG:
                            ways.remove(each.head)
                            self.carve(cell, self.builder.pick(ways))
                        self.carve(cell, each.head)
                    else:
                        each.head = self.came_from[cell]
                        # At a dead end it turns its mind to the other end of the route.
                        each.heading ^= self.builder.sides[cell].bit_count() == 1
                    if not (moves := moves + 1) % SLICE:
                        yield self.carved / self.builder.grid.cells
            decoys = [each for each in decoys if each.head != each.root]

    def fill(self) -> Work[None]:
        """Carve the pockets that no decoy reached, each from a cell beside it."""
        cells, fresh, moves = self.builder.grid.cells, self.fresh, 0
        for root in range(cells):
            cell = root
            while not fresh[root] and ((ways := self.ways(cell)) or cell != root):
                if ways:
                    self.carve(cell, cell := self.builder.pick(ways))
                else:
                    cell = self.came_from[cell]
                if not (moves := moves + 1) % SLICE:
                    yield root / cells
            if not root % SLICE:
                yield root / cells
