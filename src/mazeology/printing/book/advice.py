"""What its maker should know about a book that can be printed all the same."""

from collections.abc import Iterator

from mazeology.maze.errors import quote
from mazeology.printing.book.ages import GRADES
from mazeology.printing.book.kinds import turns_to_show
from mazeology.printing.book.layout import usual_room
from mazeology.printing.book.options import Book
from mazeology.printing.book.paper import MIN_PAGES, TRIM_HEIGHTS, TRIM_WIDTHS, is_kdp_trim
from mazeology.printing.book.slots import ages_of

# A corridor narrower than so many of an age's walls is hard for that age to keep a pencil in.
_WALLS_TO_A_CORRIDOR = 3


def advice(book: Book, pages: int) -> Iterator[str]:
    """Sentences about a book that came to so many pages."""
    if book.count < (turns := turns_to_show(book.kinds())):
        yield f"Some outlines or words are left out: it takes {turns} mazes to show them all."
    yield from _on_long_words(book)
    if book.site and book.mask:
        yield "A maze in a picture has no code, and so no QR code."
    if book.bound and pages < MIN_PAGES:
        yield f"Amazon KDP binds no fewer than {MIN_PAGES} pages."
    if book.bound and not is_kdp_trim(book.size):
        yield ("Amazon KDP’s pages are {:g} to {:g} in wide, and {:g} to {:g} in high.").format(
            *TRIM_WIDTHS, *TRIM_HEIGHTS
        )


def _on_long_words(book: Book) -> Iterator[str]:
    """Name the word that is finest for the age at which it first takes its turn."""
    turns = [
        (usual_room(book)[0] / outline.smallest("square") / GRADES[age].wall, outline.label, age)
        for kind, age in zip(book.kinds(), ages_of(book), strict=False)
        if kind.is_word and (outline := kind.outline)
    ]
    if turns:
        walls, word, age = min(turns)
        if walls < _WALLS_TO_A_CORRIDOR:
            yield (
                f"{quote(word)} has narrow corridors for age {age}, and every letter adds "
                "dead ends. A shorter word is easier."
            )
