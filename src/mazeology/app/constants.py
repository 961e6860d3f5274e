"""What the shell must know before Python is up. `build.py types` writes it out as TypeScript."""

from mazeology.app.levels import LEVELS
from mazeology.app.recovery import JOURNAL_VERSION
from mazeology.app.save.settings import SETTINGS
from mazeology.draw.graph import MAX_CELLS
from mazeology.draw.hand import LINE_WIDTH, WALL_WIDTH
from mazeology.maze.shapes import SHAPES
from mazeology.maze.shapes.border import OUTLINE_WEIGHT

SHARED_CONSTANTS = {
    "DEFAULT_SETTINGS": SETTINGS.default,
    "JOURNAL_VERSION": JOURNAL_VERSION,
    "LEVELS": LEVELS,
    "MAX_DRAW_CELLS": MAX_CELLS,
    # In characters. A browser opens far longer links, but what carries them may cut them short.
    "LONGEST_SHARED_FILE": 16_000,
    "DRAW_SHAPES": {name: kind.label for name, kind in SHAPES.items() if kind.levels},
    "OUTLINE_WEIGHT": OUTLINE_WEIGHT,
    "HAND_LINE_WIDTH": LINE_WIDTH,
    "HAND_WALL_WIDTH": WALL_WIDTH,
}
