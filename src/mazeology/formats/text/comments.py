"""The sign of a quotation or a comment, with which every row of a copied maze may begin."""

import re

from mazeology.formats.text.lines import Line, pacing
from mazeology.formats.text.strokes import JUNCTIONS
from mazeology.maze.work import Work

STRUCTURE = re.compile(f"[|{JUNCTIONS}]|\\+-")
"""Something that wall lines have and blocks do not."""

_PREFIX = re.compile(r" *(?:(?P<sure>>(?: ?>)*|//+|;+(?= ))|#+|%+|\*|--)")
_BRACKET = re.compile(r"\s*(?:/\*+|\*+/)")
_PROSE = re.compile(r"([A-Za-z])(?!\1)[A-VYZa-vyz]{2}")
_WALLS = re.compile("[#█▓▒■⬛%01]")
_SAMPLE = 200


def uncommenting(lines: list[Line]) -> Work[list[Line]]:
    """The lines without a sign that all but those of words begin with."""
    sample = [line for line in lines[:_SAMPLE] if not _PROSE.search(line.text[:400])]
    rows = [line for line in sample if not _BRACKET.fullmatch(line.text)]
    found = _PREFIX.match(rows[0].text) if len(rows) > 2 else None
    if not found or not all(line.text.startswith(found[0]) for line in rows):
        return lines
    prefix = found[0]
    if not found["sure"] and not _is_comment(prefix, lines):
        return lines

    def without(line: Line) -> Line:
        if _BRACKET.fullmatch(line.text):
            return line._replace(text="")
        if line.text.startswith(prefix):
            return line._replace(text=line.text[len(prefix) :], margin=len(prefix))
        return line

    lines = yield from pacing(lines, without)
    return [line for line in lines if line.text.strip() and "```" not in line.text]


def _is_comment(prefix: str, lines: list[Line]) -> bool:
    """Whether a sign that could be a column of tiles stands apart from the maze beside it."""
    sign, cut = prefix[-1], len(prefix)
    lines = [
        line
        for line in lines
        if line.text.startswith(prefix) and line.text[cut:] not in ("", "/")
        if not _PROSE.search(line.text[:400])
    ]
    rest = [line.text[cut:] for line in lines]
    if len(rest) < 3 or any(map(STRUCTURE.search, rest[:_SAMPLE])):
        return len(rest) >= 3
    tiles = "".join(rest[:_SAMPLE])
    if not all(text[0] == " " for text in rest):
        return sign == "#" and sign not in tiles and bool(_WALLS.search(tiles))
    foreign = len(_WALLS.findall(tiles.replace(sign, ""))) > tiles.count(sign)
    margin = min(len(text) - len(text.lstrip()) for text in rest)
    rest = [text[margin:] for text in rest]
    if max(map(len, rest)) < 3:
        return False
    if foreign or sign not in tiles:
        return foreign
    if margin == 1 and not any(text[1::2].strip() for text in rest):
        # Tiles are parted by spaces, so the sign is one too, unless it doubles a grid's left wall.
        return len(rest[0]) % 4 == 1 and not any(text[::4].strip(sign) for text in rest[::2])
    if all(text[0] == sign for text in rest) or not any(" " in text for text in rest):
        return True
    raise lines[0].fault(
        f"the “{sign}” that begins every row may be a comment sign, or a wall beside a corridor. "
        "Remove it, or fill the corridor with dots."
    )
