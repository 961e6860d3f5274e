"""Best times, and what a solve earns."""

from mazeology.app.draw import daily, shown
from mazeology.app.draw.attempt import Attempt
from mazeology.app.levels import LEVELS, Kind, kind_of, level_of
from mazeology.app.save.draw import DRAW
from mazeology.app.schema import Json
from mazeology.app.store import Store


def add(store: Store, values: Json) -> None:
    """Merge some fields into Draw's part of the save."""
    store.change(lambda data: data.update(draw=DRAW.merge(data["draw"], values)))


def best_times(saved: Json, shape: str, *, tricky: bool = False) -> Json:
    return {level: saved["best"].get(Kind(level, shape, tricky).name, {}) for level in LEVELS}


def why_no_record(saved: Json, attempt: Attempt) -> str | None:
    """The first reason why a solve can set no record. `words.NO_RECORD` has a sentence for each."""
    winner = attempt.editor.drawing.winner
    reasons = {
        "shown": shown.includes(saved, attempt.maze),
        "repeated": attempt.state["finished"],
        "crossed": winner and winner.state.walls and level_of(attempt.maze),
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def earn(store: Store, attempt: Attempt, today: str | None) -> Json:
    """Enter a solve in the records, and say what it has earned."""
    maze, state, saved = attempt.maze, attempt.state, store.data["draw"]
    award: Json = {}
    if reason := why_no_record(saved, attempt):
        award["noRecord"] = reason
    elif kind := kind_of(maze):
        times, column = saved["best"].get(kind.name, {}), "hinted" if state["hinted"] else "plain"
        time, best = max(1, state["elapsed"]), times.get(column)
        add(store, {"best": {kind.name: times | {column: min(time, best or time)}}})
        award["best"] = best is None or time < best
        award |= {} if award["best"] else {"toBeat": best}
    day = state.get("day")
    if day and not shown.includes(saved, maze) and daily.status_of(saved, day) != "forfeited":
        add(store, {"days": [day]})
        award["streak"] = daily.streak(store.data["draw"]["days"], today or day)
    return award
