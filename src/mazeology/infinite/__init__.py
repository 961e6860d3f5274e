"""Mazes too large to hold: each cell of a maze is a smaller maze, level within level."""

from mazeology.infinite.journey import Journey
from mazeology.infinite.route import RouteMap
from mazeology.infinite.world import World

__all__ = ["Journey", "RouteMap", "World"]
