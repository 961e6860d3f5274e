"""Infinite's part of the save."""

from operator import itemgetter

from mazeology.app.save.fields import OFF
from mazeology.app.schema import Items, Number, Record, Text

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
