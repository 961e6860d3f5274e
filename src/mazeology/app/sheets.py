"""Pages for the browser's Print, and the sheet that holds one maze."""

from collections.abc import Sequence

from mazeology.app.printout import Printout, QrSquare
from mazeology.maze.errors import OptionError
from mazeology.maze.model import Maze
from mazeology.maze.work import Work, stage
from mazeology.printing.book.paper import paper_size
from mazeology.printing.book.sheet import cell_on_sheet, drawing_page
from mazeology.printing.figure.marks import Figure
from mazeology.printing.svg import writing_page

# In millimetres. Below this an office printer runs the walls together.
_LEAST_CELL = 0.55
# A larger maze is not laid out unasked, as that would keep the engine busy for seconds.
_READY_CELLS = 40_000


def printing(pages: Sequence[Figure], title: str = "") -> Work[Printout]:
    """Pages as the shell takes them."""
    written: list[str] = []
    for n, page in enumerate(pages):
        work = writing_page(page)
        written.append((yield from stage(work, n / len(pages), (n + 1) / len(pages))))
    codes: list[QrSquare] = [
        {"page": n, "text": text, "x": x, "y": y, "size": size}
        for n, page in enumerate(pages)
        for text, x, y, size in page.qr_codes
    ]
    size = pages[0].width, pages[0].height
    return {"size": size, "pages": written, "title": title, "qrCodes": codes}


def _too_fine(maze: Maze, paper: str) -> str | None:
    if (cell := cell_on_sheet(maze, paper)) >= _LEAST_CELL:
        return None
    return (
        f"This maze is too large for one sheet: its cells would be {cell:.2g} mm wide, and would "
        "print as a blot. Save it as a picture, and print that as a poster."
    )


def sheet(maze: Maze, paper: str) -> Work[Printout]:
    """One maze, in black and white."""
    if refusal := _too_fine(maze, paper):
        raise OptionError(refusal)
    page = yield from stage(drawing_page(maze, paper), 0, 0.5)
    return (yield from stage(printing([page]), 0.5, 1))


def ready_sheet(maze: Maze, paper: str) -> Work[Printout]:
    """A sheet for the browser's own Print, which cannot wait for one, or what to do instead."""
    notice = _too_fine(maze, paper)
    if not notice and maze.grid.cells <= _READY_CELLS:
        return (yield from sheet(maze, paper))
    notice = notice or "This maze is large. To print it, choose More and then Print."
    return {"size": paper_size(paper), "pages": [], "title": "", "qrCodes": [], "notice": notice}
