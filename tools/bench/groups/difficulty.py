"""How hard `decoy` makes a maze, and how many seeds lie in Draw's bands. It needs no browser."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from mazeology import Maze, generate
from mazeology.app.draw.dealing import is_within
from mazeology.app.levels import KINDS
from mazeology.maze.difficulty import Difficulty, difficulty
from tools.bench.bench import Bench
from tools.bench.figure import Figure

# Nothing was tuned on these.
SEEDS = range(10**6, 10**6 + 300)
DECOY_TARGETS = {15: (9, 45), 25: (18, 90), 40: (35, 160)}
"""By size: the median decisions, and the shortest route."""


def graded(maze: Maze) -> Difficulty:
    found = difficulty(maze)
    assert found
    return found


def measure(bench: Bench) -> Iterator[Figure]:
    for size, (decisions, route) in DECOY_TARGETS.items():
        mazes = [generate(size, algorithm="decoy", seed=seed) for seed in SEEDS]
        routes, forks, wasted = zip(*map(graded, mazes), strict=True)
        back = [graded(replace(maze, start=maze.goal, goals=(maze.start,))) for maze in mazes]
        usual = [graded(generate(size, seed=seed)) for seed in SEEDS]
        name = f"decoy {size}×{size}"
        yield Figure(f"{name}: decisions, median", median(forks), "", at_least=decisions)
        yield Figure(f"{name}: shortest route", min(routes), "cells", at_least=route)
        yield Figure(f"{name}: wasted steps from the dot, median", median(wasted), "")
        for label, found in ("from the ring", back), ("in a backtracker", usual):
            steps = median(each.wasted_steps for each in found)
            yield Figure(f"{name}: wasted steps {label}, median", steps, "")
    for kind in (kind for kind in KINDS if not kind.tricky):
        within = sum(is_within(kind.band, kind.recipe(seed).carve()) for seed in SEEDS)
        yield Figure(f"Seeds within the band, {kind.name}", 100 * within / len(SEEDS), "%")
