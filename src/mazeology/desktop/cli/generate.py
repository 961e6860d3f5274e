"""`mazeology generate`."""

from typing import Annotated

import typer

from mazeology.desktop.cli.options import examples, one_of, switch
from mazeology.desktop.cli.outline_options import MaskFile, OutlineName, Word, read_mask
from mazeology.desktop.cli.output import Output, with_output
from mazeology.desktop.cli.terminal import note, watch
from mazeology.desktop.places import read_place, read_size
from mazeology.maze.errors import OptionError
from mazeology.maze.generators import (
    GENERATORS,
    MAX_SEED,
    USUAL_SIZE,
    Recipe,
    fresh_seed,
    make_recipe,
)
from mazeology.maze.generators.ends import checked_ends
from mazeology.maze.model import uncarved
from mazeology.maze.search import searching
from mazeology.maze.shapes import SHAPES
from mazeology.printing.figure import check_whole

MOST_FILES = 10_000

EXAMPLES = examples(
    "generate --size 20x10 --seed 7",
    "generate --size 12 --shape circle --solution --hand -o rings.svg",
    "generate --size 100x100 --algorithm prim --braid 25 -o loops.maze",
    "generate --outline heart --shape hex -o heart.svg",
    "generate --text Zoë --ends farthest -o zoe.pdf",
    "generate --size 20 --count 3 --mm 180 -o plot.svg",
    "generate --size 8 --algorithm kruskal --animate -o carving.gif",
)


@with_output
def command(
    output: Output,
    size: Annotated[
        str | None,
        typer.Option(
            metavar="WxH",
            help=f"In cells, or {USUAL_SIZE} if left out. A cube is WxHxD; a circle's size is its "
            "rings. An outline's is its longer side, and is chosen to suit it if left out.",
        ),
    ] = None,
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
    outline: OutlineName = None,
    text: Word = None,
    mask: MaskFile = None,
    ends: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="One of corners (the usual), centre, or farthest: the two cells of the border "
            "with the longest route between them.",
        ),
    ] = None,
    start: Annotated[
        str | None, typer.Option("--from", metavar="X,Y", help="Start in this cell.")
    ] = None,
    goal: Annotated[
        str | None, typer.Option("--to", metavar="X,Y", help="End in this cell.")
    ] = None,
    solution: Annotated[bool, switch("--solution", "Show the route too.")] = False,
    count: Annotated[
        int | None,
        typer.Option(metavar="N", help="Write so many numbered files, each from the next seed."),
    ] = None,
    animate: Annotated[bool, switch("--animate", "With a GIF: show the carving.")] = False,
) -> None:
    """Make a maze.

    With no format, a maze of squares is written as text, and any other maze as JSON.
    """
    if ends is not None and (start, goal) != (None, None):
        raise OptionError("Choose the ends with --ends, or with --from and --to, but not both.")
    recipe = make_recipe(
        shape,
        None if size is None else read_size(size),
        algorithm,
        fresh_seed() if seed is None else seed,
        braid=braid,
        outline=outline,
        text=text,
        mask=read_mask(mask),
        ends="corners" if ends is None else ends,
    )
    recipe = _between(recipe, start, goal)
    output.check(uncarved(recipe.grid), animated=animate)
    if count is None:
        _write(recipe, output, solved=solution or output.hand, animated=animate)
        if seed is None:
            note(_name(recipe))
        return
    check_whole("The count", count, 1, MOST_FILES)
    outputs = [output.numbered(number + 1, count) for number in range(count)]
    for number, each in enumerate(outputs):
        following = recipe._replace(seed=(recipe.seed + number) % (MAX_SEED + 1))
        _write(following, each, solved=solution or output.hand, animated=animate)
        note(f"{each.file}  {_name(following)}")


def _name(recipe: Recipe) -> str:
    return f"Code: {recipe.code}" if recipe.has_code else f"Seed: {recipe.seed}"


def _write(recipe: Recipe, output: Output, *, solved: bool, animated: bool) -> None:
    if animated:
        from mazeology.desktop.animation import animating_carving

        style = output.style_for(uncarved(recipe.grid), animated=True)
        output.destination.write(watch("Filming", animating_carving(recipe, style, solved=solved)))
    else:
        maze = watch("Carving", recipe.carving())
        output.write(maze, watch("Solving", searching(maze)).path if solved else None)


def _between(recipe: Recipe, start: str | None, goal: str | None) -> Recipe:
    """The recipe with its ends at these places. An end that is left out stays where it was."""
    if start is None and goal is None:
        return recipe
    blank = uncarved(recipe.grid)
    cells = [
        usual if place is None else read_place(blank, place)
        for place, (usual, _) in zip((start, goal), recipe.grid.gates(), strict=True)
    ]
    return recipe._replace(ends=checked_ends(recipe.grid, cells))
