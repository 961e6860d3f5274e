import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeology.light.bench import Bench
from mazeology.light.level import Level
from mazeology.light.pieces import Lamp, Mirror, Prism, Receiver, Wall
from mazeology.light.placing import Pose, fits
from mazeology.light.tracer import read, trace

LEVEL = Level(
    *("Test", "Reflection", "An idea", "mirror"),
    fixed=(Lamp("lamp", 100, 400, 0), Receiver("r", 600, 100, 90, total=2), Wall("w", 450, 300, 0)),
    movable={"m": Mirror("m", 0, 0, 90), "p": Prism("p", 200, 150, 0)},
    start={"p": Pose(200, 150, 0)},
    par=1,
    measure="pieces",
    limit=1,
    hints=("a", "b", "c"),
    solution={},
)
START = Bench(LEVEL.start)


def stars(bench):
    scene = LEVEL.scene(bench.poses)
    return bench.stars(LEVEL, segments := trace(scene), read(scene, segments))


def test_adjustments_to_one_piece_in_a_row_are_one_move():
    bench = START.take_out(LEVEL, "m").nudge(LEVEL, "m", 0, 1, "far").turn(LEVEL, "m", 1, "usual")
    won = bench.drop(LEVEL, "m", Pose(600.4, 400, 135.1))
    assert (won.moves, won.poses["m"], stars(won)) == (
        1,
        (600, 400, 135),
        ["finish", "par", "elegance"],
    )
    assert stars(won.nudge(LEVEL, "p", 1, 0, "near")) == ["finish", "elegance"]
    assert stars(bench) == []


@pytest.mark.parametrize(
    ("direction", "size", "angle"),
    [(1, "fine", 7.5), (-1, "usual", 2), (1, "snap", 15), (-1, "snap", 0)],
)
def test_turns(direction, size, angle):
    bench = START.drop(LEVEL, "p", Pose(200, 150, 7))
    assert bench.turn(LEVEL, "p", direction, size).poses["p"].angle == angle


def test_putting_back():
    bench = START.take_out(LEVEL, "m").nudge(LEVEL, "p", 1, 0, "far")
    assert bench.put_back(LEVEL, "m").put_back(LEVEL, "p").poses == LEVEL.start


def test_a_nudge_hops_a_wall_and_stops_at_the_edge():
    bench = START.drop(LEVEL, "m", Pose(450, 284, 0))
    assert bench.nudge(LEVEL, "m", 0, 1, "far").poses["m"].y == 316
    edge = START.drop(LEVEL, "m", Pose(450, -50, 0))
    assert edge.nudge(LEVEL, "m", 0, -1, "far") == edge


@given(st.floats(-500, 1500), st.floats(-500, 1000), st.floats(-720, 720), st.sampled_from("mp"))
def test_a_piece_dropped_anywhere_ends_in_a_legal_place(x, y, angle, name):
    scene = LEVEL.scene(START.drop(LEVEL, name, Pose(x, y, angle)).poses)
    assert all(fits(piece, scene) for piece in scene[3:])


def test_a_piece_dropped_on_another_lands_beside_it():
    assert START.drop(LEVEL, "m", Pose(450, 302, 0)).poses["m"] == (450, 315, 0)
