"""What suits each age. The table is a judgement, and has not been tried on children."""

import re
from typing import NamedTuple

from mazeology.maze.errors import OptionError, quote

YOUNGEST, ADULT = 4, 18


class Grade(NamedTuple):
    """Mazes of about `size` × `size` cells, with walls of so many millimetres."""

    size: int
    wall: float
    algorithm: str
    least_decisions: int
    most_decisions: int


# Changing a row changes the mazes that a seed gives. No two bands overlap.
GRADES = {
    4: Grade(6, 2.2, "backtracker", 1, 1),
    5: Grade(8, 1.8, "backtracker", 2, 2),
    6: Grade(10, 1.5, "backtracker", 3, 3),
    7: Grade(11, 1.25, "decoy", 6, 7),
    8: Grade(13, 1.05, "decoy", 8, 9),
    9: Grade(15, 0.9, "decoy", 10, 11),
    10: Grade(17, 0.8, "decoy", 12, 14),
    11: Grade(20, 0.72, "decoy", 15, 17),
    12: Grade(23, 0.66, "decoy", 18, 20),
    13: Grade(26, 0.6, "decoy", 21, 24),
    14: Grade(29, 0.56, "decoy", 25, 28),
    15: Grade(32, 0.52, "decoy", 29, 32),
    16: Grade(35, 0.49, "decoy", 33, 36),
    17: Grade(38, 0.47, "decoy", 37, 40),
    ADULT: Grade(41, 0.45, "decoy", 41, 46),
}

Ages = int | str | tuple[int, int]

_AGE = r"(\d{1,3}|adults?)"
_AGES = re.compile(rf"{_AGE}(?:(?:-|–|—|to|\.\.){_AGE}|(\+))?", re.ASCII)


def read_ages(ages: Ages) -> range:
    """The ages meant by 6, (7, 14), "7-14", "12+" or "adult". Every adult counts as 18."""
    text = "-".join(map(str, ages)) if isinstance(ages, tuple | list) else str(ages)
    if not (match := _AGES.fullmatch("".join(text.lower().split()))):
        raise OptionError(
            f"Ages are one age or a range, such as 6, 7-14 or adult, and not {quote(ages)}."
        )
    ends = match[1], match[2] or ("adult" if match[3] else match[1])
    first, last = (min(ADULT, int(end)) if end.isdecimal() else ADULT for end in ends)
    if min(first, last) < YOUNGEST:
        raise OptionError(f"Ages begin at {YOUNGEST}, and {quote(ages)} is younger.")
    if first > last:
        raise OptionError(f"Ages run from the younger to the older, unlike {quote(ages)}.")
    return range(first, last + 1)


def ages_label(first: int, last: int) -> str:
    """Such as "Age 6", "Ages 7 to 14" or "Adults"."""
    if first == last:
        return "Adults" if first == ADULT else f"Age {first}"
    return f"Ages {first} to {'adult' if last == ADULT else last}"


def age_of_each(ages: range, count: int, per_page: int) -> list[int]:
    """The age that each maze is for. Where there are pages enough, a page has one age."""
    step = per_page if -(-count // per_page) >= len(ages) else 1
    parts = -(-count // step)
    if parts >= len(ages):
        return [ages[n // step * len(ages) // parts] for n in range(count)]
    return [ages[round(n * (len(ages) - 1) / max(1, count - 1))] for n in range(count)]
