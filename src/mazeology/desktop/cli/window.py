"""`mazeology window`."""

import signal
from functools import partial
from typing import Annotated

import typer

from mazeology.desktop.cli.options import examples, switch
from mazeology.desktop.cli.output import Output, with_output
from mazeology.desktop.cli.terminal import note, watch
from mazeology.desktop.places import read_size
from mazeology.infinite import World
from mazeology.infinite.positions import read_coordinate
from mazeology.maze.errors import OptionError, quote
from mazeology.maze.generators import fresh_seed
from mazeology.maze.model import Maze, uncarved
from mazeology.maze.shapes import make_grid

EXAMPLES = examples(
    "window --seed 7 --at 1e100,1e100 --size 20x10",
    "window --seed 7 --giant --at 999999999940,999999999960 -o corner.svg",
)

# Carving this many zones takes longer than starting a process for each core.
_ZONES_WORTH_A_POOL = 200


@with_output
def command(
    output: Output,
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", help="The same seed gives the same maze. Fresh if left out."),
    ] = None,
    at: Annotated[
        str, typer.Option(metavar="X,Y", help="The top left cell, in digits or like 1e100.")
    ] = "0,0",
    size: Annotated[str, typer.Option(metavar="WxH", help="In cells.")] = "60x40",
    giant: Annotated[bool, switch("--giant", "The maze of 10^12 cells a side.")] = False,
) -> None:
    """Cut a piece out of the maze that has no end.

    Passages that lead out of the piece are gaps in its border. It has no start and no goal.
    """
    if at.count(",") != 1:
        raise OptionError(f"{quote(at)} is not a position. Give X,Y, with no other comma.")
    x, y = map(read_coordinate, at.split(","))
    grid = make_grid("square", read_size(size))
    output.check(uncarved(grid))
    chosen = fresh_seed() if seed is None else seed
    world = World.giant(chosen) if giant else World(chosen)
    output.write(_cut(world, x, y, grid.size[0], grid.size[1]))
    if seed is None:
        note(f"Seed: {chosen}")


def _cut(world: World, x: int, y: int, width: int, height: int) -> Maze:
    zones = world.zones_in(x, y, width, height)
    if zones < _ZONES_WORTH_A_POOL:
        return watch("Carving", world.cutting(x, y, width, height))
    if (carved := zones * world.grid.cells) > 10 * width * height:
        note(
            f"So thin a window crosses {zones:,} zones, and each is carved whole: "
            f"{carved:,} cells, to show {width * height:,}."
        )
    from multiprocessing import Pool

    # Ctrl+C is left to this process, which ends the others as it leaves the block.
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        work = world.cutting(x, y, width, height, partial(pool.imap, chunksize=16))
        return watch("Carving", work, long=True)
