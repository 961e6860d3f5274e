"""Finding the rows of a maze among the titles, fences and blank lines of a page."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from mazeology.maze.errors import FormatError, quote
from mazeology.maze.work import SLICE, Work

T = TypeVar("T")


class Line(NamedTuple):
    """A line that is not blank. `margin` columns were cut from its left, and `padding` spaces
    from its right."""

    number: int
    text: str
    margin: int = 0
    padding: int = 0

    def fault(self, cause: str, column: int | None = None) -> FormatError:
        """An error in this line, or at a place in its `text`."""
        where = "" if column is None else f", column {self.margin + column + 1}"
        return FormatError(f"Line {self.number}{where}: {cause}")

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
    """The lines that hold something. A code fence holds nothing."""
    lines: list[Line] = []
    at, number = 0, 1
    while at < len(text):
        end = text.find("\n", at + 16 * SLICE) + 1 or len(text)
        for offset, raw in enumerate(text[at:end].split("\n")):
            if (kept := raw.rstrip(" ")).strip() and not kept.lstrip().startswith("```"):
                lines.append(Line(number + offset, kept, 0, len(raw) - len(kept)))
        at, number = end, number + offset
        yield at / len(text)
    return lines


def body(lines: list[Line], is_row: list[bool], alphabet: str) -> tuple[list[Line], list[Line]]:
    """The lines of the maze, from its first row to its last, and those around it.

    A damaged first or last row must not pass for a title. So a line that touches the maze, is
    about as long as its neighbour and is mostly of the maze's `alphabet` belongs to it too, and so
    does one that is a whole row with something else at one end.
    """
    first, last = is_row.index(True), len(is_row) - 1 - is_row[::-1].index(True)

    def belongs(outer: int, inner: int) -> bool:
        if not 0 <= outer < len(lines):
            return False
        text, row = lines[outer].text.strip(), lines[inner].text.strip()
        if abs(len(text) - len(row)) > max(2, len(row) // 10):
            touches = abs(lines[outer].number - lines[inner].number) == 1
            return touches and _holds_row(text, row, alphabet)
        ink = text[:5000].replace(" ", "")
        strangers = sum(character not in alphabet for character in ink)
        signs = sum(c in alphabet and (c in "Xo" or not c.isalpha()) for c in ink)
        return strangers <= max(1, len(ink) // 5) and 2 * signs > len(ink)

    while belongs(first - 1, first):
        first -= 1
    while belongs(last + 1, last):
        last += 1
    return lines[first : last + 1], lines[:first] + lines[last + 1 :]


def _holds_row(text: str, row: str, alphabet: str) -> bool:
    """Whether a longer line has a row like its neighbour at one end. A banner has one at both."""

    def is_like(part: str) -> bool:
        signs = {sign for sign in set(row) if sign != " " and not sign.isalpha()}
        return set(part) <= set(alphabet) and 2 * sum(map(part.count, signs)) > len(row)

    return len(text) > len(row) > 2 and is_like(text[: len(row)]) != is_like(text[-len(row) :])


def dedent(lines: list[Line], margin: int) -> list[Line]:
    """The lines without their first `margin` columns, which must be blank."""
    if not margin:
        return lines
    for line in lines:
        if line.indent < margin:
            raise line.fault("this begins to the left of the other rows.", line.indent)
    return [Line(n, text[margin:], cut + margin, padding) for n, text, cut, padding in lines]


def aligned(lines: list[Line]) -> list[Line]:
    """The lines without tabs, and with the indentation that copying takes from the first one."""
    lines = [
        line._replace(text=line.text.rstrip().expandtabs()) if "\t" in line.text else line
        for line in lines
    ]
    first, rest = lines[0], lines[1:]
    margin = min((line.indent for line in rest), default=0)
    if margin and not first.indent:
        width = max(len(line.text) for line in rest)
        if len(first.text) + margin == width:
            return [Line(first.number, " " * margin + first.text), *rest]
    return lines


def commonest(values: Iterable[T]) -> tuple[T, int]:
    """The value that occurs most, and how often. Of equals, the first."""
    return max(Counter(values).items(), key=lambda item: item[1])


def skipped(around: list[Line]) -> list[str]:
    """A note on the lines that were taken for a title or a caption."""
    if len(around) > 1:
        numbers = ", ".join(str(line.number) for line in around[:5])
        more = f" and {len(around) - 5:,} more" if len(around) > 5 else ""
        return [f"Lines {numbers}{more} are not part of the maze, and are skipped."]
    return [f"Line {line.number} is not part of the maze, and is skipped." for line in around]
