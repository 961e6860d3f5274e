"""What symbols mean by custom, and which of the rare ones mark the ends."""

from collections.abc import Collection
from itertools import islice
from string import punctuation

from mazeology.formats.symbols.grid import SymbolGrid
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
ARROWS = frozenset("<>^v←↑→↓")
ROUTES = ARROWS | frozenset("Xx*+o•●")
FEW = 4

_HINTS = dict.fromkeys("@PpMmRrIiOo<>^v☺", -1) | dict.fromkeys("FfTtKkXx*+$DdZz!#%239•●", 1)
"""Whether a lone symbol is more often a start (below 0) or a goal."""


class Meanings:
    """A grid's symbols but for its `strokes`, the meanings `known` so far, and `notes` on them."""

    def __init__(self, grid: SymbolGrid, legend: Legend, strokes: Collection[str] = ()) -> None:
        counts = {symbol: count for symbol, count in grid.counts.items() if symbol not in strokes}
        # “wall=#X” names two characters, where no symbol is longer than one.
        words = [word for word in legend if word not in (REST, *counts) and not is_number(word)]
        named = {sign: legend[word] for word in words for sign in word} | legend
        self.grid, self.counts, self.notes = grid, counts, list[str]()
        self.known = {symbol: named[symbol] for symbol in counts if symbol in named}
        for symbol, meaning in legend.items():
            if meaning != FLOOR and symbol != REST and not {symbol, *symbol} & counts.keys():
                self.notes.append(f"The legend names {quote(symbol)}, which is not in the maze.")
        for symbol in self.unknown if REST in legend else ():
            self.known[symbol] = legend[REST]
            if symbol in LETTERS or (counts[symbol] <= 2 and symbol not in FLOORS):
                self.notes.append(f"{quote(symbol)} is {legend[REST]}, like the rest.")
        self.has_twins = self._count(START) == 2 and not self.meaning(GOAL)
        """Whether the legend gives both ends one symbol."""

    @property
    def unknown(self) -> list[str]:
        return [symbol for symbol in self.counts if symbol not in self.known]

    @property
    def missing(self) -> list[str]:
        """The ends that have no mark yet."""
        return [end for end in (START, GOAL) if not (self.has_twins or self._count(end, BOTH_ENDS))]

    def meaning(self, *meanings: str) -> list[str]:
        return [symbol for symbol, meaning in self.known.items() if meaning in meanings]

    def _count(self, *meanings: str) -> int:
        return sum(self.counts.get(symbol, 0) for symbol in self.meaning(*meanings))

    def take(self, symbol: str, meaning: str, remark: str = "") -> None:
        """Give a symbol a meaning, and say so."""
        self.known[symbol], name = meaning, quote(symbol)
        if meaning in (WALL, FLOOR):
            self.notes.append(f"{name} is taken as {meaning}{remark}.")
        elif self.counts[symbol] == 1:
            self.notes.append(f"The one {name} is taken as the {meaning}.")
        else:
            self.notes.append(f"Each {name} is taken as a {meaning}.")

    def take_route(self, symbol: str) -> None:
        self.known[symbol] = FLOOR
        self.notes.append(f"{quote(symbol)} is taken as a marked route, so the way there is open.")

    def take_letters(self) -> None:
        """S and G, or else A and B. A common “B” is rather the bricks, and “E” the empty tiles."""
        most, wanted = max(FEW, len(self.grid.plane) // 5), [*self.missing, BOTH_ENDS]
        letters = [s for s in self.unknown if s in LETTERS and (self.counts[s] <= most or s == "G")]
        for symbol in [s for s in letters if s not in "AaBb"] or letters:
            if LETTERS[symbol] in wanted:
                self.known[symbol] = LETTERS[symbol]
        if len(goals := [quote(s) for s in letters if self.known.get(s) == GOAL]) > 1:
            self.notes.append(f"Each {' and each '.join(goals)} is taken as a goal.")
        if self._count(START, BOTH_ENDS) > 1 + self.has_twins:
            starts = self.grid.where(self.meaning(START, BOTH_ENDS))
            where = self.grid.place(starts.index(1, starts.index(1) + 1))
            raise self.question(f"{where}: this is a second start, and a maze has only one.")

    def take_lone(self, symbols: list[str]) -> None:
        """Symbols that occur once are the missing ends, if they are as many or one has a custom."""
        lone = sorted((s for s in symbols if self.counts[s] == 1 and self.may_be_end(s)), key=_rank)
        ends = self.missing
        if len(lone) == 1 and (len(ends) == 2 or len(lone[0]) > 1):
            ends = [START if _HINTS[lone[0]] < 0 else GOAL] if lone[0] in _HINTS else []
        if len(lone) == len(ends):
            for symbol, end in zip(lone, ends, strict=True):
                self.take(symbol, end)

    def may_be_end(self, symbol: str) -> bool:
        """Whether it is rare and an end has no mark. A stray sign is more likely damage."""
        is_route = symbol in ARROWS and sum(self.counts.get(arrow, 0) for arrow in ARROWS) > 2
        is_stray = symbol in FLOORS or symbol in punctuation or len(symbol) > 1
        is_mark = symbol in _HINTS or is_number(symbol) or not is_stray
        return bool(self.missing) and self.counts[symbol] <= 2 and is_mark and not is_route

    def doubt(self, symbol: str, doubt: str = "has no clear meaning") -> LegendError:
        """The question of what one symbol means."""
        where = self.grid.place(self.grid.plane.index(self.grid.codes[symbol]))
        doubt = "may mark an end" if len(symbol) == 1 and self.may_be_end(symbol) else doubt
        name = "this blank" if symbol == " " else quote(symbol)
        return self.question(f"{where}: {name} {doubt}.")

    def question(self, question: str, wall: str = "") -> LegendError:
        """A question whose guess has the rarest symbols as the missing ends, and just one start."""
        symbols, guess = dict(islice(self.counts.items(), 64)), self.known | {wall: WALL}
        rare = sorted((s for s in self.unknown if s != wall and self.may_be_end(s)), key=_rank)
        guess |= dict(zip(rare, self.missing, strict=False))
        guess = {s: guess.get(s, FLOOR).replace(BOTH_ENDS, START) for s in symbols}
        most = 1 + (GOAL not in guess.values())
        starts = sorted((s for s in guess if guess[s] == START), key=symbols.__getitem__)
        guess |= {s: FLOOR for n, s in enumerate(starts) if n or symbols[s] > most}
        return LegendError(question, symbols, guess, self.grid.sample())


def _rank(symbol: str) -> tuple[float, str]:
    """Of two marks, the start has the lower rank."""
    return (float(symbol), "") if is_number(symbol) else (_HINTS.get(symbol, 0) * 1e9, symbol)
