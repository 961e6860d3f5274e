"""From the key N to the paint of a new maze on Hard."""

from collections.abc import Iterator
from statistics import median

from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.bench.player import hard, playing, require

# More than the page keeps in hand, so that the engine must make most of them.
PRESSES = 30


def measure(bench: Bench) -> Iterator[Figure]:
    times = []
    with playing(bench, hard(1)) as player:
        for _ in range(PRESSES):
            times.append(player.new_maze())
            require(".40x40." in player.code, "a maze on Hard")
            player.settle()
    yield Figure("New on Hard, key to paint, median", median(times), "ms")
    yield Figure("New on Hard, key to paint, slowest", max(times), "ms", at_most=50)
