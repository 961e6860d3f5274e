"""What Lab and Cube keep between visits: its format, damage to it, and Erase."""

import json

import pytest
from playwright.sync_api import expect

from mazeology.formats.codes import read_code
from tests.browser.exploring import Explorer
from tools.project import ROOT

KEPT = json.loads((ROOT / "tests/app/fixtures/bookmarks-1.txt").read_text())
LAB, CUBE = "mazeology.bookmarks.lab", "mazeology.bookmarks.cube"
FILES = """(files) => new Promise((resolve) => {
  const opening = indexedDB.open("mazeology.files");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  opening.onsuccess = () => {
    const store = opening.result.transaction("files", "readwrite").objectStore("files");
    for (const [key, file] of files) store.put(file, key);
    const all = store.getAll();
    store.transaction.oncomplete = () => resolve(all.result);
  };
})"""


def go(player, address):
    player.page.evaluate("(address) => { location.hash = address }", address)


def test_version_1_opens_whole_and_erase_leaves_none_of_it(visit):
    player = Explorer(visit(storage=KEPT["localStorage"]))
    page = player.page
    page.evaluate(FILES, KEPT["files"])
    go(player, "#/cube")
    player.sees("walking", "14 steps")
    player.stands_on(7)
    expect(player.board).to_have_attribute("data-layer", "1")
    go(player, "#/lab")
    player.sees("walking", "4 steps")
    player.stands_on(6)
    expect(page.locator(".file")).to_contain_text("mine.json")
    expect(page.get_by_label("Eight-way")).to_be_checked()
    expect(page.get_by_label("Search algorithm")).to_have_value("astar")
    expect(page.get_by_label("Speed")).to_have_value("0.2")
    go(player, "#/lab?maze=hex.8x8.wilson.2")
    player.stands_on(12)
    go(player, "#/lab?maze=square.3x3.prim.1")
    player.click("Last maze")
    player.sees("walking", "9 steps")

    player.more("Settings", "Reset", "Erase everything")
    player.sees("idle")
    # Cube was not on show, and must not bring its walk back from memory.
    go(player, "#/cube")
    player.sees("idle", "layer")
    assert page.evaluate(FILES, []) == []
    for name in (LAB, CUBE):
        stored = json.loads(page.evaluate("(name) => localStorage[name] ?? '{}'", name))
        assert all(json.loads(each["text"])["steps"] == 0 for each in stored.get("bookmarks", []))


def test_damage_and_a_lost_file_are_owned_up_to(visit):
    stored = KEPT["localStorage"]
    player = Explorer(visit("#/lab", storage=stored | {CUBE: stored[CUBE][:90]}))
    expect(player.notices).to_contain_text("could not be kept")
    assert player.code.startswith("square.20x20")
    go(player, "#/cube")
    expect(player.notices).to_contain_text("could not all be read")
    player.sees("idle", "layer")
    player.until("localStorage[argument].endsWith('}]}')", CUBE)


def test_a_later_version_is_left_alone(visit):
    later = '{"version":2,"places":[]}'
    player = Explorer(visit("#/lab?maze=square.5x5.prim.1", storage={LAB: later}, ready=False))
    expect(player.notices).to_contain_text("later version")
    player.walk(player.headings()[:2])
    player.sees("walking", "2 steps")
    assert player.page.evaluate("(name) => localStorage[name]", LAB) == later


@pytest.mark.parametrize("address", ["lab?maze=square.9x9.prim.1", "cube?maze=cube.3x3x3.prim.2"])
def test_the_hint_the_heat_map_and_a_film_come_back_as_they_were(visit, address):
    player = Explorer(visit(f"#/{address}"))
    page = player.page
    pressed, caption = page.locator(".strip [aria-pressed=true]"), page.locator("figcaption")
    player.walk(player.headings()[:2])
    player.click("Heat map")
    player.click("Hint")
    player.sees("walking", "steps away")
    for _ in range(2):
        visit.reload(page)
        player.sees("walking", "steps away")
        expect(pressed).to_have_text(["Hint", "Heat map"])

    page.get_by_label("Search algorithm").select_option("dfs")
    player.click("Watch Search")
    page.get_by_label("Scrub").fill("5")
    words = caption.text_content()
    visit.reload(page)
    expect(pressed).to_have_text(["Watch Search"])
    expect(caption).to_have_text(words)
    expect(page.get_by_label("Scrub")).to_have_value("5")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    player.click("Carve")
    expect(page.get_by_label("Scrub")).to_have_value(str(read_code(player.code).grid.cells))
