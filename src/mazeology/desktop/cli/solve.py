"""`mazeology solve`."""

from functools import partial
from typing import Annotated

import typer

from mazeology.desktop.cli import Status, Stop
from mazeology.desktop.cli.options import AsJson, examples, one_of, switch
from mazeology.desktop.cli.output import Output, with_output
from mazeology.desktop.cli.source import (
    FromPixel,
    Legend,
    Source,
    ToPixel,
    ask_for_ends,
    open_source,
    tell_notes,
)
from mazeology.desktop.cli.terminal import counted, note, say, say_json, wait_for, watch
from mazeology.desktop.outputs import RASTERS
from mazeology.desktop.places import between, place_of, read_numbers, unit_of
from mazeology.desktop.reports import picture_report, pixels_of, solution_report
from mazeology.formats.opened import Opened
from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import Cell, FlatGrid
from mazeology.maze.model import Maze
from mazeology.maze.search import SEARCHES, Solution, check_search, searching

EXAMPLES = examples(
    "solve square.20x10.backtracker.7 --format text",
    "solve photo.jpg -o solved.jpg",
    "solve photo.jpg --from-pixel 30,30 --to-pixel 170,170 --json",
    "solve arena.map --from 1,11 --to 21,17 --algorithm astar --json",
    "solve square.20x20.prim.7 --algorithm astar --animate -o search.gif",
    "generate --size 40x40 | mazeology solve -",
)
_PHOTO_ADVICE = " If the picture has one, check the ends, or crop it to the maze."


@with_output
def command(
    output: Output,
    source: Source,
    algorithm: Annotated[
        str, typer.Option(metavar="NAME", help=f"One of {one_of(SEARCHES)}.")
    ] = "bfs",
    start: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="X,Y",
            help="Start here: in the file's own cells or tiles, from 0,0 at the top left.",
        ),
    ] = None,
    goal: Annotated[str | None, typer.Option("--to", metavar="X,Y", help="End here.")] = None,
    from_pixel: FromPixel = None,
    to_pixel: ToPixel = None,
    diagonal: Annotated[
        str | None,
        typer.Option(
            metavar="RULE",
            help="Which ways round a corner must be open to cut it: either or both. The default "
            "is none, for no diagonal moves, but both for a .map.",
        ),
    ] = None,
    legend: Legend = None,
    animate: Annotated[bool, switch("--animate", "With a GIF: show the search.")] = False,
    as_json: AsJson = False,
) -> None:
    """Find a route through a maze.

    With -o or --format, write the maze with its route. A picture gets the route drawn on it.
    """
    takes_stdout = output.asked_for and not output.destination.path
    if as_json and takes_stdout:
        raise OptionError("--json and the maze cannot share standard output. Name a file with -o.")
    if output.restyled and not output.asked_for:
        raise OptionError("Those flags are for a picture. Name one with -o, such as -o solved.png.")

    def checked(maze: Maze) -> Maze:
        """The maze between the ends asked for, unless some option does not suit it."""
        maze = between(maze, start, goal)
        searching(maze, algorithm, diagonal=diagonal or "none")
        if output.asked_for or animate:
            output.check(maze, animated=animate)
        return maze

    check_search(algorithm, diagonal or "none")
    for place in filter(None, (start, goal)):
        if read_numbers(place, ",") is None:
            raise OptionError(f"{quote(place)} is not a place. Give whole numbers, such as 3,5.")
    if (start and from_pixel) or (goal and to_pixel):
        raise OptionError("Give each end once: as a cell or as a pixel.")
    data, opened = open_source(source, legend, checked, (from_pixel, to_pixel))
    if opened.placement and not opened.maze.goals and not (start and goal):
        raise ask_for_ends(opened)
    is_drawn_on = bool(opened.placement) and isinstance(opened.maze.grid, FlatGrid)
    is_drawn_on &= output.format in RASTERS and not (output.restyled or animate)
    maze = between(opened.maze, start, goal) if is_drawn_on else checked(opened.maze)
    if start is None or goal is None:
        tell_notes(opened)
    rule = opened.diagonal if diagonal is None else diagonal
    solution = watch("Solving", searching(maze, algorithm, diagonal=rule))

    if animate:
        from mazeology.desktop.animation import animating_search

        filming = animating_search(maze, output.style_for(maze, animated=True), algorithm, rule)
        output.destination.write(watch("Filming", filming))
    elif solution.solved and output.asked_for:
        if is_drawn_on and output.format:
            from mazeology.desktop.overlay import draw_on

            draw = partial(draw_on, data, opened, solution.path, output.format)
            output.destination.write(wait_for("Drawing", draw, long=maze.grid.cells > 50_000))
        else:
            output.write(maze, solution.path)
    if as_json:
        say_json(
            solution_report(maze, solution, algorithm, rule) | picture_report(opened, solution)
        )
    if not solution.solved:
        is_unwritten = output.asked_for and not animate
        note(_failure(opened, maze, solution) + (" Nothing was written." if is_unwritten else ""))
        # A route that the chosen search cannot find is a fault of the choice, not of the maze.
        raise Stop(Status.BAD_INPUT if solution.gave_up else Status.NO_ROUTE)
    if not as_json:
        (note if takes_stdout else say)(_success(opened, maze, solution))


def _where(opened: Opened, cell: Cell) -> str:
    """A cell's place or, in a photo, whose cells cannot be counted off, its pixel."""
    if opened.kind == "photo":
        return "pixel {},{}".format(*pixels_of(opened, [cell])[0])
    return place_of(opened.maze.grid, cell)


def _success(opened: Opened, maze: Maze, solution: Solution) -> str:
    start, goal = (_where(opened, solution.path[end]) for end in (0, -1))
    cost = "" if solution.cost == solution.steps else f", at a cost of {round(solution.cost, 5):,}"
    return (
        f"Solved in {counted(solution.steps, 'step')} from {start} to {goal}{cost}; "
        f"{counted(solution.expanded, unit_of(maze))} expanded."
    )


def _failure(opened: Opened, maze: Maze, solution: Solution) -> str:
    if solution.gave_up:
        return (
            "The wall follower came back to where it began, and gave up. "
            "There is a route: any other --algorithm will find it."
        )
    goal = _where(opened, maze.goal) if len(maze.goals) == 1 else "any goal"
    advice = _PHOTO_ADVICE if opened.kind == "photo" else ""
    return f"No route exists from {_where(opened, maze.start)} to {goal}.{advice}"
