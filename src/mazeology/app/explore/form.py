"""The form in which a maze is chosen: what it offers, and how its fields are read."""

from typing import Literal, NamedTuple, TypedDict

from mazeology.app.game import FieldError
from mazeology.formats.codes import read_code
from mazeology.maze.errors import MazeError, OptionError
from mazeology.maze.generators import GENERATORS, MAX_SEED, Recipe, generators_for, make_recipe
from mazeology.maze.grid import FlatGrid, Grid
from mazeology.maze.search import SEARCHES
from mazeology.maze.shapes import SHAPES

MAX_CELLS = 1_000_000

ExploreMode = Literal["lab", "cube"]
Fields = dict[str, str]
"""The text in each of the form's fields, by the field's name."""


class ShapeChoice(TypedDict):
    """A shape, with the fields that give its size and the generators that can carve it."""

    label: str
    sizes: list[str]
    generators: list[str]


class Catalogue(TypedDict):
    """What the form offers, by name. Each generator and search has a summary."""

    shapes: dict[str, ShapeChoice]
    generators: dict[str, str]
    searches: dict[str, str]


def mode_for(kind: type[Grid]) -> ExploreMode:
    """The mode that shows a kind of grid."""
    return "lab" if issubclass(kind, FlatGrid) else "cube"


class MazeLimits(NamedTuple):
    """What a mode has room for."""

    mode: ExploreMode
    longest_side: int
    usual_side: int

    @property
    def shapes(self) -> list[str]:
        return [name for name, kind in SHAPES.items() if mode_for(kind) == self.mode]

    def shows(self, grid: Grid) -> bool:
        return mode_for(type(grid)) == self.mode

    def catalogue(self) -> Catalogue:
        return {
            "shapes": {
                shape: {
                    "label": SHAPES[shape].label,
                    "sizes": size_fields(shape),
                    "generators": generators_for(shape),
                }
                for shape in self.shapes
            },
            "generators": {name: each.summary for name, each in GENERATORS.items()},
            "searches": {name: each.summary for name, each in SEARCHES.items()},
        }

    def fresh(self, seed: str) -> Recipe:
        return make_recipe(self.shapes[0], self.usual_side, "backtracker", int(seed))

    def read_code(self, code: str) -> Recipe:
        recipe = read_code(code, MAX_CELLS)
        if self.shows(recipe.grid):
            self.check(recipe.grid)
        return recipe

    def check(self, grid: Grid) -> None:
        if max(grid.size) > self.longest_side:
            raise OptionError(f"That maze is too large: no side may be over {self.longest_side}.")

    def read_fields(self, fields: Fields) -> Recipe:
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
    if dimensions == 1:
        return ["rings" if shape == "circle" else "size"]
    return ["columns", "rows", "layers"][:dimensions]


def fields_of(recipe: Recipe) -> Fields:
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


def _whole(fields: Fields, name: str, low: int, high: int) -> int:
    text = fields[name].strip().removesuffix("%").rstrip()
    if not (text.isascii() and text.isdecimal() and len(text) < 30 and low <= int(text) <= high):
        raise FieldError(name, f"{name.title()} must be a whole number from {low} to {high}.")
    return int(text)
