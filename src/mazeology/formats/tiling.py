"""Any maze of squares as a tile map, for the formats that hold nothing else."""

from dataclasses import replace

from mazeology.formats.tiles import (
    BLOCKED,
    as_tiles,
    route_in_tiles,
    terrain_of,
    tile_sides,
)
from mazeology.maze.errors import OptionError
from mazeology.maze.grid import Grid, Route
from mazeology.maze.model import Maze
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.shapes.subgrid import SubGrid


def check_squares(grid: Grid, holder: str) -> None:
    """Refuse a grid whose cells are not squares. The `holder` is what cannot hold it."""
    if not isinstance(grid.whole, SquareGrid):
        raise OptionError(
            f"{holder} can hold only square mazes, and this is a {grid.whole.shape} one. "
            "Use JSON, the binary format or a picture."
        )


def tile_count(maze: Maze) -> int:
    """How many tiles `as_tile_map` gives."""
    width, height = maze.grid.size
    return width * height if maze.tiles else (2 * width + 1) * (2 * height + 1)


def as_tile_map(maze: Maze) -> Maze:
    """The maze as tiles, with its `terrain`. What lies outside an outline is blocked."""
    grid = maze.grid
    check_squares(grid, "A table of tiles")
    if not isinstance(grid, SubGrid):
        tiles = as_tiles(maze)
        return tiles if tiles.terrain else replace(tiles, terrain=terrain_of(tiles))
    # `as_tiles` asks each wall of one of its two cells, so a gap must be open from both.
    width, sides = grid.size[0], bytearray(grid.whole.cells)
    for cell, open_sides in zip(grid.kept, maze.sides, strict=True):
        sides[cell] |= open_sides
        for side, neighbour in enumerate(grid.whole.neighbours(cell)):
            if open_sides >> side & 1 and neighbour >= 0:
                sides[neighbour] |= 1 << (side ^ 2)
    start, *goals = (grid.kept[end] for end in (maze.start, *maze.goals))
    tiles = as_tiles(Maze(grid.whole, bytes(sides), start, tuple(goals)))
    terrain = bytearray(tiles.terrain)
    for cell, is_kept in enumerate(grid.mask):
        if not is_kept:
            terrain[route_in_tiles([cell], width)[0]] = BLOCKED
    return replace(tiles, sides=tile_sides(2 * width + 1, bytes(terrain)), terrain=bytes(terrain))


def route_in_tile_map(maze: Maze, route: Route) -> Route:
    """A route through a maze, as the same route through `as_tile_map` of it."""
    grid = maze.grid
    if isinstance(grid, SubGrid):
        route = [grid.kept[cell] for cell in route]
    return route if maze.tiles else route_in_tiles(route, grid.size[0])
