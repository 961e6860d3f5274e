"""From a picture's walls to a maze."""

from math import dist
from random import Random

import pytest

import mazeology
from mazeology import FormatError
from mazeology.formats.corridors import tracing
from mazeology.maze.work import finish
from tests.masks import photographed, scrawled


def flooded(first, onward):
    reached, frontier = {first}, [first]
    for here in frontier:
        fresh = [there for there in onward(here) if there not in reached]
        reached.update(fresh)
        frontier += fresh
    return reached


def check_truth(seed):
    random = Random(seed)
    walls = scrawled(random)
    floor = {(x, y) for y, left, right in walls.floor.runs() for x in range(left, right)}
    if len(floor) < 2:
        return
    start, goal = random.sample(sorted(floor), 2)
    steps = (0, 1), (1, 0), (0, -1), (-1, 0)
    joined = flooded(start, lambda at: floor & {(at[0] + x, at[1] + y) for x, y in steps})
    try:
        maze = finish(tracing(walls, *((x + 0.5, y + 0.5) for x, y in (start, goal)))).maze
    except FormatError as error:
        assert "same place" in str(error), error
        assert goal in joined
    else:
        assert min(maze.start, maze.goal) >= 0
        assert (maze.goal in flooded(maze.start, maze.exits)) == (goal in joined)
