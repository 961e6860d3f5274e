"""The title page, and the page behind it."""

from mazeology.maze.generators import generate
from mazeology.maze.search import solve
from mazeology.maze.work import finish
from mazeology.printing.book.boxes import BLACK, DARK, GREY, Box
from mazeology.printing.book.panel import Panel
from mazeology.printing.book.paper import MIN_LINE, MIN_TYPE
from mazeology.printing.book.titles import fitted
from mazeology.printing.figure.marks import Colour, Font, Group, Line, Text, flat
from mazeology.printing.figure.pens import Pens
from mazeology.printing.figure.plan import extent, planning

_HOW_TO_PLAY = "Draw a line from Start to Finish without crossing a wall."
_HOW_TO_SCAN = "To play a maze on a screen, scan its QR code."


def _centred(words: str, box: Box, y: float, size: float, colour: Colour, font: Font) -> list[Text]:
    """Lines from `y` down."""
    lines, size = fitted(words, box.width, max(size, MIN_TYPE), max(MIN_TYPE, size / 2))
    x = box.left + box.width / 2
    return [
        Text(line, x, y + size * (0.8 + 1.2 * n), size, colour, font, 0.5)
        for n, line in enumerate(lines)
    ]


def title_page(box: Box, title: str, subtitle: str, author: str) -> Panel:
    """The words, around a small solved maze."""
    unit = min(box.width, box.height / 1.4) / 100
    size = unit * (11 if len(title) <= 40 else 6)
    texts = _centred(title, box, box.top + 0.13 * box.height, size, BLACK, "bold")
    texts += _centred(subtitle, box, texts[-1].y + 6 * unit, 4 * unit, DARK, "plain")
    top, bottom = texts[-1].y + 6 * unit, box.bottom - 4 * unit
    if author:
        lines = _centred(author, box, 0, 4.4 * unit, BLACK, "bold")
        bottom -= lines[-1].y
        texts += [line._replace(y=line.y + bottom) for line in lines]
    side = min(62 * unit, bottom - top - 8 * unit)
    if side < 20:
        return Panel([], texts, [])
    emblem = generate(6, shape="circle", seed=2**20 + 3)
    pens = Pens(0.1, 0.17, 0.34, BLACK, GREY, 1, signs_at_gaps=True)
    plan = finish(planning(emblem, solve(emblem).path, pens))
    corner = box.left + (box.width - side) / 2, (top + bottom - side) / 2
    return Panel(plan.placed(*corner, side / extent(emblem.grid)[0]).groups, texts, [])


def contents_page(box: Box, sections: dict[str, int], *, has_qr_codes: bool) -> Panel:
    """How to play, and the page on which each section begins."""
    notes = [_HOW_TO_PLAY, _HOW_TO_SCAN] if has_qr_codes else [_HOW_TO_PLAY]
    size = max(MIN_TYPE, min(box.width / 32, box.height / (20 + 2.1 * len(sections))))
    rows = len(sections) + 2 * len(notes) + 3
    step = min(2.1 * size, box.height / rows)
    y = box.top + max(0, box.height - step * rows) / 2.5
    texts, rules = _centred("Contents", box, y, 1.6 * size, BLACK, "bold"), []
    left, right = box.left + 0.2 * box.width, box.right - 0.2 * box.width
    y = texts[-1].y + 0.6 * step
    for name, number in sections.items():
        y += step
        texts.append(Text(name, left, y, size, BLACK))
        texts.append(Text(str(number), right, y, size, BLACK, "mono", 1))
        rules += [(x, y + (step - 0.72 * size) / 2) for x in (left, right)]
    y += 1.4 * step
    for note in notes:
        texts += _centred(note, box, y, 0.85 * size, DARK, "plain")
        y = texts[-1].y + 0.3 * step
    return Panel([Group([Line(flat(rules[:-2]), MIN_LINE, "#cccccc")])], texts, [])
