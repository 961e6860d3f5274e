"""What a frame of drawing costs at the end of a very long line, against a short one."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist
from statistics import median

from mazeology.maze.grid import Point
from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.bench.lines import spaced
from tools.bench.player import Player, hard, playing, require

SAMPLES = 10_000
TIMED = 150
MOST_GROWTH = 1.5


def busy_seconds(player: Player) -> float:
    """The processor time that the main thread has used, which other programs do not add to."""
    metrics = player.cdp.send("Performance.getMetrics")["metrics"]
    return next(float(each["value"]) for each in metrics if each["name"] == "TaskDuration")


def costs(player: Player, pixels: list[Point]) -> tuple[float, float]:
    """Milliseconds for each sample: of work on the main thread, and until its verdict."""
    player.verdicts()
    before = busy_seconds(player)
    player.move(pixels)
    busy = busy_seconds(player) - before
    verdicts = player.verdicts()
    require(len(verdicts) > len(pixels) / 2, "verdicts on the samples")
    player.sees("on-track")
    return 1000 * busy / len(verdicts), median(verdicts)


def measure(bench: Bench) -> Iterator[Figure]:
    for hand, phone in {"mouse": False, "finger and loupe": True}.items():
        with playing(bench, hard(1), phone=phone) as player:
            player.cdp.send("Performance.enable", {"timeDomain": "threadTicks"})
            route = player.solution()[:-5]
            coarse = spaced(route, dist(route[0], route[1]) / 4)
            warm, first, middle, last = (
                coarse[1:50],
                coarse[50 : 50 + TIMED],
                coarse[50 + TIMED : -TIMED],
                coarse[-TIMED:],
            )
            player.down(coarse[0])
            player.move(warm)
            short = costs(player, first)
            length = sum(dist(a, b) for a, b in pairwise(middle))
            player.page.evaluate("(all) => probe.hurry(all)", spaced(middle, length / SAMPLES))
            long = costs(player, last)
            player.move(player.solution()[-5:])
            player.sees("solved")
        for cost, at_first, at_last in zip(("Frame", "Verdict"), short, long, strict=True):
            name = f"{cost} after {SAMPLES:,} samples, {hand}"
            yield Figure(name, at_last, "ms")
            yield Figure(f"{name}, against a short line", at_last / at_first, "×", MOST_GROWTH)
