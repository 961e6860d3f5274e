import json

import pytest

from mazeology import FormatError
from mazeology.formats.reading import as_cells
from tests.printing.pages import MAZE, blocks, opened, steps

GRID = [list(map(int, line)) for line in blocks(wall="1", floor="0").split()]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("kind", [int, float, str])
def test_an_object_that_holds_one_grid(indent, kind):
    grid = [list(map(kind, row)) for row in GRID]
    assert as_cells(opened(json.dumps({"maze": grid}, indent=indent)).maze) == MAZE


def test_other_fields_are_named():
    found = opened(json.dumps({"start": [0, 1], "grid": GRID, "path": [[0, 1], [1, 1]]}))
    assert as_cells(found.maze) == MAZE
    assert found.notes[0] == "Only the grid is read, not “start”, “path”."


def test_a_field_may_say_which_digit_is_the_wall():
    assert steps('{"wall": 0, "maze": [[1,1,1], [1,1,1]]}') == 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a": [[0,0,0]],\n"b": [[0,0,0]]}', "Line 2: this is a second grid"),
        ('{"maze": [[0,0,0],\n[0,0]]}', "Line 2: this row has 2 tiles"),
        ('{"maze": [[0,0,0],\n[0,7,0]]}', "Line 2.*“7”"),
        ('{"maze": [[0,0,0],\n[0,1,0],', "Line 1: .*cut short"),
        ('{"maze": [[0,0,0],\n[0,1,0]]\n"a": 1}', "Line 3: this is not valid JSON"),
        ('{"maze": [[0,null,0],\n[0,1,0]]}', "Line 1: “null” has no clear"),
        ('{"a": {"maze": [[0,0,0]]}}', "Line 1: .*outermost"),
        ('{"maze": [[0,1,0], [1,1,1], [0,1,0]]}', 'Line 1.*whether 0 or 1.*--legend "wall=1'),
    ],
)
def test_faults_name_the_line(text, message):
    with pytest.raises(FormatError, match=message):
        opened(text)
