import re
from dataclasses import replace
from xml.etree.ElementTree import fromstring

import pytest

import mazeology
from mazeology.maze.shapes import SHAPES
from mazeology.maze.work import finish
from mazeology.printing.book import Book, pages
from mazeology.printing.figure import AMBER, Style
from mazeology.printing.svg import drawing_svg, page_svg, svg


def test_a_square_maze_has_exactly_its_walls():
    maze = mazeology.generate((9, 6), seed=4)
    root = fromstring(svg(maze, style=Style(cell=10, margin=5, wall=4)))
    assert (root.get("width"), root.get("height")) == ("104", "74")
    assert root.find("{*}g").get("transform") == "translate(7 7) scale(10)"
    drawn = []
    for x, y, verb, end in re.findall(r"M(\d+) (\d+)([HV])(\d+)", root.find(".//{*}path").get("d")):
        if verb == "H":
            drawn += [[(n, int(y)), (n + 1, int(y))] for n in range(int(x), int(end))]
        else:
            drawn += [[(int(x), n), (int(x), n + 1)] for n in range(int(y), int(end))]
    assert sorted(drawn) == sorted(sorted(wall[:2]) for wall in maze.walls())


@pytest.mark.parametrize("size", [1, 2, 5])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_is_plain_svg_on_white(shape, size):
    maze = mazeology.generate(size, shape=shape, seed=1)
    text = svg(maze, mazeology.solve(maze).path, Style(hand=True))
    root = fromstring(text)
    assert root.find("{*}rect").get("fill") == "#ffffff"
    assert root.find(f".//{{*}}path[@stroke='{AMBER}']") is not None
    assert not re.search("style|class|nan", text)


def test_a_maze_without_ends_is_only_walls():
    assert AMBER not in svg(replace(mazeology.generate(4, shape="circle", seed=1), goals=()))


def test_large_mazes_come_in_slices_and_short_paths():
    maze = mazeology.generate(100, seed=1)
    shares = list(drawing_svg(maze, mazeology.solve(maze).path))
    assert shares == sorted(shares)
    assert (len(shares) > 100, shares[-1]) == (True, 1)
    assert svg(maze).count("<path") > 1


def test_a_page_is_true_to_size_and_its_title_is_text():
    book = Book(count=1, paper="Letter", title="Zaz\u0307ółć </text><b>&()\\", seed=1)
    root = fromstring(page_svg(finish(pages(book))[0]))
    assert (root.get("width"), root.get("height")) == ("215.9mm", "279.4mm")
    assert root.find("{*}text").text == "Zażółć </text><b>&()\\"
