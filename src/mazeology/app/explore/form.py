"""The form in which a maze is chosen: what it offers, and how its fields are read."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple, TypedDict

from mazeology.app.game import FieldError
from mazeology.formats.codes import reading_code
from mazeology.maze.errors import MazeError, OptionError
from mazeology.maze.generators import GENERATORS, MAX_SEED, Recipe, generators_for, make_recipe
from mazeology.maze.generators.ends import ENDS, checked_ends
from mazeology.maze.grid import FlatGrid, Grid
from mazeology.maze.model import Maze
from mazeology.maze.outlines import (
    OUTLINE_SHAPES,
    OUTLINES,
    Outline,
    OutlineGrid,
    Silhouette,
    Word,
    choose_outline,
)
from mazeology.maze.search import SEARCHES
from mazeology.maze.shapes import SHAPES, make_grid
from mazeology.maze.work import Work, finish

MAX_CELLS = 1_000_000
_LABELS = {"side": "Longer side", "start": "Start cell", "goal": "Goal cell"}

ExploreMode = Literal["lab", "cube"]
Fields = dict[str, str]
"""The text in each of the form's fields, by the field's name."""


class GridChoice(TypedDict):
    """The fields that give a grid's size, and the generators that can carve it."""

    sizes: list[str]
    generators: list[str]


class ShapeChoice(GridChoice):
    """A shape, and what it offers when it fills an outline, if it can."""

    label: str
    outlined: GridChoice | None


class Catalogue(TypedDict):
    """What the form offers, by name. Each generator and search has a summary."""

    shapes: dict[str, ShapeChoice]
    generators: dict[str, str]
    searches: dict[str, str]
    outlines: dict[str, str]
    ends: dict[str, str]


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
        general = [name for name, each in GENERATORS.items() if each.suits(OutlineGrid)]
        outlined = GridChoice(sizes=["side"], generators=general)
        drawings = {name: drawing.label for name, drawing in OUTLINES.items()}
        return {
            "shapes": {
                shape: {
                    "label": SHAPES[shape].label,
                    "sizes": size_fields(shape),
                    "generators": generators_for(shape),
                    "outlined": outlined if shape in OUTLINE_SHAPES else None,
                }
                for shape in self.shapes
            },
            "generators": {name: each.summary for name, each in GENERATORS.items()},
            "searches": {name: each.summary for name, each in SEARCHES.items()},
            "outlines": {"": "None", **drawings, "word": "A word", "picture": "A picture"},
            "ends": ENDS | {"cells": "Any two cells"},
        }

    def fresh(self, seed: str) -> Recipe:
        return make_recipe(self.shapes[0], self.usual_side, "backtracker", int(seed))

    def read_code(self, code: str) -> Recipe:
        return finish(self.reading_code(code))

    def reading_code(self, code: str) -> Work[Recipe]:
        recipe = yield from reading_code(code, MAX_CELLS)
        if self.shows(recipe.grid):
            self.check(recipe.grid)
        return recipe

    def check(self, grid: Grid) -> None:
        if max(grid.size) > self.longest_side:
            raise OptionError(f"That maze is too large: no side may be over {self.longest_side}.")

    def reading_fields(self, fields: Fields, silhouette: Silhouette | None) -> Work[Recipe]:
        """Raises `FieldError`. An outline's size may be left empty, for one that shows it well."""
        shape, ends = fields["shape"], fields.get("ends", "corners")
        outline = _outline(fields, silhouette) if shape in OUTLINE_SHAPES else None
        names = ["side"] if outline else size_fields(shape)
        is_sized = not outline or fields["side"].strip()
        size = [_whole(fields, name, 1, self.longest_side) for name in names if is_sized]
        braid = _whole(fields, "braiding", 0, 100)
        seed = _whole(fields, "seed", 0, MAX_SEED)
        with _refusing(names[0]):
            grid: Grid
            if outline:
                grid = yield from outline.filling(shape, size or None, MAX_CELLS)
            else:
                grid = make_grid(shape, size, MAX_CELLS)
            self.check(grid)
            recipe = make_recipe(shape, grid, fields["generator"], seed, braid=braid)
        if ends != "cells":
            return recipe._replace(ends=checked_ends(grid, ends))
        cells = [_whole(fields, name, 0, grid.cells - 1) for name in ("start", "goal")]
        with _refusing("goal"):
            return recipe._replace(ends=checked_ends(grid, cells))


@contextmanager
def _refusing(field: str) -> Iterator[None]:
    try:
        yield
    except MazeError as error:
        raise FieldError(field, error) from error


def _outline(fields: Fields, silhouette: Silhouette | None) -> Outline | None:
    name = fields.get("outline", "")
    if name == "picture":
        if silhouette is None:
            raise FieldError("outline", "Choose a picture of a dark shape on a light ground.")
        return silhouette
    with _refusing("word" if name == "word" else "outline"):
        return Word(fields["word"]) if name == "word" else choose_outline(name or None)


def size_fields(shape: str) -> list[str]:
    dimensions = SHAPES[shape].dimensions
    if dimensions == 1:
        return ["rings" if shape == "circle" else "size"]
    return ["columns", "rows", "layers"][:dimensions]


def fields_of(recipe: Recipe, maze: Maze) -> Fields:
    """The fields that give this recipe, whose maze this is."""
    return {
        "shape": recipe.grid.whole.shape,
        **_grid_fields(recipe.grid),
        "generator": recipe.algorithm,
        "ends": recipe.ends if isinstance(recipe.ends, str) else "cells",
        "start": str(maze.start),
        "goal": str(maze.goal),
        "braiding": str(recipe.braid),
        "seed": str(recipe.seed),
        "code": maze.code or "",
    }


def _grid_fields(grid: Grid) -> Fields:
    if not isinstance(grid, OutlineGrid):
        sizes = zip(size_fields(grid.shape), map(str, grid.size), strict=True)
        return {"outline": "", **dict(sizes)}
    outline, side = grid.outline, str(max(grid.size))
    if isinstance(outline, Word):
        return {"outline": "word", "word": outline.label, "side": side}
    return {"outline": outline.name or "picture", "side": side}


def _whole(fields: Fields, name: str, low: int, high: int) -> int:
    text = fields[name].strip().removesuffix("%").rstrip()
    if not (text.isascii() and text.isdecimal() and len(text) < 30 and low <= int(text) <= high):
        label = _LABELS.get(name, name.title())
        raise FieldError(name, f"{label} must be a whole number from {low} to {high}.")
    return int(text)
