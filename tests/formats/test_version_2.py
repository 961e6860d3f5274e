"""Files of sub-grids and data grids."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mazeology
from mazeology import FormatError
from mazeology.desktop.service.jobs import _key
from mazeology.formats.data import write, writing
from mazeology.formats.reading import LAB, read, reading
from mazeology.maze.shapes import SHAPES, make_grid
from mazeology.maze.shapes.subgrid import SubGrid
from tests.formats.test_data import FIXTURES, sealed
from tests.grids import CUSTOM
from tests.strategies import json_values

NAMES = {"subgrid": "hexagons", "data": "data", "subgrid-of-data": "part of data"}
MAZES = {name: mazeology.generate(CUSTOM[grid], seed=3) for name, grid in NAMES.items()}
KINDS = {"json": "json", "binary": "maze"}


@pytest.mark.parametrize("name", MAZES)
@pytest.mark.parametrize("extension", KINDS.values())
def test_files_of_version_2_still_open(name, extension):
    assert read((FIXTURES / f"{name}-2.{extension}").read_bytes()).maze == MAZES[name]


def test_only_files_that_need_a_later_version_have_it():
    def versions(maze):
        return write(maze, "binary")[5], json.loads(write(maze, "json"))["version"]

    assert {versions(mazeology.generate(3, shape=shape)) for shape in SHAPES} == {(1, 1)}
    assert [versions(maze) for maze in MAZES.values()] == [(2, 2), (3, 2), (3, 2)]


@pytest.mark.parametrize("name", ["data", "subgrid-of-data"])
def test_binary_files_of_version_3_still_open(name):
    assert read((FIXTURES / f"{name}-3.maze").read_bytes()).maze == MAZES[name]


def test_version_1_has_no_field_keep():
    assert read(b'{"size": [2, 1], "keep": "this", "passages": []}').maze.grid.cells == 2


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("subgrid", {"keep": [[0, 36]]}, "Line 1: the run “.0, 36.”"),
        ("subgrid", {"keep": [[5, 6], [0, 1]]}, "after the run before"),
        ("subgrid", {"keep": [[0, 0], [35, 35]]}, "not in one piece"),
        ("subgrid", {"keep": []}, "at least one cell"),
        ("subgrid", {"shape": "cube", "size": [6, 6, 6]}, "flat grid"),
        ("subgrid", {"size": [9999, 9999]}, "too large"),
        ("subgrid", {"tiles": True}, "full rectangle"),
        ("data", {"geometry": [{}]}, "cell 0 needs a “centre”"),
        ("data", {"geometry": None}, "no “geometry”"),
        ("data", {"version": 1}, "no shape “data”"),
    ],
)
def test_faults_in_json(name, change, message):
    with pytest.raises(FormatError, match=message):
        read(json.dumps(json.loads(write(MAZES[name], "json")) | change).encode())


@pytest.mark.parametrize("name", MAZES)
@pytest.mark.parametrize("kind", KINDS)
def test_the_limit_counts_the_cells_that_are_kept(name, kind):
    maze, data = MAZES[name], write(MAZES[name], kind)
    assert read(data, LAB._replace(cells=maze.grid.cells)).maze == maze
    with pytest.raises(FormatError, match="too large"):
        read(data, LAB._replace(cells=maze.grid.cells - 1))


@pytest.mark.parametrize("name", MAZES)
@pytest.mark.parametrize("kind", KINDS)
def test_progress_never_falls(name, kind):
    for work in writing(MAZES[name], kind), reading(write(MAZES[name], kind)):
        shares = [0, *work, 1]
        assert shares == sorted(shares)


@settings(max_examples=150)
@given(st.sampled_from(list(MAZES)), st.integers(0, 99), json_values, st.booleans())
def test_any_value_in_any_field(name, field, value, in_a_cell):
    fields = json.loads(write(MAZES[name], "json"))
    target = fields["geometry"][1] if in_a_cell and "geometry" in fields else fields
    target[list(target)[field % len(target)]] = value
    with suppress(FormatError):
        assert read(json.dumps(fields).encode()).maze.goals


@settings(max_examples=300)
@given(st.sampled_from(list(MAZES)), st.integers(5, 60), st.binary(max_size=3), st.booleans())
def test_damage_behind_a_good_checksum(name, at, piece, inserted):
    body = write(MAZES[name], "binary")[:-4]
    with suppress(FormatError):
        back = read(sealed(body[:at] + piece + body[at + (not inserted) :]), LAB).maze
        assert mazeology.statistics(back).dead_ends <= back.grid.cells


def test_the_service_tells_apart_sub_grids_with_the_same_sides():
    a, b = (mazeology.generate(SubGrid(make_grid("square", 3), [n, n + 1])) for n in (0, 3))
    assert a.sides == b.sides
    assert _key(a) != _key(b)
