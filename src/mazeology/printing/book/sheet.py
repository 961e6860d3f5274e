"""One maze on a sheet of its own."""

from mazeology.maze.model import Maze
from mazeology.maze.work import Work, finish
from mazeology.printing.book.layout import PageLayout, page_layout
from mazeology.printing.book.panel import Caption, cell_size, drawing_panel
from mazeology.printing.book.paper import loose_margins, paper_size
from mazeology.printing.figure.marks import Figure


def _blank(paper: str) -> PageLayout:
    size = paper_size(paper)
    return page_layout(size, loose_margins(size))


def cell_on_sheet(maze: Maze, paper: str) -> float:
    """How large the maze's cells would be, in millimetres."""
    return cell_size(maze.grid, _blank(paper).body)


def single_page(maze: Maze, paper: str = "a4") -> Figure:
    """One maze on a page of its own, in black and white."""
    return finish(drawing_page(maze, paper))


def drawing_page(maze: Maze, paper: str = "a4") -> Work[Figure]:
    """`single_page` in slices."""
    blank, code = _blank(paper), maze.code or ""
    return blank.page([(yield from drawing_panel(maze, blank.body, Caption()))], code, code)
