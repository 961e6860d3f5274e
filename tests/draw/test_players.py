"""Simulated players on every shape. `build.py bench judge` measures their rates."""

from random import Random

import pytest

from mazeology import generate
from mazeology.draw.drawing import Drawing
from mazeology.draw.graph import MazeGraph
from mazeology.maze.moves import key_moves
from mazeology.maze.shapes.sizes import LEVEL_SIZES
from tests.players import finger, honest, trials

shapes = pytest.mark.parametrize("shape", LEVEL_SIZES)


def dealt(shape, level, seed):
    return generate(LEVEL_SIZES[shape][level], shape=shape, seed=seed)


@shapes
def test_honest_lines_solve_wrong_ones_turn_red_and_cheats_fail(shape):
    good = {f"{hand} {what}" for hand in ("finger", "mouse") for what in ("solves", "clean", "red")}
    for seed in range(1000, 1004):
        outcomes = trials(dealt(shape, "easy", seed), seed)
        assert {kind for kind, happened in outcomes.items() if happened} == good


@shapes
def test_an_unsteady_finger_solves_hard_on_a_phone(shape):
    for seed in range(1000, 1003):
        outcome = honest(MazeGraph(dealt(shape, "hard", seed)), finger, Random(seed))
        assert (outcome["solves"], outcome["false red"]) == (True, False)


@shapes
def test_keys_solve(shape):
    graph = MazeGraph(dealt(shape, "easy", 1))
    drawing = Drawing(graph)
    for cell in graph.solution[1:]:
        moves = key_moves(graph.maze, drawing.cell)
        assert drawing.step(next(heading for heading, to in moves.items() if to == cell))
    assert drawing.winner.coverage == 1
