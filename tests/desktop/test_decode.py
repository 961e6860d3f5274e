import struct
import zlib
from contextlib import suppress
from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps

import mazeology
from mazeology.desktop.decode import decode
from mazeology.desktop.overlay import draw_on
from mazeology.formats.opened import DESKTOP
from mazeology.maze.errors import FormatError, OptionError
from tests.pictures import MAZE, ROUTE, Drawing, blocks, floor_of, recognise, saved

IMAGE = Drawing(pitch=9.5, wall=1.5, margin=6).image
GREY = IMAGE.convert("L")
AMBER = (217, 138, 0)


def transparent(ink):
    image = Image.new("RGBA", IMAGE.size, ink)
    image.putalpha(ImageOps.invert(GREY))
    return saved(image)


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(IMAGE.transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)


FILES = {
    "gif": saved(IMAGE, "GIF"),
    "bmp": saved(IMAGE, "BMP"),
    "cmyk jpeg": saved(IMAGE.convert("CMYK"), "JPEG"),
    "turned jpeg": turned(),
    "palette": saved(IMAGE.quantize(8)),
    "16 bits": saved(Image.fromarray(np.asarray(GREY).astype(np.uint16) * 200 + 9000)),
    "dark on nothing": transparent("black"),
    "light on nothing": transparent("white"),
    "transparent colour": saved(GREY, transparency=255),
}


@pytest.mark.parametrize("name", FILES)
def test_every_kind_of_file_gives_the_same_maze(name):
    assert recognise(FILES[name]).maze == MAZE


def test_the_planes_follow_the_formula_that_the_browser_uses():
    image = Image.frombytes("RGB", (4, 1), bytes([90, 90, 90, 255, 0, 0, 0, 0, 255, 255, 255, 0]))
    pixels = decode(saved(image))
    assert (list(pixels.grey), pixels.tint.hex()) == ([90, 77, 29, 226], "886ef719")


@pytest.mark.parametrize("side", [10_001, 60_000])
def test_a_huge_picture_is_refused_from_its_header(side):
    data = bytearray(saved(Image.new("1", (8, 8))))
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    with pytest.raises(FormatError, match=r"too large.*100,000,000"):
        decode(bytes(data))


def test_a_file_that_is_cut_short_is_refused():
    with pytest.raises(FormatError, match="cut short"):
        decode(FILES["palette"][:200])


@given(
    st.sampled_from(sorted(FILES)),
    st.dictionaries(st.integers(0, 900), st.integers(0, 255), max_size=5),
)
def test_damage_raises_only_our_own_error(name, changes):
    data = bytearray(FILES[name])
    for at, value in changes.items():
        data[at % len(data)] = value
    with suppress(FormatError):
        recognise(bytes(data), DESKTOP._replace(pixels=50_000))


def test_a_route_is_drawn_on_its_tiles_and_no_others():
    data = saved(blocks(floor_of(MAZE)))
    opened = recognise(data)
    route = mazeology.solve(opened.maze).path
    drawn = np.asarray(Image.open(BytesIO(draw_on(data, opened, route)))).reshape(-1, 3)
    assert np.flatnonzero((drawn == AMBER).all(axis=1)).tolist() == sorted(route)


@pytest.mark.parametrize("name", ["turned jpeg", "light on nothing", "16 bits"])
@pytest.mark.parametrize("kind", ["png", "jpg", "gif", "bmp"])
def test_a_solved_picture_reads_back(name, kind):
    solved = draw_on(FILES[name], recognise(FILES[name]), ROUTE, kind)
    image = Image.open(BytesIO(solved))
    assert image.size == IMAGE.size
    assert image.convert("RGB").getpixel((10, 10)) == pytest.approx(AMBER, abs=30)
    assert recognise(solved).maze == MAZE


def test_drawing_needs_a_picture_and_a_picture_format():
    opened = recognise(FILES["bmp"])
    with pytest.raises(OptionError, match="cannot be saved as “tiff”"):
        draw_on(FILES["bmp"], opened, ROUTE, "tiff")
    with pytest.raises(OptionError, match="not read from a picture"):
        draw_on(FILES["bmp"], replace(opened, placement=None), ROUTE)
