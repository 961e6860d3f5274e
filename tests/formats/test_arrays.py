import base64
import gzip
import io
import json
import struct
from dataclasses import replace

import numpy as np
import pytest

import mazeology
from mazeology import FormatError
from mazeology.formats.data import TABLE_FORMATS, write
from mazeology.formats.reading import as_cells, read, read_rows
from tests.printing.pages import MAZE, blocks, opened

GRID = np.array([list(map(int, line)) for line in blocks(wall="1", floor="0").split()])
HEIGHT, WIDTH = GRID.shape


def npy(array):
    file = io.BytesIO()
    np.save(file, array)
    return file.getvalue()


@pytest.mark.parametrize("kind", TABLE_FORMATS)
@pytest.mark.parametrize("size", [(1, 1), (1, 4), (2, 1), (5, 4)])
def test_our_tables_are_read_back(kind, size):
    maze = mazeology.generate(size, seed=1)
    for each in (maze, replace(maze, start=maze.goal, goals=(maze.start,))):
        for route in (None, mazeology.solve(each).path):
            assert as_cells(read(write(each, kind, route)).maze) == each
    assert as_cells(read(write(replace(maze, goals=()), kind)).maze).sides == maze.sides


@pytest.mark.parametrize("text", ["1,2\n0,3", "1,3\n1,0\n1,2", "3,5\n0,5\n0,2", "3,2"])
def test_our_narrow_tables_lose_no_row(text):
    assert opened(text).maze.grid.size == (2, len(text.split()))


@pytest.mark.parametrize("text", ["0\n2\n3", "0\n4", "3\n0\n5\n2"])
def test_our_tables_of_one_column(text):
    assert opened(text).maze.grid.size == (1, len(text.split()))


@pytest.mark.parametrize("kind", ["?", "u1", ">i2", "<i8", "<f2", ">f4", "<f8"])
@pytest.mark.parametrize("order", "CF")
def test_numpy_files(kind, order):
    assert as_cells(read(npy(np.array(GRID, kind, order=order))).maze) == MAZE


def test_an_array_of_open_tiles():
    assert as_cells(read(npy(GRID == 0)).maze) == MAZE


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (npy(GRID)[:-1], "cut short"),
        (npy(GRID)[:20], "damaged"),
        (npy(GRID.astype(object)), "other than numbers"),
        (npy(np.zeros((2, 3, 4))), "shape"),
        (npy(np.zeros((0, 3))), "empty"),
        (npy(GRID).replace(b"(11, 15), }      ", b"(99999, 99999), }"), "too large"),
    ],
    ids=range(6),
)
def test_numpy_files_that_hold_no_maze(data, message):
    with pytest.raises(FormatError, match=message):
        read(data)


def test_a_large_array_of_noise_is_refused_by_its_head():
    noise = np.random.default_rng(1).integers(0, 50, (1100, 1000), "u1")
    with pytest.raises(FormatError, match="may be no maze") as refused:
        read(npy(noise))
    assert sum(refused.value.symbols.values()) == 100_000


def test_rows_in_memory():
    for rows in (GRID, GRID.tolist(), GRID * 1.0, GRID == 1, blocks().splitlines()):
        assert as_cells(read_rows(rows).maze) == MAZE


@pytest.mark.parametrize(
    "rows", [[], [[]], [0, 1], [[0, 1], [0]], [[[0]]], [[None]], [[np.nan, 0]]]
)
def test_rows_that_are_no_maze(rows):
    with pytest.raises(FormatError):
        read_rows(rows)


def test_a_table_from_pandas():
    rows = [",".join(map(str, [y, *row])) for y, row in enumerate(GRID)]
    text = "\n".join(["," + ",".join(map(str, range(WIDTH))), *rows])
    assert as_cells(opened(text).maze) == MAZE


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (3, 1, 2, 0), (0, 2, 1, 3)])
@pytest.mark.parametrize("is_wall", [0, 1])
def test_masks_in_any_order(order, is_wall):
    masks = [
        sum((s >> side & 1 ^ is_wall) << n for n, side in enumerate(order)) for s in MAZE.sides
    ]
    rows = [masks[at : at + 7] for at in range(0, 35, 7)]
    assert opened(json.dumps(rows)).maze == MAZE
    text = "".join("".join(f"{mask:X}" for mask in row) + "\n" for row in rows)
    assert opened(text + "\n1,0\n2,3\nSSEE").maze == replace(MAZE, start=1, goals=(23,))


def tmx(data, attributes='encoding="csv"', name="Walls", more=""):
    head = f'<map width="{WIDTH}" height="{HEIGHT}" tilewidth="8" tileheight="8">'
    return f'{head}<layer name="{name}"><data {attributes}>{data}</data></layer>{more}</map>'


def test_tiled_in_each_encoding():
    tiles = [int(tile) * (7 | 1 << 31) for tile in GRID.flat]
    packed = struct.pack(f"<{len(tiles)}I", *tiles)
    layer = {"type": "tilelayer", "name": "collision", "data": tiles}
    for text in (
        tmx(",\n".join(map(str, tiles))),
        tmx(base64.b64encode(packed).decode(), 'encoding="base64"'),
        tmx(
            base64.b64encode(gzip.compress(packed)).decode(), 'encoding="base64" compression="gzip"'
        ),
        tmx("".join(f'<tile gid="{tile}"/>' for tile in tiles), ""),
        json.dumps({"width": WIDTH, "height": HEIGHT, "layers": [layer]}),
        "// Level 1\n" + json.dumps({"width": WIDTH, "height": HEIGHT, "layers": [layer]}),
    ):
        assert as_cells(opened(text).maze) == MAZE
        with pytest.raises(FormatError):
            opened(text[:-20])


def test_tiled_layers_past_the_limit():
    layer = '<layer name="walls"><data encoding="csv">1</data></layer>'
    with pytest.raises(FormatError, match="too large: it has 3 layers"):
        opened(f'<map width="5000" height="5000" tilewidth="8">{layer * 3}</map>')


def test_tiled_objects_mark_the_ends():
    things = '<object name="Start" x="24" y="8" width="8" height="8"/>'
    things += '<object type="exit" gid="3" x="8" y="32" width="8" height="8"/>'
    text = tmx(",".join(map(str, GRID.flat)), more=f"<objectgroup>{things}</objectgroup>")
    maze = opened(text).maze
    assert (maze.start, maze.goals) == (WIDTH + 3, (3 * WIDTH + 1,))
