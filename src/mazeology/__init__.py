"""Make, solve, read and write mazes."""

from importlib import import_module
from typing import TYPE_CHECKING

from mazeology.maze.errors import FormatError, MazeError, OptionError
from mazeology.maze.generators import generate
from mazeology.maze.model import DISPLAYS as _DISPLAYS
from mazeology.maze.model import Maze
from mazeology.printing import display as _display

# What Draw does not need loads at first use. That keeps its start quick, and the site
# ships without desktop/.
_LAZY = {
    **dict.fromkeys(("Event", "Solution", "solve"), "maze.search"),
    **dict.fromkeys(("Statistics", "statistics"), "maze.statistics"),
    "Opened": "formats.opened",
    "Style": "printing.figure",
    "dumps": "desktop.outputs",
    "examine": "desktop.inputs",
    "load": "desktop.inputs",
    "loads": "desktop.inputs",
    "save": "desktop.outputs",
}

if TYPE_CHECKING:
    from mazeology.desktop.inputs import examine, load, loads
    from mazeology.desktop.outputs import dumps, save
    from mazeology.formats.opened import Opened
    from mazeology.maze.search import Event, Solution, solve
    from mazeology.maze.statistics import Statistics, statistics
    from mazeology.printing.figure import Style
else:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LAZY})


__all__ = [
    "Event",
    "FormatError",
    "Maze",
    "MazeError",
    "Opened",
    "OptionError",
    "Solution",
    "Statistics",
    "Style",
    "dumps",
    "examine",
    "generate",
    "load",
    "loads",
    "save",
    "solve",
    "statistics",
]

_DISPLAYS.update(text=_display.as_text, svg=_display.as_svg)
