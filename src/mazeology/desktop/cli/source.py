"""The maze that a command reads."""

import sys
from collections.abc import Callable
from typing import Annotated

import typer

from mazeology.desktop.cli.terminal import note, watch
from mazeology.desktop.inputs import drain, fetch, opening
from mazeology.desktop.places import read_pixel
from mazeology.formats.codes import is_code, read_code
from mazeology.formats.opened import Opened
from mazeology.formats.text.legend import parse_legend
from mazeology.maze.errors import FormatError, MazeError, quote
from mazeology.maze.model import Maze, uncarved

_HOW_TO_GIVE_ENDS = "Give them with --from-pixel X,Y and --to-pixel X,Y, from the top left."

Source = Annotated[
    str,
    typer.Argument(
        metavar="FILE|CODE|-",
        help="Text, a table, a picture or a data file; a maze code; or - for standard input.",
    ),
]
Legend = Annotated[
    str | None,
    typer.Option(
        "--legend",
        metavar="TEXT",
        help="What a file’s characters or numbers mean, as in wall=#,start=P,goal=2,floor=rest.",
    ),
]


FromPixel = Annotated[
    str | None,
    typer.Option(
        "--from-pixel",
        metavar="X,Y",
        help="In a picture, start here: in pixels from the top left, as the picture is shown.",
    ),
]
ToPixel = Annotated[
    str | None, typer.Option("--to-pixel", metavar="X,Y", help="In a picture, end here.")
]


def open_source(
    source: str,
    legend: str | None = None,
    check: Callable[[Maze], object] = lambda maze: None,
    pixels: tuple[str | None, str | None] = (None, None),
) -> tuple[bytes, Opened]:
    """The bytes that the user named, and the maze in them.

    `check` may refuse a code's maze before it is carved. What it gets has every wall shut.
    """
    if legend is not None:
        parse_legend(legend)
    start, goal = map(read_pixel, pixels)
    try:
        data = _standard_input() if source == "-" else fetch(source)
    except OSError as error:
        hint = ""
        if isinstance(error, FileNotFoundError) and source.count(".") > 1:
            hint = " A maze code looks like square.25x25.backtracker.7."
        raise MazeError(f"Cannot read {quote(source, 200)}: {error.strerror}.{hint}") from None
    if len(data) < 1000 and is_code(text := data.decode(errors="replace")):
        check(uncarved(read_code(text).grid))
    return data, watch("Reading", opening(data, legend, start, goal), long=len(data) > 1_000_000)


def _standard_input() -> bytes:
    if not sys.stdin:
        raise FormatError("Standard input is closed.")
    if sys.stdin.isatty():
        end = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
        note(f"Paste a maze, then press {end}.")
    return drain(sys.stdin.buffer)


def tell_notes(opened: Opened) -> None:
    for sentence in opened.notes:
        note(sentence)
    if opened.placement and not opened.maze.goals:
        note(_HOW_TO_GIVE_ENDS)


def ask_for_ends(opened: Opened) -> MazeError:
    """What to raise for a picture that must be solved, and does not show between which ends."""
    return MazeError(" ".join([*opened.notes, _HOW_TO_GIVE_ENDS]))
