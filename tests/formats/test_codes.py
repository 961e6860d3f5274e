import pytest
from hypothesis import given

import mazeology
from mazeology.formats.codes import pack_walls, read_code
from tests.lines import square_maze
from tests.strategies import recipes


def test_a_code_gives_its_maze_back():
    maze = mazeology.generate((7, 4))
    assert read_code(maze.code).carve() == maze


@given(recipes())
def test_a_code_names_every_part_of_its_recipe(recipe):
    assert read_code(recipe.code) == recipe


def test_braiding_is_in_the_code_only_when_there_is_some():
    assert mazeology.generate(3, shape="circle", seed=1, braid=40).code.endswith(".1.b40")
    assert read_code("cube.2x3x4.prim.1.b0").code == "cube.2x3x4.prim.1"
    with pytest.raises(mazeology.OptionError, match="percentage"):
        read_code("square.5x5.prim.1.b101")


def test_a_code_may_be_typed_loosely():
    assert read_code(" Square.5×6.Backtracker.007\n").code == "square.5x6.backtracker.7"


@pytest.mark.parametrize(
    "code", ["", "square", "square.5x5.backtracker.-1", "square.5x5.backtracker.٣", "x" * 9999]
)
def test_nonsense_is_refused_briefly(code):
    with pytest.raises(mazeology.FormatError, match="not a maze code") as refusal:
        read_code(code)
    assert len(str(refusal.value)) < 150


def test_walls_pack_two_bits_to_a_cell():
    # East, south, nothing, nothing (the third cell opens east): 01, 10, 01, 00 from the low end.
    assert pack_walls(square_maze(2, 2, [0, 1, 3, 2])) == "GQ"
