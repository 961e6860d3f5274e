"""What a file's characters or numbers mean, as in `wall=#,X,start=P,floor=rest`."""

from collections.abc import Mapping, Sequence
from math import isnan

from mazeology.maze.errors import FormatError, OptionError, quote

WALL, FLOOR, START, GOAL = MEANINGS = ("wall", "floor", "start", "goal")
BOTH_ENDS = "start and goal"
REST = "rest"
"""Stands for every symbol that a legend does not name."""

Legend = dict[str, str]
"""The meaning of each symbol. A symbol is a character, or a field of a table."""

_NAMES = {"space": " ", "comma": ",", "equals": "=", "quote": '"', "apostrophe": "'"}
_SPELLINGS = {symbol: name for name, symbol in _NAMES.items()}


class LegendError(FormatError):
    """The file does not show what its symbols mean, and a legend would settle it.

    `question` says what is unclear, without naming a flag. `symbols` counts each symbol, the
    commonest first, `guess` gives each its likeliest meaning, and `sample` is the top left corner.
    """

    def __init__(
        self, question: str, symbols: dict[str, int], guess: Legend, sample: Sequence[Sequence[str]]
    ) -> None:
        self.question, self.symbols, self.guess, self.sample = question, symbols, guess, sample
        legend = write_legend({s: meaning for s, meaning in guess.items() if meaning != FLOOR})
        legend = f"{legend},{FLOOR}={REST}".lstrip(",")
        fence = "'" if any(sign in legend for sign in "$`\\!") else '"'
        super().__init__(f"{question} Say which is which, as in --legend {fence}{legend}{fence}.")

    def __reduce__(self) -> tuple[type["LegendError"], tuple[object, ...]]:
        return type(self), (self.question, self.symbols, self.guess, self.sample)


def parse_legend(text: str) -> Legend:
    """The legend that a user typed. Commas or spaces part its items."""
    legend: Legend = {}
    meaning = ""
    for item in text.replace(",", " ").split():
        name, equals, symbol = item.partition("=")
        if name and equals:
            meaning = name.lower()
        else:
            symbol = item
        if meaning not in MEANINGS or not symbol:
            raise OptionError(
                f"{quote(item)} cannot stand in a legend. One looks like wall=#,X,start=P,goal=2. "
                "Its meanings are wall, floor, start and goal, and a symbol may be called space, "
                "comma or rest."
            )
        symbol = canonical(_NAMES.get(symbol, symbol))
        if legend.setdefault(symbol, meaning) != meaning:
            raise OptionError(f"The legend gives {quote(symbol)} two meanings.")
    return legend


def is_number(symbol: str) -> bool:
    try:
        return not isnan(float(symbol))
    except ValueError:
        return False


def canonical(field: str) -> str:
    """One spelling for each value: 1.0, 1E+00 and True are all 1."""
    plain = {"true": "1", "false": "0"}.get(
        field.lower(), field.replace(",", ".").replace("−", "-")
    )
    return f"{float(plain) + 0:.12g}" if len(field) > 1 and is_number(plain) else field


def write_legend(legend: Mapping[str, str]) -> str:
    """The text that `parse_legend` reads as this legend."""
    groups = {
        meaning: [_SPELLINGS.get(symbol, symbol) for symbol in legend if legend[symbol] == meaning]
        for meaning in MEANINGS
    }
    return ",".join(f"{meaning}={','.join(group)}" for meaning, group in groups.items() if group)
