"""Figures as vector PDF, with their words as real text."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import category

from fontTools.ttLib import TTFont
from fpdf import FPDF
from fpdf.drawing import BoundingBox, GraphicsContext, Renderable
from fpdf.drawing_primitives import Point

from mazeology.desktop.fonts import FALLBACK, FILES
from mazeology.maze.errors import OptionError
from mazeology.maze.grid import Route
from mazeology.maze.model import Maze
from mazeology.maze.work import finish
from mazeology.printing.figure import PLAIN, Style, drawing
from mazeology.printing.figure.marks import (
    Blocks,
    Colour,
    Figure,
    Font,
    Group,
    Line,
    Mark,
    pieces,
    stride,
)

if TYPE_CHECKING:
    from mazeology.printing.book import Book

POINTS_PER_PIXEL, POINTS_PER_MILLIMETRE = 72 / 96, 72 / 25.4

# Acrobat opens no page with a side of more than 200 inches.
MAX_SIDE = 14_400

_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


def pdf(maze: Maze, route: Route | None = None, style: Style = PLAIN) -> bytes:
    """A picture of a maze on a page of its own size: the style's width, or 96 pixels an inch."""
    figure = finish(drawing(maze, route, style))
    most = MAX_SIDE / max(figure.width, figure.height)
    if not style.millimetres:
        return _document([figure], min(POINTS_PER_PIXEL, most))
    if (unit := style.millimetres * POINTS_PER_MILLIMETRE / figure.width) > most:
        widest = int(most * figure.width / POINTS_PER_MILLIMETRE)
        raise OptionError(
            f"At {style.millimetres:g} mm wide, this maze is higher than a PDF’s page can be. "
            f"Make it {widest} mm wide at most, or write an SVG."
        )
    return _document([figure], unit)


def book_pdf(pages: "Book | Sequence[Figure]") -> bytes:
    """A book, or some pages, ready to print."""
    from mazeology.desktop.qr import with_qr_codes
    from mazeology.printing.book import Book, book_pages

    if isinstance(pages, Book):
        check_letters(pages)
        pages = book_pages(pages)
    if not pages:
        raise OptionError("There are no pages to print.")
    if not all(isinstance(page, Figure) for page in pages):
        raise OptionError("These are not pages. For a book of mazes, give Book(mazes=…).")
    # A printer's checks may take a white rectangle for an object outside the margins.
    bare = [with_qr_codes(page)._replace(paper=None) for page in pages]
    return _document(bare, POINTS_PER_MILLIMETRE)


def check_letters(book: "Book") -> None:
    """Refuse a title or an author that no font can set, before the book is made."""
    from mazeology.printing.book.titles import tidy

    for words in book.title, book.author:
        _font_for(_visible(tidy(words)), "bold")


class _Marks(NamedTuple):
    """All of a figure's marks as one `Renderable`. An object for each of a million is too slow."""

    figure: Figure
    unit: float

    def render(
        self, resource_registry: object, style: object, last_item: Renderable, initial_point: Point
    ) -> tuple[str, Renderable, Point]:
        figure, unit = self
        ground = [f"{unit:.8f} 0 0 {unit:.8f} 0 0 cm"]
        if figure.paper:
            ground.append(f"{_paint(figure.paper)} 0 0 {figure.width} {figure.height} re f")
        marks = (operator for group in figure.groups for operator in _operators(group))
        return "\n".join([*ground, *marks]), last_item, initial_point

    def bounding_box(self, start: Point) -> tuple[BoundingBox, Point]:
        return BoundingBox(0, 0, *self.end_point), self.end_point

    @property
    def end_point(self) -> Point:
        return Point(self.figure.width * self.unit, self.figure.height * self.unit)


def _document(figures: Sequence[Figure], unit: float) -> bytes:
    document = FPDF(unit="pt", format=(figures[0].width * unit, figures[0].height * unit))
    # Nothing here is transparent, and some printers refuse a page that says it may be.
    document.allow_images_transparency = False
    document.set_creator("Mazeology")
    document.set_title(figures[0].title or "Mazes")
    for figure in figures:
        width, height = figure.width * unit, figure.height * unit
        document.add_page(format=(width, height))
        marks = GraphicsContext()
        marks.add_item(_Marks(figure, unit), clone=False)
        document.draw_path(marks, copy=False)
        for text in figure.texts:
            # The lines of a title share a font, so it is chosen for the whole of it.
            whole = (
                figure.title if text.font == "bold" and text.words in figure.title else text.words
            )
            file, words = _font_for(_visible(whole), text.font), _visible(text.words)
            if file.stem.lower() not in document.fonts:
                document.add_font(file.stem, fname=file)
            document.set_font(file.stem, size=text.size * unit)
            document.set_text_color(*_channels(text.colour))
            left = text.x * unit - text.align * document.get_string_width(words)
            document.text(left, text.y * unit, words)
    return bytes(document.output())


def _visible(words: str) -> str:
    """Words without marks of direction and the like. Joiners are spelling, and have glyphs."""
    return "".join(c for c in words if category(c) != "Cf" or c in _JOINERS)


@cache
def _letters(file: Path) -> frozenset[str]:
    with TTFont(file) as font:
        return frozenset(map(chr, font.getBestCmap()))


def _font_for(words: str, font: Font) -> Path:
    """The first font that has every character."""
    for file in FILES[font], FALLBACK:
        if _letters(file).issuperset(words):
            return file
    missing = [letter for letter in dict.fromkeys(words) if letter not in _letters(FALLBACK)]
    names = [
        f"{letter} (U+{ord(letter):04X})"
        if category(letter)[0] in "LNPS"
        else f"U+{ord(letter):04X}"
        for letter in missing[:5]
    ]
    raise OptionError(
        f"The PDF’s font has no {', '.join(names)}. It covers Latin, Greek and Cyrillic. "
        "Change the words, or print from the site’s Worksheets, which uses your own fonts."
    )


def _channels(colour: Colour) -> bytes:
    return bytes.fromhex(colour[1:])


def _paint(colour: Colour) -> str:
    """Black and grey are given as such, or a colour printer would mix them from its inks."""
    levels = [f"{level / 255:.3f}" for level in _channels(colour)]
    return f"{levels[0]} g" if len(set(levels)) == 1 else f"{' '.join(levels)} rg"


def _operators(group: Group) -> Iterator[str]:
    yield f"q {group.scale:.8f} 0 0 {group.scale:.8f} {group.x:.3f} {group.y:.3f} cm"
    for mark in group.marks:
        if not mark.numbers:
            continue
        paint = _paint(mark.colour)
        if isinstance(mark, Line):
            yield f"{paint.upper()} {mark.width:.5f} w {'2 J 0 j' if mark.sharp else '1 J 1 j'}"
        else:
            yield paint
        yield from _path(mark)
        yield "S" if isinstance(mark, Line) else "f"
    yield "Q"


def _path(mark: Mark) -> Iterator[str]:
    shapes = pieces(mark.numbers, stride(mark))
    if isinstance(mark, Blocks):
        yield from (f"{x:.0f} {y:.0f} {w:.0f} {h:.0f} re" for x, y, w, h in shapes)
    elif not isinstance(mark, Line):
        for shape in shapes:
            first, *others = map(_list, pieces(shape, 2))
            yield f"{first} m {' l '.join(others)} l h"
    elif mark.sharp:
        yield from (f"{x} {y} m {u} {v} l" for x, y, u, v in pieces(map(int, mark.numbers), 4))
    else:
        verb, pen = "l" if mark.degree == 1 else "c", None
        for shape in shapes:
            if shape[:2] != pen:
                yield f"{_list(shape[:2])} m"
            yield f"{_list(_as_cubic(*shape) if mark.degree == 2 else shape[2:])} {verb}"
            pen = shape[-2:]


def _as_cubic(x: float, y: float, cx: float, cy: float, u: float, v: float) -> tuple[float, ...]:
    """The controls and end of the cubic that equals a quadratic Bézier, which PDF lacks."""
    return (x + 2 * cx) / 3, (y + 2 * cy) / 3, (u + 2 * cx) / 3, (v + 2 * cy) / 3, u, v


def _list(values: tuple[float, ...]) -> str:
    return " ".join([f"{value:.3f}" for value in values])
