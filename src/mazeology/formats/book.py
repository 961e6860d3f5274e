"""Another name for `mazeology.printing.book`, which scripts rely on."""

from mazeology.printing.book import LAYOUTS, PAPERS, Book, Page, drawing_page, pages, single_page

__all__ = ["LAYOUTS", "PAPERS", "Book", "Page", "drawing_page", "pages", "single_page"]
