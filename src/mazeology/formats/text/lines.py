"""Lines of text that remember their place in the file."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from mazeology.maze.errors import FormatError, quote
from mazeology.maze.work import SLICE, Work

T = TypeVar("T")


class CutShortError(FormatError):
    """The lines end before the maze does."""


class Line(NamedTuple):
    """`margin` columns were cut from the left of its `text`, and `padding` from the right."""

    number: int
    text: str
    margin: int = 0
    padding: int = 0

    def place(self, column: int | None = None) -> str:
        where = "" if column is None else f", column {self.margin + column + 1}"
        return f"Line {self.number}{where}"

    def fault(self, cause: str, column: int | None = None) -> FormatError:
        """An error in this line, or at a place in its `text`."""
        return FormatError(f"{self.place(column)}: {cause}")

    def stranger(self, column: int, where: str) -> FormatError:
        """An error about a character that has no meaning where it stands."""
        return self.fault(f"{quote(self.text[column])} has no meaning {where}.", column)

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip(" "))


def pacing(lines: list[Line], step: Callable[[Line], T]) -> Work[list[T]]:
    """`step` of each line, with a pause after every few milliseconds' worth."""
    results, load = [], 0
    for line in lines:
        results.append(step(line))
        if (load := load + 64 + len(line.text)) > 64 * SLICE:
            load = 0
            yield len(results) / len(lines)
    return results


def splitting(text: str) -> Work[list[Line]]:
    """The lines that are neither empty nor a code fence. A line of spaces has only `padding`."""
    lines, at, number = list[Line](), 0, 1
    while at < len(text):
        end = text.find("\n", at + 16 * SLICE) + 1 or len(text)
        for offset, raw in enumerate(text[at:end].split("\n")):
            if raw and not raw.lstrip().startswith("```"):
                kept = raw.rstrip(" ") if raw.strip() else ""
                lines.append(Line(number + offset, kept, 0, len(raw) - len(kept)))
        at, number = end, number + offset
        yield at / len(text)
    return lines


def dedent(lines: list[Line], margin: int) -> list[Line]:
    """The lines without their first `margin` columns, which must be blank."""
    for line in lines:
        if line.text and line.indent < margin:
            raise line.fault("this begins to the left of the other rows.", line.indent)
    return [Line(n, text[margin:], cut + margin, padding) for n, text, cut, padding in lines]


def commonest(values: Iterable[T]) -> tuple[T, int]:
    """The value that occurs most, and how often. Of equals, the first."""
    return max(Counter(values).items(), key=lambda item: item[1])
