"""A page's QR codes, drawn as blocks."""

import re
from array import array

import segno

from mazeology.printing import svg
from mazeology.printing.figure.marks import Blocks, Figure, Group, QrCode


def with_qr_codes(page: Figure) -> Figure:
    """The page with its QR codes drawn in."""
    return page._replace(groups=[*page.groups, *map(_drawn, page.qr_codes)], qr_codes=())


def page_svg(page: Figure) -> str:
    """A page as SVG, at its true size."""
    return svg.page_svg(with_qr_codes(page))


def _drawn(code: QrCode) -> Group:
    rows = segno.make_qr(code.text, error="L").matrix
    numbers = array("d")
    for y, row in enumerate(rows):
        for run in re.finditer(b"\x01+", row):
            numbers.extend((run.start(), y, run.end() - run.start(), 1))
    return Group([Blocks(numbers, "#000000")], code.x, code.y, code.size / len(rows))
