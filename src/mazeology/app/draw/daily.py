"""The daily maze and its streak."""

from mazeology.app.draw import shown
from mazeology.app.schema import Json
from mazeology.formats.codes import read_code
from mazeology.maze.errors import OptionError
from mazeology.maze.model import Maze


def daily_code(day: str) -> str:
    """The maze of a date such as `2026-03-14`. Its seed is the date's digits."""
    digits = day.replace("-", "")
    if not digits.isdecimal():
        raise OptionError("This device's date cannot be read.")
    return f"square.25x25.backtracker.{int(digits)}"


def daily_maze(day: str) -> Maze:
    return read_code(daily_code(day)).carve()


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


def status_of(saved: Json, day: str, maze: Maze) -> str:
    """Whether a day's maze is "solved", "forfeited" by Solve, or "waiting"."""
    if day in saved["days"]:
        return "solved"
    return "forfeited" if shown.includes(saved, maze) else "waiting"


def is_at_stake(saved: Json, day: str, maze: Maze) -> bool:
    """Whether using Solve on a maze would forfeit a day."""
    daily = daily_maze(day)
    return status_of(saved, day, daily) == "waiting" and shown.includes(shown.entry(maze), daily)
