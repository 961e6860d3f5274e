"""Best times, the daily maze and its streak."""

from mazeology.app.levels import LEVELS
from mazeology.app.save import DRAW
from mazeology.app.schema import Json
from mazeology.app.store import Store
from mazeology.maze.errors import OptionError

DAILY_LEVEL = "medium"


def daily_code(day: str) -> str:
    """The maze of a date such as `2026-03-14`. Its seed is the date's digits."""
    digits = day.replace("-", "")
    if not digits.isdecimal():
        raise OptionError("This device's date cannot be read.")
    side = LEVELS[DAILY_LEVEL]
    return f"square.{side}x{side}.backtracker.{int(digits)}"


def level_of(code: str) -> str | None:
    """The level that a maze is of, if it is of one."""
    prefixes = {f"square.{side}x{side}.backtracker.": level for level, side in LEVELS.items()}
    return next((level for prefix, level in prefixes.items() if code.startswith(prefix)), None)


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


def add_time(store: Store, level: str, milliseconds: int, *, hinted: bool) -> bool:
    """Offer a time as a record. True if it is the best yet."""
    kind = "hinted" if hinted else "plain"
    best = store.data["draw"]["best"][level].get(kind)
    add(store, "best", {level: {kind: milliseconds}})
    return best is None or milliseconds < best
