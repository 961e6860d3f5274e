"""The grid of each of a book's mazes, before any is carved."""

from functools import lru_cache
from typing import NamedTuple

from mazeology.maze.grid import Grid
from mazeology.maze.work import Work, stage
from mazeology.printing.book.ages import GRADES, age_of_each, read_ages
from mazeology.printing.book.kinds import Kind
from mazeology.printing.book.layout import usual_room
from mazeology.printing.book.options import USUAL_SIZES, Book

# In millimetres. A long word gets fewer cells than its age asks for, rather than narrower ones.
_PENCIL = 2.2


class Slot(NamedTuple):
    """The place for one maze."""

    kind: Kind
    size: int
    grid: Grid


def ages_of(book: Book) -> list[int]:
    """The age that each maze is for, or nothing if the book does not go by age."""
    if book.ages is None:
        return []
    return age_of_each(read_ages(book.ages), book.count, book.mazes_to_a_page)


@lru_cache(maxsize=256)
def _size_like(kind: Kind, plain: int, width: float) -> int:
    """The size that has as many cells as a plain maze, or else the least that shows an outline."""
    if not (outline := kind.outline):
        return plain
    size, most = outline.size_for(kind.shape, plain * plain), int(width / _PENCIL)
    return max(most, outline.smallest(kind.shape)) if size > most and outline.name else size


def size_range(book: Book, kind: Kind) -> tuple[int, int]:
    """The first size and the last. One that is left out suits the outline, and the other size."""
    first, last = (_size_like(kind, size, usual_room(book)[0]) for size in USUAL_SIZES)
    last = book.largest or max(last, book.smallest or 0)
    return book.smallest or min(first, last), last


def making_slot(book: Book, kind: Kind, size: int) -> Work[Slot]:
    """The place for a maze of some kind and size."""
    width, height = usual_room(book)
    return Slot(kind, size, (yield from kind.making(size, width / height if book.fill else None)))


def planning_slots(book: Book) -> Work[list[Slot]]:
    """The kinds in turn, at the sizes of their ages or else in even steps of size."""
    kinds, ages, width = book.kinds(), ages_of(book), usual_room(book)[0]
    made: dict[tuple[Kind, int], Slot] = {}
    slots = []
    for n in range(book.count):
        kind = kinds[n % len(kinds)]
        if ages:
            size = _size_like(kind, GRADES[ages[n]].size, width)
        else:
            first, last = size_range(book, kind)
            size = round(first + n * ((last - first) / max(1, book.count - 1)))
        if (kind, size) not in made:
            work = making_slot(book, kind, size)
            made[kind, size] = yield from stage(work, n / book.count, (n + 1) / book.count)
        slots.append(made[kind, size])
        yield (n + 1) / book.count
    return slots
