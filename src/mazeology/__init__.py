"""Make and solve mazes."""

from mazeology.maze.errors import FormatError, MazeError, OptionError
from mazeology.maze.generators import generate
from mazeology.maze.model import Maze
from mazeology.maze.search import Event, Solution, solve
from mazeology.maze.statistics import Statistics, statistics

__all__ = [
    "Event",
    "FormatError",
    "Maze",
    "MazeError",
    "OptionError",
    "Solution",
    "Statistics",
    "generate",
    "solve",
    "statistics",
]
