"""Where a maze starts and ends, and where that puts the gaps in its outer wall."""

from collections.abc import Collection, Sequence

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.flood import Flood
from mazeology.maze.grid import OUTSIDE, Cell, FlatGrid, Grid
from mazeology.maze.model import Maze, uncarved
from mazeology.maze.shapes.border import finding_outer_wall, side_facing, thousandths
from mazeology.maze.shapes.circle import CircleGrid
from mazeology.maze.shapes.cube import CubeGrid
from mazeology.maze.shapes.lattice import LatticeGrid
from mazeology.maze.shapes.subgrid import SubGrid
from mazeology.maze.work import Work, batches, stage

ENDS = {"corners": "Corners", "centre": "To the centre", "farthest": "Farthest apart"}
"""The ends that have names, and their labels. Any two cells can be given instead."""

Ends = str | tuple[Cell, Cell]
GivenEnds = str | Sequence[Cell | Sequence[int]]
Gate = tuple[Cell, int | None]
OuterWall = dict[Cell, list[int]]


def checked_ends(grid: Grid, ends: GivenEnds) -> Ends:
    """Ends as a recipe holds them. A cell is given by its number or by its place."""
    name = ends.strip().lower().replace("center", "centre") if isinstance(ends, str) else None
    if name in ENDS:
        return str(name)
    if isinstance(ends, str) or not isinstance(ends, Collection) or len(ends) != 2:
        raise OptionError(
            f"There are no ends {quote(ends)}. Choose from: {', '.join(ENDS)}; or give two cells."
        )
    start, goal = map(uncarved(grid).checked, ends)
    if start == goal:
        raise OptionError("The start and the goal are the same cell. Choose two different ones.")
    return start, goal


def planning_ends(grid: Grid, ends: Ends) -> Work[tuple[Cell, Cell]]:
    """The start and the goal, as far as they are known before the maze is carved."""
    if not isinstance(ends, str):
        return ends
    (start, _), (goal, _) = grid.gates()
    middle = (yield from _finding_middle(grid)) if ends == "centre" else goal
    return start, goal if middle == start else middle


def _finding_middle(grid: Grid) -> Work[Cell]:
    """The cell nearest to the middle of the grid."""
    if isinstance(grid, LatticeGrid | CubeGrid):
        cell = 0
        for length in reversed(grid.size):
            cell = cell * length + length // 2
        return cell
    if isinstance(grid, CircleGrid):
        return 0
    if not isinstance(grid, FlatGrid):
        return grid.cells // 2
    # Of the cells near the middle, one with a wall to the outside would seem to want a gap.
    nearest = []
    for batch in batches(grid.cells):
        offsets = ((cell, *_off_middle(grid, cell)) for cell in batch)
        nearest.append(
            min((OUTSIDE in grid.neighbours(c), x * x + y * y, c) for c, x, y in offsets)
        )
        yield batch.stop / grid.cells
    return min(nearest)[-1]


def _off_middle(grid: FlatGrid, cell: Cell) -> tuple[int, int]:
    (x, y), (width, height) = grid.centre(cell), grid.extent
    return thousandths(x - width / 2), thousandths(y - height / 2)


def placing_gates(maze: Maze, ends: Ends) -> Work[tuple[Gate, Gate]]:
    """The start and the goal of a maze that has been carved, each with its gap, if it has one."""
    grid = maze.grid
    if ends == "corners":
        return grid.gates()
    if ends == "centre":
        return grid.gates()[0], (maze.goal, None)
    start, goal = maze.start, maze.goal
    if ends == "farthest" or isinstance(grid, SubGrid):
        wall = yield from stage(finding_outer_wall(grid), 0, 0.3)
    else:
        wall = {cell: grid.outer_sides(cell) for cell in (start, goal)}
    if ends == "farthest" and len(wall) > 1:
        start, goal = yield from stage(_finding_farthest(maze, list(wall)), 0.3, 1)
    return (start, _gap(grid, start, wall)), (goal, _gap(grid, goal, wall))


def _gap(grid: Grid, cell: Cell, wall: OuterWall) -> int | None:
    """The usual gap of a usual end, or else the outer side that faces away from the middle."""
    if not (isinstance(grid, FlatGrid) and (sides := wall.get(cell))):
        return None
    usual = dict(grid.gates()).get(cell)
    return usual if usual in sides else side_facing(grid, cell, sides, _off_middle(grid, cell))


def _finding_farthest(maze: Maze, border: list[Cell]) -> Work[tuple[Cell, Cell]]:
    """The two cells of the border with the longest route between them.

    In a perfect maze two sweeps find them. With loops, each sweep also bounds how far every other
    cell can be from the rest, and they go on until no cell could beat the best pair.
    """
    cells = maze.grid.cells
    perfect = sum(map(int.bit_count, maze.sides)) == 2 * (cells - 1)
    best, source, sweeps = (0, border[0], border[0]), border[0], 0
    most, least = dict.fromkeys(border, 2 * cells), dict.fromkeys(border, 0)
    while True:
        sweeps += 1
        flood = Flood(maze)
        yield from stage(flood.spread(source), 1 - 1 / sweeps, 1 - 1 / (sweeps + 1))
        distance = flood.distance
        far = max(border, key=distance.__getitem__)
        if (reach := distance[far]) > best[0]:
            best = reach, min(source, far), max(source, far)
        for cell in most:
            most[cell] = min(most[cell], reach + distance[cell])
            least[cell] = max(least[cell], distance[cell], reach - distance[cell])
        most = {cell: bound for cell, bound in most.items() if bound > best[0]}
        if not most or (perfect and sweeps == 2):
            return best[1:]
        # A remote cell may raise the best, and a central one rules out many others.
        source = max(most, key=most.__getitem__) if sweeps % 2 else min(most, key=least.__getitem__)
