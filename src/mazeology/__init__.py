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
    **dict.fromkeys(("from_array", "to_array", "to_networkx"), "desktop.interop"),
    **dict.fromkeys(("Journey", "RouteMap", "World"), "infinite"),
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
    from mazeology.desktop.outputs import dumps, save
    from mazeology.formats.opened import Opened
    from mazeology.formats.reading import LegendError
    from mazeology.infinite import Journey, RouteMap, World
    from mazeology.maze.generators.watching import Change
    from mazeology.maze.search import Event, Solution, solve
    from mazeology.maze.statistics import Statistics, statistics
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
    "dumps",
    "examine",
    "from_array",
    "generate",
    "light",
    "load",
    "loads",
    "save",
    "solve",
    "statistics",
    "to_array",
    "to_networkx",
]

_DISPLAYS.update(text=_display.as_text, svg=_display.as_svg)
