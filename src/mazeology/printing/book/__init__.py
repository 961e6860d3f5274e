"""Mazes laid out on paper, for the PDF and for the browser's Print alike.

`puzzles` chooses the mazes, `page_layout` divides a page into panels, and `panel` fills one.
"""

import os

from mazeology.maze.errors import OptionError
from mazeology.maze.model import Maze
from mazeology.maze.work import Work, finish, stage
from mazeology.printing.book.layout import PageLayout, page_layout
from mazeology.printing.book.options import LAYOUTS, MIN_SIZE, PAPERS, Book
from mazeology.printing.book.panel import cell_size, drawing_panel
from mazeology.printing.book.puzzles import choosing, grid_of_size
from mazeology.printing.book.titles import tidy
from mazeology.printing.figure.marks import Figure

__all__ = ["LAYOUTS", "PAPERS", "Book", "Page", "drawing_page", "pages", "single_page"]

Page = Figure

MIN_CELL = 1.2
"""The narrowest corridor worth printing, in millimetres."""


def pages(book: Book) -> Work[list[Page]]:
    """The puzzles and then the answers. Mazes too fine to print are refused at once."""
    title = tidy(book.title)
    front = page_layout(book.paper, title, title, name_line=book.name_line)
    if not _fits(book.shape, book.largest, front, book.per_page):
        sizes = range(book.largest, MIN_SIZE, -1)
        most = next(size for size in sizes if _fits(book.shape, size, front, book.per_page))
        raise OptionError(
            f"Size {book.largest} is too fine to print at {book.per_page} a page. "
            f"The largest that fits is {most}."
        )
    return _laying_out(book, front, page_layout(book.paper, title, "Answers"))


def single_page(maze: Maze, paper: str = "a4") -> Page:
    """One maze on a page of its own, in black and white."""
    return finish(drawing_page(maze, paper))


def drawing_page(maze: Maze, paper: str = "a4") -> Work[Page]:
    """`single_page` in slices."""
    blank = page_layout(paper, maze.code or "")
    return blank.page([(yield from drawing_panel(maze, blank.body))], blank.title)


def _fits(shape: str, size: int, on: PageLayout, per_page: int) -> bool:
    return cell_size(grid_of_size(shape, size), on.boxes(per_page)[0]) >= MIN_CELL


def _laying_out(book: Book, front: PageLayout, back: PageLayout) -> Work[list[Page]]:
    seed = int.from_bytes(os.urandom(8)) if book.seed is None else book.seed
    puzzles = yield from stage(choosing(book, seed), 0, 0.7)
    sections = [(front, book.per_page, False)]
    if book.answers:
        # Answers are only read, so they share pages as far as they stay legible.
        choices = (4, 2) if book.per_page == 1 or book.shape == "cube" else (6, 4)
        legible = (
            n for n in choices if n > book.per_page and _fits(book.shape, book.largest, back, n)
        )
        sections.append((back, next(legible, book.per_page), True))
    made: list[Page] = []
    share, step = 0.7, 0.3 / len(puzzles) / len(sections)
    for on, per_page, solved in sections:
        for first in range(0, len(puzzles), per_page):
            panels = []
            for n, box in zip(range(first, len(puzzles)), on.boxes(per_page), strict=False):
                maze, route = puzzles[n]
                work = drawing_panel(maze, box, f"Maze {n + 1}", route if solved else None)
                panels.append((yield from stage(work, share, share := min(1, share + step))))
            made.append(on.page(panels, str(len(made) + 1)))
    return made
