"""The last step of every reader: choosing a start and a goal where the file marks none."""

from collections.abc import Sequence

from mazeology.formats.opened import Opened
from mazeology.formats.planes import NONZERO, OPENING, edge, only, rims_of
from mazeology.formats.tiles import LAND, tile_sides
from mazeology.maze.errors import FormatError
from mazeology.maze.grid import Cell
from mazeology.maze.model import Maze
from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST, SquareGrid

TWO_GAPS = "No marks, so the two gaps in the border are used."
NO_ENDS = "The picture does not show where the ends are."

# Of two gaps, the start is the one that a reader of the page comes to first.
_SIDES = (NORTH, WEST, EAST, SOUTH)


def assemble_cells(
    width: int,
    height: int,
    sides: bytes,
    start: Cell | None = None,
    goals: Sequence[Cell] = (),
    *,
    kind: str = "picture",
    notes: Sequence[str] = (),
) -> Opened:
    """A square maze from its open sides, gaps included, and whichever ends are marked."""
    grid, sides = SquareGrid(width, height), bytes(sides)
    rims = rims_of(width, height, sides)
    corners = [0, grid.cells - 1, width - 1, grid.cells - width]
    gaps = _gaps(grid, rims)
    guessed = start is None and not goals and len(gaps) != 2
    start, goals, said = _ends(grid, start, goals, gaps, corners)
    return Opened(Maze(grid, sides, start, goals), kind, [*notes, *said], ends_guessed=guessed)


def assemble_tiles(
    width: int,
    height: int,
    open: bytes,  # noqa: A002
    start: Cell | None = None,
    goals: Sequence[Cell] = (),
    *,
    kind: str = "picture",
    notes: Sequence[str] = (),
    water: bool = False,
) -> Opened:
    """A tile map from a byte a tile, 0 where it is blocked. With `water`, 2 stands for that."""
    grid = SquareGrid(width, height)
    terrain = bytes(open) if water else bytes(open).translate(NONZERO)
    free = only(terrain, bytes([LAND])) if LAND in terrain else terrain.translate(NONZERO)
    if 1 not in free:
        raise FormatError("Every tile is a wall, so there is no maze to walk.")
    rims = {side: free[edge(width, height, side)] for side in _SIDES}
    rim = b"".join(rims.values())
    walled = 2 * rim.count(1) <= len(rim) and not (free[0] and free[-1])
    gaps = list(dict.fromkeys(_gaps(grid, rims))) if walled else []
    corners = [_nearest(grid, free, right, low) for right, low in ((0, 0), (1, 1), (1, 0), (0, 1))]
    guessed = start is None and not goals and len(gaps) != 2
    start, goals, said = _ends(grid, start, goals, gaps, corners)
    maze = Maze(grid, tile_sides(width, terrain), start, goals, None, True, terrain)
    return Opened(maze, kind, [*notes, *said], ends_guessed=guessed)


def gaps_of(maze: Maze) -> list[Cell]:
    """The cell at each opening in a square maze's border."""
    grid = SquareGrid(*maze.grid.size)
    return list(dict.fromkeys(_gaps(grid, rims_of(grid.width, grid.height, maze.sides))))


def _gaps(grid: SquareGrid, rims: dict[int, bytes]) -> list[Cell]:
    """The middle of each opening in the border, however wide."""
    return [
        range(grid.cells)[edge(grid.width, grid.height, side)][(run.start() + run.end() - 1) // 2]
        for side in _SIDES
        for run in OPENING.finditer(rims[side])
    ]


def _nearest(grid: SquareGrid, free: bytes, right: int, low: int) -> Cell:
    """The open tile that is nearest to a corner."""
    width, height = grid.size
    best, least = 0, width + height
    y = (free.rfind(1) if low else free.find(1)) // width
    while 0 <= y < height and (rise := height - 1 - y if low else y) < least:
        tile = (free.rfind if right else free.find)(1, y * width, (y + 1) * width)
        distance = rise + (width - 1 - tile % width if right else tile % width)
        if tile >= 0 and distance < least:
            best, least = tile, distance
        y += -1 if low else 1
    return best


def _ends(
    grid: SquareGrid,
    start: Cell | None,
    goals: Sequence[Cell],
    gaps: list[Cell],
    corners: list[Cell],
) -> tuple[Cell, tuple[Cell, ...], list[str]]:
    """The start, the goals, and what to say about them."""

    def place(cell: Cell) -> str:
        return f"{cell % grid.width},{cell // grid.width}"

    if start is not None and goals:
        return start, tuple(goals), []
    if start is None and not goals:
        if len(gaps) == 2:
            return gaps[0], (gaps[1],), [TWO_GAPS]
        count = f"{len(gaps):,} gaps" if len(gaps) > 1 else "one gap" if gaps else "no gaps"
        note = (
            f"No marks, and {count} in the border, so opposite corners are used: "
            f"{place(corners[0])} and {place(corners[1])}."
        )
        return corners[0], (corners[1],), [note]

    marked = goals[0] if start is None else start
    # A lone gap at the mark is that end's own door.
    doors = gaps if len(gaps) <= 2 and any(grid.least_steps(marked, g) > 1 for g in gaps) else []
    other = max(doors or corners, key=lambda cell: grid.least_steps(marked, cell))
    what = "the gap in the border" if doors else "the farthest corner"
    missing = "start" if start is None else "goal"
    said = [f"No {missing} is marked, so {what} at {place(other)} is used."]
    return (other, tuple(goals), said) if start is None else (start, (other,), said)
