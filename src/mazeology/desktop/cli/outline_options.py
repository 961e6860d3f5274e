"""The flags that choose an outline, for `generate` and `book`."""

from typing import Annotated

import typer

from mazeology.desktop.cli.options import one_of
from mazeology.maze.outlines import OUTLINES, Silhouette

OutlineName = Annotated[
    str | None, typer.Option("--outline", metavar="NAME", help=f"Fill a {one_of(OUTLINES)}.")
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

    return load_mask(mask)
