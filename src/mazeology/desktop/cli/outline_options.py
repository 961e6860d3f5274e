"""The flags that choose an outline, for `generate` and `book`."""

from typing import Annotated

import typer

from mazeology.desktop.cli.options import one_of
from mazeology.maze.errors import MazeError, quote
from mazeology.maze.outlines import OUTLINES, Silhouette

OutlineName = Annotated[
    str | None,
    typer.Option("--outline", metavar="NAME", help=f"Fill an outline: {one_of(OUTLINES)}."),
]
Word = Annotated[
    str | None, typer.Option("--text", metavar="WORD", help="Fill a word or a name, in capitals.")
]
MaskFile = Annotated[
    str | None,
    typer.Option("--mask", metavar="PICTURE", help="Fill what is dark or opaque in a picture."),
]


def read_mask(mask: str | None) -> Silhouette | None:
    """The silhouette that `--mask` names."""
    if mask is None:
        return None
    from mazeology.desktop.masks import load_mask

    try:
        return load_mask(mask)
    except OSError as error:
        raise MazeError(f"Cannot read {quote(mask, 200)}: {error.strerror}.") from None
