"""A shape added by one file, sub-grids and data grids, each taken through the whole product."""

import json
import runpy
import subprocess
import sys
from dataclasses import replace
from io import BytesIO
from itertools import groupby, pairwise

import networkx as nx
import pytest
from PIL import Image

import mazeology
from mazeology import OptionError, Style
from mazeology.app.link import packing
from mazeology.desktop.outputs import FORMATS, RASTERS
from mazeology.desktop.places import place_of, read_place
from mazeology.draw.graph import MazeGraph
from mazeology.draw.hand import LINE_WIDTH, WALL_WIDTH, trace_route
from mazeology.maze.generators import GENERATORS, Recipe
from mazeology.maze.geometry import between, distance_to_segment
from mazeology.maze.moves import key_moves
from mazeology.maze.search import SEARCHES
from mazeology.maze.shapes import make_grid
from mazeology.maze.work import finish
from mazeology.printing.book import Book, pages
from mazeology.printing.figure.marks import pieces
from mazeology.printing.figure.pens import Pens
from mazeology.printing.figure.routes import tracing_route
from tests.app.page import TODAY, Page
from tests.app.test_explore import FIELDS, Lab
from tests.app.test_files import Desk
from tests.grids import CUSTOM, brick_file, temporary_shapes, without
from tests.lines import centre_line
from tests.maze.graphs import graph_of

ROWS = {"eller", "sidewinder", "binary-tree", "division"}
SQUARES_ONLY = ("text", "blocks", "unicode", "map", "csv", "npy", "tmx")


@pytest.fixture
def brick(tmp_path):
    (file := tmp_path / "brick.py").write_text(brick_file(), "utf-8")
    with temporary_shapes():
        runpy.run_path(str(file))
        yield make_grid("brick", (7, 6))


@pytest.fixture(params=["brick", "part of brick", *CUSTOM])
def grid(request, brick):
    return (CUSTOM | {"brick": brick, "part of brick": without(brick, 3, 10, 17)})[request.param]


@pytest.fixture
def maze(grid):
    return mazeology.generate(grid, seed=5)


def cells_under(grid, points):
    return [cell for cell, _ in groupby(grid.cell_at(*point) for point in points)]


def steps_along(maze, route):
    """The key for each step of a route."""
    return [{to: key for key, to in key_moves(maze, a).items()}[b] for a, b in pairwise(route)]


def test_general_generators_make_perfect_mazes(grid):
    for algorithm in GENERATORS.keys() - ROWS:
        maze = mazeology.generate(grid, algorithm=algorithm, seed=1)
        assert nx.is_tree(graph_of(maze)), algorithm
        assert maze.code == (f"brick.7x6.{algorithm}.1" if grid.shape == "brick" else None)


def test_generators_that_need_rows_refuse(grid):
    for algorithm in ROWS:
        with pytest.raises(OptionError, match=rf"“{algorithm}”.*Choose from: backtracker"):
            mazeology.generate(grid, algorithm=algorithm)
        with pytest.raises(OptionError, match=algorithm):
            Recipe(grid, algorithm, 1).carve()


def test_every_search_finds_the_route(maze):
    route = nx.shortest_path(graph_of(maze), maze.start, maze.goal)
    assert len(route) > 3
    for search in SEARCHES:
        assert mazeology.solve(maze, search).path == route, search
    with pytest.raises(OptionError, match="need a square maze"):
        mazeology.solve(maze, diagonal="both")


def test_a_star_finds_the_shortest_of_many_routes(grid):
    maze = mazeology.generate(grid, algorithm="kruskal", seed=2, braid=100)
    assert mazeology.statistics(maze).loops
    for goal, steps in nx.shortest_path_length(graph_of(maze), maze.start).items():
        assert mazeology.solve(replace(maze, goals=(goal,)), "astar").steps == steps


def test_every_format_holds_it_or_says_why_not(maze):
    route, plain = mazeology.solve(maze).path, {}
    for name in FORMATS:
        if name in SQUARES_ONLY and maze.grid.whole.shape != "square":
            with pytest.raises(OptionError, match="only square mazes"):
                mazeology.dumps(maze, name)
        else:
            plain[name] = mazeology.dumps(maze, name)
    for name in ("json", "binary"):
        back = mazeology.loads(plain[name])
        assert (back, back.code) == (maze, maze.code)
    for name in ("svg", "pdf", *RASTERS):
        solved = mazeology.dumps(maze, name, route=route, style=Style(hand=True))
        assert solved != plain[name]
        assert name != "pdf" or len(solved) > len(plain[name])
    assert json.loads(mazeology.dumps(maze, "json"))["cells"] == maze.grid.cells


def test_a_picture_has_ink_on_walls_and_none_in_doors(maze):
    data = mazeology.dumps(maze, "png", style=Style(40, margin=0, wall=4))
    image, grid = Image.open(BytesIO(data)).convert("L"), maze.grid
    for cell in range(grid.cells):
        for other in grid.neighbours(cell):
            if other > cell:
                is_ink = image.getpixel([int(40 * v + 2) for v in grid.doorway(cell, other)]) < 80
                assert is_ink == (other not in maze.exits(cell))


def test_the_hand_and_the_ruler_follow_the_route(maze):
    route = mazeology.solve(maze).path
    walls = [wall for wall in maze.walls() if not wall.radius]
    for seed in range(3):
        points = trace_route(maze, route, seed).points(0.05)
        assert cells_under(maze.grid, points) == route
        gap = min(distance_to_segment(p, a, b) for p in points[::2] for a, b, _ in walls)
        assert gap > (LINE_WIDTH + WALL_WIDTH) / 2
    ruled = finish(tracing_route(maze, route, Pens(0.1, 0.2, 0, "#000000", "#000000"))).numbers
    points = [between(p[:2], p[2:], n / 97) for p in pieces(ruled, 4) for n in range(1, 97)]
    assert cells_under(maze.grid, points) == route


def test_every_door_has_a_key(grid):
    maze = mazeology.generate(grid, algorithm="prim", seed=1, braid=100)
    for cell in range(grid.cells):
        assert set(key_moves(maze, cell).values()) == set(maze.exits(cell))


def test_every_cell_has_a_place(maze):
    cells = list(range(maze.grid.cells))
    assert [read_place(maze, place_of(maze.grid, cell)) for cell in cells] == cells


@pytest.mark.parametrize("by", ["pen", "keys", "machine"])
def test_draw_plays_its_link(maze, by):
    page, graph = Page(), MazeGraph(maze)
    view = page.play("draw", "open", code="", file=finish(packing(maze)), today=TODAY, seed="1")
    assert (page.notices, view["maze"]["walls"]) == ([], None)
    assert view["maze"]["start"] == list(maze.grid.centre(maze.start))
    if by == "pen":
        assert page.drag(centre_line(graph, graph.solution))["status"] == "solved"
    elif by == "keys":
        views = [page.act("step", headings=[key]) for key in steps_along(maze, graph.solution)]
        assert views[-1]["status"] == "solved"
    else:
        assert page.act("solve", seed=1)["hand"]["path"] == (
            trace_route(maze, graph.solution, 1).svg_path()
        )


@pytest.mark.parametrize("name", ["squares", "data"])
def test_new_deals_squares_after_a_grid_that_has_no_levels(name):
    page, file = Page(), finish(packing(mazeology.generate(CUSTOM[name], seed=1)))
    shape = page.play("draw", "open", code="", file=file, today=TODAY, seed="1")["maze"]["shape"]
    view = page.play("draw", "new", level="easy", seed="2", shape=shape)
    assert view["maze"]["code"] == "square.15x15.backtracker.2"


def test_draw_deals_a_new_shape_and_keeps_its_best_time(brick):
    page = Page()
    for seed, milliseconds in enumerate([9000, 7000, 8000]):
        view = page.play("draw", "new", level="easy", seed=str(seed), shape="brick")
        assert view["maze"]["code"] == f"brick.15x15.backtracker.{seed}"
        graph = MazeGraph(mazeology.generate(15, shape="brick", seed=seed))
        assert page.drag(centre_line(graph, graph.solution), milliseconds)["status"] == "solved"
    assert page.saved()["draw"]["best"]["brick easy"] == {"hinted": 7000}
    assert Page(page.storage).ask("draw", "records", today=TODAY)["others"].keys() == {"brick"}


def test_lab_opens_searches_walks_and_saves_its_file(maze):
    lab = Desk()
    lab.do("open", code=None, seed="1")
    view, route = lab.give(mazeology.dumps(maze, "json")), mazeology.solve(maze).path
    assert lab.buffer(view["maze"]["sides"]) == maze.sides
    assert view["maze"]["plan"]["cells"] == maze.grid.cells
    assert view["statistics"]["solutionLength"] == len(route) - 1
    assert lab.do("watch", kind="search", algorithm="astar")["show"]
    assert lab.walk(maze, route)["walk"]["status"] == "solved"
    saved = lab.ask("lab", "file", kind="binary", solution="plain", seed=1)
    assert mazeology.loads(saved) == maze


def test_lab_offers_a_new_shape_and_builds_it(brick):
    lab = Lab()
    lab.do("open", code=None, seed="1")
    offer = lab.ask("lab", "catalogue")["shapes"]["brick"]
    assert (offer["label"], set(offer["generators"])) == ("Brick", GENERATORS.keys() - ROWS)
    view = lab.do("build", fields=FIELDS | {"shape": "brick"})
    maze = mazeology.generate((4, 5), shape="brick", algorithm="prim", seed=1)
    assert lab.buffer(view["maze"]["sides"]) == maze.sides


def test_a_shape_registered_at_the_start_is_a_setting_and_a_flag():
    script = f"""{brick_file()}
from mazeology.app.save.settings import SETTINGS
from mazeology.desktop.cli import main
assert SETTINGS.read({{"shape": "brick"}})["shape"] == "brick"
main()
"""
    command = [sys.executable, "-c", script, "generate", "--shape", "brick", "--size", "3"]
    done = subprocess.run(command, capture_output=True, check=True)
    assert json.loads(done.stdout)["shape"] == "brick"


def test_a_book_of_a_new_shape(brick):
    book = Book(2, shape="brick", smallest=4, largest=5, answers=False, seed=1)
    words = " ".join(text.words for page in finish(pages(book)) for text in page.texts)
    assert "brick.4x4." in words
    assert "brick.5x5." in words
