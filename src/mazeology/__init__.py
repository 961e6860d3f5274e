"""Make, solve, read and write mazes."""

from importlib import import_module
from typing import TYPE_CHECKING

from mazeology.maze.errors import FormatError, MazeError, OptionError
from mazeology.maze.generators import READERS as _READERS
from mazeology.maze.generators import generate
from mazeology.maze.model import DISPLAYS as _DISPLAYS
from mazeology.maze.model import Maze
from mazeology.printing import display as _display

# What Draw does not need loads at first use. That keeps its start quick, and the site
# ships without desktop/.
_LAZY = {
    **dict.fromkeys(("Event", "Solution", "solve"), "maze.search"),
    **dict.fromkeys(("Statistics", "statistics"), "maze.statistics"),
    **dict.fromkeys(("from_array", "to_array", "to_networkx"), "desktop.interop"),
    **dict.fromkeys(("Journey", "RouteMap", "World"), "infinite"),
    **dict.fromkeys(("Book", "book_pages", "single_page"), "printing.book"),
    "book_pdf": "desktop.pdf",
    "page_svg": "desktop.qr",
    "load_mask": "desktop.masks",
    "Change": "maze.generators.watching",
    "LegendError": "formats.reading",
    "Opened": "formats.opened",
    "Style": "printing.figure",
    "dumps": "desktop.outputs",
    "examine": "desktop.inputs",
    "load": "desktop.inputs",
    "loads": "desktop.inputs",
    "save": "desktop.outputs",
}

if TYPE_CHECKING:
    from mazeology import light
    from mazeology.desktop.inputs import examine, load, loads
    from mazeology.desktop.interop import from_array, to_array, to_networkx
    from mazeology.desktop.masks import load_mask
    from mazeology.desktop.outputs import dumps, save
    from mazeology.desktop.pdf import book_pdf
    from mazeology.desktop.qr import page_svg
    from mazeology.formats.opened import Opened
    from mazeology.formats.reading import LegendError
    from mazeology.infinite import Journey, RouteMap, World
    from mazeology.maze.generators.watching import Change
    from mazeology.maze.search import Event, Solution, solve
    from mazeology.maze.statistics import Statistics, statistics
    from mazeology.printing.book import Book, book_pages, single_page
    from mazeology.printing.figure import Style
else:

    def __getattr__(name: str) -> object:
        if name == "light":
            return import_module(f"{__name__}.light")
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "Book",
    "Change",
    "Event",
    "FormatError",
    "Journey",
    "LegendError",
    "Maze",
    "MazeError",
    "Opened",
    "OptionError",
    "RouteMap",
    "Solution",
    "Statistics",
    "Style",
    "World",
    "book_pages",
    "book_pdf",
    "dumps",
    "examine",
    "from_array",
    "generate",
    "light",
    "load",
    "load_mask",
    "loads",
    "page_svg",
    "save",
    "single_page",
    "solve",
    "statistics",
    "to_array",
    "to_networkx",
]

_DISPLAYS.update(text=_display.as_text, svg=_display.as_svg)
_READERS.update(mask=lambda picture: import_module(f"{__name__}.desktop.masks").load_mask(picture))
