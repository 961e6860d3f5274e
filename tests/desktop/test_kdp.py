"""A bound book's PDF, held to the rules of Amazon KDP by reading and rendering the file."""

import re
import shutil
import subprocess
import zlib
from io import BytesIO

import numpy as np
import pytest
import segno
from PIL import Image

import mazeology
from mazeology.desktop.pdf import book_pdf
from mazeology.printing.book import Book, book_pages
from mazeology.printing.book.paper import bound_margins

needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler-utils")

SITE = "https://example.org/mazeology/"


@pytest.fixture(scope="module")
def pages():
    # These have the smallest type, the finest lines, and arrows that stand out at the sides.
    mazes = [
        mazeology.generate(None, outline="fish", seed=1),
        mazeology.generate(None, text="Jo", seed=1),
        mazeology.generate((40, 24), shape="triangle", seed=1),
        mazeology.generate((6, 6, 4), shape="cube", seed=1),
    ]
    options = {"paper": "6x9in", "title": "A long title " * 15, "author": "Zoë", "site": SITE}
    return book_pages(Book(mazes=mazes, bound=True, **options))


@pytest.fixture(scope="module")
def document(pages):
    return book_pdf(pages)


def rendered(document, page, dpi):
    command = ["pdftoppm", "-gray", "-r", str(dpi), "-f", str(page), "-l", str(page)]
    data = subprocess.run(command, input=document, capture_output=True, check=True).stdout
    return np.asarray(Image.open(BytesIO(data)))


def test_no_type_is_under_7_points_and_no_line_under_three_quarters(document):
    streams = re.findall(rb"stream\n(.*?)\nendstream", document, re.DOTALL)
    sizes, widths = [], []
    for content in (zlib.decompress(s) for s in streams if s.startswith(b"x")):
        sizes += map(float, re.findall(rb"/F\d+ ([\d.]+) Tf", content))
        for scale, marks in re.findall(
            rb"q ([\d.]+) 0 0 \1 \S+ \S+ cm\n(.*?)Q", content, re.DOTALL
        ):
            millimetres = (float(scale) * float(w) for w in re.findall(rb"([\d.]+) w ", marks))
            widths += [width * 72 / 25.4 for width in millimetres]
    assert 7 <= min(sizes) < 7.5
    assert 0.75 <= min(widths) < 0.9


def test_the_pages_are_the_trim_size_and_every_font_is_embedded(document):
    assert set(re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", document)) == {(b"432", b"648")}
    assert document.count(b"/FontFile2") == document.count(b"/Type /FontDescriptor") == 3


@needs_poppler
def test_ink_keeps_out_of_the_gutter_and_the_margins(document, pages):
    for number in range(1, len(pages) + 1):
        ink = rendered(document, number, 80) < 250
        xs, ys = np.flatnonzero(ink.any(axis=0)), np.flatnonzero(ink.any(axis=1))
        sides = xs[0] / 80, 6 - (xs[-1] + 1) / 80
        inside, outside = sides if number % 2 else sides[::-1]
        assert inside >= 0.375
        assert min(outside, ys[0] / 80, 9 - (ys[-1] + 1) / 80) >= 0.25


@pytest.mark.parametrize(
    ("count", "inches"), [(150, 0.375), (151, 0.5), (301, 0.625), (501, 0.75), (701, 0.875)]
)
def test_the_gutter_grows_with_the_pages(count, inches):
    assert bound_margins(count).inside == pytest.approx(inches * 25.4 + 7)


def test_a_thick_book_is_laid_out_with_the_wider_gutter_on_the_side_of_the_spine():
    mazes = [mazeology.generate(3, seed=1)] * 151
    book = Book(mazes=mazes, per_page=1, answers=False, name_line=True, bound=True)
    lefts = [page.texts[0].x for page in book_pages(book)[:2]]
    assert lefts == pytest.approx([0.5 * 25.4 + 7, 0.25 * 25.4 + 7])


@needs_poppler
def test_a_qr_code_is_printed_module_for_module_with_white_around_it(document, pages):
    pixels, per_mm = rendered(document, 3, 300), 300 / 25.4
    assert [code.text.partition("=")[0] for code in pages[2].qr_codes] == [f"{SITE}#/draw?maze"] * 2
    for text, x, y, size in pages[2].qr_codes:
        matrix = np.pad(np.array(segno.make_qr(text, error="L").matrix), 4)
        module = size / (len(matrix) - 8)
        centres = (np.arange(len(matrix)) - 3.5) * module
        rows, columns = (((at + centres) * per_mm).astype(int) for at in (y, x))
        assert module > 1 / 3
        assert ((pixels[np.ix_(rows, columns)] < 128) == matrix).all()
