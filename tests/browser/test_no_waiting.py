"""Play before Python has arrived, and when it goes away."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.drawing import CODE, Player, link
from tests.browser.server import RUNTIME


def test_a_stock_maze_takes_ink_and_is_judged_when_the_engine_arrives(visit, axe):
    page = visit(held=True)
    player = Player(page)
    first = player.code
    player.click("Difficulty")
    assert "25x25" in player.code
    player.click("Difficulty")
    player.click("Difficulty")
    seen = {first, player.code}
    for _ in range(12):
        code = player.code
        player.press("n")
        expect(player.board).not_to_have_attribute("data-maze", code)
        seen.add(player.code)
    assert len(seen) == 14
    for key, lines in [("u", 0), ("Control+Shift+z", 1), ("c", 0)]:
        player.drag([(5, 5), (7, 7)])
        player.press(key)
        player.sees_lines(lines)
    player.drag(player.solution())
    player.sees_lines(1)
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")
    assert 0 < page.locator("#progress").evaluate("(bar) => bar.value") < 1
    axe(page)
    visit.release(page)
    player.sees("solved", "New best")
    player.sees_lines(1)


def test_other_shapes_and_tricky_mazes_are_on_hand_too(visit):
    page = visit(held=True)
    player = Player(page)
    player.more("Hexagon")
    expect(player.board).to_have_attribute("data-maze", re.compile(r"^hex\.14x16\.backtracker"))
    player.more()
    page.get_by_role("switch", name="Tricky").check()
    player.press("Escape")
    expect(player.board).to_have_attribute("data-maze", re.compile(r"^hex\.14x16\.decoy"))
    walls = page.locator("#walls")
    length = walls.evaluate("(walls) => walls.getTotalLength()")
    player.drag(player.solution())
    visit.release(page)
    player.sees("solved", "New best")
    assert walls.evaluate("(walls) => walls.getTotalLength()") == pytest.approx(length, rel=1e-3)
    player.more("Records")
    expect(page.get_by_role("dialog")).to_contain_text("Hexagon, Tricky")


def test_new_after_a_link_finds_the_stock_fetched(visit):
    player = Player(visit("#/draw?maze=hex.14x16.backtracker.1"))
    for name in ("/hex-easy.json", r"/hex-\d.json"):
        player.until("performance.getEntries().some(({ name }) => name.match(argument))", name)
    player.press("n")
    expect(player.board).to_have_attribute("data-maze", re.compile(r"^hex\.14x16\.\w+\.\d{9}"))


def test_a_shared_link_takes_ink_at_once_and_solve_waits_its_turn(visit):
    page = visit(link(walls=True), held=True, reduced_motion="reduce")
    player = Player(page)
    player.drag(player.solution(0, 6))
    player.press("a")
    player.sees("idle", "One moment")
    visit.release(page)
    player.sees("auto-solved")
    player.sees_lines(1)


def test_later_visits_use_mazes_that_the_engine_made(visit, server):
    page = visit()
    player = Player(page)
    player.until("JSON.parse(localStorage.getItem('mazeology.spares'))?.hard?.length === 8")
    spares = page.evaluate("localStorage.getItem('mazeology.spares')")
    page.reload()
    assert player.code in spares


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("<img src=x onerror=alert(1)>", "“<img src=x onerror=alert(1)>” is not a maze code"),
        ("square.9999x9999.backtracker.1&walls=AAAA", "too large"),
        (f"{CODE}&walls={'A' * 22}", "link was damaged"),
    ],
)
def test_a_bad_link_gets_a_plain_message_and_a_maze_that_plays(visit, axe, query, words):
    player = Player(visit(f"#/draw?maze={query}", reduced_motion="reduce"))
    expect(player.notices).to_contain_text(words)
    axe(player.page)
    assert player.page.locator("#walls").evaluate("(walls) => walls.getTotalLength()") == (
        (player.graph.grid.size[0] + 1) ** 2
    )


def test_a_failed_download_offers_retry_and_keeps_the_ink(visit, server, axe):
    visit.allow("404")
    server.missing.add(RUNTIME)
    page = visit(link(walls=True), ready=False)
    player = Player(page)
    player.drag(player.solution())
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    player.sees_lines(1)
    axe(page)
    server.missing.clear()
    player.click("Retry")
    player.sees("solved")


def test_a_browser_without_webassembly_is_told_so(visit):
    player = Player(visit(ready=False, init_script="delete window.WebAssembly"))
    expect(player.notices).to_contain_text("too old")
    player.drag(player.solution(0, 4))
    player.sees_lines(1)


@pytest.mark.parametrize("death", ["self.close()", "setTimeout(() => { throw Error('boom') })"])
def test_a_dead_worker_restarts_with_the_game_as_it_was(visit, death):
    visit.allow("boom")
    page = visit(link())
    player = Player(page)
    player.drag(player.solution(0, 5))
    player.saved(CODE)
    player.drag(player.solution(4, 12), up=False)
    with page.expect_worker():
        page.workers[0].evaluate(death)
        player.drag(player.solution(11), down=False)
    player.sees("solved", "100%")
    player.sees_lines(1)
