import json
from dataclasses import replace

import pytest

from mazeology import FormatError
from tests.printing.pages import MAZE, blocks, opened, steps, wall_lines

TEXT = blocks()
GRID = [list(map(int, line)) for line in blocks(wall="1", floor="0").split()]
SIDES = ("north", "east", "south", "west")


@pytest.mark.parametrize(
    "text",
    [
        "15 11\n1 3\n13 1\n" + TEXT,
        "11 15\n3 1 1 13\n" + TEXT,
        "11 15\n4 2\n2 14\n" + TEXT,
        TEXT + "start = (3, 1)\nend = (1, 13)",
        "Exit: 13,1\nEntrance: 1,3\n" + TEXT,
        json.dumps({"start": [1, 3], "end": [13, 1], "maze": GRID}),
        json.dumps({"grid": GRID, "start": {"y": 3, "x": 1}, "goal": {"y": 1, "x": 13}}),
        json.dumps({"grid": GRID, "start": {"row": 3, "col": 1}, "goal": {"col": 13, "row": 1}}),
    ],
    ids=range(8),
)
def test_places_in_whichever_order_fits(text):
    maze = opened(text).maze
    assert (maze.start, maze.goals) == (46, (28,))


def test_places_that_fit_both_ways():
    assert "may be the ends" in opened("1 3\n5 1\n" + TEXT).notes[-1]
    found = opened("start 1 3\ngoal 5 1\n" + TEXT)
    assert (found.maze.start, found.maze.goals) == (18, (76,))
    assert found.notes[-1] == "If they are x, y, give --from 1,3 --to 5,1."


def test_places_show_which_digit_is_the_wall():
    assert steps('{"grid": [[0,1,0], [1,1,1], [0,1,0]], "start": [0, 1], "end": [2, 1]}') == 2


def test_a_size_and_places_on_one_line():
    assert opened("5 7 0 3 4 1\n" + wall_lines(marks={})).maze == replace(
        MAZE, start=3, goals=(29,)
    )


def test_marks_come_before_places():
    found = opened("start 1 3\ngoal 5 1\n" + blocks(marks=True))
    assert (found.maze.start, found.notes[-1][:33]) == (16, "The ends are taken from the marks")


@pytest.mark.parametrize(
    "cell",
    [
        lambda walls: dict(zip(SIDES, walls, strict=True)),
        lambda walls: {"N": not walls[0], "E": not walls[1], "S": not walls[2], "W": not walls[3]},
        lambda walls: {"walls": walls, "visited": True},
        lambda walls: {"walls": dict(zip(("top", "right", "bottom", "left"), walls, strict=True))},
    ],
)
def test_an_object_for_each_cell(cell):
    cells = [
        {"x": n % 7, "y": n // 7, **cell([not sides >> side & 1 for side in range(4)])}
        for n, sides in enumerate(MAZE.sides)
    ]
    rows = [cells[at : at + 7] for at in range(0, 35, 7)]
    for layout in (rows, [*zip(*rows, strict=True)], cells[::-1]):
        assert opened(json.dumps(layout, indent=1)).maze == MAZE
    text = json.dumps({"start": {"x": 1.0, "y": 0.0}, "end": {"x": 2, "y": 3}, "cells": rows})
    assert opened(f"```json\n{text}\n```").maze == replace(MAZE, start=1, goals=(23,))
    with pytest.raises(FormatError):
        opened(json.dumps({"cells": [*rows[:-1], rows[-1][1:]]}))
