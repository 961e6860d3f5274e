"""`mazeology generate`."""

from typing import Annotated

import typer

from mazeology.desktop.cli.options import examples, one_of, switch
from mazeology.desktop.cli.output import Output, with_output
from mazeology.desktop.cli.terminal import note, watch
from mazeology.desktop.places import read_size
from mazeology.maze.generators import GENERATORS, fresh_seed, make_recipe
from mazeology.maze.search import searching
from mazeology.maze.shapes import SHAPES

EXAMPLES = examples(
    "generate --size 20x10 --seed 7",
    "generate --size 12 --shape circle --solution --hand -o rings.svg",
    "generate --size 100x100 --algorithm prim --braid 25 -o loops.maze",
)


@with_output
def command(
    output: Output,
    size: Annotated[
        str,
        typer.Option(
            metavar="WxH", help="In cells. A cube is WxHxD; a circle's size is its rings."
        ),
    ] = "15",
    shape: Annotated[
        str, typer.Option(metavar="NAME", help=f"One of {one_of(SHAPES)}.")
    ] = "square",
    algorithm: Annotated[
        str, typer.Option(metavar="NAME", help=f"One of {one_of(GENERATORS)}.")
    ] = "backtracker",
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", help="The same seed gives the same maze. Fresh if left out."),
    ] = None,
    braid: Annotated[
        int, typer.Option(metavar="PERCENT", help="Dead ends to remove, which makes loops.")
    ] = 0,
    solution: Annotated[bool, switch("--solution", "Show the route too.")] = False,
) -> None:
    """Make a maze.

    With no format, a square maze is written as text and any other as JSON.
    """
    chosen = fresh_seed() if seed is None else seed
    recipe = make_recipe(shape, read_size(size), algorithm, chosen, braid=braid)
    maze = watch("Carving", recipe.carving())
    output.write(maze, watch("Solving", searching(maze)).path if solution or output.hand else None)
    if seed is None:
        note(f"Code: {recipe.code}")
