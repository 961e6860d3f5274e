"""What JSON and the binary file share: the checks on a maze that is given in numbers."""

from collections.abc import Sequence
from dataclasses import replace

from mazeology.formats.assemble import assemble_cells, assemble_tiles
from mazeology.formats.codes import read_code
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.tiles import terrain_of, tile_sides
from mazeology.maze.errors import FormatError, MazeError, OptionError, quote
from mazeology.maze.generators import Recipe
from mazeology.maze.grid import Cell, FlatGrid, Grid
from mazeology.maze.model import Maze
from mazeology.maze.shapes import is_registered, make_grid
from mazeology.maze.shapes.data import DataGrid
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.shapes.subgrid import SubGrid
from mazeology.maze.work import T, Work, finish


def checked_grid(shape: str, size: Sequence[int], tiles: bool, limits: Limits) -> Grid:
    """The grid that a file declares, if it is within the limits."""
    if tiles and shape != SquareGrid.shape:
        raise FormatError(f"A tile map must be square, but this one is {quote(shape)}.")
    try:
        return make_grid(shape, size, limits.tiles if tiles else limits.cells)
    except OptionError as error:
        raise FormatError(str(error)) from None


def version_for(grid: Grid) -> int:
    """The lowest version of JSON and of the binary file that can hold a grid."""
    if not (is_registered(grid.whole) or type(grid.whole) is DataGrid):
        raise OptionError(
            f"Register {type(grid.whole).__name__}, or its files cannot be read back."
        )
    return 1 if is_registered(grid) else 2


def check_cells(count: int, limits: Limits) -> None:
    """Refuse a maze of too many cells."""
    if count > limits.cells:
        raise FormatError(f"That maze is too large: the limit is {limits.cells:,} cells.")


def file_errors(work: Work[T]) -> Work[T]:
    """The same work on a file's data, so that what it refuses is the file's fault."""
    try:
        return (yield from work)
    except OptionError as error:
        raise FormatError(str(error)) from None


def part_of(whole: Grid, mask: bytes, limits: Limits) -> Work[SubGrid]:
    """The sub-grid that a file declares, if it is valid and within the limits."""
    if not isinstance(whole, FlatGrid):
        raise FormatError(f"A sub-grid is a part of a flat grid, not of a {whole.shape}.")
    check_cells(mask.count(1), limits)
    return file_errors(SubGrid.from_mask(whole, mask))


def names(code: str, grid: Grid) -> bool:
    """Whether a code is well formed, and is of a maze on this grid."""
    try:
        # An outline is filled as its code is read, so one of the wrong size is turned away first.
        recipe = read_code(code, grid.whole.cells)
    except MazeError:
        return False
    return recipe.grid == grid and recipe.code == code


def exact_terrain(maze: Maze) -> bytes:
    """A tile map's terrain, if its sides follow from that alone. Otherwise nothing."""
    terrain = terrain_of(maze) if maze.tiles else b""
    return terrain if terrain and tile_sides(maze.grid.size[0], terrain) == maze.sides else b""


def with_ends(
    maze: Maze, start: Cell | None, goals: Sequence[Cell], kind: str, notes: Sequence[str] = ()
) -> Opened:
    """The maze with the ends that its file gives, and the usual ones for any that it lacks."""
    grid = maze.grid
    if start is not None and goals:
        said = []
    elif isinstance(grid, SquareGrid):
        width, height = grid.size
        chosen = (
            assemble_tiles(width, height, terrain_of(maze), start, goals, water=True)
            if maze.tiles
            else assemble_cells(width, height, maze.sides, start, goals)
        )
        start, goals, said = chosen.maze.start, chosen.maze.goals, chosen.notes
    else:
        (first, _), (last, _) = grid.gates()
        start, goals = first if start is None else start, goals or (last,)
        said = [f"An end is missing, so the route runs from cell {start} to cell {goals[0]}."]
    maze = replace(maze, start=start, goals=tuple(goals))
    if maze.code and not _has_its_ends(maze, read_code(maze.code)):
        maze = replace(maze, code=None)
        said = [*said, "The file’s code names a maze with other ends, so it is dropped."]
    return Opened(maze, kind, [*notes, *said])


def _has_its_ends(maze: Maze, recipe: Recipe) -> bool:
    """Whether a maze with a recipe's walls has its ends too."""
    from mazeology.maze.generators.ends import placing_gates, planning_ends

    ends, grid = (maze.start, *maze.goals), recipe.grid
    if recipe.ends != "farthest":
        return ends == finish(planning_ends(grid, recipe.ends))
    # The gaps show where the search ended, which saves another. Only a cube has none.
    if isinstance(grid, FlatGrid):
        gapped = [any(maze.sides[end] >> n & 1 for n in grid.outer_sides(end)) for end in ends]
        return gapped == [True, True] and (ends[0] < ends[1] or grid.cells == 1)
    return ends == tuple(cell for cell, _ in finish(placing_gates(maze, recipe.ends)))
