"""A maze that has been read, made ready for the mode that asked for it."""

import re
from dataclasses import replace

from mazeology.app import link
from mazeology.app.explore.files import link_for_draw
from mazeology.app.explore.form import mode_for
from mazeology.app.explore.game import CubeGame, LabGame
from mazeology.app.opening.types import Found, Mode
from mazeology.formats.opened import Opened
from mazeology.maze.errors import MazeError
from mazeology.maze.model import Maze
from mazeology.maze.work import Work, stage

# Up to this many cells, it is worth carving a file's code to see if the file is really that maze.
CHECKED_CELLS = 40_000
# A note that advises a flag is for the command line.
_FLAG = re.compile(" --[a-z]")


def preparing(opened: Opened, wanted: Mode) -> Work[Found]:
    """The maze for the `wanted` mode if that can show it, and otherwise for the one that can."""
    mode = mode_for(type(opened.maze.grid))
    # A flat maze is limited by its reader alone: a tile map may be 2001 tiles wide.
    if mode == "cube":
        CubeGame.limits.check(opened.maze.grid)
    maze = yield from stage(_checking_code(opened.maze), 0, 0.5)
    found: Found = {
        "mode": mode,
        "code": maze.code,
        "file": None,
        "rule": "both" if opened.diagonal == "both" and not maze.code else "either",
        "notes": [] if maze.code else [note for note in opened.notes if not _FLAG.search(note)],
        "objection": None if mode == wanted else f"That maze opens in {mode.title()}.",
    }
    if (wanted, mode) == ("draw", "lab"):
        try:
            kind, _, text = link_for_draw(maze).partition("=")
        except MazeError as error:
            found["objection"] = str(error)
        else:
            file = text if kind == "file" else None
            return {**found, "mode": "draw", "file": file, "objection": None}
    if not maze.code:
        found["file"] = yield from stage(link.packing(maze), 0.5, 1)
    return found


def _checking_code(maze: Maze) -> Work[Maze]:
    """The maze, with its code only if that code carves it."""
    grid = maze.grid
    limits = (LabGame if mode_for(type(grid)) == "lab" else CubeGame).limits
    if maze.code and grid.cells <= CHECKED_CELLS and max(grid.size) <= limits.longest_side:
        carved = yield from limits.read_code(maze.code).carving()
        if carved == maze:
            return carved
    return replace(maze, code=None)
