"""Whatever hands do to a drawing."""

import json
from math import dist
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from mazeology.maze.moves import HEADINGS
from tests.app.page import EASY, Page
from tests.lines import spaced

CODES = [
    *("square.5x4.backtracker.{}", "square.1x1.backtracker.{}", "square.5x5.prim.{}.b80"),
    *("hex.4x5.backtracker.{}", "hex.4x4.kruskal.{}.b50", "circle.4.backtracker.{}"),
    *("triangle.7x4.backtracker.{}", "triangle.1x4.wilson.{}"),
]
points = st.tuples(st.floats(-2, 8), st.floats(-2, 8))
contacts = st.tuples(
    st.lists(points, min_size=1, max_size=6),
    st.sampled_from([0.002, 0.025, 0.11, 1.5]),
    st.sampled_from(["mouse", "pen", "touch"]),
    st.sampled_from(["up", "up", "cancel"]),
)
keys = st.sampled_from([*HEADINGS, "back", "back", "undo", "undo", "redo", "clear"])


def everything(page):
    strokes = page.dispatch.session.game("draw").attempt.editor.drawing.strokes
    return json.dumps([(s.status, s.line, s.offcuts, s.coverage, s.state.walls) for s in strokes])


@given(
    st.sampled_from(CODES),
    st.integers(0, 99),
    st.lists(contacts | keys, max_size=12),
    st.booleans(),
)
def test_no_gesture_raises_a_reload_changes_nothing_and_the_true_route_solves(
    code, seed, gestures, hints
):
    page = Page()
    page.set("hints", hints)
    page.open(code.format(seed))
    for gesture in gestures:
        if gesture in list(HEADINGS):
            page.act("step", headings=[gesture])
        elif isinstance(gesture, str):
            page.act(gesture)
        else:
            ((x, y), *rest), pixel, pointer, end = gesture
            page.act("down", x=x, y=y, pixel=pixel, pointer=pointer)
            page.act("move", points=[*sum(rest, ())])
            page.act(end)
    reloaded = Page()
    reloaded.ask("engine", "restore", snapshots=page.sync()["snapshots"])
    assert everything(reloaded) == everything(page)
    assert page.drag(page.route)["status"] == "solved"
    assert page.notices == reloaded.notices == []


def test_a_missed_tap_uses_up_no_undo_and_keeps_redo():
    page = Page()
    page.open()
    page.drag(page.route[:5])
    page.drag(page.route[4:9])
    page.act("undo")
    view = page.drag([(12.5, 12.5)])
    assert (view["message"][:3], view["canRedo"]) == ("Tap", True)
    page.act("solve", seed=1)
    page.drag([(12.5, 12.5)])
    assert [page.act("undo")["status"] for _ in range(2)] == ["on-track", "idle"]


def test_a_note_points_to_the_tip():
    page = Page()
    page.open()
    assert page.drag(page.route[:9])["pointTo"] is None
    view = page.drag(page.route[-30:-20])
    assert view["pointTo"] == list(page.route[8])
    assert view["message"] == "A pencil note. To solve, carry on from the circle."


def test_a_slip_is_counted_and_sets_no_record():
    page = Page()
    page.open()
    route = page.route
    at = next(n for n in range(len(route)) if dist(route[n], route[n + 5]) == 1)
    result = page.drag(route[: at + 1] + route[at + 5 :])["result"]
    assert result["remarks"] == ["1 wall crossed", "No record: it takes a clean line"]
    assert page.dispatch.session.store.data["draw"]["best"]["easy"] == {}


def test_a_braided_maze_says_how_the_route_compares():
    page = Page()
    page.open()
    long_way = page.route
    page.open(f"{EASY}.b100")
    extra = len(long_way) - len(page.route)
    remarks = [page.drag(long_way)["result"]["remarks"]]
    page.act("clear")
    remarks += [page.drag(page.route)["result"]["remarks"]]
    assert remarks == [[f"{extra} cells longer than the shortest"], ["Shortest route"]]


def test_a_drawing_in_save_1_comes_back_with_its_ink_and_can_be_finished():
    # With the save is the ink as the release showed it: lifts, wrong branches and notes.
    released = json.loads((Path(__file__).parent / "fixtures" / "save-1-ink.txt").read_text())
    page = Page({"save": json.dumps(released["save"])})
    page.open(released["save"]["draw"]["unfinished"][0]["code"])
    pieces = page.act("resume", seed="5")["ink"]["changed"]
    lines = [list(zip(each["add"][::2], each["add"][1::2], strict=True)) for each in pieces]
    then, now = (
        [point for line in ink if line for point in spaced(line, 0.2)]
        for ink in (released["ink"], lines)
    )
    for one, other in [(then, now), (now, then)]:
        assert max(min(dist(a, b) for b in other) for a in one) < 0.35
    graph = page.dispatch.session.game("draw").attempt.editor.graph
    assert page.drag(page.route[graph.solution.index(released["tip"]) :])["status"] == "solved"
