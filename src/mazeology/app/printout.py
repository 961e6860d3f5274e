"""What the browser's Print is given. It stands apart so that Draw can name it at no cost."""

from typing import Literal, NotRequired, TypedDict

Paper = Literal["a4", "letter"]


class QrSquare(TypedDict):
    """Where on which page the shell is to draw a QR code, in millimetres."""

    page: int
    text: str
    x: float
    y: float
    size: float


class Printout(TypedDict):
    """Pages as SVG, and their width and height in millimetres."""

    size: tuple[float, float]
    pages: list[str]
    title: str
    qrCodes: list[QrSquare]
    notice: NotRequired[str]
    """What to print in place of pages that there cannot be."""
