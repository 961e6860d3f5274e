"""What the commands' help and flags have in common."""

from collections.abc import Iterable
from typing import Annotated, Any

import typer


def switch(flag: str, says: str, **settings: Any) -> Any:
    """A flag that takes no value. Without an empty metavar, help would offer it a `<bool>`."""
    return typer.Option(flag, metavar="", help=says, **settings)


AsJson = Annotated[bool, switch("--json", "Answer in JSON.")]


def one_of(names: Iterable[str]) -> str:
    """Choices as a help text lists them."""
    *first, last = names
    return f"{', '.join(first)} or {last}"


def examples(*commands: str) -> str:
    """The end of a command's help."""
    return "\n\n".join(["[bold]Examples[/bold]", *(f"mazeology {line}" for line in commands)])
