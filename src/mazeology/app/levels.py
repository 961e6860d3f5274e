"""Draw's levels of difficulty: their sizes, and the bands that make their mazes alike."""

from typing import NamedTuple

from mazeology.maze.generators import Recipe, generate, make_recipe
from mazeology.maze.model import Maze
from mazeology.maze.shapes import LEVEL_SIZES, LEVELS

__all__ = [
    "BANDS",
    "KINDS",
    "LEVELS",
    "LEVEL_CELLS",
    "Band",
    "Kind",
    "kind_of",
    "level_maze",
    "level_of",
    "nearest_level",
]


LEVEL_CELLS = {"easy": 225, "medium": 625, "hard": 1600}
"""About how many cells a level has, on any shape."""


class Band(NamedTuple):
    """The cells that a route may have, and the fewest decisions on it."""

    route: range
    decisions: int


# Every shape has about as many cells at a level, and its mazes are as hard, so one band serves all.
BANDS = {
    ("easy", "backtracker"): Band(range(80, 101), 4),
    ("medium", "backtracker"): Band(range(195, 246), 7),
    ("hard", "backtracker"): Band(range(425, 531), 12),
    ("easy", "decoy"): Band(range(45, 91), 9),
    ("medium", "decoy"): Band(range(90, 161), 18),
    ("hard", "decoy"): Band(range(160, 301), 35),
}


class Kind(NamedTuple):
    """The mazes that share a best time."""

    level: str
    shape: str = "square"
    tricky: bool = False

    @property
    def name(self) -> str:
        """Its name in the save, such as "easy" or "hex tricky hard"."""
        words = [self.shape] * (self.shape != "square") + ["tricky"] * self.tricky
        return " ".join([*words, self.level])

    @property
    def algorithm(self) -> str:
        return "decoy" if self.tricky else "backtracker"

    @property
    def band(self) -> Band:
        return BANDS[self.level, self.algorithm]

    def recipe(self, seed: int) -> Recipe:
        return make_recipe(self.shape, LEVEL_SIZES[self.shape][self.level], self.algorithm, seed)


KINDS = [
    Kind(level, shape, tricky)
    for shape in LEVEL_SIZES
    for tricky in (False, True)
    for level in LEVELS
]


def level_maze(level: str, seed: int, shape: str = "square") -> Maze:
    """A seed's maze of a level's size, in or out of its band. Squares stand in for other grids."""
    shape = shape if shape in LEVEL_SIZES else "square"
    return generate(LEVEL_SIZES[shape][level], shape=shape, seed=seed)


def kind_of(maze: Maze) -> Kind | None:
    """The kind whose size, generator and ends a perfect maze has. The band plays no part."""
    shape, (_, _, algorithm, _, *extras) = maze.grid.shape, (maze.code or "...").split(".")
    (start, _), (goal, _) = maze.grid.gates()
    if algorithm not in ("backtracker", "decoy") or (maze.start, maze.goal) != (start, goal):
        return None
    if extras and len(maze.passages()) >= maze.grid.cells:
        return None
    levels = [level for level, size in LEVEL_SIZES.get(shape, {}).items() if size == maze.grid.size]
    return Kind(levels[0], shape, algorithm == "decoy") if levels else None


def level_of(maze: Maze) -> str | None:
    """The level that a maze is of, if it is of one."""
    kind = kind_of(maze)
    return kind.level if kind else None


def nearest_level(cells: int) -> str:
    """The level that has most nearly so many cells."""
    return min(LEVELS, key=lambda level: abs(LEVEL_CELLS[level] - cells) / LEVEL_CELLS[level])
