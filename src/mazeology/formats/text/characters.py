"""The rows of a page as a grid of symbols, with a byte for each character."""

from codecs import charmap_build, charmap_encode

from mazeology.formats.opened import Limits
from mazeology.formats.symbols.grid import SymbolGrid
from mazeology.formats.text.lines import Line, pacing
from mazeology.formats.text.page import Page
from mazeology.maze.work import Work


def encoding(page: Page, rows: list[Line], limits: Limits) -> Work[SymbolGrid]:
    """The rows, filled out with spaces to one width."""
    width, signs = max(len(line.text) for line in rows), [*map(chr, range(128))]
    # One long row among many short ones must not claim much memory.
    if width * len(rows) > 4 * sum(len(line.text) for line in rows):
        limits.check_size(width, len(rows), tiles=True)

    def encode(line: Line) -> bytes:
        """Each sign beyond ASCII gets the next byte when it is first met."""
        text = line.text.ljust(width)
        while not text.isascii():
            try:
                return charmap_encode(text, "strict", charmap_build("".join(signs)))[0]
            except UnicodeEncodeError as error:
                if len(signs) == 256:
                    raise line.fault(
                        "there are too many different symbols for a maze. If this is one, "
                        "say which is the wall, as in --legend wall=-1,floor=rest."
                    ) from None
                signs.append(text[error.start])
        return text.encode()

    def place(at: int) -> str:
        return rows[at // width].place(at % width if page.fields is None else None)

    plane = b"".join((yield from pacing(rows, encode)))
    return SymbolGrid(width, plane, dict(enumerate(map(page.name, signs))), place)
