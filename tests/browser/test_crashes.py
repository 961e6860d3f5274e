"""A page that crashes while its engine starts is not started again unasked."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.browser.drawing import Player, link

MARKED = "Object.keys(localStorage).some((key) => key.startsWith('mazeology.starting.'))"


def starting(visit):
    """A page whose engine is starting, and stays so until the server is released."""
    page = visit(link(walls=True), held=True)
    expect(page.locator("#board")).to_have_attribute("data-status", "idle")
    assert page.evaluate(MARKED)
    return page


def crash(page):
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")


@pytest.mark.parametrize("route", [link(walls=True), "#/light?level=1", "#/infinite"])
def test_the_next_visit_says_so_and_waits_for_retry(visit, server, route):
    first = starting(visit)
    crash(first)
    server.release()
    page = visit.tab(first, route, ready=False)
    expect(page.locator("#notices")).to_contain_text("crashed last time")
    page.wait_for_load_state("networkidle")
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    assert not page.workers

    page.get_by_role("button", name="Retry").click()
    visit.ready(page)
    visit.reload(page)
    expect(page.locator("#notices")).not_to_contain_text("crashed")


def test_ink_drawn_before_retry_is_judged_after_it(visit, server):
    first = starting(visit)
    crash(first)
    server.release()
    player = Player(visit.tab(first, link(walls=True), ready=False))
    expect(player.notices).to_contain_text("crashed last time")
    player.drag(player.solution())
    player.click("Retry")
    player.sees("solved")


def test_a_crash_after_the_start_is_not_blamed_on_it(visit):
    first = visit()
    crash(first)
    visit.tab(first)


def hide_and_crash(page):
    page.evaluate(
        """Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"))"""
    )
    crash(page)


@pytest.mark.parametrize(
    "act",
    [
        pytest.param(lambda page: page.close(), id="closed"),
        pytest.param(lambda page: page.reload(), id="reloaded"),
        pytest.param(lambda page: page.goto("about:blank"), id="left"),
        pytest.param(hide_and_crash, id="killed in the background"),
        pytest.param(lambda _: None, id="still loading"),
    ],
)
def test_another_tab_that_was_loading_is_no_crash(visit, act):
    first = starting(visit)
    act(first)
    page = visit.tab(first, ready=False)
    page.wait_for_function("() => document.querySelector('#progress').value > 0")
    visit.release(page)
    expect(page.locator("#notices")).not_to_contain_text("crashed")
