"""What phones need of every mode: WebKit's limits, a narrow strip, and large text."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.drawing import Player, link

MODES = {
    "draw": "#draw",
    "lab": ".explorer",
    "cube": ".explorer",
    "infinite": "#infinite",
    "light?level=1": ".workbench",
}
# WebKit's History.cpp allows 100 calls in 30 seconds, or in 10 in newer versions.
RATIONED = """window.writes = [];
  const replace = history.replaceState.bind(history);
  history.replaceState = (...given) => {
    if (window.isRefusing) throw new DOMException("Too often", "SecurityError");
    writes.push(performance.now());
    replace(...given);
  };"""
NOTE_PRESSES = """window.presses = 0;
  addEventListener("click", ({ target }) => { presses += Boolean(target.closest("button")) })"""
CLEAR_BUTTONS = """(strip) => [...strip.querySelectorAll("button")]
  .filter((button) => button.offsetWidth)
  .map((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
    const isShown = (each) => getComputedStyle(each.closest("span") ?? each).opacity !== "0";
    return button.contains(stack.find(isShown) ?? null);
  })"""


def tap(page, locator):
    box = locator.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.mark.parametrize("mode", MODES)
def test_more_and_every_button_can_be_reached_at_any_width_and_text_size(visit, mode):
    page = visit(f"#/{mode}", phone=True, reduced_motion="reduce", init_script=NOTE_PRESSES)
    player, strip = Player(page), page.locator(f"{MODES[mode]} .strip")
    expect(strip).to_be_visible()
    for width, text in product([320, 360, 390], [1, 1.5, 2]):
        page.set_viewport_size({"width": width, "height": 844})
        page.evaluate(f"document.documentElement.style.fontSize = '{0.875 * text}rem'")
        strip.evaluate("(strip) => { strip.scrollLeft = 0; strip.scrollIntoView() }")
        page.wait_for_timeout(150)
        more = page.locator("#more").bounding_box()
        assert more["width"] >= 44
        assert more["x"] + more["width"] <= width - 3
        assert page.locator("#modes").bounding_box()["height"] <= (44 if text == 1 else 88)
        seen = [strip.evaluate(CLEAR_BUTTONS)]
        for side in ("after", "before"):
            while strip.get_attribute(f"data-more-{side}") is not None:
                left = strip.evaluate("(strip) => strip.scrollLeft")
                tap(page, strip.locator(f".{side}"))
                player.until("document.querySelector('.strip').scrollLeft !== argument", left)
                page.evaluate("new Promise(requestAnimationFrame)")
                seen.append(strip.evaluate(CLEAR_BUTTONS))
        assert all(map(any, zip(*seen, strict=True))), (width, text)
    assert page.evaluate("presses") == 0


def test_one_tap_too_many_on_an_arrow_presses_nothing(visit):
    page = visit(link(), phone=True, reduced_motion="reduce", init_script=NOTE_PRESSES)
    strip, arrow = page.locator(".strip"), page.locator(".strip-arrow.before")
    strip.evaluate("(strip) => strip.scrollTo(999, 0)")
    expect(arrow).to_be_visible()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    box = arrow.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        expect(strip).not_to_have_attribute("data-more-before", "")
    assert page.evaluate("presses") == 0
    page.clock.run_for(1000)
    expect(arrow).to_be_hidden()


def test_the_file_input_is_in_the_page_and_there_is_only_one(visit):
    player = Player(visit("#/lab"))
    for _ in range(2):
        with player.page.expect_file_chooser() as chooser:
            player.more("Open a file")
        assert chooser.value.element.evaluate("(input) => input.isConnected")
    expect(player.page.locator("[type=file]")).to_have_count(1)


def test_a_flood_of_addresses_is_rationed_and_the_last_arrives(visit):
    page = visit("#/infinite?seed=7&at=0,0", reduced_motion="reduce", init_script=RATIONED)
    for x in range(1, 61):
        page.get_by_label("X", exact=True).fill(str(x))
        page.keyboard.press("Enter")
        expect(page.locator("#board")).to_be_focused()
    expect(page).to_have_url(re.compile("at=60,0$"))
    writes = page.evaluate("writes")
    assert len(writes) <= 31 + (writes[-1] - writes[0]) / 500


def test_a_refused_address_arrives_later_but_never_over_a_navigation(visit):
    page = visit("#/infinite?seed=7&at=0,0", reduced_motion="reduce", init_script=RATIONED)

    def go_while_refused(x):
        page.evaluate("window.isRefusing = true")
        page.get_by_label("X", exact=True).fill(x)
        page.keyboard.press("Enter")
        expect(page.locator("#board")).to_be_focused()
        assert f"at={x}," not in page.url

    go_while_refused("5")
    page.evaluate("window.isRefusing = false")
    expect(page).to_have_url(re.compile("at=5,0$"))
    go_while_refused("9")
    page.evaluate("location.hash = '#/light'; window.isRefusing = false")
    page.wait_for_timeout(1200)
    assert page.url.endswith("#/light")
