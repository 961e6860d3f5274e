"""Square mazes as wall lines and as blocks."""

from itertools import pairwise
from math import gcd

from mazeology.formats.planes import number, only, positions, rows_of, split_sides, table
from mazeology.formats.symbols.marks import BOTH
from mazeology.formats.text.border import caption
from mazeology.formats.text.strokes import DOWN, LEFT, LIGHT, RIGHT, UP
from mazeology.formats.tiles import BLOCKED, WATER, as_cells
from mazeology.formats.tiling import as_tile_map, route_in_tile_map
from mazeology.maze.errors import OptionError
from mazeology.maze.grid import Route
from mazeology.maze.model import Maze
from mazeology.maze.work import Work

_ON_ROUTE = 2
_DASHES = table({b"\0": ord("-")}, ord(" "))
_BARS = table({b"\0": ord("|"), b"\1": ord(" ")}, ord("*"))
# While a row is bytes, a post stands in it as the mask of its arms, above ASCII.
_POSTS = bytes(128 | arms & 15 for arms in range(256))
_STROKES = [chr(code) for code in range(128)] + list(LIGHT)
_STROKES[ord("-")], _STROKES[ord("|")] = LIGHT[LEFT | RIGHT], LIGHT[UP | DOWN]


def write_blocks(maze: Maze, route: Route) -> bytes:
    """A character for each tile. In a maze of cells, every wall is a tile too."""
    maze, route = as_tile_map(maze), route_in_tile_map(maze, route)
    width, terrain = maze.grid.size[0], maze.terrain
    if WATER in terrain:
        raise OptionError("Block text cannot show water. Use .map, JSON or the binary format.")
    floor = " " if _spaces_are_safe(rows_of(terrain, width)) else "."
    tiles = bytearray(terrain.translate(table({b"\0": ord("#")}, ord(floor))))
    for tile in route:
        tiles[tile] = ord("*")
    for goal in maze.goals:
        tiles[goal] = ord("G")
    if maze.goals:
        tiles[maze.start] = ord(BOTH if maze.start in maze.goals else "S")
    return b"\n".join([*rows_of(bytes(tiles), width), caption(maze)])


def _spaces_are_safe(rows: list[bytes]) -> bool:
    """Whether walls would show the extent of every row and column, even once lines are trimmed."""
    return (
        len(rows) % 2 == len(rows[0]) % 2 == 1
        and not any(any(row[::2]) for row in rows[::2])
        and all(BLOCKED in row and all(row[1::2]) for row in rows[1::2])
        and BLOCKED in rows[0][1::2]
        # Rows that all begin with “# ” look like a comment.
        and not all(any(row[1:2]) for row in rows)
    )


def writing_lines(maze: Maze, route: Route, *, unicode: bool) -> Work[bytes]:
    """Walls as lines, in ASCII or in box-drawing characters."""
    if maze.tiles:
        maze, route = _in_cells(maze, route)
    width, height = maze.grid.size
    pitch = 4 if unicode else 3
    east, south, top, left = split_sides(width, maze.sides)
    floors = top + south
    bars = bytearray()
    for y in range(height):
        bars += left[y : y + 1] + east[y * width : (y + 1) * width]
    marks = _marks(maze, route, bars)
    posts = _posts(floors, bytes(bars), width) if unicode else b"+" * (width + 1) * (height + 1)

    faces = {mark: (b" " * unicode + mark).ljust(pitch - 1) for mark in (b"S", b"G", b"SG")}
    faces[b"*"] = b" * " if unicode else b"**"

    lines = []
    for y in range(height + 1):
        ends = slice(y * (width + 1), (y + 1) * (width + 1))
        line = bytearray(pitch * width + 1)
        line[::pitch] = posts[ends]
        for offset in range(1, pitch):
            line[offset::pitch] = floors[y * width : (y + 1) * width].translate(_DASHES)
        rooms = bytearray(b" " * len(line))
        if y < height:
            rooms[::pitch] = bars[ends].translate(_BARS)
        for row, is_floor in ((line, True), (rooms, False))[: 2 if y < height else 1]:
            for x, mark in marks.get((y, is_floor), {}).items():
                row[x * pitch + 1 : (x + 1) * pitch] = faces[mark]
            # A row with nothing in it gets a dot, as blank lines are easily lost.
            text = row.rstrip(b" ").decode("latin-1") or " ."
            lines.append((text.translate(_STROKES) if unicode else text).encode())
        if not y % 8:
            yield y / height
    return b"\n".join([*lines, caption(maze)])


def _in_cells(maze: Maze, route: Route) -> tuple[Maze, Route]:
    try:
        cells = as_cells(maze)
    except OptionError as error:
        raise OptionError(f"{error} Write it as blocks.") from None
    width, height = cells.grid.size
    places = (divmod(tile, maze.grid.size[0]) for tile in route)
    steps = [min(y // 2, height - 1) * width + min(x // 2, width - 1) for y, x in places]
    return cells, list(dict.fromkeys(steps))


def _marks(maze: Maze, route: Route, bars: bytearray) -> dict[tuple[int, bool], dict[int, bytes]]:
    """What to write in each row of cells (False) and in the floor above it (True), by column.

    Where the route passes through an upright side, that is noted in `bars`.
    """
    width = maze.grid.size[0]
    marks: dict[tuple[int, bool], dict[int, bytes]] = {}

    def mark(cell: int, text: bytes, floor: bool = False) -> None:
        marks.setdefault((cell // width, floor), {})[cell % width] = text

    for cell in route:
        mark(cell, b"*")
    for a, b in map(sorted, pairwise(route)):
        if b in maze.exits(a):
            if b - a == width:
                mark(b, b"*", floor=True)
            else:
                bars[b + b // width] = _ON_ROUTE
    for goal in maze.goals:
        mark(goal, b"G")
    if maze.goals:
        mark(maze.start, b"SG" if maze.start in maze.goals else b"S")
    return marks


def _posts(floors: bytes, bars: bytes, width: int) -> bytes:
    """The junction at each corner of the cells, from which floors and bars are open."""
    across = number(b"\0".join(rows_of(only(floors, b"\0"), width)))
    upright = number(only(bars, b"\0"))
    arms = across * RIGHT | (across << 8) * LEFT | upright * DOWN | (upright << 8 * width + 8) * UP
    posts = bytearray(arms.to_bytes(len(bars) + width + 1, "little"))
    # Walls that only run straight on would not show how wide a cell is, so one post gets a tick.
    columns, plain = 0, table({bytes([LEFT | RIGHT]): 0}, 1)
    for row in rows_of(bytes(posts).translate(plain), width + 1):
        columns |= number(row)
    if gcd(*positions(columns.to_bytes(width + 1, "little"))) > 1:
        posts[1] |= UP
    # With no wall at all along the top, a tick shows that these dots are posts.
    posts[0] |= 0 if any(posts[: width + 1]) else UP
    return bytes(posts).translate(_POSTS)
