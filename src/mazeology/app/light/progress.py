"""Stars, records, and which levels are open."""

from mazeology.app.save import LIGHT
from mazeology.app.schema import Json
from mazeology.app.store import Store
from mazeology.light.level import COUNT, load

NUMBERS = range(1, COUNT + 1)


def record(store: Store, number: int) -> Json:
    return store.data["light"]["records"][str(number)]


def is_open(store: Store, number: int) -> bool:
    """The first level is open, and so is each that has been won or follows one that has."""
    return number == 1 or any(record(store, n)["stars"] for n in (number - 1, number))


def add_win(store: Store, number: int, stars: list[str], moves: int, time: int) -> Json:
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


def kept_bench(store: Store, number: int) -> Json:
    return next((each for each in store.data["light"]["benches"] if each["level"] == number), None)


def erase(store: Store) -> None:
    store.change(lambda data: data.update(light=LIGHT.read({})))


def overview(store: Store) -> Json:
    """Every level's standing. The one to go on with is the last played, or the first not won."""
    levels = [
        {
            "number": n,
            "title": load(n).title,
            "chapter": load(n).chapter,
            "isOpen": is_open(store, n),
        }
        | {"moves": None, "time": None}
        | record(store, n)
        for n in NUMBERS
    ]
    in_play = [b["level"] for b in store.data["light"]["benches"] if is_open(store, b["level"])]
    not_won = [n for n in NUMBERS if not record(store, n)["stars"]]
    return {"current": (in_play[-1:] or not_won or [1])[0], "levels": levels}
