"""Infinite in the browser: cold windows, frame rates, autopilot's top speed and its memory."""

import os
from collections.abc import Iterator
from math import log10
from statistics import median

from playwright.sync_api import Page

from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.bench.groups.lab_panning import DRAG, FRAMES, long_tasks
from tools.bench.groups.memory import keep_memories, usage
from tools.bench.player import Player, playing, require
from tools.bench.worker import WorkerSession

# Ten million steps take several minutes, so a shorter run can be asked for.
MANY = int(os.environ.get("MAZEOLOGY_STEPS", "10_000_000"))
FEW = min(1_000_000, MANY // 2)
# At this zoom a laptop's board shows 100 cells across. It is sized to show 60 down.
ZOOM = round(log10(28 / 14.4), 2)
SPEEDS = {"12 steps/s": 2, "500 steps/s": 7, "2,500 steps/s": 9, "top speed": 11}

OPEN = """(link) => new Promise((resolve) => {
  const board = document.querySelector("#board");
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (!board.hasAttribute("data-drawn")) return;
    observer.disconnect();
    setTimeout(() => resolve(performance.now() - start));
  }).observe(board, { attributeFilter: ["data-drawn"] });
  location.hash = link;
})"""
STEPS = "Number(document.querySelector('.steps').textContent.replace(/\\D/g, ''))"
WATCH = f"""async (frames) => {{
  const [start, before] = [await new Promise(requestAnimationFrame), {STEPS}];
  let now = start;
  for (let frame = 0; frame < frames; frame++) now = await new Promise(requestAnimationFrame);
  return [frames, {STEPS} - before].map((count) => (1000 * count) / (now - start));
}}"""


def cold_window(player: Player, at: int, extra: str = "") -> float:
    """From a link to the painted window, in a maze not seen before: the median of five seeds."""
    times = []
    for seed in range(101, 106):
        link = f"#/infinite?seed={seed}&at={at},{at}&zoom={ZOOM}{extra}"
        # Otherwise the zones being fetched ahead for the last maze would be timed too.
        player.settle()
        times.append(float(player.page.evaluate(OPEN, link)))
    return median(times)


def windows(player: Player) -> Iterator[Figure]:
    page = player.page
    around = 900 - page.evaluate("document.querySelector('#board').clientHeight")
    page.set_viewport_size({"width": 1440, "height": around + 864})
    corner = cold_window(player, 10**12 - 1, "&giant=1")
    yield Figure("A cold 100×60 window at Giant's far corner", corner, "ms", at_most=150)
    origin, far = cold_window(player, 0), cold_window(player, 10**100)
    yield Figure("The same at Infinite's origin", origin, "ms")
    yield Figure("The same at 10¹⁰⁰, against the origin", far / origin, "×", at_most=5)
    page.set_viewport_size({"width": 1440, "height": 900})


def panning(player: Player) -> Iterator[Figure]:
    page = player.page
    for zoom, pitch in ((0, 28), (0.4, 11), (0.9, 3.5)):
        page.evaluate(OPEN, f"#/infinite?seed={int(pitch)}&at=5000,5000&zoom={zoom}")
        player.settle()
        page.evaluate(
            """() => { window.seen = new Set(); const x = document.querySelector("[name=x]");
            addEventListener("pointermove", () => seen.add(x.value)); }"""
        )
        rate, _ = page.evaluate(DRAG, FRAMES)
        require(page.evaluate("seen.size") > 10, "the maze to follow the pointer")
        # A 60 Hz clock allows no more than 60, so the limit leaves room for a few late frames.
        yield Figure(f"Panning, {pitch} pixels a cell", rate, "frames/s", at_least=58)


def flight(page: Page) -> Iterator[Figure]:
    page.evaluate(OPEN, "#/infinite?seed=8&at=0,0&giant=1")
    page.keyboard.press("f")
    rate, _ = page.evaluate(WATCH, 2 * FRAMES)
    page.wait_for_selector("#board:not([data-moving])", timeout=90_000)
    page.get_by_text("billion km").wait_for()
    yield Figure("Flying out to the whole of Giant", rate, "frames/s")


def autopilot(page: Page) -> Iterator[Figure]:
    page.evaluate(OPEN, "#/infinite?seed=7&at=0,0&giant=1")
    page.keyboard.press("p")
    for name, notch in SPEEDS.items():
        page.get_by_label("Speed").fill(str(notch))
        page.wait_for_timeout(1000)
        rate, speed = page.evaluate(WATCH, FRAMES)
        require(speed, "autopilot to move")
        yield Figure(f"Autopilot at {name}", rate, "frames/s", at_least=58)
    yield Figure("Autopilot's top speed in Giant", speed, "cells/s", at_least=10_000)


def memory(player: Player) -> Iterator[Figure]:
    """Autopilot is already running, flat out."""
    page, worker, readings = player.page, WorkerSession(player), []
    for steps in (FEW, MANY):
        while page.evaluate(STEPS) < steps:
            page.wait_for_timeout(250)
        page.get_by_role("button", name="Autopilot").click()
        readings.append(usage(player, worker))
        page.get_by_role("button", name="Autopilot").click()
    for (name, unit), after in readings[1].items():
        ratio = after / readings[0][name, unit]
        yield Figure(f"{name} after {MANY:,} steps", after, unit)
        yield Figure(f"{name}, against after {FEW:,}", ratio, "×", at_most=1.1)


def measure(bench: Bench) -> Iterator[Figure]:
    with playing(bench, "#/infinite?seed=1&at=0,0", on_worker=keep_memories) as player:
        long_tasks(player.page)
        yield from windows(player)
        yield from panning(player)
        yield from flight(player.page)
        yield from autopilot(player.page)
        yield Figure("Tasks over 50 ms in all of that", long_tasks(player.page), at_most=0)
        yield from memory(player)
