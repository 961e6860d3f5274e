"""What symbols mean by custom, and which of the rare ones mark the ends."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from itertools import islice

from mazeology.formats.text.legend import (
    BOTH_ENDS,
    FLOOR,
    GOAL,
    REST,
    START,
    WALL,
    Legend,
    LegendError,
    is_number,
)
from mazeology.maze.errors import quote

BOTH = "&"
"""A start that is also a goal, where there is room for only one character."""

LETTERS = dict.fromkeys("SsAa", START) | dict.fromkeys("GgEeBb", GOAL) | {BOTH: BOTH_ENDS}
WALLS, FLOORS = frozenset("#█▓▒■⬛@%"), frozenset(" .·_-░□⬜")
ROUTES = frozenset("Xx*+o•●<>^v←↑→↓")
FEW = 4

_ARROWS = frozenset("<>^v←↑→↓")
_HINTS = dict.fromkeys("@PpMmRrIiOo<>^v☺", -1) | dict.fromkeys("FfTtKkXx*+$DdZz!#%239.·•●", 1)
"""Whether a lone symbol is more often a start (below 0) or a goal."""


class Meanings(ABC):
    """The symbols of one maze, the meanings `known` so far, and `notes` on those that we chose."""

    def __init__(self, counts: dict[str, int], legend: Legend, sample: list[list[str]]) -> None:
        self.counts, self.sample, self.guessed = counts, sample, False
        # “wall=#X” names two characters, where no symbol is longer than one.
        short = all(len(symbol) == 1 for symbol in counts)
        words = [word for word in legend if short and word != REST and not is_number(word)]
        named = {sign: legend[word] for word in words for sign in word} | legend
        self.known = {
            s: named.get(s) or legend[REST] for s in counts if s in named or REST in legend
        }
        self.notes = [
            f"The legend names {quote(symbol)}, which is not in the maze."
            for symbol, meaning in legend.items()
            if meaning != FLOOR and symbol != REST and not {symbol, *symbol} & counts.keys()
        ]
        self.notes += [
            f"{quote(symbol)} is {self.known[symbol]}, like the rest."
            for symbol in self.known
            if symbol not in named and (symbol in LETTERS or self._is_rare(symbol))
        ]
        self.has_twins = [counts[symbol] for symbol in self.meaning(START)] == [2]

    def _is_rare(self, symbol: str) -> bool:
        return (
            self.counts[symbol] <= 2
            and symbol not in FLOORS
            and (_may_mark(symbol) or is_number(symbol))
        )

    @abstractmethod
    def place(self, symbol: str, nth: int = 0) -> str:
        """Where a symbol first stands in the file or, if `nth` is 1, where it stands next."""

    @property
    def unknown(self) -> list[str]:
        return [symbol for symbol in self.counts if symbol not in self.known]

    @property
    def missing(self) -> list[str]:
        """The ends that have no mark yet."""
        ends = () if self.has_twins else (START, GOAL)
        return [end for end in ends if not self.meaning(end, BOTH_ENDS)]

    def meaning(self, *meanings: str) -> list[str]:
        return [symbol for symbol, meaning in self.known.items() if meaning in meanings]

    def take(self, symbol: str, meaning: str) -> None:
        self.known[symbol], name = meaning, quote(symbol)
        if meaning in (WALL, FLOOR):
            self.notes.append(f"{name} is taken as {meaning}.")
        elif self.counts[symbol] == 1:
            self.notes.append(f"The one {name} is taken as the {meaning}.")
        else:
            self.notes.append(f"Each {name} is taken as a {meaning}.")

    def take_route(self, symbol: str) -> None:
        self.known[symbol] = FLOOR
        self.notes.append(f"{quote(symbol)} is taken as a marked route, so the way there is open.")

    def choose_marks(self, but: Collection[str] = ()) -> None:
        """Find the ends among the unknown symbols: by their letters, or else by their rarity."""
        is_pacman = self.known.get("%") == WALL and self.counts.get("P") == 1
        if is_pacman and "S" not in self.counts and "G" in self.unknown:
            self.known["G"] = FLOOR
            self.notes.append("“G” is taken as one of Pacman’s ghosts, so the way there is open.")
        letters = [symbol for symbol in self.unknown if symbol in LETTERS and symbol not in but]
        wanted = [*self.missing, BOTH_ENDS]
        for symbol in [s for s in letters if s not in "AaBb"] or letters:
            if LETTERS[symbol] in wanted:
                self.known[symbol] = LETTERS[symbol]
        if len(goals := [quote(s) for s in letters if self.known.get(s) == GOAL]) > 1:
            self.notes.append(f"Each {' and each '.join(goals)} is taken as a goal.")
        self._choose_rare([symbol for symbol in self.unknown if symbol not in but], is_pacman)
        starts = self.meaning(START, BOTH_ENDS)
        if sum(map(self.counts.__getitem__, starts)) > 1 + (
            self.has_twins and not self.meaning(GOAL)
        ):
            where = self.place(starts[-1], int(len(starts) == 1))
            raise self.question(f"{where}: this is a second start, and a maze has only one.", {})

    def _choose_rare(self, symbols: list[str], is_pacman: bool) -> None:
        counts = self.counts
        if sum(counts[symbol] for symbol in symbols if symbol in _ARROWS) > 2:
            symbols = [symbol for symbol in symbols if symbol not in _ARROWS]
        dots = [symbol for symbol in symbols if symbol in (".", "·")]
        lone = [s for s in symbols if counts[s] == 1 and self._is_rare(s)]
        # One long number is more likely damage than a mark.
        lone = lone if len(lone) == 2 else [*filter(_may_mark, lone)]
        lone.sort(key=lambda s: (float(s), "") if is_number(s) else (_HINTS.get(s, 0) * 1e9, s))
        roles = self.missing
        if len(roles) == 2 and len(lone) == 1:
            roles = [START if _HINTS[lone[0]] < 0 else GOAL] if lone[0] in _HINTS else []
        if len(lone) == len(roles):
            for symbol, role in zip(lone, roles, strict=True):
                self.take(symbol, role)
                self.guessed = True
        if self.missing == [GOAL]:
            few = [s for s in symbols if s not in self.known and counts[s] <= FEW]
            few = [s for s in few if _HINTS.get(s, 0) > 0 and s not in ROUTES]
            few = [s for s in few if s not in dots or is_pacman or counts[s] == 1]
            if len(few) == 1:
                self.take(few[0], GOAL)

    def refuse_lone(self, symbol: str) -> None:
        """While an end has no mark, what occurs once or twice is never passed over."""
        is_arrow = symbol in _ARROWS and len(_ARROWS & self.counts.keys()) > 1
        if self.missing and self.counts[symbol] <= 2 and _may_mark(symbol) and not is_arrow:
            raise self.doubt(symbol, "may mark an end")

    def doubt(self, symbol: str, doubt: str = "") -> LegendError:
        """The question of what one symbol means."""
        name = "this blank" if symbol == " " else quote(symbol)
        return self.question(f"{self.place(symbol)}: {name} {doubt or 'has no clear meaning'}.", {})

    def question(self, question: str, guess: Legend) -> LegendError:
        """A question whose guess has the rarest symbols as the missing ends, and just one start."""
        symbols, guess, ends = (
            dict(islice(self.counts.items(), 64)),
            self.known | guess,
            self.missing,
        )
        for other in sorted(self.unknown, key=lambda s: (self.counts[s], _HINTS.get(s, 0))):
            if other not in guess and self.counts[other] <= len(ends) and self._is_rare(other):
                guess[other], ends = ends[0], ends[self.counts[other] :]
        guess = {s: guess.get(s, FLOOR).replace(BOTH_ENDS, START) for s in symbols}
        most = 1 + (GOAL not in guess.values())
        starts = sorted((s for s in guess if guess[s] == START), key=symbols.__getitem__)
        guess |= {s: FLOOR for n, s in enumerate(starts) if n or symbols[s] > most}
        return LegendError(question, symbols, guess, self.sample)


def _may_mark(symbol: str) -> bool:
    """Whether people mark ends with it. A stray sign or a long field is more likely damage."""
    return symbol in _HINTS or (len(symbol) == 1 and (symbol.isalnum() or not symbol.isascii()))
