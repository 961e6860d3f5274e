import json
from functools import partial
from math import dist
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeology.app.draw.attempt import maze_of
from mazeology.app.save import read_save, write_save
from mazeology.draw.graph import MazeGraph
from tests.app.page import EASY, Page, waypoints
from tests.strategies import json_values

FIXTURES = Path(__file__).parent / "fixtures"
SAVE_1 = (FIXTURES / "save-1.txt").read_text()


def finish_resumed(page):
    page.open()
    assert page.act("resume", seed="99")["maze"]["code"] == EASY
    return page.drag(page.route[20:])


def test_a_version_1_save_opens_whole():
    page = Page({"save": SAVE_1})
    assert page.sync()["settings"]["theme"] == "dark"
    records = page.ask("draw", "records", today="2026-03-02")
    assert (records["best"]["medium"], records["streak"]) == ({"hinted": 61000}, 1)
    assert finish_resumed(page)["status"] == "solved"
    assert page.notices == []


def test_a_version_1_save_opens_whole_in_every_mode():
    page = Page({"save": (FIXTURES / "save-1-modes.txt").read_text()})
    assert page.sync()["settings"]["hum"] == 20
    assert len(page.ask("light", "progress")["levels"][0]["stars"]) == 3
    bench = page.play("light", "open", level=2, debug=False, at=0)["bench"]
    assert (bench["poses"], len(bench["hints"])) == ({"mirror-1": [200, 150, 30]}, 1)
    assert page.play("infinite", "open", fresh="1", link={})["x"] == str(10**100)
    # The drawing is on a maze from a file, packed as it is in a link.
    page.open("square.9x7.backtracker.4")
    assert page.act("resume", seed="99")["maze"]["code"] is None
    assert page.drag(page.route[8:])["status"] == "solved"
    assert page.notices == []


def test_a_version_1_save_with_outlines_journeys_and_worksheets_opens_whole():
    text = (FIXTURES / "save-1-outlines.txt").read_text()
    page = Page({"save": text})
    assert page.sync()["settings"]["tricky"] is True
    records = page.ask("draw", "records", today="2026-03-02", shape="hex")
    assert records["tricky"]["hex"]["easy"] == {"hinted": 2000}
    assert [each["steps"] for each in page.ask("infinite", "journeys")["journeys"]] == [1, 9000]
    assert [each["label"] for each in page.ask("worksheets", "choices")["printed"]] == [
        "Seed 7: <Łódź>"
    ]
    # A word, a silhouette, and a grid that is given as data, as a photo's is.
    drawings = json.loads(text)["draw"]["unfinished"]
    assert len(drawings) == 3
    for drawing in drawings:
        page.open()
        assert page.act("resume", seed="99", name=drawing["id"])["status"] == "on-track"
        graph = MazeGraph(maze_of(drawing))
        route = waypoints(graph, graph.solution)
        end = route.index(min(route, key=partial(dist, page.lines()[0][-1])))
        assert end > 1
        assert page.drag(route[end:])["status"] == "solved"
    assert page.notices == []


def test_a_version_1_journal_is_recovered():
    page = Page()
    assert page.ask("engine", "recover", journal=(FIXTURES / "journal-1.txt").read_text())
    assert finish_resumed(page)["status"] == "solved"


def test_a_later_journal_is_left_and_a_broken_one_is_reported():
    page = Page()
    assert not page.ask("engine", "recover", journal='{"version": 2}')
    assert page.ask("engine", "recover", journal='{"version": 1, "mo')
    assert len(page.notices) == 1


def test_a_save_cut_short_is_set_aside_and_what_is_whole_is_kept():
    cut = SAVE_1[: SAVE_1.index('"line"')]
    page = Page({"save": cut})
    saved = page.saved()
    assert page.storage["aside"] == cut
    assert (saved["settings"]["theme"], saved["draw"]["days"]) == ("dark", ["2026-03-01"])
    assert ["damaged" in notice for notice in page.notices] == [True]


def test_values_are_clamped_and_names_from_later_releases_are_kept():
    stored = json.loads(SAVE_1) | {"tomorrow": [1]}
    assert read_save(json.dumps(stored)).state == "valid"
    stored["draw"]["best"]["easy"] = {"plain": -5, "hinted": "soon"}
    stored["settings"]["level"] = 7
    data, state = read_save(json.dumps(stored))
    assert (data["draw"]["best"]["easy"], data["settings"]["level"]) == ({"plain": 1}, "easy")
    assert (data["tomorrow"], state) == ([1], "damaged")


def test_a_later_save_is_left_alone():
    later = '{"format": "mazeology-save", "version": 2}'
    page = Page({"save": later})
    page.open()
    page.drag(page.route)
    page.play("settings", "reset")
    page.sync()
    assert page.storage == {"save": later}
    assert "later version" in page.notices[0]


def test_two_tabs_keep_each_others_records():
    one = Page()
    other = Page(one.storage)
    for page, code in [(one, EASY), (other, "square.25x25.backtracker.1")]:
        page.open(code)
        page.drag(page.route, 3000)
    one.sync()
    best = other.saved()["draw"]["best"]
    assert best["easy"] == best["medium"] == {"hinted": 3000}


def test_import_merges_and_reset_erases():
    page = Page()
    page.open()
    page.drag(page.route, 3000)
    page.play("settings", "import", text="\ufeff" + SAVE_1)
    exported = json.loads(page.ask("engine", "export"))
    assert [*exported["draw"]["best"].values()][:3] == [{"hinted": 3000}, {"hinted": 61000}, {}]
    assert exported["settings"]["theme"] == "dark"
    page.play("settings", "reset")
    assert page.saved() == json.loads(write_save(read_save(None).data))


@pytest.mark.parametrize("text", ["", "[]", '{"name": "x"}', "[" * 100_000, '{"version": 9}'])
def test_importing_something_else_changes_nothing(text):
    page = Page({"save": SAVE_1})
    page.play("settings", "import", text=text)
    page.sync()
    assert page.storage == {"save": SAVE_1}
    assert "Nothing was changed" in page.notices[0]


def places(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for key, child in children:
        yield (*path, key)
        if isinstance(child, dict | list):
            yield from places(child, (*path, key))


@given(st.sampled_from(list(places(json.loads(SAVE_1)))), json_values)
def test_whatever_is_stored_is_mended_into_a_save_that_plays(place, junk):
    holder = stored = json.loads(SAVE_1)
    for key in place[:-1]:
        holder = holder[key]
    holder[place[-1]] = junk
    assert read_save(write_save(read_save(json.dumps(stored)).data)).state == "valid"
    page = Page({"save": json.dumps(stored)})
    page.open()
    page.act("resume", seed="99")
    assert page.act("undo")["status"]
