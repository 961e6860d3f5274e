"""What can be chosen about a book."""

from dataclasses import dataclass

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.generators import MAX_SEED, make_recipe
from mazeology.printing.book.titles import tidy
from mazeology.printing.figure import check_whole

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""Width and height, in millimetres."""

LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
"""Columns and rows, by the number of mazes on a page."""

MAX_COUNT = 500
MIN_SIZE, MAX_SIZE = 3, 150


def paper_size(paper: str) -> tuple[float, float]:
    """The width and height of a paper, by its name in either case."""
    if (name := str(paper).lower()) not in PAPERS:
        raise OptionError(f"There is no paper {quote(paper)}. Choose from: {', '.join(PAPERS)}.")
    return PAPERS[name]


@dataclass(frozen=True)
class Book:
    """A book of mazes. One of size n has about n × n cells, whatever its shape.

    Without a seed, each printing has fresh mazes.
    """

    count: int = 12
    per_page: int = 2
    paper: str = "a4"
    title: str = ""
    shape: str = "square"
    algorithm: str = "backtracker"
    smallest: int = 10
    largest: int = 30
    name_line: bool = True
    answers: bool = True
    seed: int | None = None

    def __post_init__(self) -> None:
        check_whole("The number of mazes", self.count, 1, MAX_COUNT)
        if type(self.per_page) is not int or self.per_page not in LAYOUTS:
            raise OptionError(f"A page holds 1, 2, 4 or 6 mazes, not {quote(self.per_page)}.")
        paper_size(self.paper)
        tidy(self.title)
        make_recipe(self.shape, 1, self.algorithm, 0)
        check_whole("The smallest size", self.smallest, MIN_SIZE, MAX_SIZE)
        check_whole("The largest size", self.largest, MIN_SIZE, MAX_SIZE)
        if self.smallest > self.largest:
            raise OptionError(
                f"The smallest size, {self.smallest}, is more than the largest, {self.largest}."
            )
        if self.seed is not None:
            check_whole("The seed", self.seed, 0, MAX_SEED)
