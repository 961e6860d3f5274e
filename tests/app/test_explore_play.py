"""Lab and Cube do what the player meant, say what is true, and come back as they were."""

import json
from array import array
from dataclasses import replace
from functools import reduce
from itertools import pairwise
from operator import or_

import pytest

import mazeology
from mazeology.app import link
from mazeology.app.explore import bookmarks, films
from mazeology.formats.codes import read_code
from mazeology.maze.moves import key_moves
from mazeology.maze.work import finish
from tests.app.page import Page
from tests.app.test_explore import CODE, FIELDS, Lab

MAZE = read_code(CODE).carve()
ROUTE = mazeology.solve(MAZE).path
FILE = finish(link.packing(MAZE))
CUBE = "cube.4x4x4.backtracker.3"


def opened(code=CODE):
    lab = Lab()
    lab.do("open", code=code, seed="1")
    return lab


def cube_does(page, move, **arguments):
    return reduce(or_, [page.play("cube", move, **arguments), *page.finish("cube")])


def test_a_bookmark_brings_back_a_file_with_its_walk_and_eight_way():
    lab = opened("square.3x3.prim.1")
    maze = lab.do("take", code=None, file=FILE, rule="either", name="mine.json")["maze"]
    assert (maze["fields"], maze["name"]) == (None, "mine.json")
    lab.walk(MAZE, [*ROUTE[:6], ROUTE[4]])
    bookmark = lab.do("eight_way", on=True)["bookmark"]
    assert FILE not in bookmark
    later = Lab()
    later.play("lab", "resume", bookmark=bookmark, file=lab.buffer(maze["file"]).decode(), seed="1")
    view = later.finish("lab")[0]
    assert (view["maze"]["key"], view["maze"]["name"]) == (maze["key"], "mine.json")
    assert (view["walk"]["add"], view["walk"]["steps"]) == (ROUTE[:5], 6)
    assert view["bookmark"] == bookmark


def test_a_long_trail_comes_back_from_a_small_bookmark():
    code = "square.70x70.backtracker.1"
    route = mazeology.solve(read_code(code).carve()).path[:-1]
    bookmark = opened(code).do("walk_to", cell=route[-1])["bookmark"]
    assert len(json.loads(bookmark)["trail"]) == bookmarks.KEPT_CELLS < len(route)
    later = Lab()
    later.play("lab", "open", code=code, seed="1", bookmark=bookmark)
    assert next(view for view in later.finish("lab") if "maze" in view)["walk"]["add"] == route


@pytest.mark.parametrize("trail", [[0, 62], [10**6], [0.5], [-1, -1], "x", [None], []])
def test_a_damaged_trail_leaves_the_walker_at_the_start(trail):
    later = Lab()
    bookmark = json.dumps({"code": CODE, "trail": trail, "steps": 5})
    view = later.do("resume", bookmark=bookmark, file=None, seed="1")
    assert "back at the start" in "".join(later.notices)
    assert view["maze"]["key"] == CODE
    assert json.loads(view["bookmark"])["trail"] == [0]


@pytest.mark.parametrize("bookmark", ['{"name": "a.png", "trail": [0, 1]}', "{", '{"code": "x"}'])
def test_a_maze_that_was_not_kept_is_owned_up_to(bookmark):
    later = Lab()
    view = later.do("resume", bookmark=bookmark, file=None, seed="1")
    assert (view["maze"]["key"], view["walk"]["steps"]) == ("square.20x20.backtracker.1", 0)
    assert later.notices == ["The maze that you had open could not be kept. Here is a fresh one."]


def test_the_last_visit_gives_way_to_a_maze_that_has_been_asked_for():
    lab = Lab()
    lab.play("lab", "take", code=CODE, file=None, rule="either")
    view = lab.do("resume", bookmark='{"code": "hex.3x3.prim.1"}', file=None, seed="1")
    assert view["maze"]["key"] == CODE


def test_leaving_puts_no_other_maze_in_place_of_one_that_is_being_restored():
    lab = Lab()
    lab.play("lab", "resume", bookmark='{"code": "square.900x900.prim.1"}', file=None, seed="1")
    view = lab.do("leave")
    assert (view["task"], view["bookmark"]) == (None, None)


def test_asking_for_the_maze_on_show_keeps_the_walk():
    lab = opened()
    lab.walk(MAZE, ROUTE[:4])
    view = lab.do("type_code", code=f" {CODE.upper()}")
    assert (view["stays"], view["walk"]["steps"]) == (True, 3)


def test_a_link_can_be_pasted_for_a_code():
    lab = opened()
    view = lab.do("type_code", code="https://a.example/m/#/lab?maze=square.4x4.prim.2&diagonal=1 ")
    assert (view["maze"]["key"], view["eightWay"]) == ("square.4x4.prim.2", True)
    assert lab.do("type_code", code=f"#/cube?maze={CUBE}")["elsewhere"]["code"] == CUBE
    assert (
        lab.buffer(lab.do("type_code", code=f"#/draw?file={FILE}")["maze"]["sides"]) == MAZE.sides
    )
    for text in ("https://a.example/#/lab", "#/lab?diagonal=1", "#/lab?maze="):
        assert "not a maze code" in lab.do("type_code", code=text)["refusal"]["message"]


@pytest.mark.parametrize("code", ["square.20x20.backtracker.7", "square.15x12.prim.3.b100"])
def test_with_eight_way_every_count_of_steps_agrees(code):
    lab, maze = opened(code), read_code(code).carve()
    found = mazeology.solve(maze, diagonal="either")
    assert found.steps < mazeology.solve(maze).steps
    assert lab.do("eight_way", on=True)["statistics"]["solutionLength"] == found.steps
    assert len(array("I", lab.buffer(lab.do("hint")["hint"]))) == found.steps + 1
    assert lab.do("watch", kind="search")["show"]["films"][0]["answer"]["steps"] == found.steps
    heat = lab.do("watch", kind="heat")["show"]
    share = (lab.buffer(heat["paint"])[maze.goal] - films.HEAT) / (films.HOTTEST - films.HEAT)
    assert round(share * heat["farthest"]) == found.steps
    statistics = lab.do("eight_way", on=False)["statistics"]
    assert statistics["solutionLength"] == mazeology.solve(maze).steps
    assert statistics["decisions"] == mazeology.statistics(maze).decisions


def test_a_file_never_turns_eight_way_off_and_says_when_it_turns_it_on():
    lab = opened()
    assert lab.do("take", code=None, file=FILE, rule="both")["eightWay"]
    assert "Eight-way" in lab.notices.pop()
    view = lab.do("take", code=None, file=FILE, rule="either")
    assert (view["statistics"]["isEightWay"], lab.notices) == (True, [])


def test_a_walk_is_solved_only_while_it_stands_at_the_goal():
    lab, steps = opened(), len(ROUTE) - 1
    assert lab.walk(MAZE, ROUTE)["arrival"]
    walk = lab.walk(MAZE, ROUTE[:-4:-1])["walk"]
    assert (walk["status"], walk["steps"]) == ("walking", steps + 2)
    view = lab.walk(MAZE, ROUTE[-3:])
    assert (view["walk"]["status"], "arrival" in view) == ("solved", False)


def test_a_key_shows_only_the_paints_that_a_search_uses():
    lab = opened()
    assert lab.do("watch", kind="search")["show"]["paints"] == [films.VISITED, films.FRONTIER]
    assert films.FRONTIER not in lab.do("watch", kind="search", algorithm="dfs")["show"]["paints"]


def test_a_tap_walks_there_and_back():
    lab = opened()
    for place, steps in [(9, 9), (4, 14), (4, 14)]:
        view = lab.do("walk_to", cell=ROUTE[place])
        assert json.loads(view["bookmark"])["trail"] == ROUTE[: place + 1]
        assert view["walk"]["steps"] == steps
    assert lab.do("walk_to", cell=10**6)["walk"]["steps"] == 14
    assert lab.do("walk_to", cell=MAZE.goal)["arrival"]


def test_a_tap_that_does_the_solving_is_remembered_until_a_restart():
    lab = opened("square.20x20.prim.1")
    assert not lab.do("walk_to", cell=1)["walk"]["wasLed"]
    bookmark = lab.do("walk_to", cell=399)["bookmark"]
    assert Lab().do("resume", bookmark=bookmark, file=None, seed="1")["walk"]["wasLed"]
    assert not lab.do("restart")["walk"]["wasLed"]


def test_in_a_cube_a_tap_reaches_exactly_the_lit_floor():
    page = Page()
    room = cube_does(page, "open", code=CUBE, seed="1")["walk"]["room"]
    assert 1 < len(room) < 16
    maze = read_code(CUBE).carve()
    for cell in range(20):
        view = cube_does(page, "walk_to", cell=cell)
        assert view.get("unreachable", False) == (cell not in room)
        if cell in room:
            assert view["walk"]["shafts"] == ["above"] * (cell + 16 in maze.exits(cell))


@pytest.mark.parametrize(
    "code", ["square.4x4.prim.1", "hex.4x4.prim.1", "triangle.7x4.prim.1", "circle.4.prim.1"]
)
@pytest.mark.parametrize("slant", [-0.2, 0.2])
def test_a_swipe_along_a_corridor_takes_it(code, slant):
    lab, maze = opened(code), read_code(code).carve()
    route = mazeology.solve(maze).path
    for cell, following in pairwise(route):
        (x, y), (to_x, to_y) = maze.grid.centre(cell), maze.grid.centre(following)
        dx, dy = to_x - x, to_y - y
        assert lab.do("swipe", x=dx - slant * dy, y=dy + slant * dx)["walk"]["add"] == [following]


def test_a_finger_on_a_wall_means_the_side_that_is_much_nearer():
    def steps_to(cell):
        return mazeology.solve(replace(MAZE, goals=(cell,))).steps

    pairs = [(cell, cell + 1) for cell in range(1, 62) if cell % 9 < 8]
    near, far = max(pairs, key=lambda pair: steps_to(pair[1]) - steps_to(pair[0]))
    for cell, beside, meant in [(far, near, near), (near, far, near), (far, None, far)]:
        assert opened().do("walk_to", cell=cell, beside=beside)["walk"]["add"][-1] == meant
    assert opened().do("walk_to", cell=ROUTE[5], beside=ROUTE[4])["walk"]["steps"] == 5
    assert opened().do("walk_to", cell=far, beside=0)["walk"]["add"][-1] == far


def test_a_cube_urges_only_the_shaft_that_the_hint_takes():
    maze, page = read_code(CUBE).carve(), Page()
    cube_does(page, "open", code=CUBE, seed="1")
    assert cube_does(page, "step", headings=["below"])["blocked"] == "below"
    walk = cube_does(page, "hint")["walk"]
    for cell, following in pairwise(mazeology.solve(maze).path):
        heading = next(way for way, to in key_moves(maze, cell).items() if to == following)
        assert walk["onward"] == [way for way in ("above", "below") if way == heading]
        assert set(walk["shafts"]) <= set(walk["inRoom"])
        walk = cube_does(page, "step", headings=[heading])["walk"]
    assert (walk["status"], walk["onward"]) == ("solved", [])


def test_an_emptied_code_asks_for_nothing_and_a_link_may_end_a_sentence():
    lab = opened()
    view = lab.do("type_code", code=" ")
    assert (view["stays"], view.get("refusal")) == (True, None)
    view = lab.do("type_code", code="Try https://example.org/#/lab?maze=hex.3x3.prim.1.")
    assert view["maze"]["key"] == "hex.3x3.prim.1"


def test_a_swipe_at_a_wall_is_no_step():
    assert opened().do("swipe", x=-30, y=-30)["ways"].startswith("Wall.")


@pytest.mark.parametrize(
    "code",
    [
        "hex-heart.30.wilson.7.b20",
        "square-word-zoe--d.60.decoy.7",
        "circle.5.prim.7.centre",
        "square.9x9.prim.7.farthest",
        "triangle.9x9.prim.7.12to40",
    ],
)
def test_the_form_shows_a_code_and_gives_it_back(code):
    lab = opened()
    fields = lab.do("type_code", code=code)["maze"]["fields"]
    other = opened()
    assert other.do("build", fields=fields)["maze"]["key"] == fields["code"] == code
    assert other.do("watch", kind="carve")["show"]["films"][0]["steps"] > 1


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"outline": "cat", "side": "4"}, "side", "or more"),
        ({"outline": "cat", "side": "x"}, "side", "Longer side"),
        ({"outline": "word", "word": "迷路"}, "word", "迷"),
        ({"outline": "picture"}, "outline", "Choose a picture"),
        ({"ends": "cells", "start": "0", "goal": "20"}, "goal", "from 0 to 19"),
        ({"ends": "cells", "start": "3", "goal": "3"}, "goal", "same cell"),
    ],
)
def test_outlines_and_ends_are_refused_at_their_own_fields(fields, field, words):
    view = opened().do("build", fields=FIELDS | {"side": ""} | fields)
    assert (view["refusal"]["field"], "maze" in view) == (field, False)
    assert words in view["refusal"]["message"]


def test_a_silhouette_is_filled_filmed_and_kept_as_a_file():
    lab = opened()
    grey = bytes(255 * (abs(x - 30) + abs(y - 30) > 25) for y in range(60) for x in range(60))
    question = {"to": "lab", "do": "silhouette", "width": 60, "height": 60}
    reply = json.loads(lab.dispatch(json.dumps(question), grey + b"\xff" * 3600))
    lab.finish("lab")
    assert "error" not in reply
    maze = lab.do("build", fields=FIELDS | {"outline": "picture", "side": "21"})["maze"]
    assert (maze["fields"]["outline"], maze["plan"]["code"]) == ("picture", None)
    assert 0.4 < maze["plan"]["cells"] / 21**2 < 0.65
    assert finish(link.unpacking(lab.buffer(maze["file"]).decode())).sides == lab.buffer(
        maze["sides"]
    )
    assert lab.do("watch", kind="carve")["show"]["kind"] == "carve"
