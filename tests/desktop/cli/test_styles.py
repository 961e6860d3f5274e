"""Colours, millimetres and numbered files."""

import io
from pathlib import Path
from xml.etree import ElementTree as ET

import pytest
from PIL import Image

import mazeology
from tests.desktop.shell import shell

SOLVE = "solve square.6x3.prim.1 --cell 10 --margin 4 "
COLOURS = "--wall-colour navy --paper-color FE9 --route-colour '#ff0000' "


def colours_of(data):
    image = Image.open(io.BytesIO(data))
    image.seek(image.n_frames - 1)
    return {colour for _, colour in image.convert("RGBA").getcolors()}


def test_a_picture_has_the_colours_asked_for():
    navy, cream, red = (0, 0, 128, 255), (255, 238, 153, 255), (255, 0, 0, 255)
    assert colours_of(shell(SOLVE + COLOURS + "-f png").data) >= {navy, cream, red}
    assert colours_of(shell(SOLVE + COLOURS + "-f gif --animate").data) >= {navy, cream, red}
    clear = colours_of(shell(SOLVE + COLOURS + "--paper-colour none -f png").data)
    assert clear >= {navy, red, (0, 0, 0, 0)}
    root = ET.fromstring(shell(SOLVE + COLOURS + "-f svg").data)
    painted = {part.get(name) for part in root.iter() for name in ("fill", "stroke")}
    assert painted == {None, "none", "#000080", "#ffee99", "#ff0000"}


def test_an_svg_for_a_plotter_is_in_millimetres_and_has_only_lines():
    root = ET.fromstring(
        shell("convert square.6x3.prim.1 --cell 10 --margin 4 --mm 140 -f svg").data
    )
    assert [root.get(name) for name in ("width", "height", "viewBox")] == [
        "140mm",
        "80mm",
        "0 0 140 80",
    ]
    assert root.find("{*}g").get("transform") == "translate(10 10) scale(20)"
    assert {part.get("fill") for part in root.iter()} == {None, "none"}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--wall-colour 'red\"/><a' -o a.svg", "not a colour for the wall"),
        ("--wall-colour none -o a.svg", "not a colour for the wall"),
        ("--mm 100 -o a.png", "for SVG and PDF"),
        ("--mm nan -o a.svg", "from 1 to 5000"),
        ("--count 3", "Name them with -o"),
        ("--count 0 -o a.svg", "from 1 to 10000"),
    ],
)
def test_what_cannot_be_done_is_refused(flags, cause):
    result = shell(f"generate {flags}")
    assert (result.status, cause in result.err, list(Path().iterdir())) == (2, True, [])


def test_a_count_writes_numbered_files_from_following_seeds():
    assert shell("generate --size 4 --seed 7 --count 10 -o maze.json").status == 0
    files = sorted(Path().iterdir())
    assert (files[0].name, files[-1].name) == ("maze-01.json", "maze-10.json")
    assert list(map(mazeology.load, files)) == [mazeology.generate(4, seed=s) for s in range(7, 17)]
