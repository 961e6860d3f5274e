"""The settings, as they are saved."""

from mazeology.app.levels import LEVELS
from mazeology.app.save.draw import OUTLINE
from mazeology.app.save.fields import OFF, ON
from mazeology.app.schema import Choice, Number, Record, Text
from mazeology.maze.shapes.sizes import LEVEL_SIZES


class _Outline(Text):
    default = ""


SETTINGS = Record(
    {
        "theme": Choice("system", "light", "dark"),
        "level": Choice(*LEVELS),
        "shape": Choice(*LEVEL_SIZES),
        "outline": _Outline(OUTLINE),
        "tricky": OFF,
        "sound": ON,
        "hints": ON,
        "keys": ON,
        "loupe": ON,
        "contrast": OFF,
        "calm": OFF,
        "assist": OFF,
        **{volume: Number(0, 100, 70) for volume in ("volume", "hum", "cues")},
    }
)
