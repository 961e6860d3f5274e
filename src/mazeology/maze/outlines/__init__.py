"""Outlines for a maze to fill: built-in drawings, words, and silhouettes from pictures.

A drawing or a word is part of a code, so the cells that it gives at each size may never change.
"""

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.outlines.drawing import Drawing
from mazeology.maze.outlines.drawings import OUTLINES
from mazeology.maze.outlines.outline import OUTLINE_SHAPES, Outline, OutlineGrid
from mazeology.maze.outlines.silhouette import Silhouette, reading_silhouette
from mazeology.maze.outlines.spelling import MAX_LETTERS, decoded
from mazeology.maze.outlines.word import Word

__all__ = [
    "MAX_LETTERS",
    "OUTLINES",
    "OUTLINE_SHAPES",
    "Drawing",
    "Outline",
    "OutlineGrid",
    "Silhouette",
    "Word",
    "choose_outline",
    "options_named",
    "reading_silhouette",
]


def choose_outline(
    outline: str | None = None, text: str | None = None, mask: Silhouette | None = None
) -> Outline | None:
    """The outline that these options of `generate` ask for, if any."""
    if sum(option is not None for option in (outline, text, mask)) > 1:
        raise OptionError("A maze fills one thing. Give an outline, a text or a mask, not several.")
    if text is not None:
        return Word(text)
    if outline is not None:
        if (name := str(outline).strip().lower()) not in OUTLINES:
            raise OptionError(
                f"There is no outline {quote(outline)}. Choose from: {', '.join(OUTLINES)}."
            )
        return OUTLINES[name]
    if mask is not None and not isinstance(mask, Silhouette):
        raise OptionError("A mask is a picture file’s name or bytes, or a Silhouette.")
    return mask


def options_named(name: str) -> tuple[str | None, str | None]:
    """The `outline` and the `text` that give the outline with a `name`."""
    kind, _, spelling = name.partition("-")
    return (None, decoded(spelling)) if kind == "word" else (name, None)
