"""The Worksheets dialog: a book for the browser's Print, and the sets that were made before."""

import json
from typing import TypedDict

from mazeology.app.book_form import (
    BY_SIZE,
    LOOKS,
    USUAL,
    BookFields,
    complete,
    describe,
    field_at_fault,
    read_form,
)
from mazeology.app.game import FieldError, Game
from mazeology.app.printout import Printout
from mazeology.app.save.worksheets import MAX_FORM, WORKSHEETS
from mazeology.app.schema import Json
from mazeology.app.sheets import printing, sheet
from mazeology.app.store import Store
from mazeology.maze.errors import MazeError
from mazeology.maze.generators import GENERATORS
from mazeology.maze.outlines import OUTLINES, Silhouette, reading_silhouette
from mazeology.maze.shapes import SHAPES
from mazeology.maze.work import Work, stage
from mazeology.printing.book import LAYOUTS, Book, Choice, Page, choosing, laying_out
from mazeology.printing.book.advice import advice
from mazeology.printing.book.ages import ADULT, GRADES

__all__ = ["WorksheetsGame", "sheet"]

_ON_SAVING = "To keep a file, choose Save as PDF when you print."


class OutlineChoice(TypedDict):
    name: str
    label: str
    icon: str
    """SVG path data, in a box of 100 by 100."""


class PrintedSet(TypedDict):
    label: str
    fields: BookFields


class BookChoices(TypedDict):
    """What the form offers, each choice as its value and its label, and what it held before."""

    ages: list[tuple[str, str]]
    bySize: str
    shapes: list[tuple[str, str]]
    algorithms: list[str]
    outlines: list[OutlineChoice]
    perPage: list[int]
    usual: BookFields
    last: BookFields | None
    printed: list[PrintedSet]


class BookPreview(TypedDict, total=False):
    """The pages and any advice, or else why there can be none, and which field is to blame."""

    printout: Printout
    advice: str
    refusal: str
    field: str


def _stored(text: str) -> BookFields:
    try:
        return complete(json.loads(text))
    except (ValueError, RecursionError):
        return USUAL


class WorksheetsGame(Game):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        # The last mazes, by what chose them. Typing a title should not carve them all again.
        self._chosen: tuple[object, Choice] | None = None
        self._mask: tuple[bytes, Silhouette] | None = None

    def ask_choices(self) -> BookChoices:
        saved = self.store.data["worksheets"]
        return {
            "ages": [(str(age), "Adult" if age == ADULT else str(age)) for age in GRADES],
            "bySize": BY_SIZE,
            "shapes": [(name, kind.label) for name, kind in SHAPES.items()],
            "algorithms": list(GENERATORS),
            "outlines": [
                {"name": name, "label": each.label, "icon": each.icon}
                for name, each in OUTLINES.items()
            ],
            "perPage": list(LAYOUTS),
            "usual": USUAL,
            "last": _stored(saved["last"]) if "last" in saved else None,
            "printed": [
                {"label": describe(fields), "fields": fields}
                for fields in map(_stored, reversed(saved["printed"]))
            ],
        }

    def on_remember(self, fields: BookFields, printed: bool) -> None:
        """Keep the form for the next time, and list it among the printed sets if it is one."""
        text = json.dumps(complete(fields), separators=(",", ":"))

        def remember(data: Json) -> None:
            change = {"last": text, "printed": [text] * printed}
            data["worksheets"] = WORKSHEETS.merge(data["worksheets"], change)

        if len(text) <= MAX_FORM:
            self.store.change(remember)

    def ask_book(
        self, fields: BookFields, site: str = "", width: int = 0, attachment: bytes = b""
    ) -> Work[BookPreview]:
        """The book of a form. Any attachment is a silhouette's planes of grey, alpha and tint."""
        try:
            mask = yield from stage(self._reading_mask(width, attachment), 0, 0.02)
            book = read_form(fields := complete(fields), site, mask)
            pages = yield from stage(self._making(book, fields), 0.02, 0.85)
        except FieldError as error:
            return {"refusal": str(error), "field": error.field}
        except MazeError as error:
            return {"refusal": str(error)}
        printout = yield from stage(printing(pages, book.title or "Mazes"), 0.85, 1)
        return {"printout": printout, "advice": " ".join(advice(book, len(pages))) or _ON_SAVING}

    def _making(self, book: Book, fields: BookFields) -> Work[list[Page]]:
        key, done = [book.mask, *(v for name, v in fields.items() if name not in LOOKS)], 0.0
        try:
            if not self._chosen or self._chosen[0] != key:
                self._chosen = key, (yield from stage(choosing(book), 0, done := 0.8))
        except MazeError as error:
            raise FieldError(field_at_fault(book, fields, error), error) from None
        try:
            return (yield from stage(laying_out(book, self._chosen[1]), done, 1))
        except MazeError as error:
            raise FieldError("per_page", error) from None

    def _reading_mask(self, width: int, planes: bytes) -> Work[Silhouette | None]:
        if not planes:
            return None
        if not self._mask or self._mask[0] != planes:
            area = len(planes) // 3
            grey, alpha = planes[:area], planes[area : 2 * area]
            try:
                mask = yield from reading_silhouette(width, area // max(1, width), grey, alpha)
            except MazeError as error:
                raise FieldError("picture", error) from None
            self._mask = planes, mask
        return self._mask[1]
