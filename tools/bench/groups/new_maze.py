"""From the key N to the paint of a new maze on Hard, when it is pressed again and again."""

import json
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Route

from mazeology.app.draw.dealing import is_within
from mazeology.app.levels import KINDS, Kind
from mazeology.formats.codes import read_code
from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.bench.player import LAPTOP, Player, playing, require

# More than the page has spares, and too quickly for it to find others.
PRESSES = 30


def press_new(player: Player, kind: Kind) -> list[float]:
    times, codes = [], set()
    for _ in range(PRESSES):
        times.append(player.new_maze())
        codes.add(player.code)
    require(len(codes) == PRESSES, "no maze twice")
    for code in codes:
        recipe = read_code(code)
        require(recipe == kind.recipe(recipe.seed), f"mazes of the kind {kind.name}")
        require(is_within(kind.band, recipe.carve()), "mazes within the band")
    return times


def with_engine(bench: Bench, kind: Kind) -> list[float]:
    with playing(bench, f"#/draw?maze={kind.recipe(1).code}") as player:
        if kind.tricky:
            player.page.get_by_role("button", name="More").click()
            player.page.get_by_role("switch", name="Tricky").click()
            player.page.keyboard.press("Escape")
            player.settle()
        return press_new(player, kind)


def without_engine(bench: Bench, kind: Kind) -> list[float]:
    with bench.browser.new_context(**LAPTOP) as context:
        prefs = json.dumps(json.dumps(kind._asdict()))
        context.add_init_script(f"localStorage.setItem('mazeology.prefs', {prefs})")
        player = Player(context.new_page())
        held: list[Route] = []
        player.page.route("**/worker-*.js", lambda route: held.append(route))  # noqa: PLW0108
        player.page.goto(bench.server.url, wait_until="domcontentloaded")
        player.page.wait_for_selector("#board[data-maze]")
        times = press_new(player, kind)
        for route in held:
            route.abort()
        return times


def measure(bench: Bench) -> Iterator[Figure]:
    for kind in (kind for kind in KINDS if kind.level == "hard"):
        name = f"New on Hard, {kind.shape}{', Tricky' * kind.tricky}"
        times = with_engine(bench, kind)
        yield Figure(f"{name}, key to paint, median", median(times), "ms")
        yield Figure(f"{name}, key to paint, slowest", max(times), "ms", at_most=50)
        slowest = max(without_engine(bench, kind))
        yield Figure(f"{name}, before the engine is up, slowest", slowest, "ms", at_most=50)
