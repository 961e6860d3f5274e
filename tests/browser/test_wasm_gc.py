"""WebKit gets Pyodide's JavaScript fallback in place of wasm-gc, and other browsers do not."""

import json

import pytest

from tests.browser.drawing import Player, link
from tests.browser.wasm_spy import GC_EXPORTS, helper_exports, serve_spy

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT}"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT}"
AFFECTED = {
    "Safari on an iPhone": f"{IPHONE} Version/18.3 Mobile/15E148 Safari/604.1",
    "Chrome on an iPhone": f"{IPHONE} CriOS/133.0.6943.84 Mobile/15E148 Safari/604.1",
    "Safari on an iPad": f"{MAC} Version/18.3 Safari/605.1.15",
    "an app's web view on an iPad": MAC,
}


@pytest.mark.parametrize("browser_name", AFFECTED)
def test_webkit_runs_python_without_wasm_gc(visit, server, built, browser_name):
    ping = serve_spy(server, built)
    reply = visit(ready=False, user_agent=AFFECTED[browser_name]).evaluate(ping)
    assert json.loads(reply["reply"])["answer"] is True
    assert helper_exports(reply) == set()
    assert reply["fallbackCalls"] > 1000


def test_chromium_keeps_wasm_gc(visit, server, built):
    ping = serve_spy(server, built)
    reply = visit(ready=False).evaluate(ping)
    assert helper_exports(reply) == GC_EXPORTS
    assert reply["fallbackCalls"] == 0


def test_an_iphone_solves_a_maze_even_if_the_interpreter_cannot_be_streamed(visit):
    page = visit(link(), phone=True, ready=False, user_agent=AFFECTED["Safari on an iPhone"])

    def mislabel(route):
        route.fulfill(response=route.fetch(), content_type="application/octet-stream")

    page.context.route("**/*.wasm", mislabel)
    with page.context.expect_event("response", lambda each: each.url.endswith(".wasm")) as sent:
        page.reload()
    assert sent.value.headers["content-type"] == "application/octet-stream"
    visit.ready(page)
    player = Player(page)
    player.swipe(player.solution())
    player.sees("solved")
