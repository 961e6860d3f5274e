"""How soon the engine is ready, against Pyodide as it comes. Both start cold, over loopback."""

import shutil
from collections.abc import Iterator
from statistics import median

from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.runtime.node import PYODIDE
from tools.server import PagesServer

RUNS = 5

# The stock runtime gets a worker too, and a page with nothing else to do.
STOCK_PAGE = """<!doctype html><script>
new Worker("worker.js", { type: "module" }).onmessage = () => {
  document.documentElement.dataset.engine = "ready";
};
</script>"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
loadPyodide().then(() => postMessage("ready"));"""

NOTE_WHEN_READY = """window.readyAt = new Promise((resolve) => {
  new MutationObserver(() => {
    if (document.documentElement.dataset.engine === "ready") resolve(performance.now());
  }).observe(document, { subtree: true, attributeFilter: ["data-engine"] });
  setTimeout(() => resolve(Infinity), 60000);
});"""


def seconds_to_ready(bench: Bench, url: str) -> float:
    with bench.cold_page() as page:
        page.add_init_script(NOTE_WHEN_READY)
        page.goto(url)
        return float(page.evaluate("readyAt")) / 1000


def measure(bench: Bench) -> Iterator[Figure]:
    folder = shutil.copytree(PYODIDE, bench.scratch() / "stock")
    (folder / "index.html").write_text(STOCK_PAGE)
    (folder / "worker.js").write_text(STOCK_WORKER)
    with PagesServer(folder).running() as stock_server:
        # In turns, so that a busy machine slows both alike. The first turn only warms the servers.
        urls = bench.server.url, stock_server.url
        turns = [[seconds_to_ready(bench, url) for url in urls] for _ in range(RUNS + 1)]
    ours, stock = map(median, zip(*turns[1:], strict=True))
    yield Figure("Navigation to a ready engine", ours, "s")
    yield Figure("Navigation to stock loadPyodide()", stock, "s")
    yield Figure("Engine against stock", ours / stock, "×", at_most=0.4)
