"""Unfinished drawings: which are kept, and what Import, Reset and Resume do to them."""

import json

import pytest

from mazeology.app.save import read_save, write_save
from tests.app.page import EASY, Page

SCRIBBLE = [(5.5 + n % 2 * 3, 5.5 + n / 20) for n in range(40)]


def drawn(steps, code=EASY, page=None):
    page = page or Page()
    page.open(code)
    page.drag(page.route[: steps + 1])
    page.sync()
    return page


def scribble(page, count):
    for seed in range(count):
        page.open(f"square.15x15.backtracker.{100 + seed}")
        page.drag(SCRIBBLE)
    return page


def progress(page):
    return [drawing.get("progress") for drawing in page.saved()["draw"]["unfinished"]]


def bring(page, text):
    page.play("settings", "import", text=text)


def test_import_does_not_roll_a_drawing_back_even_after_a_resume():
    page = drawn(10)
    exported = page.ask("engine", "export")
    page.drag(page.route[10:21])
    page.sync()
    bring(page, exported)
    assert progress(page) == [20]
    page.open()
    page.act("resume", seed="7")
    page.drag(page.route[20:31])
    page.sync()
    bring(page, exported)
    assert progress(page) == [30]


def test_import_takes_a_drawing_that_went_on_and_keeps_both_of_two_that_parted():
    here = drawn(10)
    saved = here.storage["save"]
    here.drag(here.route[10:21])
    behind = Page({"save": saved})
    bring(behind, here.ask("engine", "export"))
    assert progress(behind) == [20]
    exported = here.ask("engine", "export")
    here.act("undo")
    here.drag(here.route[10:16])
    here.sync()
    for _ in range(2):
        bring(here, exported)
        assert progress(here) == [20, 15]


def test_a_cleared_sheet_does_not_overwrite_its_imported_drawing():
    page = drawn(20)
    exported = page.ask("engine", "export")
    page.act("clear")
    assert progress(page) == []
    bring(page, exported)
    page.drag(page.route[:4])
    assert progress(page) == [20, 3]


@pytest.mark.parametrize("has_progress", [True, False])
@pytest.mark.parametrize("imported", [True, False])
def test_scribbles_do_not_evict_real_work(imported, has_progress):
    def as_saved(page):
        saved = page.saved()
        for drawing in [] if has_progress else saved["draw"]["unfinished"]:
            del drawing["progress"]
        return json.dumps(saved)

    page = Page({"save": as_saved(scribble(drawn(30), 2))})
    if imported:
        bring(page, as_saved(scribble(Page(), 9)).replace("backtracker.10", "backtracker.20"))
    else:
        scribble(page, 9)
    assert sorted(progress(page))[-2:] == [0, 30]
    page.open()
    assert page.act("resume", seed="7")["tip"] == list(page.route[30])


def test_the_latest_drawing_is_kept_beside_five_with_more_work():
    page = Page()
    for seed, steps in enumerate([20, 9, 22, 23, 24, 25, 2]):
        drawn(steps, f"square.15x15.backtracker.{seed}", page)
    assert progress(page) == [20, 22, 23, 24, 25, 2]


def test_resume_offers_this_mazes_drawing_first_and_then_each_of_the_others():
    codes = [f"square.9x9.backtracker.{seed}" for seed in range(4)]
    page = Page()
    for code in codes:
        drawn(5, code, page)
    page.open(codes[1])
    seen = [page.act("resume", seed="7")["maze"]["code"] for _ in range(6)]
    assert seen == [codes[n] for n in (1, 3, 2, 0, 1, 3)]


def test_asking_twice_for_the_drawing_on_offer_opens_that_one():
    page = drawn(9, page=drawn(5, "square.9x9.backtracker.1"))
    name = page.open()["offered"]
    page.act("resume", seed="7", name=name)
    view = page.act("resume", seed="8", name=name)
    assert ("maze" in view, view["tip"]) == (False, list(page.route[9]))


def test_reset_erases_the_open_drawing_for_good():
    page = drawn(20)
    page.play("settings", "reset")
    view = page.act("look")
    assert (view["status"], view["ink"]["fresh"], view["maze"]["code"]) == ("idle", True, EASY)
    assert page.act("undo")["status"] == "idle"
    assert page.saved() == json.loads(write_save(read_save(None).data))


def test_reset_does_not_claim_to_erase_a_later_save():
    page = Page({"save": '{"format": "mazeology-save", "version": 2}'})
    page.play("settings", "reset")
    assert "Nothing was erased" in page.notices[-1]


@pytest.mark.parametrize(
    "text", ['{"settings": {"fontSize": 12}}', '{"version": 1, "draw": {}}', '{"light": {"on']
)
def test_another_programs_file_is_not_a_damaged_save(text):
    page = Page()
    page.set("theme", "dark")
    before = page.saved()
    bring(page, text)
    assert page.saved() == before
    assert page.notices == ["That file is not a Mazeology save. Nothing was changed."]


@pytest.mark.parametrize("rest", ['{"theme": 7, "hum": 5}}', '{"hum": 5, "them'])
def test_a_damaged_save_changes_only_the_settings_that_it_holds(rest):
    page = Page()
    page.set("theme", "dark")
    page.set("hints", False)
    bring(page, '{"format": "mazeology-save", "version": 1, "settings": ' + rest)
    settings = page.saved()["settings"]
    assert (settings["theme"], settings["hints"], settings["hum"]) == ("dark", False, 5)


def test_import_neither_rolls_back_a_bench_nor_evicts_a_long_journey():
    def save(elapsed, journeys):
        places = [{"seed": str(n), "x": "1", "y": "1", "steps": steps} for n, steps in journeys]
        benches = [{"level": 1, "elapsed": elapsed}]
        return write_save({"light": {"benches": benches}, "infinite": {"places": places}})

    page = Page({"save": save(9000, [(99, 500)])})
    bring(page, save(1000, [(seed, 1) for seed in range(10)]))
    saved = page.saved()
    assert saved["light"]["benches"][0]["elapsed"] == 9000
    assert saved["infinite"]["places"][0]["steps"] == 500


def test_persistence_is_wanted_only_once_there_is_something_to_lose():
    page = scribble(Page(), 1)
    page.set("theme", "dark")
    assert not drawn(3, page=page).sync()["persist"]
    assert drawn(12).sync()["persist"]
    assert drawn(999).sync()["persist"]
