"""The frame rate while a million cells are panned in Lab, and long tasks on the main thread."""

from collections.abc import Iterator

from playwright.sync_api import Page

from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.bench.player import playing, require

CODE = "square.1000x1000.backtracker.1"
FRAMES = 180

# Each zoom is reached from the one before, by so many notches of the wheel.
ZOOMS = {"whole": 0, "at 3×": 5, "at 9×": 6, "at 55×": 9}

# The events are made in the page, because only there can every frame be given exactly one.
DRAG = """async (frames) => {
  const { left, top, width, height } = document.querySelector("#board").getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const surface = document.elementFromPoint(x, y);
  const send = (type, turn) => surface.dispatchEvent(new PointerEvent(type, {
    bubbles: true, pointerType: "mouse", buttons: 1,
    clientX: x + 320 * Math.sin(turn), clientY: y + 160 * Math.sin(2 * turn),
  }));
  const places = new Set();
  send("pointerdown", 0);
  const start = await new Promise(requestAnimationFrame);
  let now = start;
  for (let frame = 1; frame <= frames; frame++) {
    send("pointermove", (4 * Math.PI * frame) / frames);
    now = await new Promise(requestAnimationFrame);
    places.add(surface.style.transform);
  }
  send("pointerup", 0);
  return [(1000 * frames) / (now - start), places.size];
}"""


def long_tasks(page: Page) -> int:
    """How many there have been since this was last asked, once the painting has had time to end."""
    page.wait_for_timeout(500)
    return len(page.evaluate("probe.takeLongTasks()"))


def measure(bench: Bench) -> Iterator[Figure]:
    with playing(bench, "#/lab") as player:
        page = player.page
        page.wait_for_selector("#board[data-maze]")
        long_tasks(page)
        page.goto(f"{bench.server.url}#/lab?maze={CODE}")
        page.wait_for_selector(f"#board[data-maze='{CODE}']", timeout=120_000)
        yield Figure("Tasks over 50 ms while 1000×1000 opens", long_tasks(page), at_most=0)

        page.hover("#board")
        for name, notches in ZOOMS.items():
            for _ in range(notches):
                page.mouse.wheel(0, -100)
            page.wait_for_timeout(300)
            rate, places = page.evaluate(DRAG, FRAMES)
            require(places > FRAMES / 4, "the maze to follow the pointer")
            # A 60 Hz clock allows no more than 60, so the limit leaves room for a few late frames.
            yield Figure(f"Panning 1000×1000, {name}", rate, "frames/s", at_least=58)
        yield Figure("Tasks over 50 ms while it is zoomed and panned", long_tasks(page), at_most=0)

        page.evaluate("probe.block(80)")
        require(long_tasks(page), "a planted long task to be noticed")
