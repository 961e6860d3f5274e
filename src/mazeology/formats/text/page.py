"""A page of text, parted into the rows of a maze and the lines around them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from mazeology.formats.symbols.marks import LETTERS
from mazeology.formats.text.legend import Legend
from mazeology.formats.text.lines import Line
from mazeology.formats.text.rows import WIDTH, find_rows
from mazeology.maze.errors import FormatError

WORDS_AMONG_ROWS = "there are words here, among the rows of the maze."


@dataclass
class Page:
    """A maze's `rows`, and the lines `around` them. `given` are captions from outside the text.

    In a table each field has become one character, and `fields` has the longer ones' names.
    The rows have `covered` so many of the file's characters, separators apart.
    """

    rows: list[Line]
    around: list[Line]
    covered: int = 0
    fields: dict[str, str] | None = None
    given: list[str] = field(default_factory=list)

    @cached_property
    def sample(self) -> str:
        """The top left corner, without its margin."""
        margin = min(line.indent for line in self.rows[:99] if line.text)
        return "\n".join(line.text[margin : margin + WIDTH] for line in self.rows[:99])

    @property
    def captions(self) -> list[str]:
        return [text[:200] for text in self.given + [line.text for line in self.around[:99]]]

    def share(self, signs: Iterable[str]) -> float:
        """How much of the sample is these signs."""
        return sum(map(self.sample.count, {*signs, "\n"})) / len(self.sample)

    def name(self, sign: str) -> str:
        return (self.fields or {}).get(sign, sign)

    def skipped(self) -> list[str]:
        """A note on the lines that were taken for a title or a caption."""
        numbers = list(dict.fromkeys(line.number for line in self.around))
        if len(numbers) > 1:
            more = f" and {len(numbers) - 5:,} more" if len(numbers) > 5 else ""
            listed = ", ".join(map(str, numbers[:5]))
            return [f"Lines {listed}{more} are not part of the maze, and are skipped."]
        return [f"Line {number} is not part of the maze, and is skipped." for number in numbers]


def no_maze(line: Line) -> FormatError:
    return line.fault(
        "no maze begins here or further on. A maze can be wall lines (+--+), blocks (#), "
        "0s and 1s, a Moving AI map, JSON or a code such as square.25x25.backtracker.7."
    )


def page_of(rows: list[Line], lines: list[Line], fields: dict[str, str] | None = None) -> Page:
    """The page on which those rows have been made of some of these lines."""
    numbers = {row.number for row in rows}
    texts = [line.text[:WIDTH] for line in lines[:1000] if line.number in numbers]
    covered = len(re.sub(r"[\s,;\[\]]", "", "".join(texts)))
    return Page(rows, [line for line in lines if line.number not in numbers], covered, fields)


def page_of_characters(lines: list[Line], blanks: list[Line], legend: Legend) -> Page:
    """The page on which each character stands for itself. `blanks` are the lines of spaces."""
    aligned = [
        line._replace(text=line.text.rstrip().expandtabs()) if "\t" in line.text else line
        for line in lines
    ]
    page = page_of(rows := find_rows(aligned, legend), lines)
    if len(rows) < 2:
        return page
    # A copy that begins at the first sign leaves the first row without its indent.
    margin, length = min(row.indent for row in rows[1:]), max(len(row.text) for row in rows[1:])
    if not rows[0].indent and len(rows[0].text) + margin == length:
        rows[0] = rows[0]._replace(text=" " * margin + rows[0].text)
    for outer, inner in ((0, 1), (-1, -2)):
        if len(rows) > 2 and (wall := _with_marks_in_gaps(rows[inner], rows[outer])):
            rows[inner] = wall
            del rows[outer]
    # A line of spaces is a corridor if it is as long as a row, and lines are not double-spaced.
    inside = range(rows[0].number, rows[-1].number)
    blanks = [line for line in blanks if line.number in inside and line.padding >= length > 1]
    if len(blanks) < len(rows) - 1 and {*rows[0].text, *rows[1].text}.isdisjoint(".0"):
        rows[:] = sorted(rows + blanks, key=lambda line: line.number)
    return page


def _with_marks_in_gaps(wall: Line, line: Line) -> Line | None:
    """A wall with the marks of the next line in it, if that has only marks beside its gaps."""
    if abs(wall.number - line.number) > 1 or not set(line.text.split()) <= LETTERS.keys():
        return None
    marks = {at: sign for at, sign in enumerate(line.text) if sign != " "}
    if not all(at > wall.indent and wall.text[at : at + 1] == " " for at in marks):
        return None
    return wall._replace(text="".join(marks.get(at, sign) for at, sign in enumerate(wall.text)))
