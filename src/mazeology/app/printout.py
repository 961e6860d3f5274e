"""What the browser's Print is given. It stands apart so that Draw can name it at no cost."""

from typing import Literal, TypedDict

Paper = Literal["a4", "letter"]


class Printout(TypedDict):
    """Pages as SVG, and the paper that they are for."""

    paper: str
    pages: list[str]
