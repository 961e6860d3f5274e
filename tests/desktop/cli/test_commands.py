from importlib.metadata import version
from pathlib import Path

import pytest
from PIL import Image

import mazeology
from tests.desktop.shell import shell

CODE = "square.6x4.backtracker.7"
ROOM = b"type octile\nheight 3\nwidth 5\nmap\n...@.\n...@@\n...@.\n"
ISLAND = b"""\
+---+---+---+
| S         |
+   +---+   +
|   | G |   |
+   +   +   +
|           |
+---+---+---+
"""


def test_generate_gives_the_library_s_maze_as_the_promised_json():
    result = shell("generate --size 6x4 --algorithm prim --seed 7 --braid 50 --format json")
    maze = mazeology.generate((6, 4), algorithm="prim", seed=7, braid=50)
    promised = {
        "version": 1,
        "shape": "square",
        "size": [6, 4],
        "cells": 24,
        "start": 0,
        "goal": 23,
    }
    assert promised.items() <= result.json.items()
    assert sorted(map(tuple, result.json["passages"])) == sorted(maze.passages())
    assert (result.status, result.err) == (0, "")


def test_a_fresh_maze_tells_its_code_apart_from_the_result():
    result = shell("generate --size 5")
    assert mazeology.loads(result.data) == mazeology.load(result.err.split()[1])


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle", "cube"])
def test_every_shape_goes_through_a_pipe(shape):
    result = shell(f"generate --size 4 --shape {shape} --seed 1 | solve - --json")
    assert result.json["path"] == mazeology.solve(mazeology.generate(4, shape=shape, seed=1)).path
    assert {"solved", "steps", "cost", "expanded"} <= result.json.keys()


@pytest.mark.parametrize(
    ("name", "begins"),
    [("a.txt", b"+"), ("a.JSON", b"{"), ("a.svg", b"<"), ("a.png", b"\x89PNG"), ("a.pdf", b"%PDF")],
)
def test_the_format_follows_the_extension(name, begins):
    assert shell(f"convert {CODE} -o {name}") == (0, b"", "")
    assert Path(name).read_bytes().startswith(begins)


def test_a_named_format_beats_the_extension():
    shell(f"convert {CODE} --format json -o a.txt")
    assert Path("a.txt").read_bytes().startswith(b"{")


def test_the_picture_flags_reach_the_picture():
    shell(f"convert {CODE} --cell 10 --wall 3 --margin 1 -o a.png")
    assert Image.open("a.png").size == (65, 45)
    drawings = {
        shell(f"generate --seed 1 -f svg {flag}").data for flag in ("", "--solution", "--hand")
    }
    assert len(drawings) == 3


def test_a_picture_gets_its_route_drawn_on_it():
    shell(f"convert {CODE} --cell 30 --margin 7 -o picture.png")
    assert shell("solve picture.png -o solved.png").status == 0
    before, after = (Image.open(name).convert("RGB") for name in ("picture.png", "solved.png"))
    assert before.size == after.size
    assert before.tobytes() != after.tobytes()


def test_a_map_is_searched_by_its_own_rule_unless_told_otherwise():
    assert shell("solve - --from 0,0 --to 2,2 --json", ROOM).json["cost"] == pytest.approx(8**0.5)
    straight = shell("solve - --from 0,0 --to 2,2 --diagonal none --json", ROOM)
    assert (straight.json["cost"], straight.err) == (4, "")


def test_no_route_is_status_1_and_writes_nothing():
    result = shell("solve - --from 0,0 --to 4,0 --json -o a.txt", ROOM)
    assert (result.status, result.json["solved"], result.json["path"]) == (1, False, [])
    assert "No route exists from 0,0 to 4,0" in result.err
    assert not Path("a.txt").exists()


def test_a_wall_follower_that_gives_up_does_not_deny_the_route():
    assert shell("solve -", ISLAND).status == 0
    result = shell("solve - --algorithm wall-follower --json", ISLAND)
    assert (result.status, result.json["gave_up"]) == (2, True)
    assert "There is a route" in result.err


def test_stats_are_the_library_s():
    figures = mazeology.statistics(mazeology.load(CODE))
    assert figures._asdict().items() <= shell(f"stats {CODE} --json").json.items()


def test_a_book_takes_its_flags():
    result = shell("book --count 5 --per-page 4 --no-answers --largest 6 --seed 3 -o -")
    assert result.data.startswith(b"%PDF")
    assert result.err == "5 mazes on 2 pages, with --seed 3.\n"


def test_a_book_has_a_maze_for_each_name_or_says_that_it_has_not():
    flags = f"book --ages 4 --text {','.join('ABCDEFGHJKLMN')} --no-answers --seed 3 -o -"
    assert shell(flags).err == "13 mazes on 13 pages, with --seed 3.\n"
    assert "it takes 13 mazes" in shell(f"{flags} --count 1").err


def test_a_file_beats_a_code_of_the_same_name():
    Path(CODE).write_bytes(ISLAND)
    assert shell(f"stats {CODE} --json").json["size"] == [3, 3]


def test_version():
    assert shell("--version").out == f"mazeology {version('mazeology')}\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("generate --size big", "is not a size"),
        ("generate --size 0x4", "from 1"),
        ("generate --size 99999x99999", "too large"),
        ("generate --seed seven", "--seed"),
        ("generate --format doc", "no format"),
        ("generate -o a.doc", "extension"),
        ("generate -o .", "is a folder"),
        ("generate -o missing/a.txt", "No such file"),
        ("generate --cell 0", "cell size"),
        ("solve missing.txt", "No such file"),
        ("solve .", "Cannot read"),
        ("solve square.5x5.prim", "A maze code looks like"),
        ("solve 'a\x1b[2J'", r"a\x1b[2J"),
        ("solve - --from 3,0", "3,0 is blocked"),
        ("solve - --to 5,0", "tiles run from 0,0 to 4,2"),
        ("solve - --to 1", "not a place"),
        ("solve - --algorithm guess", "no search"),
        ("solve - --json --format text", "cannot share"),
        ("solve hex.3x3.prim.1 --diagonal both", "square maze"),
        ("book -o a.png", "is a PDF"),
        ("book --per-page 3 -o a.pdf", "1, 2, 4 or 6"),
    ],
)
def test_a_mistake_is_status_2_with_its_cause(line, cause):
    result = shell(line, ROOM)
    assert (result.status, result.data, list(Path().iterdir())) == (2, b"", [])
    assert cause in result.err


def test_a_pictures_flags_without_a_picture_are_refused():
    result = shell("solve square.3x3.prim.1 --hand")
    assert (result.status, "-o solved.png" in result.err) == (2, True)
