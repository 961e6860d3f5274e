"""How often the judge does right by simulated lines. It needs no browser and no build."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

import mazeology
from mazeology.maze.model import Maze
from mazeology.maze.shapes.sizes import LEVEL_SIZES
from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.bench.lines import trials

SEEDS = range(200)

# Each takes `seed=`.
MAZES: dict[str, Callable[..., Maze]] = {
    f"{level.title()} {shape}": partial(mazeology.generate, size, shape=shape)
    for shape, sizes in LEVEL_SIZES.items()
    for level, size in sizes.items()
}

# For each kind of line: what should become of it, and on what percentage of mazes.
RATES = {
    "honest at 0.1": ("honest line, 0.1 cell a sample, solves and is never red", 99),
    "honest at 1": ("honest line, 1 cell a sample, solves and is never red", 99),
    "wrong branch": ("wrong branch turns red", 99),
    "wall jump": ("wall jump does not solve", 100),
    "diagonal": ("diagonal does not solve", 100),
    "scribble": ("scribble and dash does not solve", 100),
}


def measure(bench: Bench) -> Iterator[Figure]:
    for name, make in MAZES.items():
        outcomes: defaultdict[str, list[bool]] = defaultdict(list)
        for seed in SEEDS:
            for kind, right in trials(make(seed=seed), seed).items():
                outcomes[kind].append(right)
        for kind, (words, least) in RATES.items():
            # A maze may have no room for a kind of line. If none has, the rate is nought.
            tried = len(outcomes[kind])
            rate = 100 * sum(outcomes[kind]) / max(tried, 1)
            yield Figure(f"{name}: {words} ({tried} mazes)", rate, "%", at_least=least)
