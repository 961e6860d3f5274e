"""The library beside numpy, networkx and notebooks."""

import copy
import io
import json
import pickle
from dataclasses import asdict, replace
from xml.etree import ElementTree as ET

import networkx as nx
import numpy as np
import pytest

import mazeology
from mazeology import FormatError, OptionError
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.shapes.subgrid import SubGrid

MAZE = mazeology.generate((8, 5), seed=7)
ROUTE = mazeology.solve(MAZE).path
SHAPES = ["square", "hex", "triangle", "circle", "cube"]


def test_an_array_has_a_tile_for_each_cell_and_each_wall():
    tiles = mazeology.to_array(MAZE)
    assert (tiles.shape, tiles.dtype) == ((11, 17), np.uint8)
    opened = {(1, 0), (15, 10)}
    for a, b in [*MAZE.passages(), *((cell, cell) for cell in range(40))]:
        opened.add(tuple(m + n + 1 for m, n in zip(MAZE.place(a), MAZE.place(b), strict=True)))
    assert {(x, y) for y, x in np.argwhere(tiles == 0).tolist()} == opened
    tiles[0, 0] = 0  # It is the caller's to change.


@pytest.mark.parametrize(
    "form",
    [
        np.asarray,
        np.ndarray.tolist,
        np.asfortranarray,
        list,
        lambda tiles: tiles.astype(bool),
        lambda tiles: tiles.astype(">i8"),
        lambda tiles: tiles.astype(float),
        lambda tiles: tuple(map(tuple, tiles.astype(bool).tolist())),
    ],
)
def test_an_array_in_any_form_is_the_same_maze(form):
    tiles = mazeology.to_array(MAZE)
    for read in (mazeology.from_array, mazeology.loads):
        maze = read(form(tiles))
        assert (maze.place(maze.start), maze.place(maze.goal)) == ((1, 0), (15, 10))
        assert mazeology.solve(maze).steps == 2 * len(ROUTE)
        assert (mazeology.to_array(maze) == tiles).all()


@pytest.mark.parametrize(
    "rows", [7, None, [], [1, 0], [[1, 0], [1]], np.zeros(4), np.zeros((3, 3, 3)), np.zeros((0, 3))]
)
def test_what_is_no_table_is_refused(rows):
    with pytest.raises(FormatError):
        mazeology.from_array(rows)


def test_a_part_of_a_grid_is_blocked_outside():
    maze = mazeology.generate(SubGrid(SquareGrid(2, 2), [1, 2, 3]), seed=1)
    assert mazeology.to_array(maze).tolist() == [
        [1, 1, 1, 0, 1],
        [1, 1, 1, 0, 1],
        [1, 1, 1, 0, 1],
        [1, 0, 0, 0, 1],
        [1, 1, 1, 0, 1],
    ]


def test_tables_are_what_numpy_reads():
    tiles = mazeology.to_array(MAZE)
    assert (np.load(io.BytesIO(mazeology.dumps(MAZE, "npy"))) == tiles).all()
    assert (np.loadtxt(io.BytesIO(mazeology.dumps(MAZE, "csv")), delimiter=",") == tiles).all()
    marked = np.load(io.BytesIO(mazeology.dumps(replace(MAZE, start=9), "npy")))
    assert (marked[3, 3], marked[9, 15], (marked != tiles).sum()) == (2, 3, 2)


def test_a_tiled_map_has_the_tiles_and_the_ends():
    root = ET.fromstring(mazeology.dumps(MAZE, "tiled"))
    kinds = {int(tile.get("id")) + 1: tile.get("type") for tile in root.iter("tile")}
    walls = [kinds[int(gid)] == "wall" for gid in root.findtext("layer/data").split(",")]
    assert walls == mazeology.to_array(MAZE).ravel().tolist()
    ends = {end.get("name"): (end.get("x"), end.get("y")) for end in root.iter("object")}
    assert ends == {"start": ("24", "24"), "goal": ("248", "152")}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_graph_has_the_same_route(shape):
    maze = mazeology.generate(4, shape=shape, seed=3)
    graph = mazeology.to_networkx(maze)
    assert nx.is_tree(graph)
    assert nx.shortest_path(graph, maze.start, maze.goal) == mazeology.solve(maze).path
    assert [maze.cell(place) for _, place in graph.nodes("place")] == list(range(maze.grid.cells))


def test_a_tile_map_s_graph_leaves_out_the_walls():
    graph = mazeology.to_networkx(mazeology.from_array(mazeology.to_array(MAZE)))
    assert nx.is_tree(graph)
    assert len(graph) == 40 + 39 + 2


def test_a_cell_is_any_whole_number_or_a_place():
    assert (MAZE.cell((3, 2)), MAZE.place(np.int8(19))) == (19, (3, 2))
    path = mazeology.solve(MAZE, start=3, goals=[19]).path
    for start, goals in [(np.int64(3), np.array([19])), ((3, 0), [np.array([3, 2])])]:
        found = mazeology.solve(MAZE, start=start, goals=goals).path
        assert json.dumps(found) == json.dumps(path)
    assert MAZE.exits(np.int64(3)) == MAZE.exits((3, 0)) == MAZE.exits(3)


@pytest.mark.parametrize("cell", [-1, 40, 1.0, True, "3", None, (8, 0), (0, -1), (1, 2, 3), ()])
def test_what_is_no_cell_is_refused(cell):
    for call in (MAZE.exits, lambda cell: replace(MAZE, start=cell)):
        with pytest.raises(OptionError):
            call(cell)


@pytest.mark.parametrize("kind", ["text", "json", "svg", "csv"])
def test_any_sequence_is_a_route(kind):
    places = [MAZE.place(cell) for cell in ROUTE]
    expected = mazeology.dumps(MAZE, kind, route=ROUTE)
    assert (
        expected != mazeology.dumps(MAZE, kind) == mazeology.dumps(MAZE, kind, route=np.array([]))
    )
    for route in (np.array(ROUTE), tuple(ROUTE), places, np.array(places), mazeology.solve(MAZE)):
        assert mazeology.dumps(MAZE, kind, route=route) == expected


def test_a_solution_shows_itself_and_stays_plain_data():
    solution = mazeology.solve(MAZE)
    assert solution._repr_svg_() == mazeology.dumps(MAZE, "svg", route=ROUTE).decode()
    assert json.loads(json.dumps(asdict(solution))) == vars(solution)
    assert pickle.loads(pickle.dumps(solution)) == copy.copy(solution) == solution


def test_a_copy_keeps_its_code_only_while_it_is_that_maze():
    for maze in (MAZE, mazeology.loads(mazeology.dumps(MAZE, "json")), copy.deepcopy(MAZE)):
        assert replace(maze).code == replace(maze, start=(0, 0)).code == MAZE.code
        for change in ({"start": 3}, {"goals": (3,)}, {"goals": ()}, {"sides": bytes(40)}):
            assert replace(maze, **change).code is None


def test_a_world_takes_numpy_s_numbers():
    numbers = np.array([7, 10**12, 5, 4, 3])
    assert mazeology.World(numbers[0]).window(*numbers[1:]) == mazeology.World(7).window(
        10**12, 5, 4, 3
    )
