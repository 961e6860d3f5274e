"""Deciding what each symbol of a grid means.

A legend comes first, then custom, then structure: the two common symbols are wall and floor, and
rare ones are marks. What none of these settles becomes a question.
"""

from mazeology.formats.assemble import assemble_tiles
from mazeology.formats.opened import Opened
from mazeology.formats.symbols.grid import SymbolGrid
from mazeology.formats.symbols.marks import ARROWS, FEW, FLOORS, LETTERS, ROUTES, WALLS, Meanings
from mazeology.formats.text.legend import (
    BOTH_ENDS,
    FLOOR,
    GOAL,
    START,
    WALL,
    Legend,
    LegendError,
    is_number,
)
from mazeology.maze.errors import quote
from mazeology.maze.work import Work

_WALL_OR_ROUTE = frozenset("Xx*+")
_NUMBERED_WALLS = {"-1", "inf"}
_LATTICE = "it stands at every corner of a grid of cells"
_CROSS = "may be a wall or a marked route"
_OUR_NUMBERS = {"2": START, "3": GOAL, "4": BOTH_ENDS, "5": FLOOR}


def reading_symbols(grid: SymbolGrid, legend: Legend, kind: str) -> Work[tuple[Opened, bool]]:
    """The tile map, and whether both of its ends are marked."""
    tiles = _Tiles(grid, legend)
    yield from tiles.deciding(is_told=WALL in legend.values())
    free, (start, goals), notes = grid.free(tiles.walls), grid.ends(tiles.known), tiles.notes
    # Programs that mark only a goal, in a way of their own, begin at the top left.
    if start is None and len(goals) == 1 and grid.names[grid.plane[goals[0]]] not in LETTERS:
        is_closed = sum(map(grid.border_share, [*tiles.walls, *tiles.meaning(GOAL)])) > 0.9999
        if (free[0] or is_closed) and free.find(1) < goals[0]:
            y, x = divmod(start := free.find(1), grid.width)
            notes.append(f"No start is marked, so the first open tile, {x},{y}, is used.")
    opened = assemble_tiles(grid.width, grid.height, free, start, goals, kind=kind, notes=notes)
    return opened, not tiles.missing


class _Tiles(Meanings):
    @property
    def walls(self) -> list[str]:
        return self.meaning(WALL)

    @property
    def common(self) -> list[str]:
        """The unknown symbols that are too many to be marks, the commonest first."""
        return [symbol for symbol in self.unknown if self.counts[symbol] > 2]

    def deciding(self, *, is_told: bool) -> Work[None]:
        """Give every symbol a meaning, or ask. A legend that `is_told` of a wall needs no other."""
        is_ours = self._take_our_numbers()
        self._take_pacman()
        self.take_letters()
        self._take_customary(is_told=is_told)
        pair = [] if is_told or self.walls else self._pair(is_ours=is_ours)
        # Where nothing else can be the wall, even a lone X is one.
        held = pair if pair or self.walls or self.common else _WALL_OR_ROUTE
        self.take_lone([symbol for symbol in self.unknown if symbol not in held])
        if pair:
            wall, reason = yield from (self._choosing_ours() if is_ours else self._choosing(pair))
            self.known |= dict.fromkeys(pair, FLOOR) | {wall: WALL}
            self.notes.append(f"{named(wall)} is taken as wall, because {reason}.")
        elif self.walls and not self.meaning(FLOOR) and {*filter(is_number, self.common)} - {*"01"}:
            self.known |= dict.fromkeys(filter(is_number, self.unknown), FLOOR)
            self.notes.append("The other numbers are floor. If they are costs, those are ignored.")
        for symbol in self.unknown:
            yield from self._settling(symbol, has_wall=is_told or bool(self.walls))

    def _take_our_numbers(self) -> bool:
        """Among 0s and 1s, 2 is the start, 3 a goal, 4 both and 5 a route, as we write them."""
        starts, goals, both = (self.counts.get(symbol, 0) for symbol in "234")
        fits = (starts, both) == (1, 0) and 0 < goals <= FEW**2
        fits = fits or ((starts, both) == (0, 1) and goals != 1)
        if is_ours := fits and self.counts.keys() <= set("012345") and len(self.missing) == 2:
            for symbol in sorted(_OUR_NUMBERS.keys() & self.unknown):
                self.take(symbol, _OUR_NUMBERS[symbol])
        return is_ours

    def _take_pacman(self) -> None:
        """Where there is one P, a few dots are his goals. Among % walls, G is a ghost."""
        if self.counts.get("P") == 1 and len(self.common) > 1 and "S" not in self.counts:
            if "G" in self.unknown and "%" in self.counts:
                self.known["G"] = FLOOR
                self.notes.append("“G” is taken as a ghost of Pacman’s, so the way there is open.")
            is_marked = not LETTERS.keys().isdisjoint(self.unknown)
            if "." in self.unknown and self.counts["."] <= FEW and not is_marked:
                self.take(".", GOAL)

    def _take_customary(self, *, is_told: bool) -> None:
        """The usual walls and floors, unless the maze is drawn with only one of those kinds."""
        unknown, common = set(self.unknown), set(self.common)
        is_one_kind = unknown <= WALLS or unknown <= FLOORS
        if is_one_kind and (len(common) == 2 or (is_told and unknown <= WALLS)):
            return
        if _NUMBERED_WALLS & common and not is_told and common != {"0", "1", "-1"}:
            self.take(max(_NUMBERED_WALLS & common), WALL)
        for symbol in [symbol for symbol in self.unknown if symbol in WALLS]:
            has_rival = self.walls or common - FLOORS - (ROUTES - _WALL_OR_ROUTE)
            if self.counts[symbol] == 1 and self.missing and has_rival:
                continue
            if self.walls or self.counts[symbol] == 1:
                self.take(symbol, WALL, f", like “{self.walls[0]}”" if self.walls else "")
            self.known[symbol] = WALL
        # Among bars, a dash may well be a wall. Among digits, a blank is rather damage.
        floors = [s for s in self.unknown if s in FLOORS and (s not in "-_" or "|" not in unknown)]
        ground = [symbol for symbol in self.unknown if symbol not in ROUTES][:2]
        if self.walls or set(floors) & set(ground):
            for symbol in floors:
                if self.meaning(FLOOR) and self.counts[symbol] <= FEW and symbol != " ":
                    self.take(symbol, FLOOR)
                self.known[symbol] = FLOOR

    def _pair(self, *, is_ours: bool) -> list[str]:
        """The two symbols of which one is wall and one floor, if nothing says which."""
        if self.meaning(FLOOR) and not is_ours:
            return []
        ground = [s for s in self.common if s not in ROUTES or self.grid.border_share(s) > 0.6]
        digits = {"0", "1"} & set(self.unknown)
        if is_ours or (set(ground[:2]) <= digits and len(digits) > bool(self.common[1:])):
            return ["0", "1"]
        return self.common[:2] if self.common[1:] else []

    def _choosing(self, pair: list[str]) -> Work[tuple[str, str]]:
        """Which of the two is the wall, and the reason."""
        grid, is_marked, is_doubtful = self.grid, len(self.missing) < 2, False
        others = [symbol for symbol in self.unknown if symbol not in {*pair, *ROUTES}]
        guess = "1" if pair == ["0", "1"] else max(pair, key=grid.border_share)
        if 5 * sum(map(self.counts.__getitem__, others)) > 2 * len(grid.plane):
            question = "no two symbols stand out as wall and floor, so this may be no maze."
            raise self.question(f"{grid.place(0)}: {question}", guess)
        corners = [grid.names[grid.plane[at]] for at in (0, -1, grid.width - 1, -grid.width)]
        for wall in pair:
            frames = set(corners) == {wall} and grid.has_corridors(wall)
            share = grid.border_share(wall) if frames else 0
            is_lattice = (frames or is_marked) and grid.is_lattice(wall)
            # A frame may as well be open ground around obstacles, so a route must bear it out.
            if is_lattice or share >= 0.7:
                if (is_lattice and frames) or (yield from grid.solving(wall, self.known)):
                    return wall, _LATTICE if is_lattice else "it makes the border"
                is_doubtful |= is_marked or share < 1
        if len(likely := [symbol for symbol in pair if symbol in {*_WALL_OR_ROUTE, *"Ww"}]) == 1:
            return likely[0], "that is the custom"
        solvable = []
        for wall in [] if is_doubtful else pair:
            if (is_marked or wall not in corners[:2]) and (
                yield from grid.solving(wall, self.known)
            ):
                solvable += [wall]
        # With one end marked the other is a guess, and a route to that proves little.
        is_weak = len(self.missing) == 1 and solvable == ["0"] and grid.border_share("1") >= 0.6
        if len(solvable) == 1 and not is_weak:
            ends = "the start to the goal" if is_marked else "corner to corner"
            return solvable[0], f"only then does a route lead from {ends}"
        self.known |= dict.fromkeys(pair, FLOOR) | {guess: WALL}
        raise self.doubt(others[0]) if others else self._unsure(pair)

    def _choosing_ours(self) -> Work[tuple[str, str]]:
        """The wall among our own numbers. It is 1, unless the file clearly has it otherwise."""
        grid = self.grid
        is_usual = "5" in self.counts or "1" not in self.counts or grid.is_lattice("1")
        if not is_usual and grid.has_corridors("0") and (yield from grid.solving("0", self.known)):
            if grid.is_lattice("0") or grid.border_share("0") >= 0.95:
                return "0", "it frames the corridors"
            if grid.height > 2 and not (yield from grid.solving("1", self.known)):
                raise self._unsure(["0", "1"], "1")
        return "1", "that is the custom"

    def _unsure(self, pair: list[str], guess: str = "") -> LegendError:
        question = f"nothing shows whether {named(pair[0])} or {named(pair[1])} is the wall."
        return self.question(f"{self.grid.place(0)}: {question}", guess)

    def _settling(self, symbol: str, *, has_wall: bool) -> Work[None]:
        """Decide on a symbol that is left over: the missing wall or floor, or a route."""
        grid, is_common = self.grid, self.counts[symbol] > 2
        has_floor = bool(set(self.meaning(FLOOR)) - {"5"})
        may_be_wall = symbol in _WALL_OR_ROUTE or not has_wall
        if may_be_wall and (grid.border_share(symbol) > 0.6 or grid.is_lattice(symbol)):
            self.take(symbol, WALL)
        elif has_wall and symbol == "0" and set(self.meaning(FLOOR)) <= {*ROUTES, "5"}:
            self.known[symbol] = FLOOR
        elif has_wall and not has_floor and is_common:
            self.take(symbol, FLOOR)
        elif has_wall and self.may_be_end(symbol):
            raise self.doubt(symbol)
        elif (is_common or symbol in ROUTES) and (yield from self._is_route(symbol)):
            self.take_route(symbol)
        elif (is_common or symbol in ROUTES) and not has_wall:
            self.take(symbol, WALL)
        else:
            raise self.doubt(symbol, _CROSS if symbol in ("X", "x") else "has no clear meaning")

    def _is_route(self, symbol: str) -> Work[bool]:
        """By custom if there are walls. But X is as often a wall, so it needs more evidence."""
        walls, is_cross = [s for s in self.walls if s in self.counts], symbol in ("X", "x")
        is_plain = any(map(self.grid.is_lattice, walls)) if is_cross else walls and symbol in ROUTES
        if is_plain or symbol in ARROWS:
            return True
        is_trail = yield from self.grid.following(symbol, walls, self.known)
        if is_trail and is_cross and not walls:
            raise self.doubt(symbol, _CROSS)
        return is_trail


def named(symbol: str) -> str:
    return symbol if is_number(symbol) else quote(symbol)
