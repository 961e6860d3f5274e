"""The maze that a command reads."""

import sys
from typing import Annotated

import typer

from mazeology.desktop.cli.terminal import note, watch
from mazeology.desktop.inputs import drain, fetch, opening
from mazeology.formats.opened import Opened
from mazeology.maze.errors import FormatError, MazeError, quote

Source = Annotated[
    str,
    typer.Argument(
        metavar="FILE|CODE|-",
        help="Text, a picture, JSON, a .maze or a .map; a maze code; or - for standard input.",
    ),
]


def open_source(source: str) -> tuple[bytes, Opened]:
    """The bytes that the user named, and the maze in them."""
    try:
        data = _standard_input() if source == "-" else fetch(source)
    except OSError as error:
        hint = ""
        if isinstance(error, FileNotFoundError) and source.count(".") > 1:
            hint = " A maze code looks like square.25x25.backtracker.7."
        raise MazeError(f"Cannot read {quote(source, 200)}: {error.strerror}.{hint}") from None
    return data, watch("Reading", opening(data), long=len(data) > 1_000_000)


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
