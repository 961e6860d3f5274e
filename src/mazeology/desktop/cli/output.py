"""The flags that say where a maze goes and how it looks, for every command that writes one."""

import functools
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

import typer

from mazeology.desktop.cli.options import one_of
from mazeology.desktop.cli.terminal import counted, emit, note, watch, write_failure
from mazeology.desktop.outputs import (
    FORMATS,
    RASTERS,
    UNPRINTABLE,
    check_output,
    choose_format,
    plain_format,
    streaming,
)
from mazeology.desktop.writing import replacing
from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import Route
from mazeology.maze.model import Maze
from mazeology.maze.work import finish
from mazeology.printing.figure import PLAIN, Style

_STANDARD_OUTPUT = {None, "-", "/dev/stdout"}


class Destination:
    """A file, or standard output. All that can be is checked before the work begins."""

    def __init__(self, name: str | None) -> None:
        self.path = None if name in _STANDARD_OUTPUT else Path(name or "")
        self.name = quote(name, 200)
        if self.path:
            try:
                if self.path.is_dir() or (name or "").endswith("/"):
                    raise OptionError(f"{self.name} is a folder. Name a file in it.")
                self.path.parent.stat()
            except OSError as error:
                raise write_failure(self.name, error) from None

    def admit(self, kind: str | None) -> None:
        """Refuse a format that would garble the terminal."""
        if kind not in UNPRINTABLE or self.path or not sys.stdout:
            return
        if sys.stdout.isatty():
            raise OptionError(
                f"A terminal cannot show the format {kind}. Name a file with -o, or use a pipe."
            )
        if sys.platform == "win32" and not sys.stdout.seekable():
            note("PowerShell before 7.4 corrupts binary output through > or |. Use -o FILE there.")

    def write(self, data: bytes) -> None:
        with self.opened() as write:
            write(data)

    @contextmanager
    def opened(self) -> Iterator[Callable[[bytes], object]]:
        """A function that writes the next piece."""
        if not self.path:
            yield emit
            return
        try:
            with replacing(self.path) as file:
                yield file.write
        except OSError as error:
            raise write_failure(self.name, error) from None


def _writing(*flags: str, metavar: str, says: str) -> Any:
    return typer.Option(*flags, metavar=metavar, help=says, rich_help_panel="Output")


def _drawing(flag: str, says: str, metavar: str = "PIXELS") -> Any:
    spellings = dict.fromkeys([flag, flag.replace("colour", "color")])
    return typer.Option(*spellings, metavar=metavar, help=says, rich_help_panel="Pictures")


@dataclass
class Output:
    """Where and how to write a maze. Each field is a flag."""

    file: Annotated[
        str | None,
        _writing("--output", "-o", metavar="FILE", says="Write here, in the extension's format."),
    ] = None
    format: Annotated[
        str | None, _writing("--format", "-f", metavar="NAME", says=f"One of {one_of(FORMATS)}.")
    ] = None
    cell: Annotated[
        int | None, _drawing("--cell", f"The size of a cell: {PLAIN.cell}, or what will fit.")
    ] = None
    margin: Annotated[int, _drawing("--margin", "The space around the maze.")] = PLAIN.margin
    wall: Annotated[int, _drawing("--wall", "The width of a wall.")] = PLAIN.wall
    hand: Annotated[bool, _drawing("--hand", "Draw the route in the machine's hand.", "")] = False
    wall_colour: Annotated[
        str, _drawing("--wall-colour", "A name, or hexadecimal digits.", "COLOUR")
    ] = PLAIN.wall_colour
    paper_colour: Annotated[
        str, _drawing("--paper-colour", "Or none, for a clear one.", "COLOUR")
    ] = PLAIN.paper_colour
    route_colour: Annotated[
        str, _drawing("--route-colour", "Also of the start and the goal.", "COLOUR")
    ] = PLAIN.route_colour
    millimetres: Annotated[
        float | None,
        _drawing(
            "--mm",
            "An SVG or PDF this wide, with no background: for a plotter or a cutter.",
            "WIDTH",
        ),
    ] = None

    def __post_init__(self) -> None:
        self.destination = Destination(self.file)
        self.format = choose_format(self.destination.path, self.format)
        self.destination.admit(self.format)
        cell = PLAIN.cell if self.cell is None else self.cell
        self.style = Style(
            cell=cell,
            margin=self.margin,
            wall=self.wall,
            hand=self.hand,
            wall_colour=self.wall_colour,
            paper_colour=self.paper_colour,
            route_colour=self.route_colour,
            millimetres=self.millimetres,
        )

    def numbered(self, number: int, count: int) -> "Output":
        """The same, for one of several files: maze.svg becomes maze-01.svg."""
        if not (path := self.destination.path):
            raise OptionError(
                "--count writes numbered files. Name them with -o, such as -o maze.svg."
            )
        return replace(self, file=str(path.with_stem(f"{path.stem}-{number:0{len(str(count))}}")))

    @property
    def asked_for(self) -> bool:
        return self.file is not None or self.format is not None

    @property
    def restyled(self) -> bool:
        return self.cell is not None or self.style != PLAIN

    def check(self, maze: Maze, *, animated: bool = False) -> None:
        """Refuse now what would be refused after the work. The maze need not be carved yet."""
        if not animated:
            check_output(maze, self.format or plain_format(maze), self.style_for(maze))
            return
        if self.format != "gif":
            raise OptionError("--animate writes a GIF. Name one with -o, such as -o maze.gif.")
        from mazeology.desktop.animation import check_size

        check_size(maze, self.style_for(maze, animated=True))

    def style_for(self, maze: Maze, *, animated: bool = False) -> Style:
        """Unless a cell's size was given, cells shrink until the picture fits."""
        if self.cell is not None or self.format not in RASTERS:
            return self.style
        if animated:
            from mazeology.desktop.animation import fitted

            return fitted(maze, self.style)
        from mazeology.desktop.png import shrunk_to_fit

        return shrunk_to_fit(maze, self.style, self.format)

    def write(self, maze: Maze, route: Route | None = None) -> None:
        name, style = self.format or plain_format(maze), self.style_for(maze)
        if style != self.style:
            note(f"To fit in a picture, a cell is {counted(style.cell, 'pixel')} wide.")
        with self.destination.opened() as write:
            work = streaming(maze, name, route, style, write)
            # A bar would tangle with what is written to its own terminal.
            is_shown = not self.destination.path and sys.stdout and sys.stdout.isatty()
            long = maze.grid.cells > 200_000
            warning = finish(work) if is_shown else watch("Writing", work, long=long)
        if warning:
            note(f"Warning: {warning}")


def with_output(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command all the flags of `Output`, which it gets as its argument `output`."""
    own = [p for p in inspect.signature(command).parameters.values() if p.name != "output"]
    shared = inspect.signature(Output).parameters

    @functools.wraps(command)
    def gather(**values: Any) -> None:
        command(output=Output(**{name: values.pop(name) for name in shared}), **values)

    parameters = [*own, *shared.values()]
    gather.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    gather.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return gather
