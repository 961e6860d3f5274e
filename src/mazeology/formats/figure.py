"""Another name for `mazeology.printing.figure`, which scripts rely on."""

from mazeology.printing.figure import AMBER, INK, PLAIN, Figure, Style, drawing, picture_size

__all__ = ["AMBER", "INK", "PLAIN", "Figure", "Style", "drawing", "picture_size"]
