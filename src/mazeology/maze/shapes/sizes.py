"""The sizes of Draw's levels, by shape."""

from mazeology.maze.shapes import LEVEL_SIZES

__all__ = ["LEVEL_SIZES"]
