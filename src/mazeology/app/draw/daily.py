"""The daily maze and its streak."""

from mazeology.app.draw import dealing, shown
from mazeology.app.levels import Kind
from mazeology.app.schema import Json
from mazeology.maze.errors import OptionError
from mazeology.maze.model import Maze
from mazeology.maze.work import Work, finish

_KIND = Kind("medium")
_SEEDS_A_DAY = 10_000
_found: dict[str, Maze] = {}


def _digits(day: str) -> int:
    digits = day.replace("-", "")
    if not digits.isdecimal():
        raise OptionError("This device's date cannot be read.")
    return int(digits)


def finding(day: str) -> Work[Maze]:
    """The maze of a date such as `2026-03-14`: the first within the band from 202603140000 on."""
    seed = _digits(day) * _SEEDS_A_DAY
    while day not in _found:
        if maze := finish(dealing.trying(_KIND, seed)):
            _found[day] = maze
        seed += 1
        yield 0
    return _found[day]


def daily_code(day: str) -> str:
    return str(finish(finding(day)).code)


def unbanded_code(day: str) -> str:
    """The day's maze in releases without bands, whose seed is the date. It still counts."""
    return _KIND.recipe(_digits(day)).code


def _is_of_day(code: str, day: str) -> bool:
    """Whether a code, braided or not, has one of a day's seeds."""
    start = unbanded_code(day)
    rest = code.removeprefix(start).partition(".")[0]
    return code.startswith(start) and len(rest) in (0, len(str(_SEEDS_A_DAY - 1)))


def is_daily(maze: Maze, day: str) -> bool:
    """Whether a maze counts for a day. It takes no search to tell, so a link opens at once."""
    code = maze.code or ""
    if not _is_of_day(code, day) or code.count(".") > 3:
        return False
    return code == unbanded_code(day) or dealing.is_within(_KIND.band, maze)


def choosing(saved: Json, day: str) -> Work[str]:
    """The code to play for a day. One begun or given up on its unbanded maze keeps that."""
    code = unbanded_code(day)
    is_begun = any(drawing.get("code") == code for drawing in saved["unfinished"])
    return code if is_begun or code in saved["shown"] else str((yield from finding(day)).code)


def day_number(day: str) -> int:
    """A count of days that rises by one from each date to the next."""
    year, month, date = map(int, day.split("-"))
    # Counted from March, a year has its leap day last.
    year, month = (year - 1, month + 9) if month < 3 else (year, month - 3)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + date


def streak(days: list[str], today: str) -> int:
    """How many daily mazes in a row were solved, up to today or (today's being open) yesterday."""
    solved, last = set(map(day_number, days)), day_number(today)
    last -= last not in solved
    count = 0
    while last - count in solved:
        count += 1
    return count


def shown_entry(maze: Maze, day: str | None) -> Json:
    """What Solve adds to the save. A file with the daily maze's walls gets that maze's code."""
    entry = shown.entry(maze)
    if day and not maze.code and maze.grid == _KIND.recipe(0).grid:
        daily = finish(finding(day))
        entry["shown"] += [daily.code] * shown.includes(entry, daily)
    return entry


def is_forfeited(saved: Json, day: str) -> bool:
    """Whether Solve was used on a maze that counts for a day."""
    if any(_is_of_day(code, day) for code in saved["shown"]):
        return True
    return bool(saved["shownWalls"]) and shown.includes(saved, _KIND.recipe(_digits(day)).carve())


def status_of(saved: Json, day: str) -> str:
    """Whether a day's maze is "solved", "forfeited" by Solve, or "waiting"."""
    if day in saved["days"]:
        return "solved"
    return "forfeited" if is_forfeited(saved, day) else "waiting"


def is_at_stake(saved: Json, day: str, maze: Maze) -> bool:
    """Whether using Solve on a maze would forfeit a day."""
    return status_of(saved, day) == "waiting" and is_forfeited(shown_entry(maze, day), day)
