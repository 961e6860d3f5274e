"""What ten times the cells costs each generator. It needs no browser and no build."""

from collections.abc import Iterator
from time import process_time

from mazeology.maze.generators import GENERATORS, make_recipe
from tools.bench.bench import Bench
from tools.bench.figure import Figure

SMALL, LARGE = (400, 250), (1000, 1000)
RANDOM_WALKS = {"wilson", "aldous-broder"}
ROUNDS = 3
TURN = 0.1
"""Seconds: long beside refilling the processor's cache, short beside a change in its load."""


def carving(algorithm: str, size: tuple[int, int], seeds: range) -> Iterator[float]:
    for seed in seeds:
        yield from make_recipe("square", size, algorithm, seed).carving()


def take_turns(*works: Iterator[float]) -> list[float]:
    """The processor time of each work, when all take turns and so meet the same noise."""
    spent = dict.fromkeys(works, 0.0)
    unfinished = list(works)
    while unfinished:
        work = min(unfinished, key=spent.__getitem__)
        began = process_time()
        for _ in work:
            if process_time() - began > TURN:
                break
        else:
            unfinished.remove(work)
        spent[work] += process_time() - began
    return list(spent.values())


def measure(bench: Bench) -> Iterator[Figure]:
    for name in GENERATORS:
        if name not in RANDOM_WALKS:
            small, large = take_turns(
                carving(name, SMALL, range(10 * ROUNDS)), carving(name, LARGE, range(ROUNDS))
            )
            yield Figure(f"{name}: 1000×1000", large / ROUNDS, "s")
            yield Figure(f"{name}: against a tenth of the cells", 10 * large / small, "×", 13)
