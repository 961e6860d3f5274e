"""A page's heading, name line and footer, and the panels between them, in millimetres."""

from collections.abc import Sequence
from typing import NamedTuple

from mazeology.printing.book.boxes import BLACK, DARK, GREY, Box
from mazeology.printing.book.options import LAYOUTS, Book
from mazeology.printing.book.panel import Panel, room_for_maze
from mazeology.printing.book.paper import MIN_LINE, MIN_TYPE, Margins, bound_margins, loose_margins
from mazeology.printing.book.titles import ems, fitted
from mazeology.printing.figure.marks import Figure, Group, Line, Text, flat

_FOOTER = 6
_COLUMN_GAP, _ROW_GAP = 12, 5
_TITLE, _SECTION, _LABEL = 7.6, 4.4, 3.4


class PageLayout(NamedTuple):
    """A page's heading, and the room left under it."""

    size: tuple[float, float]
    heading: Panel
    body: Box

    def boxes(self, per_page: int) -> list[Box]:
        """The panels, in reading order."""
        columns, rows = LAYOUTS[per_page][:: 1 if self.size[0] <= self.size[1] else -1]
        left, top, width, height = self.body
        across, down = (width + _COLUMN_GAP) / columns, (height + _ROW_GAP) / rows
        return [
            Box(left + column * across, top + row * down, across - _COLUMN_GAP, down - _ROW_GAP)
            for row in range(rows)
            for column in range(columns)
        ]

    def page(self, panels: Sequence[Panel], title: str, footer: str = "", note: str = "") -> Figure:
        """A page that holds these panels, over its number or its code, and a note at the left."""
        body, parts = self.body, [self.heading, *panels]
        texts = [text for part in parts for text in part.texts]
        y = body.bottom + _FOOTER + 2
        if note:
            texts.append(Text(note, body.left, y, MIN_TYPE, DARK))
        if footer:
            size = min(3, body.width / 0.61 / len(footer))
            # On a narrow page the note reaches the middle.
            align = 1 if ems(note) * MIN_TYPE > body.width / 2 - 4 else 0.5
            texts.append(Text(footer, body.left + body.width * align, y, size, DARK, "mono", align))
        groups = [group for part in parts for group in part.groups]
        qr_codes = [code for part in parts for code in part.qr_codes]
        return Figure(*self.size, groups, texts, title, qr_codes)


def page_layout(
    size: tuple[float, float],
    margins: Margins,
    number: int = 1,
    heading: str = "",
    section: str = "",
    *,
    name_line: bool = False,
) -> PageLayout:
    """A page under a heading and the name of its section. Odd pages have the spine at the left."""
    (width, height), y = size, margins.outside
    left = margins.inside if number % 2 else margins.outside
    right = left + width - margins.inside - margins.outside
    top = Panel([], [], [])
    if heading:
        room = right - left - (ems(section) * _SECTION + 4 if section else 0)
        lines, em = fitted(heading, room, min(_TITLE, width / 24), MIN_TYPE)
        y += 0.8 * em
        top.texts.extend(
            Text(line, left, y + 1.3 * em * n, em, BLACK, "bold") for n, line in enumerate(lines)
        )
        if section:
            top.texts.append(Text(section, right, y, _SECTION, DARK, "bold", 1))
        y += 1.3 * em * (len(lines) - 1) + 5
    if name_line:
        y += 5
        date = right - min(56, 0.4 * (right - left))
        for word, begin, end in ("Name", left, date - 6), ("Date", date, right):
            top.texts.append(Text(word, begin, y, _LABEL, BLACK))
            rule = flat([(begin + _LABEL * 0.82 * len(word), y + 0.5), (end, y + 0.5)])
            top.groups.append(Group([Line(rule, MIN_LINE, GREY)]))
        y += 6
    return PageLayout(size, top, Box(left, y, right - left, height - margins.outside - _FOOTER - y))


def margins_of(book: Book, pages: int) -> Margins:
    """A book's margins, if it comes to so many pages."""
    return bound_margins(pages) if book.bound else loose_margins(book.size)


def usual_room(book: Book) -> tuple[float, float]:
    """The room for a maze on a typical page of a book.

    Mazes are chosen for this, so that a new title or a QR code does not change them.
    """
    layout = page_layout(book.size, margins_of(book, 1), 1, "Mazes", name_line=not book.bound)
    width, height = room_for_maze(layout.boxes(book.mazes_to_a_page)[0])
    return max(1, width), max(1, height)
