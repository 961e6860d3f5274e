"""Make and solve mazes."""

from mazeology.maze.errors import FormatError, MazeError, OptionError
from mazeology.maze.generators import generate
from mazeology.maze.model import Maze
from mazeology.maze.search import Solution, solve

__all__ = ["FormatError", "Maze", "MazeError", "OptionError", "Solution", "generate", "solve"]
