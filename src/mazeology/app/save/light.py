"""Light's part of the save."""

from operator import itemgetter

from mazeology.app.save.fields import MAX_MILLISECONDS, TIME
from mazeology.app.schema import Choice, Items, Number, Record, Text

_NAME = Text(r"(?s).{1,60}")
_POSE = Record(
    {"id": _NAME, **dict.fromkeys(("x", "y", "angle"), Number(-2000, 2000))},
    required=("id", "x", "y", "angle"),
)
_BENCH = Record({"poses": Items(_POSE, 50), "moves": Number(0, 10**6, 0), "last": _NAME})
_LIGHT_LEVELS = range(1, 13)

LIGHT_PLAY = Record(
    {
        "level": Choice(*_LIGHT_LEVELS),
        "done": Items(_BENCH, 1000),
        "undone": Items(_BENCH, 1000),
        "hints": Number(0, 4, 0),
        "elapsed": Number(0, MAX_MILLISECONDS, 0),
    },
    required=("level",),
)

_LIGHT_RECORD = Record(
    {
        "stars": Items(Choice("finish", "par", "elegance"), 3),
        "moves": Number(0, 10**6, keep=min),
        "time": TIME,
    }
)

LIGHT = Record(
    {
        "records": Record({str(number): _LIGHT_RECORD for number in _LIGHT_LEVELS}),
        "benches": Items(
            LIGHT_PLAY,
            len(_LIGHT_LEVELS),
            key=itemgetter("level"),
            worth=lambda play: (play["elapsed"], len(play["done"])),
        ),
        "latest": Number(1, len(_LIGHT_LEVELS)),
    }
)
