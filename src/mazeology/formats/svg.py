"""Another name for `mazeology.printing.svg`, which scripts rely on."""

from mazeology.printing.svg import drawing_svg, page_svg, svg, writing_page

__all__ = ["drawing_svg", "page_svg", "svg", "writing_page"]
