"""Colours as people write them."""

import re

from mazeology.maze.errors import OptionError, quote
from mazeology.printing.figure.marks import Colour

INK, AMBER, WHITE = "#1c1a17", "#d98a00", "#ffffff"
NO_PAPER = "none"

# The basic colours of CSS, and a few that children ask for.
_NAMES = {
    "black": "000", "white": "fff", "gray": "808080", "grey": "808080", "silver": "c0c0c0",
    "red": "f00", "maroon": "800000", "orange": "ffa500", "yellow": "ff0", "olive": "808000",
    "green": "008000", "lime": "0f0", "teal": "008080", "aqua": "0ff", "cyan": "0ff",
    "blue": "00f", "navy": "000080", "purple": "800080", "fuchsia": "f0f", "magenta": "f0f",
    "pink": "ffc0cb", "brown": "a52a2a", "gold": "ffd700", "ivory": "fffff0",
}  # fmt: skip


def read_colour(part: str, text: object) -> Colour:
    """A name, or three or six hexadecimal digits. A shell may take `#` for a comment's start."""
    typed = str(text).strip().lower()
    digits = _NAMES.get(typed, typed.removeprefix("#"))
    if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits):
        raise OptionError(
            f"{quote(text)} is not a colour for the {part}. "
            f"Give one like #1c1a17, or one of: {', '.join(_NAMES)}."
        )
    return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
