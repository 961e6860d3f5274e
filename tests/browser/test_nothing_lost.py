"""The save, in a real browser's storage."""

import json
import re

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


def test_reset_wipes_the_open_drawing(visit):
    player = Player(visit(link()))
    player.drag(player.solution(0, 10))
    player.saved(CODE)
    player.more("Settings", "Reset", "Erase everything")
    player.sees("idle")
    player.sees_lines(0)
    player.saved('"unfinished":[]')


def test_a_double_click_on_resume_opens_this_mazes_drawing(visit):
    page = visit(link(), storage={"mazeology.save": SAVE})
    player = Player(page)
    player.drag(player.solution(0, 10))
    player.saved(CODE)
    visit.reload(page)
    resume = page.get_by_role("button", name="Resume")
    expect(resume).to_be_visible()
    resume.evaluate("(button) => { button.click(); button.click() }")
    player.sees("on-track")
    player.drag(player.solution(9))
    player.sees("solved")
    assert player.code == CODE


def test_a_faulty_journal_is_set_aside_and_play_goes_on(visit):
    moves = [
        {"to": "draw", "do": "fly"},
        {"to": "settings", "do": "set", "name": "theme", "value": "dark"},
    ]
    journal = json.dumps({"version": 1, "snapshots": "{}", "moves": moves})
    page = visit(link(), storage={"mazeology.journal.1.1": journal})
    player = Player(page)
    expect(player.notices).to_contain_text("set aside")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    kept = {name.split(".")[1]: text for name, text in stored(page).items()}
    assert (kept["damaged"], "journal" in kept) == (journal, False)
    player.drag(player.solution())
    player.sees("solved")


def test_a_journal_that_stops_the_worker_is_set_aside_unplayed(visit):
    stop = """const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message, ...rest) {
        if (!message.request?.includes('"recover"')) return post.call(this, message, ...rest);
        this.dispatchEvent(new MessageEvent("message", {data: {kind: "died", reason: ""}}));
      }"""
    page = visit(link(), storage={"mazeology.journal.1.1": "{}"}, init_script=stop)
    expect(Player(page).notices).to_contain_text("set aside")
    kept = stored(page)
    assert (kept["mazeology.damaged.1.1"], "mazeology.journal.1.1" in kept) == ("{}", False)


@pytest.mark.parametrize(
    ("answer", "times"), [("Promise.resolve(false)", "11"), ("new Promise(() => {})", "1")]
)
def test_persistence_is_asked_for_when_there_is_work_and_a_person_only_once(visit, answer, times):
    script = f"""if (navigator.storage) navigator.storage.persist = () => {{
      sessionStorage.asked = (sessionStorage.asked ?? "") + 1;
      return {answer};
    }}"""
    page = visit(link(), init_script=script)
    player = Player(page)
    player.drag(player.solution(0, 3))
    player.saved(CODE)
    assert page.evaluate("sessionStorage.asked") is None
    player.drag(player.solution(2, 14))
    player.until("sessionStorage.asked")
    page.wait_for_timeout(700)
    visit.reload(page)
    player.drag(player.solution(0, 2))
    player.saved('"progress":1}')
    player.more("Settings")
    expect(page.get_by_role("dialog")).to_contain_text("Home Screen")
    assert page.evaluate("sessionStorage.asked") == times


def test_solve_asks_before_it_forfeits_the_daily_maze(visit, axe):
    page = visit(reduced_motion="reduce")
    player = Player(page)
    player.more("Daily maze")
    player.sees("idle", "Today’s maze")
    player.click("Solve")
    expect(page.get_by_role("dialog")).to_contain_text("won’t count")
    axe(page)
    player.click("Cancel")
    player.sees("idle", "the same for everyone")
    player.press("a")
    player.click("Solve anyway")
    player.sees("auto-solved", "won’t count")
    player.more("Records")
    expect(page.get_by_role("dialog")).to_contain_text("Solve was used on today’s maze")


def test_a_tab_left_open_overnight_knows_the_date(visit):
    page = visit()
    player = Player(page)
    page.clock.set_fixed_time("2027-01-30T12:00:00")
    player.more("Daily maze")
    player.sees("idle", "Today’s maze")
    page.clock.set_fixed_time("2027-01-31T12:00:00")
    player.sees("idle", "Yesterday’s maze")


def test_new_after_the_daily_maze_keeps_the_chosen_shape_and_records_has_both(visit, axe):
    page = visit(storage={"mazeology.save": SAVE})
    player = Player(page)
    for names, code in [(["Hexagon"], "hex"), (["Daily maze"], "square.25x25"), ([], "hex.14x16")]:
        player.more(*names) if names else player.click("New")
        expect(player.board).to_have_attribute("data-maze", re.compile(f"^{code}"))
    player.more("Records")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Hexagon.*Square.*1:01.0"))
    axe(page)
