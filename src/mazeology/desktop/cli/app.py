"""The commands put together, and what becomes of their failures."""

from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from mazeology.desktop.cli import Status, Stop, book, convert, generate, serve, solve, stats, window
from mazeology.desktop.cli.options import examples, switch
from mazeology.desktop.cli.terminal import note, output_failure, say
from mazeology.maze.errors import MazeError


class _Helpful:
    """Help, for the program and for each of its commands."""

    def get_help_option(self, ctx: Any) -> TyperOption | None:
        # Typer's own --help needs the empty metavar that `switch` gives to ours.
        option: TyperOption | None = super().get_help_option(ctx)  # type: ignore[misc]
        if option:
            option.metavar = ""
        return option

    def format_help(self, ctx: Any, formatter: Any) -> None:
        try:
            super().format_help(ctx, formatter)  # type: ignore[misc]
        except OSError as error:
            raise output_failure(error) from None


class _Command(_Helpful, TyperCommand):
    pass


class _Group(_Helpful, TyperGroup):
    pass


app = typer.Typer(
    cls=_Group, add_completion=False, context_settings={"help_option_names": ["-h", "--help"]}
)
for module in (generate, solve, stats, convert, book, window, serve):
    name = module.__name__.rpartition(".")[2]
    app.command(name, cls=_Command, epilog=module.EXAMPLES)(module.command)


def show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"mazeology {version('mazeology')}")
        raise typer.Exit


@app.callback(
    no_args_is_help=True,
    epilog=examples(
        "generate --size 20x10",
        "solve picture.png -o solved.png",
        "book --count 30 -o mazes.pdf",
    ),
)
def mazeology(
    version: Annotated[
        bool, switch("--version", "Show the version and stop.", callback=show_version)
    ] = False,
) -> None:
    """Make, solve, measure and print mazes.

    Exit status: 0 done, 1 no route exists, 2 bad input.
    """


def run(arguments: list[str] | None = None) -> int:
    """Carry out a command, and return its exit status."""
    try:
        typer.main.get_command(app).main(arguments, prog_name="mazeology")
    except SystemExit as end:
        # Typer and Rich leave with 1 when the reader of their help has gone.
        return Status.PIPE_CLOSED if end.code == 1 else int(end.code or 0)
    except Stop as stop:
        return stop.status
    except MazeError as error:
        note(f"Error: {error}")
        return Status.BAD_INPUT
    except MemoryError:
        note("Error: There is not enough memory for a maze so large.")
        return Status.BAD_INPUT
    except Exception:
        import traceback

        traceback.print_exc()
        note("That is a fault in Mazeology, not in your input. Please report it.")
        return Status.BUG
    return Status.DONE
