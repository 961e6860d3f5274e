"""Everything around Light's bench: the title, the map, the cards, the settings and the sound."""

import json
import re

from playwright.sync_api import expect

from mazeology.light.level import load
from tests.browser.drawing import Player

ALL_STARS = ["finish", "par", "elegance"]

# Notes every move that goes to Python, every audio context, and the oscillators left running.
SPY = """
window.moves = []; window.contexts = 0; window.humming = new Set();
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  moves.push(...(JSON.parse(message.request ?? "{}").moves ?? []));
  return post.call(this, message, ...rest);
};
window.AudioContext = class extends AudioContext { constructor() { super(); contexts++ } };
for (const [name, act] of [["start", "add"], ["stop", "delete"]]) {
  const real = AudioScheduledSourceNode.prototype[name];
  OscillatorNode.prototype[name] = function (...args) {
    humming[act](this);
    real.apply(this, args);
  };
}
"""

HIDE = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def won(count):
    """Storage in which the first `count` levels are won."""
    records = {
        str(n): {"stars": ALL_STARS[: 1 + n % 3], "moves": n + 1, "time": 61_500}
        for n in range(1, count + 1)
    }
    save = {"format": "mazeology-save", "version": 1, "light": {"records": records}}
    return {"mazeology.save": save}


class Guest(Player):
    def go(self, address):
        self.page.evaluate("(address) => { location.hash = address }", address)

    def is_at(self, address):
        expect(self.page).to_have_url(re.compile(re.escape(address) + "$"))

    def plays(self, number, title, debug=""):
        self.is_at(f"#/light?level={number}{debug}")
        expect(self.button("Undo")).to_be_visible()
        expect(self.page.locator("main")).to_contain_text(title)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def card(self, name):
        card = self.page.get_by_role("dialog", name=name)
        expect(card).to_be_visible()
        return card

    def choose(self, card, name):
        self.card(card).get_by_role("button", name=name, exact=True).click()

    def close(self, card):
        self.card(card)
        self.press("Escape")
        expect(self.page.locator(f"dialog[aria-label^='{card}']")).to_have_count(0)

    def take_mirror(self):
        self.button("Mirror").first.click()
        expect(self.button("Undo")).to_be_enabled()

    def stored(self):
        return json.loads(self.page.evaluate("localStorage.getItem('mazeology.save')") or "{}")

    def fits(self):
        """Nothing scrolls sideways."""
        assert self.page.evaluate(
            """[...document.querySelectorAll("header, dialog, .light-map, .light-menu")]
              .every((each) => each.scrollWidth <= each.clientWidth)"""
        )


def test_title_map_and_links_on_the_smallest_phone(visit, axe):
    small = {"width": 320, "height": 568}
    page = visit("#/light", held=True, storage=won(2), viewport=small, color_scheme="dark")
    guest = Guest(page)
    guest.sees("idle")
    expect(guest.button("Settings")).to_be_in_viewport(ratio=1)
    boxes = [each.bounding_box() for each in page.locator("header a, #more").all()]
    assert len(boxes) == 7
    edges = [round(x) for box in boxes for x in (box["x"], box["x"] + box["width"])]
    assert [0, *edges, 320] == sorted([0, *edges, 320])
    guest.click("Manual")
    expect(guest.card("Manual").locator(".light-pieces li")).to_have_count(6)
    guest.fits()
    axe(page)
    guest.close("Manual")
    expect(guest.button("Manual")).to_be_focused()

    visit.release(page)
    expect(guest.button("Continue")).to_be_visible()
    expect(page.locator("main")).to_contain_text("5 of 36 stars")
    axe(page)
    guest.click("Levels")
    links = guest.board.get_by_role("link")
    expect(links).to_have_count(3)
    expect(guest.board.get_by_text("Locked")).to_have_count(9)
    expect(links.first).to_contain_text("2 moves · 1:01.5")
    expect(links.first.get_by_role("img")).to_have_accessible_name("Stars: Finish, Par")
    expect(links.last).to_be_focused()
    guest.fits()
    axe(page)

    guest.press("Enter")
    guest.is_at("#/light?level=3")
    expect(guest.button("Undo")).to_be_visible()
    for level, notice in (("4", "Level 4 is locked"), ("13", "no such level"), ("x", "no such")):
        guest.go(f"#/light?level={level}")
        guest.is_at("#/light?view=levels")
        expect(guest.notices).to_contain_text(notice)
        expect(links).to_have_count(3)
        page.go_back()
        guest.is_at("#/light?level=3")
        expect(guest.button("Undo")).to_be_visible()
    guest.go("#/light?level=1")
    guest.plays(1, "First light")
    page.go_back()
    expect(page.locator("main")).not_to_contain_text("First light")
    page.go_forward()
    guest.plays(1, "First light")
    guest.go("#/light")
    guest.click("Continue")
    guest.is_at("#/light?level=3")


def test_screens_leave_the_bench_alone_and_stop_the_clock_and_the_hum(visit, axe):
    page = visit("#/light?level=1", init_script=SPY, reduced_motion="reduce")
    guest = Guest(page)
    guest.plays(1, "First light")
    assert page.evaluate("contexts") == 0
    page.mouse.move(2, 2)
    page.mouse.down()
    guest.press("Shift")
    assert page.evaluate("contexts") == 0, "made while a drag could be going on"
    page.mouse.up()
    guest.until("contexts === 1 && humming.size")

    guest.take_mirror()
    guest.press("e", "ArrowUp")
    began = page.evaluate("performance.now()")
    guest.press("Control+z")
    expect(guest.button("Redo")).to_be_enabled()
    guest.saved('"undone":[{')
    before = page.locator("main").aria_snapshot()
    made = page.evaluate("moves.length")

    guest.press("Escape")
    expect(guest.button("Resume")).to_be_focused()
    guest.until("!humming.size")
    axe(page)
    for name in ("Manual", "Settings"):
        guest.choose("Paused", name)
        guest.press("r", "Delete")
        guest.close(name)
    guest.choose("Paused", "Levels")
    expect(page.get_by_role("link", name="Back to level 1")).to_be_visible()
    page.wait_for_timeout(1000)
    guest.press("Escape")
    guest.plays(1, "First light")
    guest.until("humming.size")
    expect(guest.board).to_be_focused()
    assert page.locator("main").aria_snapshot() == before
    guest.press("e")
    guest.until("moves.at(-1).do === 'turn'")
    undo, *between, turn = page.evaluate("(made) => moves.slice(made - 1)", made)
    assert {move["do"] for move in between} == {"look"}, "a pause only reports the clock"
    assert (turn["do"], turn["piece"]) == ("turn", "mirror")
    assert turn["at"] - undo["at"] < page.evaluate("performance.now()") - began - 990

    page.evaluate(HIDE, True)
    assert page.evaluate("humming.size") == 0
    page.evaluate(HIDE, False)
    guest.until("humming.size")
    guest.more("Settings")
    page.get_by_role("checkbox", name="Sound").uncheck()
    guest.close("Settings")
    assert page.evaluate("humming.size") == 0
    guest.more("Settings")
    page.get_by_role("checkbox", name="Sound").check()
    guest.close("Settings")
    guest.until("humming.size")
    guest.go("#/draw")
    guest.until("!humming.size")
    guest.more("Settings")
    expect(guest.card("Settings")).not_to_contain_text("Colour assist")


def test_debug_wins_and_the_ending_set_no_records(visit, axe):
    page = visit("#/light?level=11&debug=1", reduced_motion="reduce", forced_colors="active")
    guest = Guest(page)
    guest.click("Apply solution")
    expect(guest.card("Solved, with 3 stars")).to_contain_text("No records in debug")
    expect(guest.button("Next level")).to_be_focused()
    axe(page)
    guest.press("Enter")
    guest.is_at("#/light?level=12&debug=1")
    expect(guest.board).not_to_have_attribute("data-status", "solved")
    guest.click("Apply solution")
    guest.choose("Solved", "Stay and look")
    guest.sees("solved")
    guest.press("Escape")
    guest.choose("Paused", "See the ending")
    guest.close("The last light")
    guest.click("On to the ending")
    expect(guest.card("The last light")).to_contain_text("0 of 36 stars")
    axe(page)
    guest.choose("The last light", "Levels")
    expect(guest.board.get_by_role("link")).to_have_count(1)
    assert "finish" not in json.dumps(guest.stored())


def test_a_record_then_settings_and_erasing(visit, axe):
    storage = won(12)
    solution = load(1).solution["mirror"]
    near = {"id": "mirror", **solution._replace(angle=solution.angle - 5)._asdict()}
    bench = {"level": 1, "done": [{"poses": [near], "moves": 1, "last": "mirror"}]}
    storage["mazeology.save"]["light"]["benches"] = [bench]
    page = visit("#/light", storage=storage, reduced_motion="reduce")
    guest = Guest(page)
    guest.click("Continue")
    guest.plays(1, "First light")
    guest.button("Mirror").first.click()
    guest.press("e")
    expect(guest.card("Solved, with 3 stars").locator("dl > div").first).to_have_text(
        "Moves1New best"
    )
    guest.choose("Solved", "Replay")
    expect(guest.board).not_to_have_attribute("data-status", "solved")
    expect(guest.button("Undo")).to_be_disabled()

    guest.more("Settings")
    page.get_by_label("Colour assist").check()
    for name, value in (("Volume", "100"), ("Hum", "0"), ("Cues", "35")):
        page.get_by_role("slider", name=name).fill(value)
    guest.saved('"assist":true,"volume":100,"hum":0,"cues":35')
    axe(page)
    guest.click("Erase Light")
    guest.choose("Erase your progress", "Cancel")
    assert guest.stored()["light"]["records"]["12"]["stars"]
    guest.click("Erase Light")
    guest.choose("Erase your progress", "Erase")
    guest.is_at("#/light")
    expect(guest.button("Play")).to_be_focused()
    guest.until("!localStorage.getItem('mazeology.save').includes('finish\"')")
    assert guest.stored()["settings"]["cues"] == 35
    guest.click("Levels")
    expect(guest.board.get_by_role("link")).to_have_count(1)
