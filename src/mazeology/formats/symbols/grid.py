"""A symbol for each tile, and what the symbols' places show about them."""

from collections.abc import Callable, Collection, Mapping

from mazeology.formats.assemble import assemble_tiles
from mazeology.formats.planes import edge, number, only, positions, rows_of
from mazeology.formats.text.legend import BOTH_ENDS, GOAL, START, Legend
from mazeology.maze.work import Work


class SymbolGrid:
    """A `plane` with a byte for each tile, and the `names` of the symbols that those stand for.

    `place` names a tile's place in the file. `counts` has the commonest symbol first.
    """

    def __init__(
        self, width: int, plane: bytes, names: Mapping[int, str], place: Callable[[int], str]
    ) -> None:
        self.width, self.height, self.plane, self.place = width, len(plane) // width, plane, place
        # Deleting the symbols of the top leaves few tiles to look through for others.
        top = bytes(set(plane[:9999]))
        counts = {code: plane.count(code) for code in {*top, *plane.translate(None, top)}}
        self.names = {code: names[code] for code in sorted(counts, key=lambda c: (-counts[c], c))}
        self.codes = {name: code for code, name in self.names.items()}
        self.counts = {name: counts[code] for name, code in self.codes.items()}

    def where(self, symbols: Collection[str]) -> bytes:
        """1 for each tile that is one of these."""
        return only(self.plane, bytes(self.codes[s] for s in symbols if s in self.codes))

    def free(self, walls: Collection[str]) -> bytes:
        return self.where([symbol for symbol in self.codes if symbol not in walls])

    def sample(self) -> list[list[str]]:
        rows = rows_of(self.plane[: 12 * self.width], self.width)
        return [[self.names[code] for code in row[:24]] for row in rows]

    def border_share(self, symbol: str) -> float:
        """How much of the border is that symbol. A strip has no border to speak of."""
        if min(self.width, self.height) < 3 or symbol not in self.codes:
            return 0
        rim = b"".join(self.plane[edge(self.width, self.height, side)] for side in range(4))
        return rim.count(self.codes[symbol]) / len(rim)

    def is_lattice(self, symbol: str) -> bool:
        """Whether that symbol is at every corner of a grid of cells, and in none of them."""
        if self.width // 2 * (self.height // 2) < (2 if len(self.plane) % 2 else 9):
            return False
        rows = rows_of(self.where([symbol]), self.width)
        posts = all(0 not in row[::2] for row in rows[::2])
        return posts and not any(1 in row[1::2] for row in rows[1::2])

    def has_corridors(self, wall: str) -> bool:
        """Whether the other tiles mostly join up, as passages do and scattered obstacles do not."""
        tiles = number(self.free([wall])[:1_000_000])
        joins = (tiles & tiles >> 8).bit_count() + (tiles & tiles >> 8 * self.width).bit_count()
        return joins > 0 and joins + 1 >= 0.8 * tiles.bit_count()

    def ends(self, meanings: Legend) -> tuple[int | None, list[int]]:
        """The start and the goals. Of two starts, the second is the goal."""

        def tiles(meaning: str) -> list[int]:
            marks = [s for s, meant in meanings.items() if meant in (meaning, BOTH_ENDS)]
            return list(positions(self.where(marks))) if marks else []

        starts = tiles(START)
        return starts[0] if starts else None, tiles(GOAL) or starts[1:]

    def solving(self, wall: str, meanings: Legend) -> Work[bool]:
        """Whether a route joins the ends if that is the wall."""
        if list(self.counts) == [wall]:
            return False
        tiles, ends = self._fenced(self.free([wall])), self._route_ends([wall], meanings)
        return (yield from _flooding(tiles, *ends, (1, self.width + 1)))

    def following(self, symbol: str, walls: Collection[str], meanings: Legend) -> Work[bool]:
        """Whether the symbol makes one thin line, perhaps aslant, from the start to a goal."""
        tiles, down = self._fenced(self.where([symbol])), self.width + 1
        trail, (start, goals) = number(tiles), self._route_ends(walls, meanings)
        beside = sum((trail << 8 * step) + (trail >> 8 * step) for step in (1, down))
        # A tile and three or four neighbours add up to 4 or 5, and so set the third bit.
        if (trail + beside) & (trail << 2) or (beside >> 8 * start) % 256 > 2:
            return False
        arrived = yield from _flooding(tiles, start, goals, (1, down - 1, down, down + 1))
        return arrived and 1 not in tiles

    def _fenced(self, plane: bytes) -> bytearray:
        """A plane with a 0 after each row and a row of them below, so that no step leads off it."""
        return bytearray(1).join([*rows_of(plane, self.width), bytes(self.width + 2)])

    def _route_ends(self, walls: Collection[str], meanings: Legend) -> tuple[int, set[int]]:
        """The ends that the maze would have with those walls, as places in a fenced plane."""
        free, (start, goals) = self.free(walls), self.ends(meanings)
        if start is None and not goals and free[0] and free[-1]:
            start, goals = 0, [len(free) - 1]
        elif start is None or not goals:
            maze = assemble_tiles(self.width, self.height, free, start, goals).maze
            start, goals = maze.start, list(maze.goals)
        return start + start // self.width, {goal + goal // self.width for goal in goals}


def _flooding(tiles: bytearray, start: int, goals: set[int], steps: Collection[int]) -> Work[bool]:
    """Clear the tiles that those steps, either way, join to the start. Is a goal beside them?"""
    frontier, steps, arrived = [start], [0, *steps, *(-step for step in steps)], False
    while frontier:
        around = {tile + step for tile in frontier for step in steps}
        arrived = arrived or not goals.isdisjoint(around)
        frontier = [tile for tile in around if tiles[tile]]
        for tile in frontier:
            tiles[tile] = 0
        yield 0
    return arrived
