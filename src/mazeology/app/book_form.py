"""Reading the Worksheets dialog's form."""

from collections.abc import Callable
from typing import Any, TypeVar

from mazeology.app.game import FieldError
from mazeology.maze.errors import MazeError, quote
from mazeology.maze.generators import MAX_SEED
from mazeology.maze.outlines import Silhouette
from mazeology.printing.book import Book
from mazeology.printing.book.ages import ages_label, read_ages
from mazeology.printing.book.kinds import kinds_in_turn
from mazeology.printing.book.options import MAX_COUNT, MAX_SIZE, MIN_SIZE, giving_way
from mazeology.printing.book.paper import NoRoomError, paper_size
from mazeology.printing.book.titles import tidy

T = TypeVar("T")

BookFields = dict[str, str | bool]
"""What the form holds: text, names with commas between them, or the state of a switch."""

BY_SIZE = "size"
"""In place of an age."""

USUAL: BookFields = {
    "age": "6",
    "last_age": "",
    "smallest": "",
    "largest": "",
    "count": "12",
    "outline": "",
    "text": "",
    "title": "",
    "shape": "square",
    "algorithm": "",
    "per_page": "1",
    "paper": "a4",
    "seed": "",
    "name_line": True,
    "answers": True,
    "codes": True,
    "qr": False,
    "fill": True,
    "trim": "",
    "bound": False,
    "title_page": False,
    "author": "",
}

LOOKS = frozenset({"title", "name_line", "answers", "codes", "qr", "title_page", "author"})
"""The fields that change the pages and leave the mazes as they are."""

_SWITCHES = ("name_line", "answers", "codes", "fill", "bound", "title_page")


def complete(fields: BookFields) -> BookFields:
    """Every field. One that is missing, or of the wrong type, is as usual."""
    return {
        name: fields[name] if type(fields.get(name)) is type(usual) else usual
        for name, usual in USUAL.items()
    }


def _blaming(field: str, act: Callable[[], T]) -> T:
    """Do something, and lay any refusal at one field."""
    try:
        return act()
    except MazeError as error:
        raise FieldError(field, error) from None


def _number(fields: BookFields, name: str, least: int, most: int) -> int:
    text = str(fields[name]).strip()
    if text.isdecimal() and len(text) < 30 and least <= int(text) <= most:
        return int(text)
    given = f", not {quote(text)}" if text else ""
    raise FieldError(name, f"Give a whole number from {least} to {most}{given}.")


def _ages(fields: BookFields) -> str:
    return f"{fields['age']}-{fields['last_age'] or fields['age']}"


def _grading(fields: BookFields) -> dict[str, Any]:
    """The ages, or else the sizes."""
    if fields["age"] != BY_SIZE:
        _blaming("last_age", lambda: read_ages(_ages(fields)))
        return {"ages": _ages(fields)}
    first, last = (
        _number(fields, name, MIN_SIZE, MAX_SIZE) if str(fields[name]).strip() else None
        for name in ("smallest", "largest")
    )
    if first and last and first > last:
        raise FieldError("smallest", f"{first} is more than the last size, {last}.")
    return dict(zip(("smallest", "largest"), giving_way(first, last), strict=True))


def read_form(fields: BookFields, site: str = "", mask: Silhouette | None = None) -> Book:
    """The book that a complete form asks for. A refusal that one field causes is a `FieldError`."""
    text = {name: value.strip() for name, value in fields.items() if isinstance(value, str)}
    shape, outline, words = text["shape"], text["outline"] or None, text["text"] or None
    if not shape:
        raise FieldError("shape", "Choose at least one.")
    _blaming("text", lambda: kinds_in_turn("square", None, words, None))
    kinds = _blaming("shape", lambda: kinds_in_turn(shape, outline, words, mask))
    _blaming("shape", lambda: [kind.check("backtracker") for kind in kinds])
    if algorithm := text["algorithm"]:
        _blaming("algorithm", lambda: [kind.check(algorithm) for kind in kinds])
    paper = text["trim"] or text["paper"]
    _blaming("trim" if text["trim"] else "paper", lambda: paper_size(paper))
    author = text["author"] if fields["title_page"] else ""
    if fields["qr"] and not site:
        raise FieldError("qr", "This page has no address that a phone could open.")
    switches: dict[str, Any] = {name: fields[name] for name in _SWITCHES}
    return Book(
        count=_number(fields, "count", 1, MAX_COUNT),
        per_page=_number(fields, "per_page", 1, 6),
        paper=paper,
        title=_blaming("title", lambda: tidy(text["title"])),
        author=_blaming("author", lambda: tidy(author, "author")),
        shape=shape,
        algorithm=algorithm or None,
        outline=outline,
        text=words,
        mask=mask,
        seed=_number(fields, "seed", 0, MAX_SEED),
        site=site if fields["qr"] else "",
        **_grading(fields),
        **switches,
    )


def field_at_fault(book: Book, fields: BookFields, error: MazeError) -> str:
    """The field to change, when a form's fields are each in order and its book cannot be made."""
    if not isinstance(error, NoRoomError):
        return "smallest" if book.smallest else "count"
    if book.mazes_to_a_page > 1:
        return "per_page"
    return next(name for name in ("text", "largest", "trim", "paper") if _applies(name, fields))


def _applies(name: str, fields: BookFields) -> bool:
    return bool(str(fields[name]).strip()) and (name != "largest" or fields["age"] == BY_SIZE)


def describe(fields: BookFields) -> str:
    """A few words by which to know a set again."""
    try:
        ages = read_ages(_ages(fields))
        grade = ages_label(ages[0], ages[-1])
    except MazeError:
        grade = "By size"
    return f"Seed {str(fields['seed']).strip()}: {fields['title'] or fields['text'] or grade}"
