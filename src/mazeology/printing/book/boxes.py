"""Rectangles of a page, in millimetres, and the greys that pages are printed in."""

from typing import NamedTuple

BLACK, DARK, GREY = "#000000", "#555555", "#8c8c8c"


class Box(NamedTuple):
    """A rectangle of the page."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def grown(self, margin: float) -> "Box":
        left, top, width, height = self
        return Box(left - margin, top - margin, width + 2 * margin, height + 2 * margin)

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom
