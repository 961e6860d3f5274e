"""A word as people type it, as the letters that are drawn, and as a part of a code."""

import re
from string import ascii_lowercase, ascii_uppercase
from unicodedata import normalize

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.outlines.letters import ACCENTS, GLYPHS, SPELLINGS

MAX_LETTERS = 24

# A table of our own, because `str.upper` follows the Unicode version. Decomposition never changes.
_CAPITALS = str.maketrans(
    f"{ascii_lowercase}æœøłđðÐħŧþßŋəǝƎı’‘ʼʻ`´‐‑–—",
    f"{ascii_uppercase}ÆŒØŁĐĐĐĦŦÞẞŊƏƏƏI''''''----",
) | str.maketrans({"ĳ": "IJ", "Ĳ": "IJ"})
_KEYS = SPELLINGS | {mark: f"--{accent.key}" for mark, accent in ACCENTS.items()}
_CHARACTERS = {key: character for character, key in _KEYS.items()}
_KEY = re.compile("|".join(sorted(_CHARACTERS, key=len, reverse=True)))
_LETTER = re.compile(f".[{''.join(ACCENTS)}]*")


def letters_of(text: str) -> list[str]:
    """Each capital, followed by its accents. Runs of space count as one."""
    if not isinstance(text, str):
        raise OptionError(f"A word is text, unlike {quote(text)}.")
    plain = " ".join(normalize("NFD", text).translate(_CAPITALS).split())
    letters = _LETTER.findall(plain.replace("L\u030c", "Ľ"))
    if len(letters) > MAX_LETTERS:
        raise OptionError(
            f"A word maze has up to {MAX_LETTERS} characters, and this has {len(letters):,}."
        )
    for letter in letters:
        base = letter[0]
        most_accents = 2 if base.isalpha() else 0
        if (base != " " and base not in GLYPHS) or len(letter) > 1 + most_accents:
            shown = quote(normalize("NFC", letter)) if base.isprintable() else f"U+{ord(base):04X}"
            raise OptionError(
                f"There is no letter for {shown}. A word can have Latin letters and their "
                "accents, digits, spaces, hyphens and apostrophes."
            )
    if not any(letter[0].isalnum() for letter in letters):
        raise OptionError("A word needs at least one letter or digit.")
    return letters


def encoded(letters: list[str]) -> str:
    """The letters in a to z, digits and hyphens."""
    return "".join(_KEYS.get(character, character.lower()) for character in "".join(letters))


def decoded(spelling: str) -> str:
    """The text that `encoded` spelt."""
    text = _KEY.sub(lambda key: _CHARACTERS[key[0]], spelling)
    if "  " in text or text != text.strip():
        raise OptionError(
            f"{quote(spelling)} is not how a code spells a word. Look at its hyphens."
        )
    return text
