import json
from datetime import date, timedelta
from random import Random

import pytest

from mazeology.app.draw.daily import daily_code, streak
from tests.app.page import EASY, Page
from tests.lines import wobbly


@pytest.fixture
def page():
    page = Page()
    page.open()
    return page


def test_a_solve_gives_the_time_from_the_first_ink_and_a_record(page):
    page.now = 50_000
    page.drag(page.route[:20], 2000)
    page.now += 3000
    view = page.drag(page.route[19:], 4000)
    assert (view["status"], view["result"]) == (
        "solved",
        {
            "time": 9000,
            "accuracy": 1,
            "goal": [14.5, 14.5],
            "toBeat": None,
            "remarks": ["New best"],
        },
    )
    assert page.saved()["draw"]["best"]["easy"] == {"hinted": 9000}
    assert page.saved()["draw"]["unfinished"] == []


def test_only_a_faster_time_is_a_record_and_hints_count_apart(page):
    page.drag(page.route, 5000)
    page.open()
    assert page.drag(page.route, 6000)["result"]["remarks"] == []
    page.set("hints", False)
    page.open()
    page.drag(page.route, 7000)
    assert page.saved()["draw"]["best"]["easy"] == {"hinted": 5000, "plain": 7000}


def test_a_maze_that_the_machine_solved_sets_no_record_even_later(page):
    assert page.act("solve", seed=1)["status"] == "auto-solved"
    page.sync()
    later = Page(page.storage)
    later.open()
    assert later.drag(later.route)["result"]["remarks"] == ["No record: Solve was used"]
    assert later.saved()["draw"]["best"]["easy"] == {}


def test_without_hints_nothing_is_red_or_grey(page):
    assert page.drag([(0.5, 0.5), (6.5, 6.5)])["status"] != "on-track"
    page.set("hints", False)
    view = page.act("look")
    assert (view["status"], view["fork"]) == ("on-track", None)
    assert [piece["tone"] for piece in view["ink"]["changed"]] == ["on-track"]


def test_undo_takes_back_one_contact_or_a_clear_and_redo_returns_it(page):
    page.drag(page.route[:5])
    short = json.dumps(page.lines())
    page.drag(page.route[4:9])
    long = json.dumps(page.lines())
    seen = []
    for move in ["clear", "undo", "undo", "undo", "undo", "redo", "redo", "redo"]:
        page.act(move)
        seen.append(json.dumps(page.lines()))
    assert seen == ["[]", long, short, "[]", "[]", short, long, "[]"]


def test_undo_takes_the_amber_line_before_any_ink(page):
    page.drag(page.route[:5])
    page.act("solve", seed=1)
    view = page.act("undo")
    assert (view["auto"], view["status"], len(page.lines())) == (None, "on-track", 1)


def test_the_ink_changes_add_up_to_the_drawing_however_it_is_batched():
    drawings = []
    for batch in (1, 7, 1000):
        page, shown = Page(), {}
        page.open()
        points = wobbly(page.route, 0.25, 0.3, Random(2))
        views = [page.act("down", x=0.5, y=0.5, pixel=0.025)]
        batches = (points[start : start + batch] for start in range(0, len(points), batch))
        views += [page.act("move", points=[*sum(some, ())]) for some in batches]
        for view in [*views, page.act("up")]:
            for name in view["ink"]["gone"]:
                del shown[name]
            for piece in view["ink"]["changed"]:
                kept = shown.get(piece["name"], [])[: 2 * piece["keep"]]
                shown[piece["name"]] = kept + piece["add"]
        assert shown["0"] == [round(value, 3) for point in page.lines()[0] for value in point]
        drawings.append(shown)
    assert drawings[0] == drawings[1] == drawings[2]


def test_a_snapshot_taken_mid_stroke_carries_on(page):
    page.drag(page.route[:30], 4000, lift=False)
    reborn = Page()
    reborn.ask("engine", "restore", snapshots=page.sync()["snapshots"])
    reborn.now = 6000
    view = reborn.act("move", points=[*sum(page.route[30:], ())])
    assert (view["status"], view["result"]["time"]) == ("solved", 6000)


def test_resume_brings_back_each_unfinished_drawing_in_turn(page):
    page.drag(page.route[:9])
    first = page.lines()
    assert page.open("square.5x5.backtracker.1")["canResume"]
    page.drag(page.route[:3])
    page.sync()
    later = Page(page.storage)
    later.open("square.6x6.backtracker.1")
    codes = [later.act("resume", seed="99")["maze"]["code"] for _ in range(2)]
    assert codes == ["square.5x5.backtracker.1", EASY]
    assert later.lines() == first
    assert later.act("undo")["status"] == "idle"


@pytest.mark.parametrize(
    ("code", "reason"),
    [("<b>", "not a maze code"), ("square.999x999.backtracker.1", "too large")],
)
def test_a_bad_code_gets_a_message_and_a_fresh_maze(code, reason):
    page = Page()
    assert page.open(code)["maze"]["level"] == "easy"
    assert reason in page.notices[0]


def test_walls_that_are_not_the_codes_are_replaced(page):
    walls = page.open()["maze"]["walls"]
    assert page.open(walls=walls)["maze"]["path"] is None
    assert page.open(walls=walls[::-1])["maze"]["path"]
    assert len(page.notices) == 1


def test_keys_say_which_ways_are_open(page):
    assert page.act("step", headings=["up"])["ways"] == "Wall. Open: right."
    assert page.act("step", headings=["right"])["ways"] == "Open: down, left."


def test_daily_mazes_build_a_streak(page):
    streaks = []
    for day in ["2026-02-28", "2026-03-01", "2026-03-03"]:
        page.open(daily_code(day), day)
        streaks.append(page.drag(page.route)["result"]["remarks"][-1])
    assert streaks == ["1-day streak", "2-day streak", "1-day streak"]


def test_a_streak_follows_the_calendar_and_lasts_through_the_next_day():
    days = [str(date(2023, 12, 1) + timedelta(n)) for n in range(500)]
    assert [streak(days[:-2], today) for today in days[-3:]] == [498, 498, 0]


@pytest.mark.parametrize("shape", ["hex", "triangle", "circle"])
def test_each_shape_has_levels_and_records_of_its_own(page, shape):
    maze = page.play("draw", "new", level="easy", shape=shape, seed="1")["maze"]
    page.open(maze["code"])
    assert page.drag(page.route, 2000)["result"]["remarks"] == ["New best"]
    best = [page.ask("draw", "records", today="2026-03-01", shape=s) for s in (shape, "square")]
    assert [records["best"]["easy"] for records in best] == [{"hinted": 2000}, {}]


def test_stray_taps_do_not_push_out_an_unfinished_drawing(page):
    page.drag(page.route[:30])
    for _ in range(9):
        page.open()
        page.drag([(9.5, 9.5), (9.5, 9.8)])
    assert len(page.saved()["draw"]["unfinished"]) == 1


def test_a_pinch_loses_neither_the_redo_list_nor_a_long_line(page):
    page.drag(page.route[:9])
    page.act("undo")
    for points in (page.route[:2], page.route[:9]):
        page.drag(points, lift=False)
        assert page.act("cancel")["status"] == "idle"
        assert page.act("redo")["tip"] == list(page.route[8])
        page.act("undo")


def test_two_tabs_that_resume_one_drawing_each_keep_their_own(page):
    page.drag(page.route[:9])
    page.sync()
    tabs = [Page(page.storage), Page(page.storage)]
    for tab, seed, end in zip(tabs, ["71", "72"], [30, 10], strict=True):
        tab.open()
        tab.act("resume", seed=seed)
        tab.drag(page.route[8:end])
    tabs[0].sync()
    saved = tabs[1].saved()
    assert [drawing["id"] for drawing in saved["draw"]["unfinished"]] == ["71", "72"]


def test_a_look_at_the_hints_counts_as_using_them(page):
    page.set("hints", False)
    page.drag(page.route[:9])
    for hints in (True, False):
        page.set("hints", hints)
        page.act("look")
    page.drag(page.route[8:])
    assert list(page.saved()["draw"]["best"]["easy"]) == ["hinted"]
