"""Best times, the daily maze and its streak."""

from mazeology.app.levels import level_of, record_name
from mazeology.app.save import DRAW
from mazeology.app.schema import Json
from mazeology.app.store import Store
from mazeology.maze.errors import OptionError
from mazeology.maze.model import Maze


def daily_code(day: str) -> str:
    """The maze of a date such as `2026-03-14`. Its seed is the date's digits."""
    digits = day.replace("-", "")
    if not digits.isdecimal():
        raise OptionError("This device's date cannot be read.")
    return f"square.25x25.backtracker.{int(digits)}"


def _day_number(day: str) -> int:
    """A count of days that rises by one from each date to the next."""
    year, month, date = map(int, day.split("-"))
    # Counted from March, a year has its leap day last.
    year, month = (year - 1, month + 9) if month < 3 else (year, month - 3)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + date


def streak(days: list[str], today: str) -> int:
    """How many daily mazes in a row were solved, up to today or (today's being open) yesterday."""
    solved, last = set(map(_day_number, days)), _day_number(today)
    last -= last not in solved
    count = 0
    while last - count in solved:
        count += 1
    return count


def add(store: Store, name: str, value: Json) -> None:
    """Merge something into one of the fields of Draw's part of the save."""
    field = DRAW.fields[name]
    store.change(lambda data: data["draw"].update({name: field.merge(data["draw"][name], value)}))


def earn(store: Store, maze: Maze, state: Json) -> Json:
    """Enter a first solve in the records, and say what it has earned."""
    if state.get("code") in store.data["draw"]["shown"]:
        return {"shown": True}
    award: Json = {}
    if level := level_of(maze):
        name, kind = record_name(maze.grid.shape, level), "hinted" if state["hinted"] else "plain"
        time, best = max(1, state["elapsed"]), store.data["draw"]["best"][name].get(kind)
        add(store, "best", {name: {kind: time}})
        award["best"] = best is None or time < best
    if day := state.get("day"):
        add(store, "days", [day])
        award["streak"] = streak(store.data["draw"]["days"], day)
    return award
