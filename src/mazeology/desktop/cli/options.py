"""What the commands' help and flags have in common."""

from collections.abc import Iterable
from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]


def one_of(names: Iterable[str]) -> str:
    """Choices as a help text lists them."""
    *first, last = names
    return f"{', '.join(first)} or {last}"


def examples(*commands: str) -> str:
    """The end of a command's help."""
    return "\n\n".join(["[bold]Examples[/bold]", *(f"mazeology {line}" for line in commands)])
