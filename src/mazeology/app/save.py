"""The one save that all modes share: what it may hold, and reading it whatever state it is in."""

import json
from operator import itemgetter
from typing import Literal, NamedTuple

from mazeology.app.levels import LEVELS, record_name
from mazeology.app.schema import Choice, Items, Json, Number, Record, Text, is_kept
from mazeology.maze.moves import HEADINGS
from mazeology.maze.shapes.sizes import LEVEL_SIZES

FORMAT = "mazeology-save"
VERSION = 1

MAX_MILLISECONDS = 10**10

ON, OFF = Choice(True, False), Choice(False, True)
CODE = Text(r"[a-z0-9.-]{1,100}")
DAY = Text(r"\d{4}-\d\d-\d\d")

SETTINGS = Record(
    {
        "theme": Choice("system", "light", "dark"),
        "level": Choice(*LEVELS),
        "shape": Choice(*LEVEL_SIZES),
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

_ACTION = Record(
    {
        "do": Choice("pen", "step", "back", "clear"),
        "line": Text(r"-?\d{1,9},-?\d{1,9}(?:,-?\d{1,9},-?\d{1,9})*"),
        "pixel": Number(0.0001, 2),
        "heading": Text("|".join(HEADINGS)),
        "hints": ON,
    },
    required=("do",),
)

DRAWING = Record(
    {
        "id": Text(r"\w{1,40}"),
        "code": CODE,
        "file": Text(r"[\w-]{1,20000}"),
        "day": DAY,
        "done": Items(_ACTION, 100_000),
        "undone": Items(_ACTION, 100_000),
        "elapsed": Number(0, MAX_MILLISECONDS, 0),
        "hinted": OFF,
        "finished": OFF,
    },
    required=("id",),
)

_TIME = Number(1, MAX_MILLISECONDS, keep=min)
_TIMES = Record({"hinted": _TIME, "plain": _TIME})

DRAW = Record(
    {
        "best": Record(
            {record_name(shape, level): _TIMES for shape in LEVEL_SIZES for level in LEVELS}
        ),
        "days": Items(DAY, 20_000),
        "shown": Items(CODE, 100),
        "unfinished": Items(DRAWING, 5, key=lambda drawing: drawing["id"]),
    }
)

_COORDINATE = Text(r"\d{1,1000}")
_PLACE = Record(
    {
        "seed": Text(r"\d{1,20}"),
        "giant": OFF,
        "x": _COORDINATE,
        "y": _COORDINATE,
        "steps": Number(0, 2**53, 0),
    },
    required=("seed", "x", "y"),
)

INFINITE = Record(
    {"places": Items(_PLACE, 10, key=itemgetter("seed", "giant"), worth=itemgetter("steps"))}
)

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
        "hints": Number(0, 3, 0),
        "elapsed": Number(0, MAX_MILLISECONDS, 0),
    },
    required=("level",),
)

_LIGHT_RECORD = Record(
    {
        "stars": Items(Choice("finish", "par", "elegance"), 3),
        "moves": Number(0, 10**6, keep=min),
        "time": _TIME,
    }
)

LIGHT = Record(
    {
        "records": Record({str(number): _LIGHT_RECORD for number in _LIGHT_LEVELS}),
        "benches": Items(LIGHT_PLAY, len(_LIGHT_LEVELS), key=lambda play: play["level"]),
    }
)

SAVE = Record({"settings": SETTINGS, "draw": DRAW, "infinite": INFINITE, "light": LIGHT})


class Reading(NamedTuple):
    """A sound save, and what state the stored one was in."""

    data: Json
    state: Literal["sound", "damaged", "foreign", "later"]


def read_save(text: str | None) -> Reading:
    """Read a stored save, keeping all of it that can be kept."""
    if text is None:
        return Reading(SAVE.read({}), "sound")
    text = text.removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}")
    try:
        stored, whole = json.loads(text), True
    except (ValueError, RecursionError):
        stored, whole = SAVE.salvage(text), False
    if not isinstance(stored, dict):
        stored = {}
    named, version = stored.pop("format", None), stored.pop("version", None)
    if isinstance(version, int | float) and version > VERSION:
        return Reading(SAVE.read({}), "later")
    if named != FORMAT and not stored.keys() & SAVE.fields.keys():
        return Reading(SAVE.read({}), "foreign")
    data = SAVE.read(stored)
    sound = whole and (named, version) == (FORMAT, VERSION) and is_kept(stored, data)
    return Reading(data, "sound" if sound else "damaged")


def write_save(data: Json) -> str:
    """A save as it is stored and exported."""
    return json.dumps({"format": FORMAT, "version": VERSION, **data}, separators=(",", ":"))
