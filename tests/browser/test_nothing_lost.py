"""The save, in a real browser's storage."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.drawing import CODE, Player, link
from tools.project import ROOT

SAVE = (ROOT / "tests/app/fixtures/save-1.txt").read_text()


def stored(page):
    return page.evaluate("({...localStorage})")


def resume_and_finish(page):
    player = Player(page)
    assert player.code != CODE
    player.click("Resume")
    expect(player.board).to_have_attribute("data-maze", CODE)
    player.drag(player.solution(9))
    player.sees("solved")


@pytest.mark.parametrize("loss", ["New", "Difficulty"])
def test_a_drawing_survives_a_change_of_maze(visit, loss):
    player = Player(visit(link()))
    player.drag(player.solution(0, 10))
    player.click(loss)
    expect(player.board).not_to_have_attribute("data-maze", CODE)
    resume_and_finish(player.page)


@pytest.mark.parametrize("held", [False, True])
def test_a_drawing_survives_leaving_mid_stroke_even_before_the_engine_came(visit, server, held):
    page = visit(link(walls=True), held=held)
    player = Player(page)
    player.drag(player.solution(0, 10), up=False)
    page.goto("about:blank")
    server.release()
    page = visit.tab(page)
    resume_and_finish(page)
    assert not [name for name in stored(page) if "journal" in name]


def test_a_corrupt_save_is_set_aside_and_others_storage_is_untouched(visit):
    broken = SAVE[:-40]
    page = visit(storage={"mazeology.save": broken, "neighbour": "mine"})
    player = Player(page)
    expect(player.notices).to_contain_text("damaged")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    player.saved('"unfinished":[]')
    names = stored(page)
    assert [text for name, text in names.items() if "damaged" in name] == [broken]
    assert [name for name in names if not name.startswith("mazeology")] == ["neighbour"]


def test_two_tabs_keep_each_others_drawings_and_settings(visit):
    one = Player(visit(link()))
    other = Player(visit.tab(one.page, link("square.6x6.backtracker.1")))
    for player in (one, other):
        player.drag(player.solution(0, 4))
    other.more("Settings")
    other.page.get_by_label("Theme").select_option("dark")
    expect(one.page.locator("html")).to_have_attribute("data-theme", "dark")
    one.saved(one.code)
    one.saved(other.code)


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException() }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
)
def test_without_storage_play_goes_on_with_one_notice(visit, script):
    player = Player(visit(link(), init_script=script))
    expect(player.notices).to_contain_text("nothing new is saved")
    player.page.evaluate("document.querySelector('#notices').replaceChildren()")
    player.drag(player.solution(0, 10))
    player.press("n")
    expect(player.board).not_to_have_attribute("data-maze", CODE)
    resume_and_finish(player.page)
    assert player.notices.text_content() == ""


def test_export_reset_and_import(visit, axe, tmp_path):
    page = visit(storage={"mazeology.save": SAVE})
    player = Player(page)
    with page.expect_download() as download:
        player.more("Settings", "Export save")
    download.value.save_as(tmp_path / "save.json")
    assert json.loads((tmp_path / "save.json").read_text())["draw"]["days"] == ["2026-03-01"]
    player.click("Reset")
    axe(page)
    player.click("Cancel")
    assert "61000" in stored(page)["mazeology.save"]
    player.more("Settings", "Reset", "Erase everything")
    player.saved('"days":[]')
    with page.expect_file_chooser() as chooser:
        player.more("Settings", "Import save")
    chooser.value.set_files(tmp_path / "save.json")
    player.saved("61000")
    expect(page.get_by_role("button", name="Resume")).to_be_visible()
