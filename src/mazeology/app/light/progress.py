"""Stars, records, and which levels are open."""

from typing import TypedDict

from mazeology.app.save.light import LIGHT
from mazeology.app.schema import Json
from mazeology.app.store import Store
from mazeology.light.bench import Star
from mazeology.light.level import COUNT, load

NUMBERS = range(1, COUNT + 1)


class NewRecords(TypedDict):
    isBestMoves: bool
    isBestTime: bool


class LevelProgress(TypedDict):
    """`moves` and `time` are the best of any win, or None before the first."""

    number: int
    title: str
    chapter: str
    isOpen: bool
    stars: list[Star]
    moves: int | None
    time: int | None


class LightProgress(TypedDict):
    """`current` is the level to go on with. Winning the last level opens the ending."""

    current: int
    levels: list[LevelProgress]
    isEndingOpen: bool


def record(store: Store, number: int) -> Json:
    return store.data["light"]["records"][str(number)]


def is_open(store: Store, number: int) -> bool:
    """Every level is open up to the one after the highest that has been won."""
    return number == 1 or any(record(store, n)["stars"] for n in range(number - 1, COUNT + 1))


def add_win(store: Store, number: int, stars: list[Star], moves: int, time: int) -> NewRecords:
    """Enter a win, and say which records it has beaten."""
    before, win = record(store, number), {"stars": stars, "moves": moves, "time": time}
    field = LIGHT.fields["records"]

    def change(data: Json) -> None:
        data["light"]["records"] = field.merge(data["light"]["records"], {str(number): win})

    store.change(change)
    return {
        "isBestMoves": moves < before.get("moves", 0),
        "isBestTime": time < before.get("time", 0),
    }


def keep_bench(store: Store, number: int, bench: Json) -> None:
    """Store the bench in play for a level, or with None forget it."""

    def change(data: Json) -> None:
        others = [each for each in data["light"]["benches"] if each["level"] != number]
        data["light"]["benches"] = [*others, bench] if bench else others

    store.change(change)


def set_latest(store: Store, number: int) -> None:
    store.change(lambda data: data["light"].update(latest=number))


def kept_bench(store: Store, number: int) -> Json:
    return next((each for each in store.data["light"]["benches"] if each["level"] == number), None)


def erase(store: Store) -> None:
    store.change(lambda data: data.update(light=LIGHT.read({})))


def _level_progress(store: Store, number: int) -> LevelProgress:
    level, best = load(number), record(store, number)
    return {
        "number": number,
        "title": level.title,
        "chapter": level.chapter,
        "isOpen": is_open(store, number),
        "stars": best["stars"],
        "moves": best.get("moves"),
        "time": best.get("time"),
    }


def _current(store: Store) -> int:
    """The level last played, if it was left half done, or else the first that is not won."""
    light = store.data["light"]
    begun = [
        play["level"]
        for play in reversed(light["benches"])
        if play["done"] and play["done"][-1]["moves"] and is_open(store, play["level"])
    ]
    latest = [n for n in begun if n == light.get("latest", begun[0])]
    not_won = [n for n in NUMBERS if not record(store, n)["stars"]]
    return int([*latest, *not_won, *begun, 1][0])


def overview(store: Store) -> LightProgress:
    return {
        "current": _current(store),
        "levels": [_level_progress(store, number) for number in NUMBERS],
        "isEndingOpen": bool(record(store, COUNT)["stars"]),
    }
