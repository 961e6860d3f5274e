import json
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mazeology
from mazeology import FormatError, Maze, OptionError
from mazeology.formats.assemble import assemble_tiles
from mazeology.formats.data import DATA_FORMATS, write
from mazeology.formats.reading import LAB, as_cells, read
from mazeology.maze.shapes.square import SquareGrid
from tests.printing.pages import MAZE, opened, wall_lines
from tests.strategies import any_mazes, json_values, seeds

FIXTURES = Path(__file__).parent / "fixtures"
HEX = mazeology.generate((4, 3), shape="hex", seed=3)
POND = opened("type octile\nheight 2\nwidth 4\nmap\n..WW\n@...").maze


def tile_map(width, height, seed, share):
    chance = Random(seed)
    tiles = bytearray(chance.random() >= share for _ in range(width * height))
    start, goal = chance.choices(range(len(tiles)), k=2)
    tiles[start] = tiles[goal] = 1
    return assemble_tiles(width, height, tiles, start, [goal]).maze


def sealed(body):
    return body + zlib.crc32(body).to_bytes(4)


@given(any_mazes())
def test_json_and_binary_keep_everything(maze):
    for kind in ("json", "binary"):
        back = read(write(maze, kind))
        assert (back.maze, back.maze.code, back.notes) == (maze, maze.code, [])


@given(any_mazes(["square"]), st.booleans())
def test_text_keeps_walls_gaps_and_ends(maze, solved):
    maze = replace(maze, goals=tuple(sorted(set(maze.goals))))
    route = mazeology.solve(maze).path if solved else None
    for kind in ("text", "unicode", "blocks"):
        assert as_cells(read(write(maze, kind, route)).maze) == maze, kind


@given(st.integers(1, 9), st.integers(1, 9), seeds, st.sampled_from([0, 0.3, 0.7]), st.booleans())
def test_tile_maps_keep_every_tile(width, height, seed, share, solved):
    maze = tile_map(width, height, seed, share)
    route = mazeology.solve(maze).path if solved else None
    for kind in ("blocks", "json", "binary"):
        back = read(write(maze, kind, route)).maze
        assert (back, back.terrain) == (maze, maze.terrain), kind


@pytest.mark.parametrize("size", [(1, 1), (1, 6), (6, 1), (2, 1)])
@pytest.mark.parametrize("kind", ["text", "unicode", "blocks", "json", "binary"])
def test_the_thinnest_mazes(size, kind):
    maze = mazeology.generate(size, seed=1)
    assert as_cells(read(write(maze, kind)).maze) == maze


@pytest.mark.parametrize("sides", [[15] * 6, [0] * 6, [10] * 6, [5] * 6, [0, 0, 2] * 2])
def test_text_shows_the_grid_however_few_its_walls(sides):
    maze = Maze(SquareGrid(3, 2), bytes(sides), 0, (1,))
    for kind in ("text", "unicode", "blocks"):
        assert as_cells(read(write(maze, kind)).maze) == maze, kind


@pytest.mark.parametrize("kind", DATA_FORMATS)
def test_a_maze_without_ends(kind):
    window = Maze(SquareGrid(3, 2), bytes([10, 11, 14, 8, 6, 11]), 0, ())
    back = read(write(window, kind))
    assert as_cells(back.maze).sides == window.sides
    assert "No marks" in back.notes[-1]
    assert not {"start", "goal"} & set(json.loads(write(window, "json")))


def test_text_is_what_other_programs_write():
    assert write(MAZE, "text").decode() == wall_lines() == f"{MAZE}\n"


def test_json_has_the_promised_fields():
    promised = {"version": 1, "shape": "square", "size": [7, 5], "cells": 35, "start": 0}
    promised |= {"goal": 34, "passages": [list(pair) for pair in MAZE.passages()]}
    assert json.loads(write(MAZE, "json")).items() >= promised.items()


def test_json_in_any_layout_and_many_pieces():
    maze = mazeology.generate(50, seed=1)
    fields = json.loads(write(maze, "json"))
    fields["passages"] = [pair[::-1] for pair in fields["passages"]]
    assert opened(json.dumps(fields, indent=4, sort_keys=True)).maze == maze


def test_json_with_whole_numbers_as_floats():
    fields = json.loads(write(MAZE, "json"), parse_int=float)
    assert opened(json.dumps(fields)).maze == MAZE


def test_an_edited_maze_loses_its_code():
    back = opened(write(MAZE, "json").decode().replace("[[0,1],", "[").replace("[[0,7],", "["))
    assert (back.maze.code, len(back.maze.passages())) == (None, 33)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 3', "Line 2: “version”"),
        ('"cells": 35', '"cells": 36', "Line 5: “cells” should be 35"),
        ('"start": 0', '"start": 35', "Line 8: “start” has “35”"),
        ('"start": 0,', '"start": 0', "Line 9: this is not valid JSON"),
        ("[0, 0]", "[8, 0]", "Line 10: “gaps”"),
        ("]]\n}", "],\n[6,7]]}", "Line 12: the passage “\\[6, 7\\]”"),
        ("]]\n}", "]", "Line 11: .*cut short"),
        ("[7, 5]", "[7, null]", "Line 4: a size is"),
        ('"size"', '"area"', "no “size”"),
    ],
)
def test_faults_in_json_name_the_line(old, new, message):
    with pytest.raises(FormatError, match=message):
        opened(write(MAZE, "json").decode().replace(old, new))


@given(st.sampled_from([MAZE, HEX, POND]), st.integers(0, 99), json_values)
def test_any_value_in_any_field(maze, field, value):
    fields = json.loads(write(maze, "json"))
    fields[list(fields)[field % len(fields)]] = value
    with suppress(FormatError):
        assert opened(json.dumps(fields)).maze.goals


def test_two_bits_a_cell_at_most():
    for algorithm in ("backtracker", "wilson"):
        maze = mazeology.generate(60, algorithm=algorithm, seed=2**64 - 1, braid=50)
        assert len(write(maze, "binary")) <= 60 * 60 // 4 + 72


def test_a_sparse_tile_map_is_under_a_kilobyte():
    assert len(write(tile_map(100, 100, 1, 0.15), "binary")) < 1000


def test_no_changed_byte_or_lost_end_goes_unnoticed():
    data = write(MAZE, "binary")
    for at in range(5, len(data)):
        for damaged in (data[:at], data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :]):
            with pytest.raises(FormatError, match="damaged"):
                read(damaged)


@settings(max_examples=150)
@given(st.sampled_from([MAZE, HEX, POND]), st.integers(5, 60), st.binary(max_size=3), st.booleans())
def test_damage_behind_a_good_checksum(maze, at, piece, inserted):
    body = write(maze, "binary")[:-4]
    with suppress(FormatError):
        back = read(sealed(body[:at] + piece + body[at + (not inserted) :]), LAB).maze
        assert all(a in back.exits(b) for a in range(back.grid.cells) for b in back.exits(a))


def test_no_more_is_inflated_than_the_size_needs():
    bomb = zlib.compress(bytes(50_000), wbits=-15)[:63]
    header = b"\x89MAZE\x01\x00\x02\x02\x04\x04\x00\x00"
    with pytest.raises(FormatError, match="do not fit its size"):
        read(sealed(header + bytes([2 * len(bomb) + 1]) + bomb + b"\0"))


@pytest.mark.parametrize(
    ("name", "maze"), [("square", MAZE), ("hex", HEX), ("tiles", POND)], ids=lambda _: ""
)
@pytest.mark.parametrize("extension", ["json", "maze"])
def test_files_of_version_1_still_open(name, maze, extension):
    back = read((FIXTURES / f"{name}-1.{extension}").read_bytes()).maze
    assert (back, back.code, back.terrain) == (maze, maze.code, maze.terrain)


@pytest.mark.parametrize("name", ["text-1.txt", "unicode-1.txt", "blocks-1.txt", "square-1.map"])
def test_texts_of_version_1_still_open(name):
    assert as_cells(read((FIXTURES / name).read_bytes()).maze) == MAZE


@pytest.mark.parametrize(
    ("maze", "kind", "message"),
    [
        (HEX, "text", "only square"),
        (POND, "blocks", "water"),
        (tile_map(4, 4, 1, 0.3), "text", "Write it as blocks"),
        (MAZE, "doc", "no data format"),
    ],
)
def test_what_a_format_cannot_hold(maze, kind, message):
    with pytest.raises(OptionError, match=message):
        write(maze, kind)


def test_a_maze_shows_itself():
    assert str(opened("S.#\n#.G").maze) == "S.#\n#.G"
    assert HEX.code in str(HEX)
    assert "<svg" in HEX._repr_svg_()
