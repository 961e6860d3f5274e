"""The drags and flicks that Lab, Cube and Infinite share."""

from time import time

from playwright.sync_api import expect

from tests.browser.exploring import Explorer

CODE = "cube.3x3x3.prim.2"


def stroke(player, by, seconds):
    """A finger's stroke, with its own times, so that a busy machine cannot slow it."""
    began = time()
    for kind, share in [("touchStart", 0), ("touchMove", 0.6), ("touchMove", 1), ("touchEnd", 1)]:
        at = {"x": 190 + share * by[0], "y": 330 + share * by[1]}
        event = {"type": kind, "timestamp": began + share * seconds}
        points = [] if kind == "touchEnd" else [at]
        player.cdp.send("Input.dispatchTouchEvent", event | {"touchPoints": points})


def test_a_slow_finger_turns_the_cube_and_a_flick_steps_without_turning_it(visit):
    cube = Explorer(visit(f"#/cube?maze={CODE}", phone=True, reduced_motion="reduce"))
    cube.shows(CODE)
    cube.sees_colour((28, 26, 23))
    before = cube.picture()
    stroke(cube, (10, 0), 0.25)
    assert cube.picture() == before
    stroke(cube, (60, 0), 0.6)
    assert any(cube.picture() != before for _ in range(10))
    cube.sees("idle")
    for by in [(60, 0), (0, 60), (-60, 0), (0, -60)]:
        stroke(cube, by, 0.1)
    expect(cube.board).to_have_attribute("data-status", "walking")
