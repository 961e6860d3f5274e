from math import sqrt

import pytest

import mazeology
from mazeology import FormatError
from mazeology.formats.data import write
from mazeology.formats.reading import read
from tests.printing.pages import edited, opened


def map_of(*rows):
    return f"type octile\nheight {len(rows)}\nwidth {len(rows[0])}\nmap\n" + "\n".join(rows) + "\n"


@pytest.mark.parametrize(
    ("rows", "start", "goal", "cost"),
    [
        (["..", ".."], 0, 3, sqrt(2)),
        ([".T", ".."], 0, 3, 2),
        ([".O", "@."], 0, 3, 0),
        ([".SG"], 0, 2, 2),
        ([".W", ".."], 0, 3, 2),
        ([".W."], 0, 2, 0),
        ([".WW"], 0, 1, 0),
        ([".WW"], 1, 2, 1),
    ],
)
def test_the_benchmarks_rules(rows, start, goal, cost):
    file = opened(map_of(*rows))
    found = mazeology.solve(file.maze, start=start, goals=[goal], diagonal=file.diagonal)
    assert found.cost == pytest.approx(cost)


@pytest.mark.parametrize("kind", ["json", "binary", "map"])
def test_water_and_walled_in_tiles_survive(kind):
    text = map_of("..@@@", ".W@.@", "WW@@@", "....W")
    assert write(read(write(opened(text).maze, kind)).maze, "map").decode() == text


@pytest.mark.parametrize(
    ("number", "line", "message"),
    [
        (1, "type hex", "Line 1: .*“hex”"),
        (2, "height two", "Line 2: .*“two”"),
        (2, "height 3", "Line 6: the map ends after 2 rows"),
        (2, "height 1", "Line 6: the map goes on"),
        (2, "height 99999999999", "too large"),
        (3, "height 2", "Line 3: .*a height and a width"),
        (4, None, "Line 4: the word “map”"),
        (5, "..", "Line 5: this row has 2 tiles, but the header says 3"),
        (6, ".#.", "Line 6, column 2: “#”"),
    ],
)
def test_faults_name_the_line(number, line, message):
    with pytest.raises(FormatError, match=message):
        opened(edited(map_of("...", ".@."), number, lambda _: line))
