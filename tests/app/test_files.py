"""Opening, saving and printing, as the page asks for them."""

import json

import pytest

from mazeology.formats.codes import read_code
from mazeology.formats.data import write
from mazeology.formats.reading import read
from tests.app.page import TODAY
from tests.app.pictures import Opener
from tests.app.test_explore import CODE, Lab

MAZE = read_code(CODE).carve()


class Desk(Lab, Opener):
    def give(self, data):
        found = self.file(data, "lab")["maze"]
        return self.do("take", code=found["code"], file=found["file"], rule=found["rule"])


@pytest.fixture
def desk():
    desk = Desk()
    desk.do("open", code=CODE, seed="1")
    return desk


@pytest.mark.parametrize("kind", ["text", "unicode", "json", "binary"])
def test_what_lab_saves_opens_as_the_same_maze(desk, kind):
    assert read(desk.ask("lab", "file", kind=kind, solution="plain", seed=1)).maze == MAZE


def test_a_block_file_is_walked_restored_and_drawn(desk):
    assert desk.give(write(MAZE, "blocks"))["maze"]["plan"]["tiles"]
    reborn = Desk()
    reborn.ask("engine", "restore", snapshots=desk.sync()["snapshots"])
    assert reborn.do("restart")["maze"]["plan"]["size"] == [19, 15]
    reborn.open(CODE)
    file = reborn.ask("lab", "drawable").removeprefix("file=")
    reborn.play("draw", "open", code="", file=file, today=TODAY, seed="5")
    reborn.drag(reborn.route[:9])
    route = reborn.route
    reborn.open()
    assert reborn.act("resume", seed="6")["maze"]["file"] == file
    assert reborn.drag(route[8:])["status"] == "solved"


def test_a_file_keeps_its_code_only_if_it_is_that_maze(desk):
    assert desk.give(write(MAZE, "json"))["maze"]["plan"]["code"] == CODE
    edited = json.loads(write(MAZE, "json"))
    edited["passages"].pop()
    assert desk.give(json.dumps(edited).encode())["maze"]["plan"]["code"] is None


def test_a_file_brings_its_own_costs_for_diagonals(desk):
    assert desk.give(write(MAZE, "json"))["maze"]["costs"] == "A step costs 10, a diagonal 15"
    view = desk.give(write(MAZE, "map"))
    assert (view["maze"]["costs"], view["eightWay"]) == ("A step costs 1, a diagonal √2", True)


@pytest.mark.parametrize("file", ["", "!!", "AAAA", "é"])
def test_a_damaged_link_to_a_file_gives_a_fresh_maze(desk, file):
    assert desk.play("draw", "open", code="", file=file, today=TODAY, seed="5")["maze"]["code"]
    assert "fresh maze" in desk.notices[-1]


def test_a_file_that_is_no_maze_is_refused(desk):
    assert desk.file(b"Dear diary", "lab").keys() == {"error", "notices"}


def test_the_move_that_opened_files_is_still_accepted_from_a_journal(desk):
    assert "maze" not in desk.do("open_file")
    assert not desk.notices


def test_a_tile_map_with_rooms_can_be_drawn_on(desk):
    desk.give(b"########\n#S...#.#\n#....###\n##.#...#\n#G.#..G#\n########\n")
    file = desk.ask("lab", "drawable").removeprefix("file=")
    maze = desk.play("draw", "open", code="", file=file, today="2026-03-01", seed="1")["maze"]
    assert maze["goals"] == [[1.5, 4.5], [6.5, 4.5]]
    result = desk.drag([(1.5, 1.5), (4.5, 2.5), (4.5, 3.5), (6.5, 4.5)])["result"]
    assert result["remarks"] == ["3 cells longer than the shortest"]
