"""A measured figure, and a table of them."""

from collections.abc import Iterable
from typing import NamedTuple


class Figure(NamedTuple):
    """A measurement and what it must reach. One without a limit is there for context."""

    name: str
    measured: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool:
        return (self.at_most is None or self.measured <= self.at_most) and (
            self.at_least is None or self.measured >= self.at_least
        )

    def row(self) -> tuple[str, str, str, str]:
        limits = {"or less": self.at_most, "or more": self.at_least}
        reach = [f"{self._text(n)} {words}" for words, n in limits.items() if n is not None]
        verdict = ("yes" if self.met else "NO") if reach else ""
        return self.name, self._text(self.measured), ", ".join(reach), verdict

    def _text(self, number: float) -> str:
        digits = f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"
        return digits + ("" if self.unit in {"", "×", "%"} else " ") + self.unit


def table(figures: Iterable[Figure]) -> str:
    """The figures in Markdown, aligned for reading in a terminal."""
    rows = [("Figure", "Measured", "Reach", "Met"), *(figure.row() for figure in figures)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [[cell.ljust(width) for cell, width in zip(row, widths, strict=True)] for row in rows]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
