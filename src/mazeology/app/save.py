"""The one save that all modes share: what it may hold, and reading it whatever state it is in."""

import json
from operator import itemgetter
from typing import Literal, NamedTuple

from mazeology.app.levels import LEVELS, record_name
from mazeology.app.schema import DECODER, Choice, Items, Json, Number, Record, Text, is_kept
from mazeology.maze.errors import FormatError
from mazeology.maze.moves import HEADINGS
from mazeology.maze.shapes.sizes import LEVEL_SIZES

FORMAT = "mazeology-save"
VERSION = 1

MAX_MILLISECONDS = 10**10
# A line or a walk of fewer steps is no loss.
STEPS_WORTH_PROTECTING = 8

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

PIXEL = Number(0.0001, 2)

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
        "file": Text(r"[\w-]{1,100000}"),
        "day": DAY,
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

_TIME = Number(1, MAX_MILLISECONDS, keep=min)
_TIMES = Record({"hinted": _TIME, "plain": _TIME})

DRAW = Record(
    {
        "best": Record(
            {record_name(shape, level): _TIMES for shape in LEVEL_SIZES for level in LEVELS}
        ),
        "days": Items(DAY, 20_000),
        "shown": Items(CODE, 100),
        "shownWalls": Items(Text(r"[0-9a-f]{8}"), 100),
        "unfinished": UNFINISHED,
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
        "benches": Items(
            LIGHT_PLAY,
            len(_LIGHT_LEVELS),
            key=itemgetter("level"),
            worth=lambda play: (play["elapsed"], len(play["done"])),
        ),
    }
)

SAVE = Record({"settings": SETTINGS, "draw": DRAW, "infinite": INFINITE, "light": LIGHT})
_FILE = Record({"format": Text(FORMAT), "version": Number(1, VERSION), **SAVE.fields})


class Reading(NamedTuple):
    """A valid save, and what state the stored one was in."""

    data: Json
    state: Literal["valid", "damaged", "foreign", "later"]


def _parse(text: str) -> tuple[Json, bool]:
    """The fields that can be found in a save's text, and whether it is whole JSON."""
    text = text.removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}")
    try:
        stored = DECODER.decode(text)
    except (ValueError, RecursionError):
        return _FILE.salvage(text), False
    return stored if isinstance(stored, dict) else {}, True


def read_save(text: str | None) -> Reading:
    """Read a stored save, keeping all of it that can be kept."""
    if text is None:
        return Reading(SAVE.read({}), "valid")
    stored, whole = _parse(text)
    named, version = stored.pop("format", None), stored.pop("version", None)
    if isinstance(version, int | float) and version > VERSION and (whole or named == FORMAT):
        return Reading(SAVE.read({}), "later")
    if named != FORMAT and not stored.keys() & SAVE.fields.keys():
        return Reading(SAVE.read({}), "foreign")
    data = SAVE.read(stored)
    valid = whole and (named, version) == (FORMAT, VERSION) and is_kept(stored, data)
    return Reading(data, "valid" if valid else "damaged")


def read_export(text: str) -> Reading:
    """Read a file that is offered as a save. Its settings are only those that it really holds."""
    stored, _ = _parse(text)
    if stored.get("format") != FORMAT:
        raise FormatError("That file is not a Mazeology save. Nothing was changed.")
    data, state = read_save(text)
    if state == "later":
        raise FormatError("That save is from a later version. Nothing was changed.")
    given = stored["settings"] if isinstance(stored.get("settings"), dict) else {}
    settings = {k: v for k, v in data["settings"].items() if k in given and given[k] == v}
    return Reading(data | {"settings": settings}, state)


def is_worth_protecting(data: Json) -> bool:
    """Whether a save holds something that its player would be sorry to lose."""
    draw, light = data["draw"], data["light"]
    steps = [place["steps"] for place in data["infinite"]["places"]]
    steps += [drawing.get("progress", STEPS_WORTH_PROTECTING) for drawing in draw["unfinished"]]
    return (
        any([*draw["best"].values(), draw["days"]])
        or any(record["stars"] for record in light["records"].values())
        or max(steps, default=0) >= STEPS_WORTH_PROTECTING
    )


def write_save(data: Json) -> str:
    """A save as it is stored and exported."""
    return json.dumps({"format": FORMAT, "version": VERSION, **data}, separators=(",", ":"))
