"""How soon Lab shows a million cells, against the bare generator in a worker of its own."""

import shutil
from collections.abc import Iterator
from statistics import median
from time import perf_counter

from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.bench.player import playing
from tools.project import ROOT
from tools.runtime.node import PYODIDE
from tools.server import PagesServer

SEEDS = range(3)

BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
onmessage = async ({ data: seeds }) => {
  const python = await loadPyodide();
  python.unpackArchive(await (await fetch("core.zip")).arrayBuffer(), "zip");
  python.runPython("import mazeology");
  postMessage(seeds.map((seed) => {
    const start = performance.now();
    python.runPython(`mazeology.generate(1000, seed=${seed}); None`);
    return (performance.now() - start) / 1000;
  }));
};"""
RUN = """(seeds) => new Promise((resolve) => {
  const worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
  worker.postMessage(seeds);
})"""


def bare_seconds(bench: Bench) -> float:
    folder = shutil.copytree(PYODIDE, bench.scratch() / "bare")
    shutil.make_archive(str(folder / "core"), "zip", ROOT / "src", "mazeology")
    (folder / "index.html").write_text("<!doctype html>")
    (folder / "worker.js").write_text(BARE_WORKER)
    with PagesServer(folder).running() as server, bench.cold_page() as page:
        page.goto(server.url)
        return float(median(page.evaluate(RUN, list(SEEDS))))


def lab_seconds(bench: Bench) -> float:
    """From the change of address until the page has the maze, and has drawn a frame since."""
    times = []
    with playing(bench, "#/lab") as player:
        page = player.page
        for seed in SEEDS:
            page.wait_for_selector(".panel dd:not(:text('…'))", timeout=120_000)
            code, start = f"square.1000x1000.backtracker.{seed}", perf_counter()
            page.evaluate("(code) => { location.hash = '#/lab?maze=' + code }", code)
            page.wait_for_function("(code) => board.dataset.maze === code", arg=code)
            page.evaluate("new Promise(requestAnimationFrame)")
            times.append(perf_counter() - start)
    return median(times)


def measure(bench: Bench) -> Iterator[Figure]:
    lab, bare = lab_seconds(bench), bare_seconds(bench)
    yield Figure("Lab shows 1000×1000", lab, "s")
    yield Figure("The bare generator in a worker", bare, "s")
    yield Figure("Lab against the bare generator", lab / bare, "×", at_most=3)
