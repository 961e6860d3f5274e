"""Putting a book's mazes on pages, and the pages in order."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazeology.draw.graph import MAX_CELLS as DRAW_CELLS
from mazeology.maze.errors import OptionError
from mazeology.maze.grid import FlatGrid, Grid
from mazeology.maze.model import Maze
from mazeology.maze.work import Work, stage
from mazeology.printing.book.ages import GRADES, ages_label
from mazeology.printing.book.front import contents_page, title_page
from mazeology.printing.book.layout import PageLayout, margins_of, page_layout
from mazeology.printing.book.options import Book
from mazeology.printing.book.panel import Caption, cell_size, code_width, drawing_panel
from mazeology.printing.book.paper import MAX_PAGES, MIN_CELL, MIN_LINE, MIN_TYPE, NoRoomError
from mazeology.printing.book.puzzles import Puzzle
from mazeology.printing.book.slots import ages_of
from mazeology.printing.book.titles import tidy
from mazeology.printing.figure.marks import Figure, Group, Line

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


class _Sheet(NamedTuple):
    """A page of puzzles or of answers, by its first maze and the panels that it has."""

    first: int
    per_page: int
    solved: bool


class Binding:
    """The pages of one book. Making it refuses paper that is too small for them."""

    def __init__(self, book: Book) -> None:
        self.book, self.title, self.ages = book, tidy(book.title), ages_of(book)
        self.per_page = book.mazes_to_a_page
        self.front_pages = (2 if book.bound else 1) if book.title_page else 0
        # Answers take no more pages than puzzles do, so the gutter can only shrink from this.
        self.firsts = range(0, book.count, self.per_page)
        self.margins = margins_of(book, self.front_pages + len(self.firsts) * (1 + book.answers))
        sections = set(map(self._section, self.firsts))
        boxes = [self._puzzle_layout(1, name).boxes(self.per_page)[0] for name in sections]
        self.box = min(boxes, key=lambda box: box.height)
        if min(self.box.width, self.box.height) < _MIN_PANEL:
            remedies = ["larger paper"]
            remedies += ["fewer mazes to a page"] * (self.per_page > 1)
            remedies += ["a shorter title"] * bool(self.title)
            raise NoRoomError(
                f"That paper is too small for {self.per_page} a page. "
                f"Choose {', or '.join(remedies)}."
            )

    def cell(self, grid: Grid) -> float:
        """How large a puzzle's cells would be."""
        site = self.book.site
        return cell_size(grid, self.box, site and f"{site}#/draw?maze={_TYPICAL_CODE}")

    def laying_out(self, puzzles: Sequence[Puzzle], seed: int | None) -> Work[list[Figure]]:
        """Any title page, the puzzles, and then the answers."""
        book, count = self.book, len(puzzles)
        sheets = [_Sheet(first, self.per_page, solved=False) for first in self.firsts]
        sheets += self._answer_sheets(puzzles) if book.answers else []
        length = self.front_pages + len(sheets)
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
        share, step = 0.0, 1 / count / (1 + book.answers)
        for first, per_page, solved in sheets:
            number, panels = len(made) + 1, []
            if solved:
                layout = self._answer_layout(number)
            else:
                layout = self._puzzle_layout(number, self._section(first))
            for n, box in zip(range(first, count), layout.boxes(per_page), strict=False):
                maze, route = puzzles[n]
                caption = Caption(f"Maze {n + 1}", self._code(maze))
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

    def _code(self, maze: Maze) -> str:
        return (maze.code or "") if self.book.codes else ""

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

    def _answer_sheets(self, puzzles: Sequence[Puzzle]) -> Iterator[_Sheet]:
        """Answers are only read, so each page takes as many as stay legible."""
        layout, first = self._answer_layout(1), 0

        def suits(per_page: int) -> bool:
            box, mazes = layout.boxes(per_page)[0], puzzles[first : first + per_page]
            return min(box.width, box.height) >= _MIN_PANEL and all(
                code_width(self._code(maze)) <= box.width and cell_size(maze.grid, box) >= MIN_CELL
                for maze, _ in mazes
            )

        are_flat = all(isinstance(maze.grid, FlatGrid) for maze, _ in puzzles)
        choices = (6, 4) if are_flat and self.per_page > 1 else (4, 2)
        while first < len(puzzles):
            per_page = next((n for n in choices if n > self.per_page and suits(n)), self.per_page)
            yield _Sheet(first, per_page, solved=True)
            first += per_page

    def _front(self, note: str) -> list[Figure]:
        """The title page. In a bound book its back holds the contents."""
        book, title = self.book, self.title or "Mazes"
        if not self.front_pages:
            return []
        subtitle = self._contents() + ", with answers" * book.answers
        recto, verso = (page_layout(book.size, self.margins, number) for number in (1, 2))
        words = title_page(recto.body, title, subtitle, tidy(book.author, "author"))
        sections: dict[str, int] = {}
        for number, first in enumerate(self.firsts, 3):
            sections.setdefault(self._section(first) or "Mazes", number)
        if book.answers:
            sections["Answers"] = 3 + len(self.firsts)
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
