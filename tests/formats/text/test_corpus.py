"""What holds for every file of the corpus."""

import re
import zlib
from pathlib import Path
from random import Random

from mazeology import FormatError
from mazeology.formats.reading import LegendError, read
from tests.formats.text.corpus import files

FILES = files(1000)

# A line for each file: `checksum` of what 21b2ad6 read, or a dash where it refused or misread it.
RELEASED = Path(__file__).parents[1] / "fixtures" / "released-readings.txt"


def checksum(maze):
    ends = repr((*maze.grid.size, maze.tiles, maze.start, *maze.goals))
    return f"{zlib.crc32(maze.sides + ends.encode()):08x}"


def test_what_the_release_read_rightly_is_read_alike():
    answers = RELEASED.read_text().split()
    assert answers.count("-") < 200
    for (_, text), answer in zip(FILES, answers, strict=True):
        assert answer == "-" or checksum(read(text.encode()).maze) == answer, text


def test_a_lone_symbol_is_told_or_asked_about_and_the_legend_shown_settles_it():
    chance, told, asked = Random(1), 0, 0
    for text, _ in FILES:
        floors, sign = [*re.finditer("[._░0]", text)], chance.choice("oPKX*@$!?29Fq.^☺")
        if sign in text or len(floors) < 9:
            continue
        at = chance.choice(floors).start()
        data = (text[:at] + sign + text[at + 1 :]).encode()
        try:
            assert f"“{sign}”" in " ".join(read(data).notes), data
            told += 1
        except LegendError as question:
            read(data, legend=re.search(r"--legend .(.*).\.$", str(question))[1])
            asked += 1
        except FormatError:
            pass
    assert min(told, asked) > 100
