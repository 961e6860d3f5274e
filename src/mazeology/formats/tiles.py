"""Tile maps, and the passage between them and mazes of walls and cells."""

from mazeology.formats.planes import (
    NONZERO,
    join_sides,
    number,
    only,
    rows_of,
    split_sides,
)
from mazeology.maze.errors import OptionError
from mazeology.maze.grid import Cell, Route
from mazeology.maze.model import Maze
from mazeology.maze.shapes.square import SquareGrid

BLOCKED, LAND, WATER = range(3)


def tile_sides(width: int, terrain: bytes) -> bytes:
    """The sides of a tile map. Like joins like, and an open tile on the edge is open outward."""
    east = south = 0
    for kind in (LAND, WATER):
        if kind in terrain:
            here = only(terrain, bytes([kind]))
            beside = bytearray(here[1:]) + b"\1"
            beside[width - 1 :: width] = b"\1" * (len(here) // width)
            east |= number(here) & number(beside)
            south |= number(here) & number(here[width:] + b"\1" * width)
    return join_sides(
        width,
        east.to_bytes(len(terrain), "little"),
        south.to_bytes(len(terrain), "little"),
        terrain[:width].translate(NONZERO),
        terrain[::width].translate(NONZERO),
    )


def terrain_of(maze: Maze) -> bytes:
    """What each tile of a tile map is."""
    if maze.terrain:
        return maze.terrain
    terrain = bytearray(maze.sides.translate(NONZERO))
    for cell in (maze.start, *maze.goals) if maze.goals else ():
        terrain[cell] = LAND
    return bytes(terrain)


def as_tiles(maze: Maze) -> Maze:
    """A square maze as a tile map, with a tile for each cell, each wall and each corner."""
    if maze.tiles:
        return maze
    width, height = maze.grid.size
    east, south, top, left = split_sides(width, maze.sides)
    walls, cells = bytearray(2 * width + 1), bytearray([LAND]) * (2 * width + 1)
    walls[1::2] = top
    terrain = bytearray(walls)
    for y in range(height):
        row = slice(y * width, (y + 1) * width)
        cells[0], cells[2::2], walls[1::2] = left[y], east[row], south[row]
        terrain += cells + walls
    grid, plane = SquareGrid(2 * width + 1, 2 * height + 1), bytes(terrain)
    start, *goals = (_tile_of(cell, width) for cell in (maze.start, *maze.goals))
    return Maze(grid, tile_sides(grid.width, plane), start, tuple(goals), None, True, plane)


def route_in_tiles(route: Route, width: int) -> Route:
    """A route through a maze `width` cells wide, as the same route through `as_tiles` of it."""
    tiles: Route = []
    for cell in route:
        tile = _tile_of(cell, width)
        if tiles and abs(tile - tiles[-1]) in (2, 4 * width + 2):
            tiles.append((tile + tiles[-1]) // 2)
        tiles.append(tile)
    return tiles


def _tile_of(cell: Cell, width: int) -> Cell:
    y, x = divmod(cell, width)
    return (2 * y + 1) * (2 * width + 1) + 2 * x + 1


def as_cells(maze: Maze) -> Maze:
    """A tile map in which walls and cells take turns, as cells. Other mazes stay as they are."""
    if not maze.tiles:
        return maze
    across, down = maze.grid.size
    terrain = terrain_of(maze)
    if WATER in terrain:
        raise _not_cells("it has water")
    if min(across, down) < 3:
        raise _not_cells("it is less than 3 tiles across")
    rows = rows_of(terrain, across)
    # An even side will do if it only comes of a doubled last row or column.
    if (down % 2 == 0 and rows[-1] != rows[-2]) or (
        across % 2 == 0 and terrain[across - 1 :: across] != terrain[across - 2 :: across]
    ):
        raise _not_cells(f"its sides would be odd, but it has {across}×{down} tiles")
    width, height = (across - 1) // 2, (down - 1) // 2
    cell_rows, wall_rows = rows[1 : 2 * height : 2], rows[2 : 2 * height + 1 : 2]
    sides = join_sides(
        width,
        b"".join(row[2::2] for row in cell_rows),
        b"".join(row[1 : 2 * width : 2] for row in wall_rows),
        rows[0][1 : 2 * width : 2],
        bytes(row[0] for row in cell_rows),
    )
    _check_lattice(maze, terrain, sides, width)

    def cell_of(tile: Cell) -> Cell:
        y, x = divmod(tile, across)
        return min(y // 2, height - 1) * width + min(x // 2, width - 1)

    goals = tuple(dict.fromkeys(map(cell_of, maze.goals)))
    return Maze(SquareGrid(width, height), sides, cell_of(maze.start), goals)


def _check_lattice(maze: Maze, terrain: bytes, sides: bytes, width: int) -> None:
    """Refuse a map whose routes would change: an open corner or a blocked cell can do that."""
    across, down = maze.grid.size
    for y in range(0, down, 2):
        first = y * across
        corners = slice(first, first + across, 2)
        # A room may do without its pillars.
        pillars = number(terrain[corners]) & ~number(only(maze.sides[corners], b"\x0f"))
        if pillars:
            x = 2 * ((pillars.bit_length() - 1) // 8)
            raise _not_cells(f"tile {x},{y} is open, where walls would meet")
        if y + 2 < down:
            cells = terrain[first + across + 1 : first + across + 2 * width : 2]
            exits = sides[y // 2 * width : (y // 2 + 1) * width].translate(NONZERO)
            if blocked := number(exits) & ~number(cells):
                x = 2 * ((blocked.bit_length() - 1) // 8) + 1
                raise _not_cells(f"tile {x},{y + 1} is blocked, where a cell would be")


def _not_cells(reason: str) -> OptionError:
    return OptionError(f"This tile map is not a maze of thin walls and cells: {reason}.")
