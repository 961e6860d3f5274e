"""Putting a book's mazes on pages, and the pages in order."""

from collections.abc import Sequence

from mazeology.draw.graph import MAX_CELLS as DRAW_CELLS
from mazeology.maze.errors import OptionError
from mazeology.maze.grid import FlatGrid, Grid
from mazeology.maze.model import Maze
from mazeology.maze.work import Work, stage
from mazeology.printing.book.ages import GRADES, ages_label
from mazeology.printing.book.boxes import Box
from mazeology.printing.book.front import contents_page, title_page
from mazeology.printing.book.layout import PageLayout, margins_of, page_layout
from mazeology.printing.book.options import Book
from mazeology.printing.book.panel import Caption, cell_size, code_width, drawing_panel
from mazeology.printing.book.paper import MAX_PAGES, MIN_LINE, MIN_TYPE
from mazeology.printing.book.puzzles import Puzzle
from mazeology.printing.book.slots import ages_of
from mazeology.printing.book.titles import tidy
from mazeology.printing.figure.marks import Figure, Group, Line

MIN_CELL = 1.2
"""The narrowest corridor worth printing, in millimetres."""

# A narrower panel has no room for both "Start" and a number.
_MIN_PANEL = 32
# Stands for a maze's code, before there is one.
_TYPICAL_CODE = "triangle-pumpkin.100.backtracker.123456"


def link_to(site: str, maze: Maze) -> str:
    """The address that opens a maze in Draw, or in Lab or Cube if Draw cannot take it."""
    if not (site and maze.code):
        return ""
    is_flat = isinstance(maze.grid, FlatGrid)
    mode = "cube" if not is_flat else "draw" if maze.grid.cells <= DRAW_CELLS else "lab"
    return f"{site}#/{mode}?maze={maze.code}"


class Binding:
    """The pages of one book. Making it refuses paper that is too small for them."""

    def __init__(self, book: Book) -> None:
        self.book, self.title, self.ages = book, tidy(book.title), ages_of(book)
        self.per_page = book.mazes_to_a_page
        self.front_pages = (2 if book.bound else 1) if book.title_page else 0
        # Answers take no more pages than puzzles do, so the gutter can only shrink from this.
        self.margins = margins_of(book, self._length(self.per_page))
        sections = {self._section(first) for first in range(0, book.count, self.per_page)}
        boxes = [self._puzzle_layout(1, name).boxes(self.per_page)[0] for name in sections]
        self.box = min(boxes, key=lambda box: box.height)
        if min(self.box.width, self.box.height) < _MIN_PANEL:
            raise OptionError(
                f"That paper is too small for {self.per_page} a page. "
                "Choose larger paper, fewer mazes to a page or a shorter title."
            )

    def cell(self, grid: Grid) -> float:
        """How large a puzzle's cells would be."""
        site = self.book.site
        return cell_size(grid, self.box, site and f"{site}#/draw?maze={_TYPICAL_CODE}")

    def laying_out(self, puzzles: Sequence[Puzzle], seed: int | None) -> Work[list[Figure]]:
        """Any title page, the puzzles, and then the answers."""
        book, count = self.book, len(puzzles)
        to_a_page = self._answers_to_a_page(puzzles)
        length = self._length(to_a_page)
        if book.bound and length > MAX_PAGES:
            raise OptionError(
                f"A bound book has {MAX_PAGES} pages at most, and this would have {length}. "
                "Ask for fewer mazes, or more to a page."
            )
        self.margins = margins_of(book, length)
        # A reader has no use for the seed, but whoever printed a loose sheet may need it again.
        note = f"Seed {seed}" if seed is not None and (book.codes or not book.bound) else ""
        if note and self.ages:
            note += f" ({self._contents()})"
        made = self._front(note)
        parts = [(self.per_page, False), (to_a_page, True)][: 2 if book.answers else 1]
        share, step = 0.0, 1 / count / len(parts)
        for per_page, solved in parts:
            for first in range(0, count, per_page):
                number, panels = len(made) + 1, []
                if solved:
                    layout = self._answer_layout(number)
                else:
                    layout = self._puzzle_layout(number, self._section(first))
                for n, box in zip(range(first, count), layout.boxes(per_page), strict=False):
                    maze, route = puzzles[n]
                    code = (maze.code or "") if book.codes else ""
                    caption = Caption(f"Maze {n + 1}", code)
                    if solved:
                        work = drawing_panel(maze, box, caption, route)
                    else:
                        wall = GRADES[self.ages[n]].wall if self.ages else None
                        caption = caption._replace(link=link_to(book.site, maze))
                        work = drawing_panel(maze, box, caption, wall=wall)
                    panels.append((yield from stage(work, share, share := min(1, share + step))))
                footnote = "" if self.front_pages == 2 else note
                made.append(layout.page(panels, self.title, str(number), footnote))
        return [_printable(page) for page in made]

    def _length(self, answers_to_a_page: int) -> int:
        count = self.book.count
        answers = -(-count // answers_to_a_page) if self.book.answers else 0
        return self.front_pages - (-count // self.per_page) + answers

    def _contents(self) -> str:
        count, ages = self.book.count, self.ages
        readers = f" for {ages_label(ages[0], ages[-1]).lower()}" if ages else ""
        return f"{count} {'maze' if count == 1 else 'mazes'}{readers}"

    def _section(self, first: int) -> str:
        """The ages of the page that begins with a maze, if the book has more than one."""
        if not self.ages or self.ages[0] == self.ages[-1]:
            return ""
        return ages_label(self.ages[first], self.ages[first : first + self.per_page][-1])

    def _puzzle_layout(self, number: int, section: str) -> PageLayout:
        book = self.book
        headings = (self.title, section) if self.title and not book.title_page else (section, "")
        name_line = bool(book.name_line)
        return page_layout(book.size, self.margins, number, *headings, name_line=name_line)

    def _answer_layout(self, number: int) -> PageLayout:
        return page_layout(self.book.size, self.margins, number, "Answers")

    def _answers_to_a_page(self, puzzles: Sequence[Puzzle]) -> int:
        """Answers are only read, so they share pages as far as they stay legible."""
        grids = {maze.grid for maze, _ in puzzles}
        codes = [code_width(maze.code or "") for maze, _ in puzzles if self.book.codes]

        def suits(box: Box) -> bool:
            is_roomy = box.width >= max([_MIN_PANEL, *codes]) and box.height >= _MIN_PANEL
            return is_roomy and all(cell_size(grid, box) >= MIN_CELL for grid in grids)

        are_flat = all(isinstance(grid, FlatGrid) for grid in grids)
        choices = (6, 4) if are_flat and self.per_page > 1 else (4, 2)
        boxes = self._answer_layout(1).boxes
        return next((n for n in choices if n > self.per_page and suits(boxes(n)[0])), self.per_page)

    def _front(self, note: str) -> list[Figure]:
        """The title page. In a bound book its back holds the contents."""
        book, count, title = self.book, self.book.count, self.title or "Mazes"
        if not self.front_pages:
            return []
        subtitle = self._contents() + ", with answers" * book.answers
        recto, verso = (page_layout(book.size, self.margins, number) for number in (1, 2))
        words = title_page(recto.body, title, subtitle, tidy(book.author, "author"))
        sections: dict[str, int] = {}
        firsts = range(0, count, self.per_page)
        for number, first in enumerate(firsts, 3):
            sections.setdefault(self._section(first) or "Mazes", number)
        if book.answers:
            sections["Answers"] = 3 + len(firsts)
        contents = contents_page(verso.body, sections, has_qr_codes=bool(book.site))
        both = [recto.page([words], self.title), verso.page([contents], self.title, note=note)]
        return both[: self.front_pages]


def _printable(page: Figure) -> Figure:
    """The page with no line and no type finer than a printer of books accepts."""

    def firm(group: Group) -> Group:
        least = MIN_LINE / group.scale
        marks = [
            mark._replace(width=max(mark.width, least)) if isinstance(mark, Line) else mark
            for mark in group.marks
        ]
        return group._replace(marks=marks)

    texts = [text._replace(size=max(text.size, MIN_TYPE)) for text in page.texts]
    return page._replace(groups=list(map(firm, page.groups)), texts=texts)
