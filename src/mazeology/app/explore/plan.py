"""A maze's geometry, as the shell needs it for drawing."""

from mazeology.app.explore.shows import Buffers
from mazeology.app.schema import Json
from mazeology.maze.grid import FlatGrid
from mazeology.maze.model import Maze


def plan_of(maze: Maze, buffers: Buffers) -> Json:
    grid = maze.grid
    plan: Json = {"code": maze.code, "shape": grid.shape, "size": grid.size, "cells": grid.cells}
    plan |= {"start": maze.start, "goals": maze.goals} | ({"tiles": True} if maze.tiles else {})
    if isinstance(grid, FlatGrid):
        return plan | {"extent": grid.extent, "layout": grid.layout()}
    return plan
