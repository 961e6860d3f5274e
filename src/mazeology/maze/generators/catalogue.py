"""The generators by name, and the shapes that each can carve."""

from collections.abc import Callable
from typing import NamedTuple

from mazeology.maze.generators.aldous_broder import aldous_broder
from mazeology.maze.generators.backtracker import backtracker
from mazeology.maze.generators.binary_tree import binary_tree
from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.generators.decoy import decoy
from mazeology.maze.generators.division import division
from mazeology.maze.generators.eller import eller
from mazeology.maze.generators.growing_tree import growing_tree
from mazeology.maze.generators.hunt_and_kill import hunt_and_kill
from mazeology.maze.generators.kruskal import kruskal
from mazeology.maze.generators.prim import prim
from mazeology.maze.generators.sidewinder import sidewinder
from mazeology.maze.generators.wilson import wilson
from mazeology.maze.grid import Grid
from mazeology.maze.shapes import SHAPES
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.work import Work


class Generator(NamedTuple):
    """A way to make a perfect maze.

    One that `needs_rows` works only on a full rectangle of squares. One that `starts_open` builds
    walls instead of carving.
    """

    run: Callable[[MazeBuilder], Work[None]]
    summary: str
    needs_rows: bool = False
    starts_open: bool = False

    def suits(self, kind: type[Grid]) -> bool:
        """Whether it can carve grids of a class."""
        return kind is SquareGrid or not self.needs_rows

    @property
    def shapes(self) -> tuple[str, ...]:
        """The registered shapes that it can carve."""
        return tuple(name for name, kind in SHAPES.items() if self.suits(kind))


GENERATORS = {
    "backtracker": Generator(
        backtracker,
        "Walks at random into unvisited cells, and backs up whenever it is stuck. "
        "It makes long, winding corridors with few dead ends.",
    ),
    "hunt-and-kill": Generator(
        hunt_and_kill,
        "Walks at random until it is stuck, then hunts for the first unvisited cell beside the "
        "maze and walks on from there. Its corridors wind like the backtracker’s, but it needs "
        "no memory of the way back.",
    ),
    "growing-tree": Generator(
        growing_tree,
        "Keeps a list of cells that can still grow, and tosses a coin to extend either the newest "
        "or a random one. The first choice makes corridors and the second makes branches.",
    ),
    "prim": Generator(
        prim,
        "Grows outwards from one cell, each time adding a random cell from its frontier. "
        "It makes many short dead ends, and routes that run nearly straight to where it began.",
    ),
    "kruskal": Generator(
        kruskal,
        "Takes the walls in random order, and opens each one whose two sides are not yet "
        "connected. Small pieces appear everywhere and merge into one maze with many dead ends.",
    ),
    "wilson": Generator(
        wilson,
        "Wanders from an unvisited cell until it meets the maze, then carves that walk with its "
        "loops erased. It starts slowly and ends quickly, and every possible maze is equally "
        "likely.",
    ),
    "aldous-broder": Generator(
        aldous_broder,
        "Wanders at random, and carves a passage whenever it enters a cell for the first time. "
        "Every possible maze is equally likely, but finding the last few cells takes very long.",
    ),
    "decoy": Generator(
        decoy,
        "Lays a winding route first, then grows wrong branches all along it, which head for the "
        "goal and for the start. It makes mazes with many decisions, as hard from either end.",
    ),
    "eller": Generator(
        eller,
        "Works one row at a time, joining cells that are not yet connected and leading each "
        "group down at least once. It remembers only one row, so it could go on for ever.",
        needs_rows=True,
    ),
    "sidewinder": Generator(
        sidewinder,
        "Carves each row in runs of random length, and opens one cell of every run upwards. "
        "The top row is one long corridor, and the way up to it never has to go down.",
        needs_rows=True,
    ),
    "binary-tree": Generator(
        binary_tree,
        "Tosses a coin in every cell to open it either upwards or to the right. That leaves a "
        "diagonal grain, and unbroken corridors along the top and the right.",
        needs_rows=True,
    ),
    "division": Generator(
        division,
        "Starts with one open room, splits it by a wall with a single door, and does the same "
        "to both halves. It makes long straight walls and boxes within boxes.",
        needs_rows=True,
        starts_open=True,
    ),
}


def generators_for(shape: str) -> list[str]:
    """The names of the generators that can carve a shape."""
    return [name for name, generator in GENERATORS.items() if shape in generator.shapes]
