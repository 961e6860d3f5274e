"""Reading the fields in which a maze is chosen."""

from typing import NamedTuple

from mazeology.app.game import FieldError
from mazeology.formats.codes import read_code
from mazeology.maze.errors import MazeError, OptionError
from mazeology.maze.generators import MAX_SEED, Recipe, make_recipe
from mazeology.maze.grid import Grid
from mazeology.maze.shapes import SHAPES

MAX_CELLS = 1_000_000


class MazeLimits(NamedTuple):
    """What a mode has room for."""

    shapes: tuple[str, ...]
    longest_side: int
    usual_side: int

    def fresh(self, seed: str) -> Recipe:
        return make_recipe(self.shapes[0], self.usual_side, "backtracker", int(seed))

    def read_code(self, code: str) -> Recipe:
        recipe = read_code(code, MAX_CELLS)
        if recipe.grid.shape in self.shapes:
            self.check(recipe.grid)
        return recipe

    def check(self, grid: Grid) -> None:
        if max(grid.size) > self.longest_side:
            raise OptionError(f"That maze is too large: no side may be over {self.longest_side}.")

    def read_fields(self, fields: dict[str, str]) -> Recipe:
        shape = fields["shape"]
        names = size_fields(shape)
        size = [_whole(fields, name, 1, self.longest_side) for name in names]
        braid = _whole(fields, "braiding", 0, 100)
        seed = _whole(fields, "seed", 0, MAX_SEED)
        try:
            return make_recipe(shape, size, fields["generator"], seed, MAX_CELLS, braid)
        except MazeError as error:
            raise FieldError(names[0], str(error)) from error


def size_fields(shape: str) -> list[str]:
    dimensions = SHAPES[shape].dimensions
    return ["rings"] if dimensions == 1 else ["columns", "rows", "layers"][:dimensions]


def fields_of(recipe: Recipe) -> dict[str, str]:
    """The fields that give this recipe."""
    grid = recipe.grid
    return {
        "shape": grid.shape,
        "generator": recipe.algorithm,
        **dict(zip(size_fields(grid.shape), map(str, grid.size), strict=True)),
        "braiding": str(recipe.braid),
        "seed": str(recipe.seed),
        "code": recipe.code,
    }


def _whole(fields: dict[str, str], name: str, low: int, high: int) -> int:
    text = fields[name].strip().removesuffix("%").rstrip()
    if not (text.isascii() and text.isdecimal() and len(text) < 30 and low <= int(text) <= high):
        raise FieldError(name, f"{name.title()} must be a whole number from {low} to {high}.")
    return int(text)
