"""New and the daily maze keep to their bands, and what was played before bands still stands."""

import json

import pytest

from mazeology.app.draw import daily
from mazeology.app.draw.dealing import found_ahead, is_within, nth_seed
from mazeology.app.levels import KINDS, Kind, kind_of
from mazeology.app.save import write_save
from mazeology.formats.codes import read_code
from mazeology.maze.difficulty import difficulty
from tests.app.page import TODAY, Page

UNBANDED = "square.25x25.backtracker.20260301"
WANTED = {"easy": (80, 100, 4), "medium": (195, 245, 7), "hard": (425, 530, 12)}
TRICKY = {"easy": (45, 90, 9), "medium": (90, 160, 18), "hard": (160, 300, 35)}


def deal(page, kind, seed):
    return page.play("draw", "deal", **kind._asdict(), seed=str(seed))["maze"]


def assert_within(code, shortest, longest, decisions):
    found = difficulty(read_code(code).carve())
    assert shortest <= found.route_cells <= longest
    assert found.decisions >= decisions


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_new_deals_within_the_band(kind):
    maze = deal(Page(), kind, 77)
    assert kind_of(read_code(maze["code"]).carve()) == kind
    assert_within(maze["code"], *(TRICKY if kind.tricky else WANTED)[kind.level])


def test_the_seeds_found_ahead_are_within_their_bands():
    for kind in (kind for kind in KINDS if not kind.tricky):
        for number in found_ahead()[kind.name][::21]:
            assert is_within(kind.band, kind.recipe(nth_seed(number)).carve())


@pytest.mark.parametrize("kind", [Kind("easy", "hex"), Kind("easy", tricky=True)])
def test_thirty_deals_in_a_row_differ(kind):
    page = Page()
    assert len({deal(page, kind, 2**64 - 9 + n)["code"] for n in range(30)}) == 30


def test_a_spare_is_given_only_for_a_seed_within_the_band():
    page = Page()
    spares = [page.ask("draw", "spare", level="easy", seed=str(seed)) for seed in range(100)]
    found = list(filter(None, spares))
    assert 1 <= len(found) <= 12
    for code, _ in found:
        assert_within(code, *WANTED["easy"])


def test_tricky_mazes_have_records_of_their_own():
    page = Page()
    page.open(deal(page, Kind("easy", "hex", tricky=True), 1)["code"])
    assert page.drag(page.route, 2000)["result"]["remarks"] == ["New best"]
    records = page.ask("draw", "records", today=TODAY, shape="hex")
    assert records["best"]["easy"] == {}
    assert records["tricky"] == {"hex": {"easy": {"hinted": 2000}, "medium": {}, "hard": {}}}


def test_the_daily_maze_is_the_first_of_its_day_within_the_band():
    page = Page()
    code = page.ask("draw", "daily", today=TODAY)
    assert code.startswith(UNBANDED)
    assert_within(code, *WANTED["medium"])
    assert page.open(code)["maze"]["day"] == TODAY
    assert page.open(f"{code}.b50")["maze"]["day"] is None
    assert page.open(f"{UNBANDED}0000")["maze"]["day"] is None


def test_a_day_begun_on_its_unbanded_maze_keeps_it_and_counts():
    page = Page()
    page.open(UNBANDED)
    page.drag(page.route[:30])
    page.sync()
    later = Page(page.storage)
    assert later.ask("draw", "daily", today=TODAY) == UNBANDED
    later.open(today="2026-03-02")
    later.play("draw", "resume", seed="9", at=0)
    assert later.drag(page.route[29:])["result"]["remarks"][-1] == "1-day streak"


@pytest.mark.parametrize("is_shown_first", [True, False])
def test_a_day_given_up_on_one_of_its_mazes_is_not_won_on_the_other(is_shown_first):
    shown, played = [UNBANDED, daily.daily_code(TODAY)][:: 1 if is_shown_first else -1]
    page = Page({"save": write_save({"draw": {"shown": [shown]}})})
    assert page.ask("draw", "daily", today=TODAY) == shown
    assert "won’t count" in page.open(played)["message"]
    page.drag(page.route)
    assert page.saved()["draw"]["days"] == []


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ({"do": "new", "level": "easy"}, "square.15x15.backtracker.3"),
        ({"do": "daily", "today": TODAY}, UNBANDED),
    ],
)
def test_an_old_journal_replays_on_the_maze_that_was_drawn_on(move, code):
    pen = [
        {"do": "down", "x": 0.5, "y": 0.5, "pixel": 0.025, "at": 0},
        {"do": "move", "points": [3.5, 0.5], "at": 9},
    ]
    moves = [{"to": "draw", **each} for each in [move | {"seed": "3"}, *pen]]
    page = Page()
    page.ask(
        "engine", "recover", journal=json.dumps({"version": 1, "snapshots": "{}", "moves": moves})
    )
    assert page.saved()["draw"]["unfinished"][0]["code"] == code
