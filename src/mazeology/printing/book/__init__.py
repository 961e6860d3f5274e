"""Mazes laid out on paper, for the PDF and for the browser's Print alike.

`slots` gives each maze a grid, `by_size` or `by_age` chooses the mazes, and `binding` puts them on
pages, each of which `layout` divides into panels.
"""

from collections.abc import Sequence
from typing import NamedTuple

from mazeology.maze.errors import OptionError
from mazeology.maze.model import Maze
from mazeology.maze.work import Work, finish, stage
from mazeology.printing.book.binding import Binding
from mazeology.printing.book.by_age import choosing_by_age
from mazeology.printing.book.by_size import choosing_by_size
from mazeology.printing.book.options import LAYOUTS, MIN_SIZE, Book, short_seed
from mazeology.printing.book.paper import MIN_CELL, PAPERS, NoRoomError
from mazeology.printing.book.puzzles import Puzzle, solving
from mazeology.printing.book.sheet import drawing_page, single_page
from mazeology.printing.book.slots import Slot, making_slot, planning_slots
from mazeology.printing.figure.marks import Figure

__all__ = [
    "LAYOUTS",
    "PAPERS",
    "Book",
    "Choice",
    "Page",
    "book_pages",
    "choosing",
    "drawing_page",
    "laying_out",
    "pages",
    "single_page",
]

Page = Figure


class Choice(NamedTuple):
    """A book's mazes, and the seed that chose them unless they were given."""

    puzzles: list[Puzzle]
    seed: int | None


def book_pages(book: Book) -> list[Page]:
    """The pages of a book: any title page, the puzzles, and then the answers."""
    return finish(pages(book))


def pages(book: Book) -> Work[list[Page]]:
    """`book_pages` in slices. Mazes too fine to print are refused before any is carved."""
    return _making(book, choosing(book))


def choosing(book: Book) -> Work[Choice]:
    """The first part of `pages`."""
    binding = Binding(book)
    if book.mazes:
        return _solving_given(book.mazes, binding)
    for kind in book.kinds():
        if book.largest and not kind.outline:
            finish(_checking(binding, finish(making_slot(book, kind, book.largest))))
    return _choosing(book, binding)


def laying_out(book: Book, choice: Choice) -> Work[list[Page]]:
    """The rest of `pages`, which can be done again for a book that has the same mazes."""
    binding = Binding(book)
    for number, (maze, _) in enumerate(choice.puzzles, 1):
        _check_maze(binding, maze, number)
    return binding.laying_out(*choice)


def _making(book: Book, first_part: Work[Choice]) -> Work[list[Page]]:
    choice = yield from stage(first_part, 0, 0.7)
    return (yield from stage(laying_out(book, choice), 0.7, 1))


def _choosing(book: Book, binding: Binding) -> Work[Choice]:
    slots = yield from stage(planning_slots(book), 0, 0.05)
    finest = min(slots, key=lambda slot: binding.cell(slot.grid))
    yield from stage(_checking(binding, finest), 0.05, 0.05)
    seed = short_seed() if book.seed is None else book.seed
    choose = choosing_by_size if book.ages is None else choosing_by_age
    return Choice((yield from stage(choose(book, slots, seed), 0.05, 1)), seed)


def _checking(binding: Binding, slot: Slot) -> Work[None]:
    """Refuse a size that is too fine to print, and name the largest that is not."""
    if binding.cell(slot.grid) >= MIN_CELL:
        return
    book, (kind, size, _) = binding.book, slot
    least = kind.outline.smallest(kind.shape) if kind.outline else MIN_SIZE
    for most in range(size - 1, least - 1, -1) if book.largest else ():
        if binding.cell((yield from making_slot(book, kind, most)).grid) >= MIN_CELL:
            raise NoRoomError(
                f"Size {size} is too fine to print at {book.per_page} a page. "
                f"The largest that fits is {most}."
            )
    raise _too_fine(book, f"“{kind.outline.label}”" if kind.outline else "The hardest maze")


def _too_fine(book: Book, subject: str) -> NoRoomError:
    fewer = "fewer mazes to a page, or " if book.mazes_to_a_page > 1 else ""
    return NoRoomError(
        f"{subject} is too fine to print at {book.per_page} a page. "
        f"Choose {fewer}larger or wider paper."
    )


def _check_maze(binding: Binding, maze: Maze, number: int) -> None:
    if binding.cell(maze.grid) < MIN_CELL:
        raise _too_fine(binding.book, f"Maze {number}")


def _solving_given(mazes: Sequence[Maze], binding: Binding) -> Work[Choice]:
    for number, maze in enumerate(mazes, 1):
        _check_maze(binding, maze, number)
    puzzles = []
    for n, maze in enumerate(mazes):
        puzzles.append((yield from stage(solving(maze), n / len(mazes), (n + 1) / len(mazes))))
        if binding.book.answers and not puzzles[-1].route:
            raise OptionError(
                f"Maze {n + 1} has no route from its start to a goal, and so no answer. "
                "Leave it out, or leave out the answers."
            )
    return Choice(puzzles, None)
