import re
import shutil
import subprocess
from io import BytesIO
from unicodedata import normalize

import numpy as np
import pytest
from fontTools.ttLib import TTFont
from PIL import Image

import mazeology
from mazeology.desktop.fonts import FALLBACK, FILES
from mazeology.desktop.pdf import MAX_SIDE, book_pdf, pdf
from mazeology.desktop.png import picture
from mazeology.formats.tiles import as_tiles
from mazeology.maze.work import finish
from mazeology.printing.book import Book, pages
from mazeology.printing.book.titles import fitted
from mazeology.printing.figure import Style

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")

LATIN = "Zażółć Příliš İğüş Șțăî Tiếng Việt <&>()\\ {nb}"


def titled(title):
    return book_pdf(finish(pages(Book(1, title=title, smallest=3, answers=False, seed=1))))


def poppler(*command, data):
    return subprocess.run(command, input=data, capture_output=True, check=True).stdout


@needs_poppler
@pytest.mark.parametrize("title", [normalize("NFD", LATIN), "Hawaiʻi Ɓaƙi Ṣẹ́ Nǐ hǎo " * 6])
def test_a_title_stays_text(title):
    text = poppler("pdftotext", "-raw", "-", "-", data=titled(title)).decode()
    assert " ".join(text.split()).startswith(normalize("NFC", title).strip())
    assert "square.3x3.backtracker." in text


@needs_poppler
def test_a_title_is_not_taken_for_the_number_of_pages():
    text = poppler("pdftotext", "-raw", "-", "-", data=titled("Set {nb}")).decode()
    assert text.splitlines()[0].startswith("Set {nb}")


def test_letters_that_no_font_has_are_named():
    with pytest.raises(mazeology.OptionError, match=r"no 迷 \(U\+8FF7\), 路"):
        titled("Year 3 迷路")


@pytest.mark.parametrize("file", [FILES["bold"], FALLBACK], ids=lambda file: file.stem)
def test_a_title_of_any_letter_fits_its_line(file):
    with TTFont(file) as font:
        widths = {chr(code): font["hmtx"][glyph][0] for code, glyph in font.getBestCmap().items()}
    too_wide = []
    for letter, width in widths.items():
        if letter.strip():
            (first, *_), size = fitted(letter * 12, 5, 0.9)
            too_wide += letter * (len(first) * width / 1000 * size > 5.15)
    assert too_wide == []


@needs_poppler
@pytest.mark.parametrize("shape", ["tiles", "circle", "cube"])
def test_the_pdf_shows_what_the_png_does(shape):
    maze = mazeology.generate(4, shape=shape.replace("tiles", "square"), seed=1)
    maze = as_tiles(maze) if shape == "tiles" else maze
    route, style = mazeology.solve(maze).path, Style(40, wall=4, hand=True)
    document = pdf(maze, route, style)
    assert b"/Subtype /Image" not in document
    assert b"/Transparency" not in document
    a, b = (
        np.asarray(Image.open(BytesIO(data)).convert("RGB").reduce(4), int)
        for data in (poppler("pdftoppm", "-r", "96", data=document), picture(maze, route, style))
    )
    assert a.shape == b.shape
    assert (abs(a - b) > 100).mean() < 0.001


def test_a_long_maze_is_scaled_to_a_page_that_opens():
    box = re.search(
        rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)", pdf(mazeology.generate((2000, 1), seed=1))
    )
    assert max(map(float, box.groups())) == MAX_SIDE


@needs_poppler
def test_joiners_stay_on_the_page_and_in_the_document_s_title():
    title = "Auf\u200clage c\u200dt"
    document = titled(title)
    assert title.encode("utf-16-be").hex().encode() in document.lower()
    assert poppler("pdftotext", "-raw", "-", "-", data=document).decode().startswith(title)


@needs_poppler
def test_the_colours_are_those_of_the_style():
    maze = mazeology.generate(4, seed=1)
    style = Style(40, wall=8, wall_colour="white", paper_colour="navy", route_colour="red")
    data = poppler("pdftoppm", "-r", "96", data=pdf(maze, mazeology.solve(maze).path, style))
    commonest = sorted(Image.open(BytesIO(data)).getcolors(10_000), reverse=True)[:3]
    assert [colour for _, colour in commonest] == [(0, 0, 128), (255, 255, 255), (255, 0, 0)]


@pytest.mark.skipif(not shutil.which("pdftocairo"), reason="needs poppler-utils")
@pytest.mark.parametrize(
    ("options", "alpha"),
    [
        ({}, 255),
        ({"paper_colour": "none"}, 0),
        ({"millimetres": 50}, 0),
        ({"millimetres": 50, "paper_colour": "ivory"}, 255),
    ],
)
def test_the_paper_is_left_out_where_the_svg_leaves_it_out(options, alpha):
    maze, style = mazeology.generate(4, seed=1), Style(**options)
    command = "pdftocairo", "-png", "-transp", "-singlefile", "-", "-"
    data = poppler(*command, data=pdf(maze, style=style))
    assert Image.open(BytesIO(data)).convert("RGBA").getpixel((2, 2))[3] == alpha
    assert (b"<rect" in mazeology.dumps(maze, "svg", style=style)) == bool(alpha)


def test_a_width_in_millimetres_is_the_page_s_and_is_never_shrunk():
    document = pdf(mazeology.generate((10, 5), seed=1), style=Style(millimetres=254))
    assert b"/MediaBox [0 0 720 422.48]" in document
    with pytest.raises(mazeology.OptionError, match="154 mm wide at most"):
        pdf(mazeology.generate((1, 100), seed=1), style=Style(millimetres=200))
