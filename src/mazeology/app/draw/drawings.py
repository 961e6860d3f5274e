"""The save's list of unfinished drawings: which it keeps, and which it sets aside."""

import json

from mazeology.app.draw.attempt import Attempt
from mazeology.app.save.draw import UNFINISHED
from mazeology.app.schema import Json, checksum
from mazeology.app.store import Store

_FAILED = "A saved drawing could not be opened, and is set aside. The rest are kept."


def is_same_maze(one: Json, other: Json) -> bool:
    return all(one.get(name) == other.get(name) for name in ("code", "file"))


def add(store: Store, drawing: Json) -> None:
    """Store a drawing as the latest, in place of any of its name."""

    def change(data: Json) -> None:
        others = [each for each in data["draw"]["unfinished"] if each["id"] != drawing["id"]]
        data["draw"]["unfinished"] = _trim(store, [*others, drawing])

    store.change(change)


def add_imported(store: Store, imported: list[Json]) -> None:
    """Store another save's drawings. One replaces a drawing here only if it continues it."""

    def change(data: Json) -> None:
        ours = data["draw"]["unfinished"]
        new = [each for each in imported if not any(_continues(own, each) for own in ours)]
        names = {own["id"] for own in ours}
        new = [each | {"id": checksum(each)} if each["id"] in names else each for each in new]
        ours = [own for own in ours if not any(_continues(each, own) for each in new)]
        data["draw"]["unfinished"] = _trim(store, [*new, *ours])

    store.change(change)


def remove(store: Store, name: str, done: Json = None) -> None:
    """Drop a drawing; with `done`, only if it has got no further than that."""

    def change(data: Json) -> None:
        drawings = data["draw"]["unfinished"]
        drawings[:] = [d for d in drawings if d["id"] != name or done not in (None, d["done"])]

    store.change(change)


def set_aside(store: Store, drawing: Json) -> None:
    """Take a drawing that cannot be replayed out of the save, and keep it as it was found."""
    store.set_aside(json.dumps(drawing), _FAILED)
    remove(store, drawing["id"])


def _continues(later: Json, earlier: Json) -> bool:
    start = later["done"][: len(earlier["done"])]
    return is_same_maze(later, earlier) and start == earlier["done"]


def _trim(store: Store, drawings: list[Json]) -> list[Json]:
    """The latest drawing and those with the most progress."""
    if len(drawings) > UNFINISHED.limit:
        drawings = [*filter(None, (_with_progress(store, each) for each in drawings))]
    return UNFINISHED.trim(drawings)


def _with_progress(store: Store, drawing: Json) -> Json:
    """A drawing that was saved without its progress is replayed to find it. None if that fails."""
    if "progress" in drawing:
        return drawing
    try:
        return drawing | {"progress": Attempt.restore(drawing).editor.drawing.progress}
    except Exception:
        store.set_aside(json.dumps(drawing), _FAILED)
        return None
