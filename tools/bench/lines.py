"""The tests' simulated hands, so that the benchmarks and the tests judge the same lines."""

from collections.abc import Callable
from importlib import import_module

from mazeology.maze.grid import Point
from mazeology.maze.model import Maze

# By name, because mypy would follow an import statement into the tests, which are untyped.
_lines = import_module("tests.lines")
_players = import_module("tests.players")

spaced: Callable[[list[Point], float], list[Point]] = _lines.spaced
trials: Callable[[Maze, int], dict[str, bool]] = _players.trials
