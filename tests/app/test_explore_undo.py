"""One slip loses neither a walk nor an opened file, and Erase loses both."""

import json

from tests.app.test_explore import CODE
from tests.app.test_explore_play import FILE, MAZE, ROUTE, opened

OTHER = "square.3x3.prim.1"


def walked(steps):
    lab = opened()
    lab.walk(MAZE, ROUTE[: steps + 1])
    return lab


def test_a_restart_is_undone_even_after_a_few_more_steps():
    lab = walked(10)
    assert lab.do("restart")["last"] == "walk"
    lab.walk(MAZE, ROUTE[:3])
    view = lab.do("undo")
    assert (view["walk"]["keep"], view["walk"]["add"], view["last"]) == (0, ROUTE[:11], None)
    assert json.loads(view["bookmark"])["steps"] == 10


def test_a_walk_outlasts_several_mazes_that_were_only_looked_at():
    lab = walked(10)
    lab.do("type_code", code=OTHER)
    assert lab.do("type_code", code="hex.3x3.prim.1")["last"] == "maze"
    view = lab.do("undo")
    assert (view["maze"]["key"], json.loads(view["bookmark"])["trail"]) == (CODE, ROUTE[:11])


def test_a_file_can_be_gone_back_to_though_it_was_never_walked():
    lab = opened(OTHER)
    assert lab.do("take", code=None, file=FILE, rule="either", name="a.json")["last"] is None
    lab.do("type_code", code=OTHER)
    assert lab.do("undo")["maze"]["name"] == "a.json"


def test_a_short_walk_a_won_one_and_one_since_outdone_are_not_offered():
    assert walked(3).do("restart")["last"] is None
    assert walked(len(ROUTE)).do("restart")["last"] is None
    lab = walked(10)
    lab.do("restart")
    assert lab.walk(MAZE, ROUTE[:9])["last"] is None
    assert lab.do("undo")["walk"]["steps"] == 8


def test_erasing_the_save_takes_the_walk_the_file_and_the_way_back_to_them():
    lab = walked(10)
    lab.do("eight_way", on=True)
    lab.play("settings", "reset")
    kept = json.loads(lab.do("undo")["bookmark"])
    assert (kept["code"], kept["trail"], kept["eight"]) == (CODE, [0], False)
    lab.do("take", code=None, file=FILE, rule="either", name="a.json")
    lab.play("settings", "reset")
    assert lab.do("undo")["maze"]["file"] is None
    assert FILE not in lab.sync()["snapshots"]
