"""Long tasks on the main thread, on a laptop and on a phone, and how long Solve takes."""

from collections import Counter
from collections.abc import Iterator
from statistics import median

from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.bench.player import Player, hard, playing, require


def long_tasks(player: Player) -> int:
    """How many there have been since this was last asked."""
    player.settle()
    return len(player.page.evaluate("probe.takeLongTasks()"))


def measure(bench: Bench) -> Iterator[Figure]:
    counts: Counter[str] = Counter()
    durations = []
    for phone in (False, True):
        with playing(bench, "", phone=phone) as player:
            counts["while the engine starts"] += long_tasks(player)
            player.page.goto(bench.server.url + hard(1))
            player.page.wait_for_selector("#board[data-maze*='40x40']")
            long_tasks(player)

            player.draw(player.solution())
            player.sees("solved")
            counts["while drawing"] += long_tasks(player)

            player.new_maze()
            long_tasks(player)
            durations.append(player.auto_solve() / 1000)
            counts["in auto-solve"] += long_tasks(player)

            player.page.evaluate("probe.block(80)")
            require(long_tasks(player), "a planted long task to be noticed")
    for phase, count in counts.items():
        yield Figure(f"Tasks over 50 ms {phase}", count, at_most=0)
    yield Figure("Auto-solve on Hard", median(durations), "s", at_most=3.3, at_least=2.7)
