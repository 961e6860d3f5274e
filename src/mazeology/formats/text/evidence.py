"""Which characters of a block maze are its walls, where custom does not settle that.

`X`, `*` and `+` may be walls or a marked route, and either digit may be the wall.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from mazeology.formats.assemble import assemble_tiles
from mazeology.formats.planes import edge, number, only, rows_of
from mazeology.maze.errors import FormatError
from mazeology.maze.search import searching
from mazeology.maze.work import SLICE, Work, stage

_LEGENDS = (
    r"\b(?P<sign>[01x])s?\W{0,3}(?:=|:|is|are|means)\W{0,3}(?:an? |the )?(?P<word>WORDS)",
    r"\b(?P<word>WORDS)s?\W{0,3}(?:=|:|is|are)\W{0,3}(?P<sign>[01x])\b",
)
_WALL_WORDS, _OPEN_WORDS = "wall|block|obstacle", "open|free|path|route|passage|floor|solution"


class CharacterGrid(NamedTuple):
    """The tiles as plain characters, the marks among them, and the words around them."""

    width: int
    height: int
    plane: bytes
    start: int | None
    goals: list[int]
    words: str
    fault: Callable[[str, int], FormatError]

    def border_share(self, sign: bytes) -> float:
        """How much of the border is that character. A strip has no border to speak of."""
        if min(self.width, self.height) < 3:
            return 0
        rim = b"".join(self.plane[edge(self.width, self.height, side)] for side in range(4))
        return rim.count(sign) / len(rim)

    def is_lattice(self, wall: bytes) -> bool:
        """Whether that character is at every corner of a grid of cells, and in none of them."""
        cells = self.width // 2 * (self.height // 2)
        if cells < 2 or not self.width % 2 == self.height % 2 == 1:
            return False
        rows = rows_of(self.plane, self.width)
        posts = all(not row[::2].strip(wall) for row in rows[::2])
        return posts and not any(wall in row[1::2] for row in rows[1::2])

    def stated(self, signs: str) -> tuple[str, bool] | None:
        """A sign that a legend such as “1 = wall” explains, and whether it is the wall."""
        for pattern in _LEGENDS:
            pattern = pattern.replace("WORDS", f"{_WALL_WORDS}|{_OPEN_WORDS}")  # noqa: PLW2901
            for found in re.finditer(pattern, self.words[:2000].lower()):
                if found["sign"] in signs:
                    return found["sign"], found["word"] in _WALL_WORDS
        return None


def choosing_walls(characters: CharacterGrid) -> Work[tuple[bytes, list[int], list[str]]]:
    """The characters that are walls, the goals, and a note on each decision."""
    plane, walls, goals, notes = characters.plane, b"#", characters.goals, []
    if digit := re.search(rb"[01]", plane):
        if stray := re.search(rb"[#. ]", plane):
            digits = plane.count(b"0") + plane.count(b"1") > len(plane) // 2
            cause = "a tile here is not 0 or 1." if digits else "a digit has no meaning here."
            raise characters.fault(cause, (stray if digits else digit).start())
        walls, reason = yield from _wall_digit(characters)
        notes.append(f"{walls.decode()} is taken as wall, because {reason}.")
    signs = [sign for sign in (b"X", b"*", b"+") if sign in plane]
    for sign in sorted(signs, key=plane.count, reverse=True):
        name = f"“{sign.decode()}”"
        lone = sign == b"X" and plane.count(sign) == 1 and any(wall in plane for wall in walls)
        if lone and characters.start is not None and not goals:
            goals = [plane.index(sign)]
            notes.append(f"The one {name} is taken as the goal.")
        elif (yield from _is_wall(characters, sign, walls)):
            walls += sign
            notes.append(f"{name} is taken as wall.")
        else:
            notes.append(f"{name} is taken as a marked route, so those tiles are open.")
    return walls, goals, notes


def _is_wall(characters: CharacterGrid, sign: bytes, walls: bytes) -> Work[bool]:
    if sign == b"X" and (legend := characters.stated("x")):
        return legend[1]
    if characters.border_share(sign) > 0.6 or characters.is_lattice(sign):
        return True
    other_walls = any(wall in characters.plane for wall in walls)
    if other_walls and (sign != b"X" or any(characters.is_lattice(bytes([w])) for w in walls)):
        return False
    trail = yield from _is_trail(characters, sign, walls)
    if not other_walls and not trail:
        return True
    if trail and (other_walls or sign != b"X"):
        return False
    raise characters.fault(
        "“X” may be a wall or a marked route. Write “X = wall” or “X = route” above the maze.",
        characters.plane.index(sign),
    )


def _is_trail(characters: CharacterGrid, sign: bytes, walls: bytes) -> Work[bool]:
    """Whether the character makes one thin line from the start to a goal."""
    width, height, plane = characters[:3]
    free = only(plane, bytes(set(range(128)) - set(walls)))
    maze = assemble_tiles(width, height, free, characters.start, characters.goals).maze
    goals = set(maze.goals)
    seen, frontier, arrived = {maze.start}, [maze.start], False
    while frontier:
        y, x = divmod(tile := frontier.pop(), width)
        around = [
            row * width + column
            for row in range(max(0, y - 1), min(height, y + 2))
            for column in range(max(0, x - 1), min(width, x + 2))
        ]
        onward = [other for other in around if plane[other] == sign[0] and other != tile]
        if sum(other // width == y or other % width == x for other in onward) > 2:
            return False
        arrived = arrived or not goals.isdisjoint(around)
        frontier += (other for other in onward if other not in seen)
        seen.update(onward)
        if not len(seen) % (SLICE // 4):
            yield 0
    return arrived and sum(plane[tile] == sign[0] for tile in seen) == plane.count(sign)


def _wall_digit(characters: CharacterGrid) -> Work[tuple[bytes, str]]:
    """The digit that is the wall, and the reason."""
    plane, other = characters.plane, {b"0": b"1", b"1": b"0"}
    if legend := characters.stated("01"):
        digit = legend[0].encode()
        return digit if legend[1] else other[digit], "the file says so"
    marked = characters.start is not None or bool(characters.goals)
    unclear = characters.fault(
        "nothing shows whether 0 or 1 is the wall. Write “1 = wall” or “0 = wall” above the maze.",
        0,
    )
    for wall in other:
        corners = {plane[0], plane[characters.width - 1], plane[-characters.width], plane[-1]}
        framing = corners == set(wall) and _has_corridors(characters, wall)
        lattice = (framing or marked) and characters.is_lattice(wall)
        share = characters.border_share(wall) if framing else 0
        if lattice and (framing or (yield from _is_solvable(characters, wall))):
            return wall, "it stands at every corner of a grid of cells"
        # A frame may as well be open ground around some obstacles, so a route must bear it out.
        if share >= 0.7 and (yield from _is_solvable(characters, wall)):
            return wall, "it makes the border"
        if lattice or (share >= 0.7 and (marked or share < 1)):
            raise unclear
    solvable = []
    for wall in other:
        open_corners = wall[0] not in (plane[0], plane[-1])
        if (marked or open_corners) and (yield from _is_solvable(characters, wall)):
            solvable.append(wall)
    if len(solvable) == 1:
        ends = "the start to the goal" if marked else "corner to corner"
        return solvable[0], f"only then does a route lead from {ends}"
    raise unclear


def _has_corridors(characters: CharacterGrid, wall: bytes) -> bool:
    """Whether the other tiles mostly join up, as passages do and scattered obstacles do not."""
    free = only(characters.plane, bytes(set(range(128)) - set(wall)))
    tiles = number(free)
    joins = (tiles & tiles >> 8).bit_count() + (tiles & tiles >> 8 * characters.width).bit_count()
    return joins > 0 and joins + 1 >= 0.8 * free.count(1)


def _is_solvable(characters: CharacterGrid, wall: bytes) -> Work[bool]:
    free = only(characters.plane, bytes(set(range(128)) - set(wall)))
    if 1 not in free:
        return False
    maze = assemble_tiles(
        characters.width, characters.height, free, characters.start, characters.goals
    ).maze
    return (yield from stage(searching(maze), 0, 0)).solved
