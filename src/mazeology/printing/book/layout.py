"""A page's heading, name line and footer, and the panels between them, in millimetres."""

from typing import NamedTuple

from mazeology.printing.book.options import LAYOUTS, paper_size
from mazeology.printing.book.panel import BLACK, DARK, GREY, Box
from mazeology.printing.book.titles import fitted
from mazeology.printing.figure.marks import Figure, Group, Line, Text, flat
from mazeology.printing.figure.plan import Plan

MARGIN = 16
_FOOTER = 6
_GUTTER, _ROW_GAP = 12, 5
_TITLE, _LABEL = 7.6, 3.4


class PageLayout(NamedTuple):
    """What pages of one kind share: a heading, and the room left under it."""

    size: tuple[float, float]
    title: str
    heading: Plan
    body: Box

    def boxes(self, per_page: int) -> list[Box]:
        """The panels, in reading order."""
        columns, rows = LAYOUTS[per_page]
        left, top, width, height = self.body
        across, down = (width + _GUTTER) / columns, (height + _ROW_GAP) / rows
        return [
            Box(left + column * across, top + row * down, across - _GUTTER, down - _ROW_GAP)
            for row in range(rows)
            for column in range(columns)
        ]

    def page(self, panels: list[Plan], footer: str) -> Figure:
        """A page that holds these panels, over its number or its code."""
        (width, height), parts = self.size, [self.heading, *panels]
        texts = [text for part in parts for text in part.texts]
        if footer:
            texts.append(Text(footer, width / 2, height - MARGIN + 2, 3, DARK, "mono", 0.5))
        groups = [group for part in parts for group in part.groups]
        return Figure(width, height, groups, texts, self.title)


def page_layout(
    paper: str, title: str = "", heading: str = "", *, name_line: bool = False
) -> PageLayout:
    """A page under a heading, in a book of some title."""
    width, height = size = paper_size(paper)
    right, y = width - MARGIN, float(MARGIN)
    top = Plan([], [])
    if heading:
        lines, em = fitted(heading, right - MARGIN, _TITLE)
        for n, line in enumerate(lines):
            y += em * (1.3 if n else 0.8)
            top.texts.append(Text(line, MARGIN, y, em, BLACK, "bold"))
        y += 5
    if name_line:
        y += 5
        for word, begin, end in ("Name", MARGIN, right - 62), ("Date", right - 56, right):
            top.texts.append(Text(word, begin, y, _LABEL, BLACK))
            rule = flat([(begin + _LABEL * 0.82 * len(word), y + 0.5), (end, y + 0.5)])
            top.groups.append(Group([Line(rule, 0.2, GREY)]))
        y += 6
    return PageLayout(
        size, title, top, Box(MARGIN, y, right - MARGIN, height - MARGIN - _FOOTER - y)
    )
