import pytest

import mazeology
from mazeology.maze.errors import FormatError
from tests.desktop.test_own import read
from tests.pictures import MAZE, ROUTE

WALLS = [(*start, *end) for start, end, _ in MAZE.walls()]
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '


def lines(scale=1):
    shape = '<line x1="{}" y1="{}" x2="{}" y2="{}"/>'
    return "".join(shape.format(*(scale * n for n in wall)) for wall in WALLS)


DRAWINGS = {
    "lines in a group": '<?xml version="1.0" standalone="no"?>\n<!DOCTYPE svg PUBLIC "" "">'
    f'{SVG}width="180" height="132"><title>A maze</title><g stroke="#000" stroke-width="2" '
    f'stroke-linecap="square" transform="translate(2 2)">{lines(16)}</g></svg>',
    "a style sheet, in cells": f'{SVG}viewBox="-1 -1 13 10"><style><![CDATA[line {{'
    f"stroke: navy; stroke-width: .1}}]]></style>{lines()}</svg>",
    "one path, in millimetres": f'{SVG}width="130mm" viewBox="-1 -1 13 10"><path fill="none" '
    'style="stroke:#222;stroke-width:.03" d="'
    + "".join(f"M{x} {y}l{u - x} {v - y}" for x, y, u, v in WALLS)
    + '"/></svg>',
    "light on dark, to the edge": '<svg width="220" height="160"><rect width="100%" height="100%"/>'
    f'<g stroke="white" stroke-width="3">{lines(20)}</g></svg>',
    "a copy of a definition": f'{SVG}viewBox="0 0 130 100"><defs><g id="a">{lines(10)}</g></defs>'
    '<use xlink:href="#a" x="10" y="10" stroke="currentColor" stroke-linecap="round"/></svg>',
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_other_programs_drawings(name):
    assert read(DRAWINGS[name].encode()).maze == MAZE


def test_places_are_in_the_drawings_own_pixels():
    opened = read(DRAWINGS["a style sheet, in cells"].encode(), None, (4.5, 3.5))
    assert opened.maze.goal == MAZE.cell((3, 2))
    assert opened.placement.points(MAZE, ROUTE)[0] == pytest.approx((1.5, 1.5), abs=0.02)


def test_a_link_to_a_file_is_not_followed(tmp_path):
    mazeology.save(MAZE, tmp_path / "maze.png")
    image = f'<image xlink:href="{tmp_path / "maze.png"}" width="260" height="200"/>'
    with pytest.raises(FormatError, match="No maze"):
        read(f'{SVG}width="260" height="200">{image}</svg>'.encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [("<svg><line", "damaged"), ("<svg/>", "size"), ('<svg width="1e30" height="1"/>', "size")],
)
def test_what_cannot_be_drawn(text, cause):
    with pytest.raises(FormatError, match=cause):
        read(text.encode())
