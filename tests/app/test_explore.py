from array import array
from functools import reduce
from itertools import pairwise
from operator import or_

import pytest

import mazeology
from mazeology.app.explore import films, walk
from mazeology.formats.codes import read_code
from mazeology.formats.data import write, writing
from mazeology.maze.generators import GENERATORS
from mazeology.maze.moves import key_moves
from mazeology.maze.search import SEARCHES
from mazeology.maze.shapes import SHAPES
from mazeology.maze.shapes.circle import CircleGrid
from tests.app.page import Page

CODE = "square.9x7.backtracker.4"
FIELDS = {"shape": "square", "generator": "prim", "columns": "4", "rows": "5"}
FIELDS |= {"rings": "3", "braiding": "0", "seed": "1"}


class Lab(Page):
    def do(self, move, **arguments):
        """Make a move, work until all is done, and return all the views as one."""
        view = self.play("lab", move, **arguments)
        return reduce(or_, self.finish("lab"), view)

    def buffer(self, number):
        return self.ask("lab", "buffer", number=number)

    def walk(self, maze, cells):
        for cell, following in pairwise(cells):
            ways = {to: heading for heading, to in key_moves(maze, cell).items()}
            view = self.do("step", headings=[ways[following]])
        return view


@pytest.fixture
def lab():
    lab = Lab()
    lab.do("open", code=CODE, seed="1")
    return lab


def test_fields_make_the_maze_of_their_code(lab):
    view = lab.do("build", fields=FIELDS | {"shape": "circle", "braiding": " 50 %"})
    assert view["maze"]["fields"]["code"] == "circle.3.prim.1.b50"
    assert lab.buffer(view["maze"]["sides"]) == read_code("circle.3.prim.1.b50").carve().sides
    assert view["statistics"]["loops"] > 0


@pytest.mark.parametrize(
    ("field", "text"),
    [
        *[("columns", text) for text in ("0", "1001", "-3", "ten", "", "2.5", "²", "9" * 5000)],
        ("braiding", "101"),
        ("seed", str(2**64)),
    ],
)
def test_a_bad_value_is_refused_at_its_field_and_the_maze_stays(lab, field, text):
    view = lab.do("build", fields=FIELDS | {field: text})
    assert (view["refusal"]["field"], "maze" in view) == (field, False)


def test_codes_that_do_not_fit(lab):
    assert "too large" in lab.do("type_code", code="square.1001x2.prim.1")["refusal"]["message"]
    assert "prim" in lab.do("type_code", code="hex.5x5.eller.1")["refusal"]["message"]
    assert lab.do("type_code", code="cube.2x2x2.prim.1")["elsewhere"]["mode"] == "cube"
    assert lab.do("open", code="nonsense", seed="1")["stays"]
    assert Lab().do("open", code="nonsense", seed="1")["maze"]["plan"]["size"] == [20, 20]


def test_cancel_keeps_the_maze(lab):
    assert lab.play("lab", "open", code="square.1000x1000.prim.1", seed="1")["task"]
    assert 0 < lab.ask("engine", "work")["views"]["lab"]["task"]["share"] < 1
    view = lab.do("cancel", seed="1")
    assert (view["stays"], lab.ask("lab", "drawable")) == (True, f"maze={CODE}")


@pytest.mark.parametrize("generator", GENERATORS)
def test_a_carving_played_backward_undoes_every_passage(lab, generator):
    sides = lab.do("open", code=f"square.6x5.{generator}.2.b30", seed="1")["maze"]["sides"]
    sides, paints = bytearray(lab.buffer(sides)), bytearray(30)
    (film,) = lab.do("watch", kind="carve", algorithm="bfs")["show"]["films"]
    changes = array("I", lab.buffer(film["changes"]))
    for change in reversed(changes):
        cell = (change & ~films.SIDE) >> 8
        if change & films.SIDE:
            sides[cell] ^= 1 << (change & 7)
        else:
            assert paints[cell] == change & 7
            paints[cell] = change >> 3 & 7
    passages = (sum(side.bit_count() for side in sides) - 2) / 2
    assert (passages, set(paints)) == ((49, {0}) if generator == "division" else (0, {films.SOLID}))
    assert sum(bool(change & films.STEP) for change in changes) == film["steps"]


@pytest.mark.parametrize("algorithm", SEARCHES)
def test_a_search_film_counts_what_the_search_expanded(lab, algorithm):
    (film,) = lab.do("watch", kind="search", algorithm=algorithm)["show"]["films"]
    changes = array("I", lab.buffer(film["changes"]))
    solution = mazeology.solve(read_code(CODE).carve(), algorithm)
    assert list(array("I", lab.buffer(film["answer"]["route"]))) == solution.path
    assert sum(bool(change & films.COUNTS) for change in changes) == solution.expanded
    if algorithm == "dfs":
        paints = {change >> 8: change & 7 for change in changes}
        assert {cell for cell, paint in paints.items() if paint == films.PATH} == {*solution.path}


def test_heat_rises_along_the_solution(lab):
    heat = lab.buffer(lab.do("watch", kind="heat", algorithm="bfs")["show"]["paint"])
    along = [heat[cell] for cell in mazeology.solve(read_code(CODE).carve()).path]
    assert (along, along[0], max(heat)) == (sorted(set(along)), films.HEAT, 255)


def test_a_hint_is_searched_for_once_and_lasts_while_it_is_followed(lab, monkeypatch):
    searches, searching = [], walk.searching
    monkeypatch.setattr(walk, "searching", lambda *a, **k: searches.append(a) or searching(*a, **k))
    maze = read_code(CODE).carve()
    route = list(array("I", lab.buffer(lab.do("hint")["hint"])))
    assert lab.walk(maze, route[:4])["walk"]["hintAt"] == 3
    assert lab.do("hint")["walk"]["hintAt"] is None
    assert list(array("I", lab.buffer(lab.do("hint")["hint"]))) == route[3:]
    assert (route, len(searches)) == (mazeology.solve(maze).path, 1)
    assert lab.walk(maze, route[3:])["arrival"]


@pytest.mark.parametrize(("eight_way", "steps"), [(True, 1), (False, 2)])
def test_two_keys_together_are_a_diagonal_or_else_a_step_each(lab, eight_way, steps):
    lab.do("open", code="square.2x2.backtracker.1.b100", seed="1")
    lab.do("eight_way", on=eight_way)
    view = lab.do("step", headings=["right", "down"])["walk"]
    assert (view["status"], view["steps"]) == ("solved", steps)


def test_a_snapshot_brings_back_the_walk_and_the_steps_made_meanwhile(lab):
    maze = read_code(CODE).carve()
    route = mazeology.solve(maze).path
    lab.walk(maze, route[:5])
    reborn = Lab()
    reborn.ask("engine", "restore", snapshots=lab.sync()["snapshots"])
    assert reborn.walk(maze, route[4:6])["walk"]["add"] == route[:6]


def test_draw_takes_a_braided_maze_but_not_a_large_one(lab):
    lab.do("open", code="hex.9x9.prim.1.b50", seed="1")
    assert lab.ask("lab", "drawable") == "maze=hex.9x9.prim.1.b50"
    lab.do("open", code="square.101x100.prim.1", seed="1")
    assert "10,000" in lab.ask("lab", "drawable")["error"]


def test_going_back_to_the_maze_on_show_stops_the_one_on_its_way(lab):
    lab.play("lab", "open", code="square.900x900.prim.1", seed="1")
    view = lab.do("open", code=CODE, seed="1")
    assert (view["stays"], "maze" in view) == (True, False)


def test_what_is_asked_for_meanwhile_is_done_on_the_maze_that_comes(lab):
    lab.play("lab", "open", code="square.2x1.prim.1", seed="1")
    assert lab.do("watch", kind="heat", algorithm="bfs")["show"]["farthest"] == 1


def test_a_crash_during_a_carving_does_not_lose_the_maze_on_show(lab):
    reborn = Lab()
    reborn.ask("engine", "restore", snapshots=lab.sync()["snapshots"])
    reborn.play("lab", "open", code="square.900x900.prim.1", seed="1")
    assert reborn.do("cancel", seed="1")["maze"]["plan"]["code"] == CODE


def test_a_buffer_that_is_added_as_work_is_made_when_it_is_fetched(lab):
    buffers = lab.dispatch.session.game("lab")._buffers
    number = buffers.add(writing(maze := read_code(CODE).carve(), "binary"))
    assert (lab.buffer(number), lab.buffer(number)) == (write(maze, "binary"), None)


def test_what_waits_for_a_file_that_fails_is_done_on_the_maze_that_stays(lab):
    lab.play("lab", "take", code=None, file="AAAA", rule="either")
    assert "show" not in lab.play("lab", "watch", kind="heat")
    assert lab.finish("lab")[-1]["show"]["kind"] == "heat"


def test_a_shape_is_offered_and_built_as_soon_as_it_is_registered(lab, monkeypatch):
    class Dartboard(CircleGrid):
        shape, label = "darts", "Dartboard"

    monkeypatch.setitem(SHAPES, "darts", Dartboard)
    shapes = lab.ask("lab", "catalogue")["shapes"]
    labels = [shape["label"] for shape in shapes.values()]
    assert labels == ["Square", "Hexagon", "Triangle", "Circle", "Dartboard"]
    assert (shapes["circle"]["sizes"], shapes["darts"]["sizes"]) == (["rings"], ["size"])
    assert list(lab.ask("cube", "catalogue")["shapes"]) == ["cube"]
    maze = lab.do("build", fields=FIELDS | {"shape": "darts", "size": "4"})["maze"]
    assert maze["fields"]["code"] == "darts.4.prim.1"
    assert lab.play("cube", "type_code", code="darts.4.prim.1")["elsewhere"]["mode"] == "lab"


@pytest.mark.parametrize(
    ("game", "code", "diagonals", "has_text"),
    [
        ("lab", "square.3x3.prim.1", "optional", True),
        ("lab", "hex.3x3.prim.1", "always", False),
        ("lab", "square-heart.20.prim.1", "never", True),
        ("cube", "cube.3x3x3.prim.1", "never", False),
    ],
)
def test_a_maze_says_how_it_can_be_walked_and_saved(game, code, diagonals, has_text):
    page = Page()
    page.play(game, "open", code=code, seed="1")
    maze = reduce(or_, page.finish(game))["maze"]
    assert maze["diagonals"] == diagonals
    names = {file["name"] for file in maze["files"]}
    for extension in ("txt", "csv", "npy", "tmx"):
        assert (f"{code}.{extension}" in names) == has_text
    for file in maze["files"]:
        assert type(page.ask(game, "file", kind=file["kind"], solution="plain", seed=1)) is bytes


def test_cube_counts_its_layers_from_one():
    page = Page()
    page.play("cube", "open", code="cube.1x1x3.prim.1", seed="1")
    view = page.finish("cube")[0]
    assert (view["walk"]["layer"], view["maze"]["goalLayer"], view["maze"]["layers"]) == (1, 3, 3)
    assert page.play("cube", "step", headings=["above"])["walk"]["layer"] == 2
