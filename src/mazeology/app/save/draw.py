"""Draw's part of the save."""

from operator import itemgetter

from mazeology.app.levels import KINDS, LEVELS
from mazeology.app.save.fields import CODE, DAY, MAX_MILLISECONDS, OFF, ON, TIME
from mazeology.app.schema import Choice, Items, Number, Record, Text
from mazeology.maze.moves import HEADINGS

PIXEL = Number(0.0001, 2)
LONGEST_FILE = 400_000
"""In characters: the longest packed maze that a drawing can carry."""
OUTLINE = r"[\w-]{0,3000}"

_ACTION = Record(
    {
        "do": Choice("pen", "step", "back", "clear"),
        "line": Text(r"-?\d{1,9},-?\d{1,9}(?:,-?\d{1,9},-?\d{1,9})*"),
        "pixel": PIXEL,
        "pointer": Text("mouse|pen|touch"),
        "heading": Text("|".join(HEADINGS)),
        "hints": ON,
    },
    required=("do",),
)

DRAWING = Record(
    {
        "id": Text(r"\w{1,40}"),
        "code": CODE,
        "file": Text(rf"[\w-]{{1,{LONGEST_FILE}}}"),
        "day": DAY,
        "outline": Text(OUTLINE),
        "level": Text("|".join(LEVELS)),
        "done": Items(_ACTION, 100_000),
        "undone": Items(_ACTION, 100_000),
        "elapsed": Number(0, MAX_MILLISECONDS, 0),
        "hinted": OFF,
        "finished": OFF,
        "progress": Number(0, 10**6),
    },
    required=("id",),
)

# The latest drawing, and the five others with the most progress.
UNFINISHED = Items(DRAWING, 6, key=itemgetter("id"), worth=lambda each: each.get("progress", 0))

_TIMES = Record({"hinted": TIME, "plain": TIME})

DRAW = Record(
    {
        "best": Record({kind.name: _TIMES for kind in KINDS}),
        "days": Items(DAY, 20_000),
        "shown": Items(CODE, 100),
        "shownWalls": Items(Text(r"[0-9a-f]{8}"), 100),
        "unfinished": UNFINISHED,
    }
)
