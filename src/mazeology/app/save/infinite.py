"""Infinite's part of the save."""

from mazeology.app.save.fields import OFF
from mazeology.app.schema import Items, Number, Record, Text

MOST_JOURNEYS = 12

_COORDINATE = Text(r"\d{1,1000}")
_PLACE = Record(
    {
        "seed": Text(r"\d{1,20}"),
        "giant": OFF,
        "x": _COORDINATE,
        "y": _COORDINATE,
        "steps": Number(0, 2**53, 0),
        "name": Text(r"\w{0,40}"),
    },
    required=("seed", "x", "y"),
)

INFINITE = Record(
    {
        "places": Items(
            _PLACE,
            MOST_JOURNEYS,
            key=lambda place: (place["seed"], place["giant"], place.get("name", "")),
            worth=lambda place: place["steps"],
        ),
        "jumps": Items(_PLACE, 1),
        "speed": Number(0, 11, 2),
        "route": OFF,
    }
)
