"""Choosing the mazes that New deals: those within their level's band.

Only a few backtracker seeds in a hundred qualify. The page has `trying` find fresh ones while it
is idle, and `seeds.json` lists some that were found ahead, so that nobody waits for a search.
"""

import json
from functools import cache
from pkgutil import get_data
from random import Random

from mazeology.app.levels import Band, Kind
from mazeology.maze.difficulty import grading
from mazeology.maze.model import Maze
from mazeology.maze.work import Work, finish, stage

_MOST_TRIES = 100


def is_within(band: Band, maze: Maze) -> bool:
    return finish(_checking(band, maze))


def _checking(band: Band, maze: Maze) -> Work[bool]:
    found = yield from grading(maze)
    return bool(found and found.route_cells in band.route and found.decisions >= band.decisions)


def trying(kind: Kind, seed: int) -> Work[Maze | None]:
    """A seed's maze, if it is within the band."""
    maze = yield from stage(kind.recipe(seed).carving(), 0, 0.5)
    return maze if (yield from stage(_checking(kind.band, maze), 0.5, 1)) else None


def nth_seed(number: int) -> int:
    """A 64-bit seed that looks like any other. `seeds.json` holds these short numbers."""
    return number * 0x9E3779B97F4A7C15 % 2**64


@cache
def found_ahead() -> dict[str, list[int]]:
    """By the name of a kind, the numbers whose seeds are within its band."""
    numbers: dict[str, list[int]] = json.loads(get_data(__package__, "seeds.json") or b"")
    return numbers


def deal(kind: Kind, number: int) -> Maze:
    """A maze of a kind, without a long search. Numbers in a row give different mazes."""
    if known := found_ahead().get(kind.name):
        # The page deals from the front of the list, and asks for these when it has run out.
        return kind.recipe(nth_seed(known[-1 - number % (len(known) // 2)])).carve()
    # Nearly every tricky maze qualifies. On a shape that a library has added, perhaps none does.
    seeds = fresh_seeds(number, _MOST_TRIES)
    mazes = (finish(trying(kind, seed)) for seed in seeds)
    return next(filter(None, mazes), None) or kind.recipe(seeds[0]).carve()


def fresh_seeds(number: int, count: int) -> list[int]:
    random = Random(number).random
    return [nth_seed(int(random() * 2**53)) for _ in range(count)]
