"""Times, records and the daily maze tell the truth."""

import pytest

from mazeology.app.draw.daily import daily_code
from mazeology.app.levels import level_of
from mazeology.app.link import packing
from mazeology.app.save import write_save
from mazeology.formats.codes import read_code
from mazeology.maze.work import finish
from tests.app.page import EASY, TODAY, Page

DAILY = daily_code(TODAY)
TOMORROW = "2026-03-02"


def packed(code):
    return finish(packing(read_code(code).carve()))


def open_file(page, file):
    return page.play("draw", "open", code="", file=file, today=TODAY, seed="5")


def on_a_streak():
    page = Page({"save": write_save({"draw": {"days": ["2026-02-27", "2026-02-28"]}})})
    page.open(DAILY)
    return page


def easy_best(page):
    return page.ask("draw", "records", today=TODAY)["best"]["easy"]


@pytest.fixture
def solved():
    page = Page()
    page.open()
    page.drag(page.route[:20], 5000)
    page.drag(page.route[19:], 1000)
    return page


def test_undo_and_redo_bring_each_solve_back_with_its_own_time(solved):
    solved.act("clear")
    solved.drag(solved.route, 4000)
    results = [solved.act(move)["result"] for move in ["undo", "undo", "redo", "redo"]]
    assert [result and result["time"] for result in results] == [None, 6000, None, 4000]


def test_a_new_clock_never_times_old_ink(solved):
    solved.act("clear")
    solved.drag(solved.route[:3], 200)
    for _ in range(3):
        solved.act("undo")
    result = solved.drag(solved.route[19:], 100)["result"]
    assert result["time"] == 6100
    assert result["remarks"] == ["No record: part of a solved line was reused"]
    assert easy_best(solved) == {"hinted": 6000}


def test_a_pinch_on_a_blank_sheet_leaves_the_solve_to_redo(solved):
    for _ in range(2):
        solved.act("undo")
    solved.drag(solved.route[:2], 10, lift=False)
    solved.act("cancel")
    solved.act("redo")
    assert solved.act("redo")["result"]["time"] == 6000


def test_a_second_solve_sets_a_record_or_names_the_time_to_beat(solved):
    solved.act("clear")
    assert solved.drag(solved.route, 3000)["result"]["remarks"] == ["New best"]
    solved.act("clear")
    assert solved.drag(solved.route, 3500)["result"]["toBeat"] == 3000
    solved.act("clear")
    solved.set("hints", False)
    solved.drag(solved.route, 9000)
    assert easy_best(solved) == {"hinted": 3000, "plain": 9000}


NAMES = [EASY, f"{EASY}.b1", " SQUARE.015x15.backtracker.03.b0", "file"]


@pytest.mark.parametrize("first", NAMES)
@pytest.mark.parametrize("second", NAMES)
def test_walls_that_were_shown_set_no_record_under_any_name(first, second):
    page = Page()
    page.open()
    open_file(page, packed(EASY)) if first == "file" else page.open(first)
    page.act("solve", seed=1)
    open_file(page, packed(EASY)) if second == "file" else page.open(second)
    assert page.drag(page.route)["result"]["remarks"] == ["No record: Solve was used"]
    assert easy_best(page) == {}


@pytest.mark.parametrize(("shown", "played"), [(EASY, f"{EASY}.b1"), (f"{EASY}.b1", EASY)])
def test_a_shown_code_counts_without_its_checksum(shown, played):
    page = Page({"save": write_save({"draw": {"shown": [shown]}})})
    page.open(played)
    assert page.drag(page.route)["result"]["remarks"] == ["No record: Solve was used"]


def test_a_maze_with_loops_is_of_no_level():
    levels = [level_of(read_code(f"{EASY}.b{braid}").carve()) for braid in (1, 50)]
    assert levels == ["easy", None]


def test_solve_asks_before_it_forfeits_the_day_and_records_says_so_after():
    page = on_a_streak()
    view = page.act("solve", seed=1, ask=True)
    assert "2-day streak will end" in view["question"]["warning"]
    assert view["auto"] is None
    assert page.act("look")["question"] is None
    assert page.ask("draw", "records", today=TODAY)["today"] == "Today’s maze is waiting."
    assert "won’t count" in page.act("solve", seed=1)["message"]
    records = page.ask("draw", "records", today=TODAY)
    assert (records["streak"], records["today"][:14]) == (0, "Solve was used")
    assert "won’t count" in page.open(DAILY)["message"]
    assert page.act("solve", seed=2, ask=True)["auto"] == 2


def test_solve_asks_about_the_dailys_walls_under_any_name_and_only_while_they_count():
    page = on_a_streak()
    open_file(page, packed(DAILY))
    assert page.act("solve", seed=1, ask=True)["question"]
    page.open()
    assert page.act("solve", seed=1, ask=True)["auto"] == 1
    page.open(DAILY)
    assert page.drag(page.route)["result"]["remarks"][-1] == "3-day streak"
    assert page.act("solve", seed=1, ask=True)["auto"] == 1
    assert page.ask("draw", "records", today=TODAY)["streak"] == 3


def test_after_midnight_the_open_maze_is_yesterdays():
    page = on_a_streak()
    assert page.play("draw", "date", today=TOMORROW)["message"].startswith("Yesterday’s maze")
    assert page.drag(page.route)["result"]["remarks"][-1] == "3-day streak"
    assert page.ask("draw", "records", today=TOMORROW)["today"] == "Today’s maze is waiting."


def test_a_maze_opened_early_becomes_todays():
    page = Page()
    page.open(daily_code(TOMORROW))
    assert page.play("draw", "date", today=TOMORROW)["message"].startswith("Today’s maze")


def test_records_has_every_shape_with_a_time():
    page = Page({"save": write_save({"draw": {"best": {"hex hard": {"plain": 70}}}})})
    others = page.ask("draw", "records", today=TODAY)["others"]
    assert others == {"hex": {"easy": {}, "medium": {}, "hard": {"plain": 70}}}


def test_a_damaged_file_link_is_called_that_wherever_it_is_damaged():
    page, file = Page(), packed("square.5x5.backtracker.1")
    page.set("shape", "hex")
    cut = [file[:end] for end in range(len(file) - 1)]
    changed = [file[:n] + "AB"[file[n] == "A"] + file[n + 1 :] for n in range(len(file) - 1)]
    for damaged in [*cut, *changed, file[3:], "dHlwZSBvY3RpbGU"]:
        assert open_file(page, damaged)["maze"]["shape"] == "hex"
    assert set(page.notices) == {
        "That link is damaged, or was cut short. Here is a fresh maze instead."
    }


def test_a_file_link_with_stray_punctuation_opens_and_its_drawing_is_kept():
    page, file = Page(), packed(EASY)
    page.open()
    open_file(page, f"{file}=).")
    page.drag(page.route[:9])
    assert page.saved()["draw"]["unfinished"][0]["file"] == file


def test_a_file_too_long_to_save_is_refused_with_a_way_to_open_it():
    page = Page()
    open_file(page, "A" * 400_001)
    assert "too large for Draw to keep. Lab can open it" in page.notices[0]
