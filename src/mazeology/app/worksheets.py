"""Pages for the browser's Print: a book of worksheets, or one maze on a sheet."""

from dataclasses import asdict, replace
from typing import Any, TypedDict

from mazeology.app.game import Game
from mazeology.app.printout import Printout
from mazeology.maze.errors import MazeError
from mazeology.maze.generators import generators_for
from mazeology.maze.model import Maze
from mazeology.maze.shapes import LEVEL_SIZES
from mazeology.maze.work import Work, finish, stage
from mazeology.printing.book import LAYOUTS, Book, Page, drawing_page, pages
from mazeology.printing.svg import page_svg, writing_page

_NUMBERS = ("count", "per_page", "smallest", "largest", "seed")

BookFields = dict[str, str | bool]
"""What the form holds, by the names of `Book`'s fields: text, or the state of a switch."""


class BookChoices(TypedDict):
    """Each shape's generators, the numbers of mazes that a page can hold, and the defaults."""

    shapes: dict[str, list[str]]
    perPage: list[int]
    usual: dict[str, str | int | bool | None]


class BookPreview(TypedDict, total=False):
    """A page as SVG, or else the reason why there can be none."""

    page: str
    refusal: str


def _book(fields: BookFields) -> Book:
    """The book that a form asks for. What is no number is passed on, for `Book` to refuse."""
    texts = {name: str(fields[name]).strip() for name in _NUMBERS}
    numbers = {name: int(t) for name, t in texts.items() if t.isdecimal() and len(t) < 30}
    options: dict[str, Any] = {**fields, **numbers, **({} if texts["seed"] else {"seed": None})}
    return Book(**options)


def _printing(made: list[Page], paper: str) -> Work[Printout]:
    written = []
    for n, page in enumerate(made):
        text = yield from stage(writing_page(page), n / len(made), (n + 1) / len(made))
        written.append(text)
    return {"paper": paper, "pages": written}


def sheet(maze: Maze, paper: str) -> Work[Printout]:
    """One maze, in black and white."""
    page = yield from stage(drawing_page(maze, paper), 0, 0.5)
    return (yield from stage(_printing([page], paper), 0.5, 1))


class WorksheetsGame(Game):
    def ask_choices(self) -> BookChoices:
        return {
            "shapes": {shape: generators_for(shape) for shape in LEVEL_SIZES},
            "perPage": list(LAYOUTS),
            "usual": asdict(Book()),
        }

    def ask_preview(self, fields: BookFields) -> BookPreview:
        """A page like the book's first, or why there can be no such book."""
        try:
            book = _book(fields)
            pages(book)
        except MazeError as error:
            return {"refusal": str(error)}
        count = min(book.count, book.per_page)
        growth = (book.largest - book.smallest) * (count - 1) // max(1, book.count - 1)
        sample = replace(book, count=count, largest=book.smallest + growth, answers=False)
        return {"page": page_svg(finish(pages(sample))[0])}

    def ask_book(self, fields: BookFields) -> Work[Printout]:
        book = _book(fields)
        made = yield from stage(pages(book), 0, 0.6)
        return (yield from stage(_printing(made, book.paper), 0.6, 1))
