"""Silhouettes from picture files."""

from pathlib import Path

from mazeology.desktop.decode import decode
from mazeology.desktop.inputs import drain
from mazeology.formats.pictures import picture_kind
from mazeology.maze.errors import FormatError
from mazeology.maze.generators import Picture
from mazeology.maze.outlines import Silhouette, reading_silhouette
from mazeology.maze.work import finish


def load_mask(picture: Picture) -> Silhouette:
    """The shape in a picture, given as a file's name or its bytes. Dark or opaque is inside."""
    if not isinstance(picture, bytes):
        with Path(picture).open("rb") as file:
            picture = drain(file)
    if not picture_kind(picture):
        raise FormatError(
            "A mask is a PNG, JPEG, GIF, BMP, WebP, TIFF or SVG picture, and this file is not one."
        )
    pixels = decode(picture)
    return finish(reading_silhouette(pixels.width, pixels.height, pixels.grey, pixels.alpha))
