"""No journal or saved drawing can stop the engine, spoil the save or lose the rest."""

import json
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeology.app.draw.editor import Editor
from mazeology.app.save import read_save
from tests.app.page import Page
from tests.app.test_save import places
from tests.strategies import json_values

SMALL, OTHER = "square.6x6.backtracker.2", "square.4x4.backtracker.5"
DARK = {"to": "settings", "do": "set", "name": "theme", "value": "dark"}
junk = json_values | st.sampled_from(["pen", "step", "undo", "draw", "light", "1,1", 1e300, -1])


@cache
def visit():
    """A save with two drawings, and a journal that goes on from it in three modes, as text."""
    page = Page()
    for code in (OTHER, SMALL):
        page.open(code)
        page.drag(page.route[:4])
    page.drag(page.route[3:5])
    page.act("undo")
    page.play("light", "open", level=1, debug=False, at=0)
    page.play("infinite", "open", fresh="7", link={})
    snapshots = json.loads(page.sync()["snapshots"])
    (x, y), *rest = page.route[3:8]
    moves = [
        {"to": "draw", "do": "down", "x": x, "y": y, "pixel": 0.025, "at": 3000},
        {"to": "draw", "do": "move", "points": [*sum(rest, ())], "at": 3500},
        {"to": "draw", "do": "up", "at": 3600},
        {"to": "light", "do": "hint", "at": 9},
        {"to": "infinite", "do": "ride", "x": "3", "y": "4", "steps": 9, "ahead": 1, "speed": 1},
        DARK,
    ]
    return page.storage["save"], json.dumps({"version": 1, "snapshots": snapshots, "moves": moves})


def replaced(text, place, value):
    holder = whole = json.loads(text)
    for key in place[:-1]:
        holder = holder[key]
    holder[place[-1]] = value
    return whole


def recovered(record):
    page = Page({"save": visit()[0]})
    text = json.dumps(record | {"snapshots": json.dumps(record["snapshots"])})
    page.ask("engine", "recover", journal=text)
    return page, text


def progress(page):
    return {each["code"]: each["progress"] for each in page.saved()["draw"]["unfinished"]}


def test_a_sound_journal_is_played_without_a_word():
    page, _ = recovered(json.loads(visit()[1]))
    assert (progress(page), page.notices, page.originals()) == ({OTHER: 3, SMALL: 7}, [], [])


@pytest.mark.parametrize(
    ("place", "value", "steps", "benches"),
    [
        (("snapshots", "draw", "id"), [], 3, 1),
        (("snapshots", "draw", "done"), "all of it", 3, 1),
        (("snapshots", "light", "play", "level"), "one", 7, 0),
        (("moves", 0, "pixel"), "fine", 3, 1),
        (("moves", 3, "do"), "dance", 7, 0),
        (("moves", 3), None, 7, 0),
        (("moves", 4, "steps"), -4, 7, 1),
    ],
)
def test_a_faulty_journal_is_set_aside_and_the_rest_of_it_is_kept(place, value, steps, benches):
    page, text = recovered(replaced(visit()[1], place, value))
    saved = page.saved()
    assert (progress(page), len(saved["light"]["benches"])) == ({OTHER: 3, SMALL: steps}, benches)
    assert saved["settings"]["theme"] == "dark"
    assert page.originals() == [text]
    assert ["set aside" in notice for notice in page.notices] == [True]


@pytest.mark.parametrize("text", ["", "[]", "null", "[" * 100_000, '{"version": 1, "moves": 3}'])
def test_what_is_no_journal_at_all_is_set_aside(text):
    page = Page({"save": visit()[0]})
    assert page.ask("engine", "recover", journal=text)
    assert (page.originals(), page.storage["save"]) == ([text], visit()[0])


@given(st.data(), junk)
def test_whatever_a_journal_holds_the_save_stays_sound(data, value):
    place = data.draw(st.sampled_from(list(places(json.loads(visit()[1])))))
    page, text = recovered(replaced(visit()[1], place, value))
    assert progress(page)[OTHER] == 3
    assert read_save(page.storage["save"]).state == "valid"
    assert page.originals() == ([text] if page.notices else [])
    if place[0] == "snapshots":
        assert page.saved()["settings"]["theme"] == "dark"


@given(st.data(), junk)
def test_whatever_a_saved_drawing_holds_play_goes_on(data, value):
    drawing = json.loads(visit()[0])["draw"]["unfinished"][1]
    place = ("draw", "unfinished", 1, *data.draw(st.sampled_from(list(places(drawing)))))
    page = Page({"save": json.dumps(replaced(visit()[0], place, value))})
    page.open(SMALL)
    for move in ["resume", "redo", "undo", "undo", "redo"]:
        assert page.act(move, **{"seed": "9"} if move == "resume" else {})["status"]
    assert OTHER in [each.get("code") for each in page.saved()["draw"]["unfinished"]]
    assert read_save(page.storage["save"]).state == "valid"


@pytest.mark.parametrize("failing", ["__init__", "redo"])
def test_a_drawing_that_raises_is_set_aside_as_it_was(failing, monkeypatch):
    page = Page({"save": visit()[0]})
    drawing = page.saved()["draw"]["unfinished"][1]
    page.open(SMALL)
    with monkeypatch.context() as patch:
        patch.setattr(Editor, failing, lambda *_: 1 / 0)
        page.act("resume", seed="9")
        assert page.act("redo")["status"] == "idle"
    assert [json.loads(text)["done"] for text in page.originals()] == [drawing["done"]]
    assert (progress(page), len(page.notices)) == ({OTHER: 3}, 1)
    assert page.drag(page.route)["status"] == "solved"


def test_numbers_that_the_page_cannot_parse_never_reach_it():
    save = '{"format": "mazeology-save", "version": 1, "settings": {"a": NaN, "b": 1e999}}'
    settings = Page({"save": save}).sync()["settings"]
    assert (settings["a"], settings["b"]) == (None, None)


def test_a_line_on_a_board_of_tiny_cells_leaves_a_sound_save_and_snapshot():
    page = Page()
    page.open("square.2000x2.backtracker.1")
    page.act("down", x=0.5, y=0.5, pixel=5.4)
    page.act("move", points=[30.5, 0.5])
    page.act("up")
    reborn = Page()
    reborn.ask("engine", "restore", snapshots=page.sync()["snapshots"])
    assert reborn.lines() == page.lines()
    assert read_save(page.storage["save"]).state == "valid"
