"""What it takes, on a first visit, for a maze to be on screen and to take ink."""

from collections.abc import Iterator
from statistics import median

from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.bench.networks import SlowServer, WithholdingServer
from tools.bench.player import Player, require

RUNS = 5
FONTS_AND_ENGINE = (".woff2", "/worker-")


def seconds_to_maze(bench: Bench, url: str) -> float:
    """Time the first maze's paint, and then prove that it takes ink without the engine."""
    with bench.cold_page() as page:
        player = Player(page)
        page.goto(url, wait_until="commit")
        painted = float(page.evaluate("probe.firstMaze"))
        player.draw(player.solution()[:5])
        inked = page.eval_on_selector(
            "#ink", "(ink) => ink.querySelector('path')?.getTotalLength()"
        )
        require(inked and inked > 3, "a line of ink")
        require(page.get_attribute("html", "data-engine") == "loading", "no engine yet")
    return painted / 1000


def measure(bench: Bench) -> Iterator[Figure]:
    with WithholdingServer(bench.site, FONTS_AND_ENGINE).running() as bare:
        seconds_to_maze(bench, bare.url)
    sent = sum(size for _, size in bare.sent)
    yield Figure("Gzipped before the first ink, fonts aside", sent / 1000, "kB", at_most=40)

    times = []
    for _ in range(RUNS):
        # A server each, so that no download left over from the last run is on the link.
        with SlowServer(bench.site, bits_a_second=1.6e6, round_trip=0.15).running() as slow:
            times.append(seconds_to_maze(bench, slow.url))
    yield Figure("First maze drawable at 1.6 Mbit/s and 150 ms", median(times), "s", at_most=1)
