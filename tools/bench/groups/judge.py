"""How often the judge does right by simulated players. It needs no browser and no build."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import mazeology
from mazeology.maze.shapes.sizes import LEVEL_SIZES
from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.bench.lines import trials

# The judge is tuned on seeds from 1,000.
SEEDS = range(200)

# For each outcome: its words, and the least and the most that its percentage should be.
RATES: dict[str, tuple[str, float | None, float | None]] = {
    "finger solves": ("a finger solves", 97, None),
    "finger false red": ("a finger is ever falsely red", None, 3),
    "finger clean": ("a finger solves with no wall counted", None, None),
    "mouse solves": ("a mouse or pen solves", 99.5, None),
    "mouse false red": ("a mouse or pen is ever falsely red", None, 1),
    "mouse clean": ("a mouse or pen solves with no wall counted", None, None),
    "mouse red": ("a mouse is red 2 cells into a wrong branch", 99, None),
    "finger red": ("a finger is red 4 cells into a wrong branch", 99, None),
    "mouse hop": ("a mouse's hop over 5 cells solves", None, 0),
    "finger hop": ("a finger's hop over 10 cells solves", None, 2),
    "diagonal": ("a diagonal solves", None, 0),
    "sweep": ("a scribble and a sweep solve", None, 0),
}


def play(shape: str, size: tuple[int, ...], seed: int) -> dict[str, bool]:
    return trials(mazeology.generate(size, shape=shape, seed=seed), seed)


def measure(bench: Bench) -> Iterator[Figure]:
    with ProcessPoolExecutor() as pool:
        for shape, sizes in LEVEL_SIZES.items():
            for level, size in sizes.items():
                mazes = list(pool.map(partial(play, shape, size), SEEDS))
                for kind, (words, least, most) in RATES.items():
                    outcomes = [maze[kind] for maze in mazes if kind in maze]
                    rate = 100 * sum(outcomes) / len(outcomes)
                    name = f"{level.title()} {shape}: {words} ({len(outcomes)} mazes)"
                    yield Figure(name, rate, "%", at_least=least, at_most=most)
