"""What a first visit downloads, counted at the server."""

from collections.abc import Iterator

from tools.bench.bench import READY, Bench
from tools.bench.figure import Figure


def measure(bench: Bench) -> Iterator[Figure]:
    bench.server.sent.clear()
    with bench.cold_page() as page:
        page.goto(bench.server.url)
        page.wait_for_selector(READY, state="attached")
        page.wait_for_function("() => navigator.serviceWorker.controller")
    paths, sizes = zip(*bench.server.sent, strict=True)
    yield Figure("Whole first visit, gzipped", sum(sizes) / 1e6, "MB", at_most=5.3)
    yield Figure("Files fetched twice on the first visit", len(paths) - len(set(paths)), at_most=0)
