"""A page of Draw with the probe in it, and a mouse or a finger to play it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Route

from mazeology.draw.graph import MazeGraph
from mazeology.formats.codes import read_code
from mazeology.maze.grid import Point
from tools.bench.bench import READY, Bench
from tools.project import BuildError

PROBE = Path(__file__).with_name("probe.js")
LAPTOP: dict[str, Any] = {"viewport": {"width": 1440, "height": 900}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}


def require(condition: object, what: str) -> None:
    """A figure means nothing unless the page did what was being timed."""
    if not condition:
        raise BuildError(f"The measurement is void: expected {what}.")


def hard(seed: int) -> str:
    """The link to a maze of the level Hard."""
    return f"#/draw?maze=square.40x40.backtracker.{seed}"


class Player:
    """Input goes through the browser's own pipeline, so the page gets trusted events."""

    def __init__(self, page: Page, *, touch: bool = False) -> None:
        page.add_init_script(path=PROBE)
        self.page = page
        self.touch = touch
        self.cdp = page.context.new_cdp_session(page)

    @property
    def code(self) -> str:
        return self.page.get_attribute("#board", "data-maze") or ""

    def solution(self) -> list[Point]:
        """The centre of each cell of the solution, in pixels."""
        graph = MazeGraph(read_code(self.code).carve())
        a, d, e, f = self.page.eval_on_selector(
            "#board", "(board) => { const m = board.getScreenCTM(); return [m.a, m.d, m.e, m.f] }"
        )
        centres = map(graph.grid.centre, graph.solution)
        return [(a * x + e, d * y + f) for x, y in centres]

    def down(self, at: Point) -> None:
        if self.touch:
            self._finger("touchStart", at)
        else:
            self.page.mouse.move(*at)
            self.page.mouse.down()

    def move(self, pixels: list[Point]) -> None:
        """One event for each point. The browser takes about one a frame."""
        for at in pixels:
            if self.touch:
                self._finger("touchMove", at)
            else:
                self.page.mouse.move(*at)

    def up(self) -> None:
        if self.touch:
            self._finger("touchEnd")
        else:
            self.page.mouse.up()

    def draw(self, pixels: list[Point]) -> None:
        self.down(pixels[0])
        self.move(pixels[1:])
        self.up()

    def sees(self, status: str) -> None:
        self.page.wait_for_selector(f"#board[data-status={status}]", state="attached")

    def settle(self) -> None:
        self.page.evaluate("probe.settle()")

    def verdicts(self) -> list[float]:
        """Milliseconds from each pointer event to its verdict, since this was last asked."""
        self.settle()
        return list(self.page.evaluate("probe.takeVerdicts()"))

    def new_maze(self) -> float:
        """Press N. Return the milliseconds from the key to the paint of other walls."""
        return self._timed("timeNextMaze", "n")

    def auto_solve(self) -> float:
        """Press A. Return the milliseconds for which the amber line was being drawn."""
        return self._timed("timeAutoSolve", "a")

    def _timed(self, stopwatch: str, key: str) -> float:
        self.page.evaluate(f"probe.{stopwatch}()")
        self.page.keyboard.press(key)
        return float(self.page.evaluate("probe.timed"))

    def _finger(self, kind: str, *pixels: Point) -> None:
        points = [{"x": x, "y": y} for x, y in pixels]
        self.cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@contextmanager
def playing(
    bench: Bench,
    link: str,
    *,
    phone: bool = False,
    calm: bool = False,
    on_worker: Callable[[Route], None] | None = None,
) -> Iterator[Player]:
    """A first visit to a link, once the engine is ready and the site is cached for offline use."""
    device = PHONE if phone else LAPTOP
    with bench.browser.new_context(**device, reduced_motion="reduce" if calm else None) as context:
        player = Player(context.new_page(), touch=phone)
        if on_worker:
            player.page.route("**/worker-*.js", on_worker)
        player.page.goto(bench.server.url + link)
        player.page.wait_for_selector(READY, state="attached")
        player.page.get_by_text("Ready to play offline").wait_for()
        player.settle()
        yield player
