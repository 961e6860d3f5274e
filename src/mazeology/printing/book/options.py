"""What can be chosen about a book."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.generators import MAX_SEED
from mazeology.maze.model import Maze
from mazeology.printing.book.ages import Ages, read_ages
from mazeology.printing.book.kinds import Kind, Names, kinds_in_turn
from mazeology.printing.book.paper import PAPERS, paper_size
from mazeology.printing.book.titles import tidy
from mazeology.printing.figure import check_whole

if TYPE_CHECKING:
    from mazeology.maze.outlines import Silhouette

LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
"""Columns and rows on an upright page, by the number of mazes on it."""

MAX_COUNT = 500
MIN_SIZE, MAX_SIZE = 3, 150
USUAL_SIZES = (10, 30)

_SITE = re.compile(r"https?://[\w.:\[\]-]+(/[^\s#]*)?", re.ASCII | re.IGNORECASE)
_MAX_SITE = 200


def short_seed() -> int:
    """A fresh seed that can be typed from paper."""
    return int.from_bytes(os.urandom(8)) % 10**8


@dataclass(frozen=True)
class Book:
    """A book of mazes: for some `ages`, or from size `smallest` to `largest`, or of given `mazes`.

    `shape`, `outline` and `text` each take one name, or several as a list or with commas between.
    An option that is None is chosen to suit the others. Without a seed, each printing has fresh
    mazes. With `site`, the address of Mazeology's site, each maze has a QR code.
    """

    count: int = 12
    per_page: int | None = None
    paper: str = "a4"
    title: str = ""
    shape: Names = "square"
    algorithm: str | None = None
    smallest: int | None = None
    largest: int | None = None
    name_line: bool | None = None
    answers: bool = True
    seed: int | None = None
    ages: Ages | None = None
    outline: Names | None = None
    text: Names | None = None
    mask: "Silhouette | Sequence[Silhouette] | None" = None
    mazes: Sequence[Maze] | None = None
    fill: bool | None = None
    landscape: bool | None = None
    bound: bool = False
    title_page: bool | None = None
    author: str = ""
    codes: bool = True
    site: str = ""

    def __post_init__(self) -> None:
        if self.mazes is not None:
            self._take_mazes()
        check_whole("The number of mazes", self.count, 1, MAX_COUNT)
        self._choose_the_rest()
        if type(self.per_page) is not int or self.per_page not in LAYOUTS:
            raise OptionError(f"A page holds 1, 2, 4 or 6 mazes, not {quote(self.per_page)}.")
        paper_size(self.paper)
        tidy(self.title)
        if tidy(self.author, "author") and not self.title_page:
            raise OptionError("An author goes on the title page, and this book has none.")
        for kind in self.kinds():
            kind.check(self.algorithm or "backtracker")
        self._check_sizes()
        if self.seed is not None:
            check_whole("The seed", self.seed, 0, MAX_SEED)
        site = str(self.site)
        if site and not (len(site) <= _MAX_SITE and site.isascii() and _SITE.fullmatch(site)):
            raise OptionError(
                f"The site is an address such as https://example.org/mazes/, with no # and at "
                f"most {_MAX_SITE} ASCII characters, and not {quote(self.site)}."
            )

    @property
    def size(self) -> tuple[float, float]:
        """The width and height of a page, in millimetres."""
        width, height = paper_size(self.paper)
        return (max(width, height), min(width, height)) if self.landscape else (width, height)

    @property
    def mazes_to_a_page(self) -> int:
        """`per_page`, which has been chosen by now."""
        assert self.per_page
        return self.per_page

    def kinds(self) -> list[Kind]:
        """The kinds of maze, which take turns."""
        return kinds_in_turn(self.shape, self.outline, self.text, self.mask)

    def _take_mazes(self) -> None:
        given = (self.mazes,) if isinstance(self.mazes, Maze) else tuple(self.mazes or ())
        for number, maze in enumerate(given, 1):
            if not isinstance(maze, Maze):
                raise OptionError(f"Maze {number} of the list is {quote(maze)}, and no Maze.")
        for name in "ages", "smallest", "largest", "outline", "text", "mask":
            if getattr(self, name) is not None:
                raise OptionError(f"A book of given mazes has no use for {name}.")
        vars(self).update(mazes=given, count=len(given))

    def _choose_the_rest(self) -> None:
        by_age, outlined = self.ages is not None, bool(self.outline or self.text or self.mask)
        only_words = bool(self.text) and not (self.outline or self.mask)
        per_page = (1 if by_age else 2) if self.per_page is None else self.per_page
        loose = not self.bound and str(self.paper).lower() in PAPERS
        usual: dict[str, object] = {
            "per_page": per_page,
            "name_line": not self.bound,
            "fill": by_age,
            # Across the long side of a sheet, a child's name has cells half as large again.
            "landscape": by_age and only_words and per_page == 1 and loose,
            "title_page": bool(self.author or (self.bound and self.title)),
        }
        if not by_age:
            usual["algorithm"] = "backtracker"
        if not (by_age or outlined or self.mazes):
            usual["smallest"], usual["largest"] = USUAL_SIZES
        vars(self).update({k: value for k, value in usual.items() if getattr(self, k) is None})

    def _check_sizes(self) -> None:
        smallest, largest = self.smallest, self.largest
        if self.ages is not None:
            read_ages(self.ages)
            if (smallest, largest) != (None, None):
                raise OptionError("The ages choose the sizes. Give ages or sizes, but not both.")
        for name, size in ("The smallest size", smallest), ("The largest size", largest):
            if size is not None:
                check_whole(name, size, MIN_SIZE, MAX_SIZE)
        if smallest and largest and smallest > largest:
            raise OptionError(
                f"The smallest size, {smallest}, is more than the largest, {largest}."
            )


def giving_way(smallest: int | None, largest: int | None) -> tuple[int | None, int | None]:
    """The sizes, where the usual value of one that is left out would cross the one given."""
    if smallest is None and largest is not None and largest < USUAL_SIZES[0]:
        return max(MIN_SIZE, largest), largest
    if largest is None and smallest is not None and smallest > USUAL_SIZES[1]:
        return smallest, smallest
    return smallest, largest
