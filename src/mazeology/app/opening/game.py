"""The questions by which the page turns a file into a maze.

This game has no moves and no snapshot, so no file or photo can reach the journal or the save. The
page keeps the picture and the edits. A question about a picture that a new worker has not been
given is answered with None, and the page then gives it again.

The text readers and the modes are imported when they are needed, since a photo would wait a second
for them.
"""

from contextlib import suppress

from mazeology.app.game import Game
from mazeology.app.opening.frame import Frame
from mazeology.app.opening.headers import picture_file
from mazeology.app.opening.review import Review
from mazeology.app.opening.scaling import scaling
from mazeology.app.opening.types import (
    Contents,
    Edits,
    Found,
    LegendForm,
    Mode,
    Rectangle,
    ReviewView,
    Scaling,
)
from mazeology.app.store import Store
from mazeology.draw.graph import MAX_CELLS
from mazeology.formats.opened import LAB, Opened
from mazeology.formats.photo import Photo
from mazeology.formats.pixels import Pixels, colour, recognising
from mazeology.formats.planes import Box
from mazeology.formats.text.legend import FLOOR, MEANINGS, REST, LegendError, write_legend
from mazeology.maze.errors import FormatError
from mazeology.maze.work import Work, stage

SHARED_CONSTANTS = {
    "MOST_FILE_BYTES": LAB.bytes,
    "GREY_WEIGHTS": colour.GREY_WEIGHTS,
    "TINT_BIAS": colour.TINT_BIAS,
    "TINT_SHIFT": colour.TINT_SHIFT,
}


class OpeningGame(Game):
    """`name` is the page's name for one crop of one picture. Only the latest is held."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._exact: dict[str, Opened] = {}
        self._reviews: dict[str, Review] = {}

    def ask_prepare(self) -> None:
        """Have the picture readers imported while the user is still choosing a file."""

    def ask_file(
        self, attachment: bytes, mode: Mode, legend: dict[str, str] | None = None
    ) -> Work[Contents]:
        if picture := picture_file(attachment):
            return {"picture": picture}
        from mazeology.formats.reading import reading

        text = None if legend is None else write_legend({**legend, REST: FLOOR})
        try:
            opened = yield from stage(reading(attachment, LAB, legend=text), 0, 0.8)
        except LegendError as error:
            return {"legend": _legend_form(error)}
        return {"maze": (yield from stage(_preparing(opened, mode), 0.8, 1))}

    def ask_scaling(self, width: int, height: int, attachment: bytes, mode: Mode) -> Scaling:
        return scaling(width, height, attachment, mode)

    def ask_exact(
        self, name: str, width: int, height: int, attachment: bytes, mode: Mode
    ) -> Work[Found | None]:
        """Try the exact reader on planes of grey, alpha and tint, one after another.

        A maze that needs no review is given at once. One for Draw, or one whose ends are in
        doubt, is kept for `photo`.
        """
        area, opened = width * height, None
        grey, alpha, tint = (attachment[n * area : (n + 1) * area] for n in range(3))
        with suppress(FormatError):
            work = recognising(Pixels(width, height, grey, alpha, tint), LAB)
            opened = yield from stage(work, 0, 0.9)
        if opened is None:
            return None
        # Walls and cells take turns in a tile map, so it has about four tiles to a cell.
        fits = opened.maze.grid.cells <= MAX_CELLS * (5 if opened.maze.tiles else 1)
        if opened.ends_contradicted or (mode == "draw" and fits):
            self._exact = {name: opened}
            return None
        return (yield from stage(_preparing(opened, mode), 0.9, 1))

    def ask_photo(
        self, name: str, crop: Rectangle, size: tuple[int, int], attachment: bytes, mode: Mode
    ) -> None:
        """Hand over the working copy of a crop, as red, green, blue and alpha."""
        photo = Photo(*size, attachment[0::4], attachment[1::4], attachment[2::4])
        frame = Frame(Box(*crop), *size)
        self._reviews = {name: Review(frame, photo, self._exact.get(name), mode)}

    def ask_review(self, name: str, edits: Edits) -> Work[ReviewView | None]:
        review = self._reviews.get(name)
        return (yield from review.viewing(edits)) if review else None

    def ask_overlay(self, name: str) -> bytes | None:
        """The walls and the floor of the latest review, a byte for each working pixel."""
        review = self._reviews.get(name)
        return review.overlay() if review else None

    def ask_maze(self, name: str, edits: Edits, mode: Mode) -> Work[Found | None]:
        if not (review := self._reviews.get(name)):
            return None
        opened = yield from stage(review.building(edits), 0, 0.9)
        # The review has shown all that the notes would say.
        return {**(yield from stage(_preparing(opened, mode), 0.9, 1)), "notes": []}

    def ask_close(self, name: str) -> None:
        """Let go of a picture."""
        self._exact.pop(name, None)
        self._reviews.pop(name, None)


def _preparing(opened: Opened, mode: Mode) -> Work[Found]:
    yield 0.0
    from mazeology.app.opening.results import preparing

    return (yield from preparing(opened, mode))


def _legend_form(error: LegendError) -> LegendForm:
    return {
        "question": error.question,
        "symbols": [
            {
                "text": symbol,
                "label": symbol.strip() or "Space",
                "count": count,
                "meaning": error.guess.get(symbol, FLOOR),
            }
            for symbol, count in error.symbols.items()
        ],
        "meanings": list(MEANINGS),
        "sample": [list(row) for row in error.sample],
    }
