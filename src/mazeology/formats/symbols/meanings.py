"""Deciding what each symbol of a grid means.

A legend comes first, then custom, then structure: the two common symbols are wall and floor, and
rare ones are marks. What none of these settles becomes a question.
"""

from mazeology.formats.assemble import assemble_tiles
from mazeology.formats.opened import Opened
from mazeology.formats.planes import edge
from mazeology.formats.symbols.grid import SymbolGrid
from mazeology.formats.text.legend import BOTH_ENDS, FLOOR, GOAL, START, WALL, Legend, is_number
from mazeology.formats.text.marks import FEW, FLOORS, LETTERS, ROUTES, WALLS, Meanings
from mazeology.maze.errors import quote
from mazeology.maze.work import Work

_WALL_OR_ROUTE = frozenset("Xx*+")
_LIKELY_WALLS = _WALL_OR_ROUTE | {"W", "w"}
_NUMBERED_WALLS = frozenset(("-1", "inf"))
_NUMBERED_MARKS = {"2": START, "3": GOAL, "4": BOTH_ENDS, "5": FLOOR}


def reading_symbols(grid: SymbolGrid, legend: Legend, kind: str) -> Work[tuple[Opened, bool]]:
    """The tile map, and whether both of its ends are marked."""
    tiles = _Tiles(grid, legend)
    yield from tiles.deciding()
    free, (start, goals), notes = grid.free(tiles.walls), grid.ends(tiles.known), tiles.notes
    marked = start is not None and bool(goals)
    if start is None and len(goals) == 1 and tiles.guessed and (first := free.find(1)) < goals[0]:
        # Programs that mark only a goal, in a way of their own, begin at the top left.
        rim = (range(len(free))[edge(grid.width, grid.height, side)] for side in range(4))
        if free[0] or not any(free[at] and at != goals[0] for side in rim for at in side):
            start, (y, x) = first, divmod(first, grid.width)
            notes.append(f"No start is marked, so the first open tile, {x},{y}, is used.")
    opened = assemble_tiles(grid.width, grid.height, free, start, goals, kind=kind, notes=notes)
    return opened, marked


class _Tiles(Meanings):
    def __init__(self, grid: SymbolGrid, legend: Legend) -> None:
        super().__init__(grid.counts, legend, grid.sample())
        self.grid, self.is_told = grid, WALL in legend.values()
        self.is_numbered = False

    def place(self, symbol: str, nth: int = 0) -> str:
        at = self.grid.plane.index(code := self.grid.codes[symbol])
        return self.grid.place(self.grid.plane.index(code, at + nth))

    @property
    def walls(self) -> list[str]:
        return self.meaning(WALL)

    def deciding(self) -> Work[None]:
        self._take_numbered_marks()
        plain = [symbol for symbol in self.unknown if not self._is_letter(symbol)]
        self._take_customary_walls(plain)
        plain = [symbol for symbol in plain if symbol not in self.known]
        pair = self._pair(plain)
        if not pair:
            self._take_ground(plain)
        walled = bool(pair or self.walls or self.is_told)
        crosses = [symbol for symbol in _WALL_OR_ROUTE if self.counts.get(symbol, 0) > 1]
        self.choose_marks([*pair, *(() if walled else crosses or _WALL_OR_ROUTE)])
        if pair:
            wall, reason = yield from self._choosing_wall(*pair)
            self.known |= dict.fromkeys(pair, FLOOR) | {wall: WALL}
            self.notes.append(f"{named(wall)} is taken as wall, because {reason}.")
        for symbol in self.unknown:
            yield from self._settling(symbol, walled=walled, paired=bool(pair))

    def _is_letter(self, symbol: str) -> bool:
        """Whether it marks an end. “B” may also be the bricks, and “E” the empty tiles."""
        common = self.counts[symbol] > max(FEW, len(self.grid.plane) // 5)
        return symbol in LETTERS and (not common or (symbol == "G" and "S" in self.counts))

    def _take_numbered_marks(self) -> None:
        """2 and 3 among 0s and 1s are the ends, and 4 is both, as we write them too."""
        counts = {symbol: self.counts.get(symbol, 0) for symbol in "234"}
        if self.meaning(START, GOAL) or not set(self.counts) <= set("012345"):
            return
        pair = counts["2"] == 1 and 0 < counts["3"] <= FEW**2 and not counts["4"]
        if pair or (counts["4"] == 1 and not counts["2"] and counts["3"] != 1):
            self.is_numbered = True
            for symbol in self.unknown:
                if symbol in _NUMBERED_MARKS:
                    self.take(symbol, _NUMBERED_MARKS[symbol])

    def _take_customary_walls(self, plain: list[str]) -> None:
        walls = [symbol for symbol in plain if symbol in WALLS]
        others = [s for s in plain if s not in WALLS and (self.counts[s] > 2 or s in FLOORS)]
        if not others and not self.meaning(FLOOR):
            common = [symbol for symbol in walls if self.counts[symbol] > FEW]
            if self.is_told or len(common) > 1:
                return
        if not walls and not self.is_told and set(others) != {"0", "1", "-1"}:
            for symbol in _NUMBERED_WALLS.intersection(others):
                if all(self.grid.border_share(s) < 0.9 for s in others if s not in (symbol, "0")):
                    self.take(symbol, WALL)
        lettered = {LETTERS.get(symbol) for symbol in self.counts}
        has_ends = BOTH_ENDS in lettered or {START, GOAL} <= lettered
        for symbol in walls:
            rivals = self.walls or [s for s in others if s not in FLOORS and s not in "o•●<>^v"]
            if self.counts[symbol] == 1 and rivals and not has_ends:
                continue
            if self.walls:
                self.notes.append(f"{quote(symbol)} is taken as wall, like “{self.walls[0]}”.")
            elif self.counts[symbol] == 1 and symbol != "#":
                self.take(symbol, WALL)
            self.known[symbol] = WALL

    def _pair(self, plain: list[str]) -> list[str]:
        """The two symbols of which one is wall and one floor, if nothing says which."""
        if self.walls or self.is_told or FLOOR in map(self.known.get, set(self.counts) - {"5"}):
            return []
        top = [symbol for symbol in plain if symbol not in ROUTES][:2]
        common = {symbol for symbol in top if self.counts[symbol] > 2 or symbol in ("0", "1")}
        digits = sum(self.counts.get(digit, 0) for digit in "01")
        is_binary = common and common <= {"0", "1"} and digits >= self.counts[top[0]]
        if any(self.grid.border_share(s) > 0.6 for s in _WALL_OR_ROUTE.intersection(plain[:2])):
            is_binary = False
        if self.is_numbered or (is_binary and (len(common) == 2 or plain[0] == "0")):
            return ["0", "1"]
        if is_binary and all(self.counts[s] <= 2 for s in plain if s not in common):
            return ["0", "1"]
        floors = FLOORS.intersection(plain)
        if set(plain[:2]) <= floors and len(floors) > 1:
            return plain[:2] if 4 * self.counts[plain[1]] > len(self.grid.plane) else []
        if floors & set(plain[:2]) or (floors and set(plain[:2]) <= ROUTES):
            return []
        return plain[:2] if len(plain) > 1 and self.counts[plain[1]] > 2 else []

    def _take_ground(self, plain: list[str]) -> None:
        """Given the wall or the floor, the commonest other symbol is the other."""
        if self.is_numbered and "0" in plain:
            self.known["0"] = FLOOR
        floors = self.meaning(FLOOR) or [symbol for symbol in plain if symbol in FLOORS][:1]
        ground = [s for s in plain if s not in FLOORS and (self.counts[s] > 2 or s in ("0", "1"))]
        walled = self.walls or self.is_told
        if floors and walled and ground and ground[0] == plain[0] and self.counts[floors[0]] == 1:
            floors = self.meaning(FLOOR)
        self.known |= dict.fromkeys(floors, FLOOR)
        if not ground or bool(floors) == bool(walled):
            return
        if walled:
            numbers = [symbol for symbol in plain if is_number(symbol)]
            weighted = sum(self.counts[symbol] > 2 for symbol in numbers) > 1
            if ground[0] in numbers and (
                ground[0] not in ("0", "1") or (weighted and not self.is_told)
            ):
                self.known |= dict.fromkeys(numbers, FLOOR)
                self.notes.append(
                    "The other numbers are floor. If they are costs, those are ignored."
                )
            elif ground[0] == "0":
                self.known["0"] = FLOOR
            elif ground[0] not in ROUTES:
                self.take(ground[0], FLOOR)
        elif ground[0] not in ROUTES:
            self.take(ground[0], WALL)

    def _choosing_wall(self, *pair: str) -> Work[tuple[str, str]]:
        """Which of the two is the wall, and the reason."""
        grid, marked = self.grid, bool(self.meaning(START, GOAL, BOTH_ENDS))
        likely = [symbol for symbol in pair if symbol in _LIKELY_WALLS]
        corners, doubtful = grid.corners(), False
        if 5 * sum(self.counts[s] for s in self.unknown if s not in {*pair, *ROUTES}) > 2 * len(
            grid.plane
        ):
            question = "no two symbols stand out as wall and floor, so this may be no maze."
            raise self.question(
                f"{grid.place(0)}: {question}", {max(self.unknown, key=grid.border_share): WALL}
            )
        if self.is_numbered and ("5" in self.counts or not {*pair} <= self.counts.keys()):
            return "1", "that is the custom"
        for wall in pair:
            framing = set(corners) == {wall} and grid.has_corridors(wall)
            lattice = (framing or marked) and grid.is_lattice(wall)
            share = grid.border_share(wall) if framing else 0
            if lattice and (framing or (yield from grid.solving(wall, self.known))):
                return wall, "it stands at every corner of a grid of cells"
            # A frame may as well be open ground around obstacles, so a route must bear it out.
            is_ours = self.is_numbered and wall == "0" and share < 0.95
            if share >= 0.7 and not is_ours and (yield from grid.solving(wall, self.known)):
                return wall, "it makes the border"
            doubtful = doubtful or lattice or (share >= 0.7 and (marked or share < 1))
        if len(likely) == 1:
            return likely[0], "that is the custom"
        solvable = []
        for wall in pair if self.is_numbered or not doubtful else ():
            if (marked or wall not in corners[:2]) and (yield from grid.solving(wall, self.known)):
                solvable += [wall]
        if self.is_numbered and (
            solvable != ["0"] or not grid.has_corridors("0") or grid.height < 3
        ):
            return "1", "that is the custom"
        # With one end marked the other is a guess, and a route to that proves little.
        is_sure = len(self.missing) != 1 or solvable != ["0"] or grid.border_share("1") < 0.6
        if len(solvable) == 1 and not self.is_numbered and is_sure:
            ends = "the start to the goal" if marked else "corner to corner"
            return solvable[0], f"only then does a route lead from {ends}"
        guess = "1" if pair == ("0", "1") else max(pair, key=grid.border_share)
        for stray in (s for s in self.unknown if s not in {*pair, *ROUTES}):
            self.known |= dict.fromkeys(pair, FLOOR) | {guess: WALL}
            raise self.doubt(stray)
        question = f"nothing shows whether {named(pair[0])} or {named(pair[1])} is the wall."
        raise self.question(f"{grid.place(0)}: {question}", {guess: WALL})

    def _settling(self, symbol: str, *, walled: bool, paired: bool) -> Work[None]:
        """Decide on a symbol that is neither the usual wall or floor nor a mark."""
        grid, walls = self.grid, self.walls
        if symbol in FLOORS and not paired:
            self.known[symbol] = FLOOR
            if symbol != " " and self.counts[symbol] <= FEW:
                self.take(symbol, FLOOR)
            return
        if walled:
            self.refuse_lone(symbol)
        doubtful = symbol in _WALL_OR_ROUTE or (symbol in ROUTES and not walled)
        if doubtful and (grid.border_share(symbol) > 0.6 or grid.is_lattice(symbol)):
            self.take(symbol, WALL)
            return
        is_cross = symbol in ("X", "x")
        is_route = symbol in ROUTES and (
            bool(walls) and (not is_cross or any(map(grid.is_lattice, walls)))
        )
        if is_route and not self.meaning(FLOOR):
            self.take(symbol, FLOOR)
        elif is_route or (symbol in ROUTES and not doubtful) or symbol in "<>^v←↑→↓":
            self.take_route(symbol)
        elif self.counts[symbol] > (symbol not in ROUTES) * 2 and (
            yield from grid.following(symbol, walls, self.known)
        ):
            if is_cross and not walls:
                raise self.doubt(symbol, "may be a wall or a marked route")
            self.take_route(symbol)
        elif doubtful and not walls:
            self.take(symbol, WALL)
        else:
            raise self.doubt(symbol, "may be a wall or a marked route" if doubtful else "")


def named(symbol: str) -> str:
    return symbol if is_number(symbol) else quote(symbol)
