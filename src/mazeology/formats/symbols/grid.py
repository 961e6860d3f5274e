"""A symbol for each tile, and what the symbols' places show about them."""

from collections.abc import Callable, Collection, Mapping

from mazeology.formats.assemble import assemble_tiles
from mazeology.formats.opened import Opened
from mazeology.formats.planes import edge, number, only, positions, rows_of
from mazeology.formats.text.legend import BOTH_ENDS, GOAL, START, Legend
from mazeology.maze.search import searching
from mazeology.maze.work import SLICE, Work, stage


class SymbolGrid:
    """A `plane` with a byte for each tile, and the `names` of the symbols that those stand for.

    `place` names a tile's place in the file. `counts` has the commonest symbol first.
    """

    def __init__(
        self, width: int, plane: bytes, names: Mapping[int, str], place: Callable[[int], str]
    ) -> None:
        self.width, self.height, self.plane, self.place = width, len(plane) // width, plane, place
        self.names = {code: name for code, name in names.items() if code in plane}
        self.codes = {name: code for code, name in self.names.items()}
        counts = {name: plane.count(code) for name, code in self.codes.items()}
        self.counts = dict(sorted(counts.items(), key=lambda item: -item[1]))

    def where(self, symbols: Collection[str]) -> bytes:
        """1 for each tile that is one of these."""
        return only(self.plane, bytes(self.codes[s] for s in symbols if s in self.codes))

    def free(self, walls: Collection[str]) -> bytes:
        return self.where([symbol for symbol in self.codes if symbol not in walls])

    def sample(self) -> list[list[str]]:
        rows = rows_of(self.plane[: 12 * self.width], self.width)
        return [[self.names[code] for code in row[:24]] for row in rows]

    def corners(self) -> list[str]:
        """The symbols at the top left, the bottom right and the other two corners."""
        return [self.names[self.plane[at]] for at in (0, -1, self.width - 1, -self.width)]

    def border_share(self, symbol: str) -> float:
        """How much of the border is that symbol. A strip has no border to speak of."""
        if min(self.width, self.height) < 3 or symbol not in self.codes:
            return 0
        rim = b"".join(self.plane[edge(self.width, self.height, side)] for side in range(4))
        return rim.count(self.codes[symbol]) / len(rim)

    def is_lattice(self, symbol: str) -> bool:
        """Whether that symbol is at every corner of a grid of cells, and in none of them."""
        cells = self.width // 2 * (self.height // 2)
        if cells < 2 or not self.width % 2 == self.height % 2 == 1:
            return False
        rows = rows_of(self.where([symbol]), self.width)
        posts = all(0 not in row[::2] for row in rows[::2])
        return posts and not any(1 in row[1::2] for row in rows[1::2])

    def has_corridors(self, wall: str) -> bool:
        """Whether the other tiles mostly join up, as passages do and scattered obstacles do not."""
        tiles = number(self.free([wall]))
        joins = (tiles & tiles >> 8).bit_count() + (tiles & tiles >> 8 * self.width).bit_count()
        return joins > 0 and joins + 1 >= 0.8 * tiles.bit_count()

    def ends(self, meanings: Legend) -> tuple[int | None, list[int]]:
        """The start and the goals. Of two starts, the second is the goal."""

        def tiles(meaning: str) -> list[int]:
            marks = [s for s, meant in meanings.items() if meant in (meaning, BOTH_ENDS)]
            return list(positions(self.where(marks))) if marks else []

        starts = tiles(START)
        return starts[0] if starts else None, tiles(GOAL) or starts[1:]

    def opened(self, walls: Collection[str], meanings: Legend) -> Opened:
        return assemble_tiles(self.width, self.height, self.free(walls), *self.ends(meanings))

    def solving(self, wall: str, meanings: Legend) -> Work[bool]:
        """Whether a route joins the ends if that is the wall."""
        if list(self.codes) == [wall]:
            return False
        return (yield from stage(searching(self.opened([wall], meanings).maze), 0, 0)).solved

    def following(self, symbol: str, walls: Collection[str], meanings: Legend) -> Work[bool]:
        """Whether the symbol makes one thin line from the start to a goal."""
        width, trail, maze = self.width, self.where([symbol]), self.opened(walls, meanings).maze
        goals = set(maze.goals)
        seen, frontier, arrived = {maze.start}, [maze.start], False
        while frontier:
            y, x = divmod(tile := frontier.pop(), width)
            around = [
                row * width + column
                for row in range(max(0, y - 1), min(self.height, y + 2))
                for column in range(max(0, x - 1), min(width, x + 2))
            ]
            onward = [other for other in around if trail[other] and other != tile]
            if sum(other // width == y or other % width == x for other in onward) > 2:
                return False
            arrived = arrived or not goals.isdisjoint(around)
            frontier += (other for other in onward if other not in seen)
            seen.update(onward)
            if not len(seen) % (SLICE // 4):
                yield 0
        return arrived and sum(trail[tile] for tile in seen) == self.counts[symbol]
