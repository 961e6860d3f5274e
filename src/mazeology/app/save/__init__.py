"""The one save that all modes share: what it may hold, and reading it whatever state it is in."""

import json
from typing import Literal, NamedTuple

from mazeology.app.save.draw import DRAW
from mazeology.app.save.infinite import INFINITE
from mazeology.app.save.light import LIGHT
from mazeology.app.save.settings import SETTINGS
from mazeology.app.save.worksheets import WORKSHEETS
from mazeology.app.schema import DECODER, Json, Number, Record, Text, is_kept
from mazeology.maze.errors import FormatError

FORMAT = "mazeology-save"
VERSION = 1

# A line or a walk of fewer steps is no loss.
STEPS_WORTH_PROTECTING = 8

SAVE = Record(
    {
        "settings": SETTINGS,
        "draw": DRAW,
        "infinite": INFINITE,
        "light": LIGHT,
        "worksheets": WORKSHEETS,
    }
)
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
