"""From a pointer event to its verdict on the page, at the end of a whole solution on Hard."""

from collections.abc import Iterator
from statistics import median, quantiles

from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.bench.player import hard, playing, require

SEEDS = (1, 2, 3)
LAST = 200


def measure(bench: Bench) -> Iterator[Figure]:
    times: list[float] = []
    solving = []
    for seed in SEEDS:
        with playing(bench, hard(seed)) as player:
            line = player.solution()
            player.draw(line)
            player.sees("solved")
            verdicts = player.verdicts()
        require(len(verdicts) == len(line) - 1 >= LAST, "a verdict for every pointer event")
        times += verdicts[-LAST:]
        solving.append(verdicts[-1])
    p99 = quantiles(times, n=100)[-1]
    yield Figure("Pointer batch to verdict on Hard, median", median(times), "ms")
    yield Figure("Pointer batch to verdict on Hard, 99th percentile", p99, "ms", at_most=8)
    yield Figure("The batch that solves, median", median(solving), "ms")
