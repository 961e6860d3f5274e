"""How hard a maze is to solve by eye.

Everything is measured on the tree of shortest routes from the start, which in a perfect maze is
the maze itself. So a loop counts as two dead ends that meet. A branch is wrong unless it begins a
shortest route to some goal.
"""

from array import array
from collections.abc import Iterable
from math import dist
from typing import NamedTuple

from mazeology.maze.flood import Flood
from mazeology.maze.grid import Cell, FlatGrid, Grid
from mazeology.maze.model import Maze
from mazeology.maze.work import SLICE, Work, batches, finish, stage

SIGHT = 5
"""A dead end this many cells deep, or fewer, is seen for what it is."""
PULL = 0.75
"""The chance that, of two ways, the one that comes nearer to the goal is tried first."""


class Difficulty(NamedTuple):
    """The cells of the shortest route, both ends included, and what it takes to find it.

    `decisions` counts the cells of the route, before the goal, where a wrong branch more than
    `SIGHT` cells deep begins. `wasted_steps` is what a simulated person is expected to walk in
    such branches, there and back. That person tries first, with the chance `PULL`, the way whose
    next cells come nearer to the goal, and turns back as soon as a dead end is in sight.
    """

    route_cells: int
    decisions: int
    wasted_steps: float


def difficulty(maze: Maze) -> Difficulty | None:
    """How hard a maze is, or None if it has no route. It takes half as long as `statistics`."""
    return finish(grading(maze))


def grading(maze: Maze) -> Work[Difficulty | None]:
    """`difficulty` in slices."""
    flood = Flood(maze)
    yield from stage(flood.spread(maze.start), 0, 0.6)
    return (yield from stage(grade_flooded(maze, flood), 0.6, 1))


def grade_flooded(maze: Maze, flood: Flood) -> Work[Difficulty | None]:
    """The rest of `grading`, for a caller who has just flooded the maze from its start."""
    steps, distance, parent = flood.steps, flood.distance, flood.parent
    goals = [goal for goal in maze.goals if distance[goal] >= 0]
    if not goals:
        return None
    goal = min(goals, key=distance.__getitem__)
    right = yield from stage(_on_shortest_routes(flood, goals), 0, 0.2)
    walked = yield from stage(_walked_cells(flood), 0.2, 0.7)

    def nearest_in_sight(first: Cell) -> float:
        seen, row = [first], [first]
        for _ in range(SIGHT):
            row = [at + step for at in row for step in steps(at) if parent[at + step] == at]
            seen += row
        return _least_distance(maze.grid, seen, goal)

    decisions, wasted, onward = 0, 0.0, goal
    for done in range(distance[goal]):
        cell = parent[onward]
        ways = [cell + step for step in steps(cell)]
        if wrong := [way for way in ways if walked[way] and not right[way] and parent[way] == cell]:
            decisions += 1
            promise = nearest_in_sight(onward)
            for way in wrong:
                lure = nearest_in_sight(way)
                chance = 0.5 if lure == promise else PULL if lure < promise else 1 - PULL
                wasted += chance * 2 * walked[way]
        onward = cell
        if done % (SLICE // 8) == 0:
            yield 0.7 + 0.3 * done / distance[goal]
    return Difficulty(distance[goal] + 1, decisions, wasted)


def _on_shortest_routes(flood: Flood, goals: list[Cell]) -> Work[bytearray]:
    """A 1 for each cell that lies on any shortest route from the start to one of the goals."""
    steps, distance = flood.steps, flood.distance
    marked, found = bytearray(len(distance)), array("i", goals)
    for goal in goals:
        marked[goal] = 1
    for done, cell in enumerate(found, 1):
        for step in steps(cell):
            if distance[before := cell + step] < distance[cell] and not marked[before]:
                marked[before] = 1
                found.append(before)
        if not done % SLICE:
            yield done / (len(distance) + len(goals))
    return marked


def _walked_cells(flood: Flood) -> "Work[array[int]]":
    """For the branch that begins at each cell, how many of its cells have no end in sight."""
    order, parent = flood.order[:0:-1], flood.parent
    beyond, walked = bytearray(len(parent)), array("i", [0]) * len(parent)
    for batch in batches(len(order)):
        for cell in order[batch.start : batch.stop]:
            before, depth = parent[cell], beyond[cell] + 1
            if depth > SIGHT:
                walked[cell] = count = walked[cell] + 1
                walked[before] += count
                beyond[before] = SIGHT
            elif depth > beyond[before]:
                beyond[before] = depth
        yield batch.stop / len(order)
    return walked


def _least_distance(grid: Grid, cells: Iterable[Cell], goal: Cell) -> float:
    """How near the cells come to the goal, walls aside. Rounding keeps ties the same everywhere."""
    if isinstance(grid, FlatGrid):
        target = grid.centre(goal)
        return round(min(dist(grid.centre(cell), target) for cell in cells), 6)
    return min(grid.least_steps(cell, goal) for cell in cells)
