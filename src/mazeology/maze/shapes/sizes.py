"""The sizes of Draw's levels, by shape."""

from mazeology.maze.shapes import SHAPES

LEVEL_SIZES = {name: dict(kind.levels) for name, kind in SHAPES.items() if kind.levels}
