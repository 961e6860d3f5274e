import itertools
from dataclasses import replace

import pytest

from mazeology import generate
from mazeology.draw.drawing import Drawing
from mazeology.draw.graph import MazeGraph
from mazeology.draw.pen import Pen
from tests.lines import spaced, square_maze

# The solution runs along the top row, back along the second and along the third to the goal.
# Wrong branches hang from the forks at cells 17 and 20.
TOP, SECOND, THIRD = [*range(8)], [*range(15, 7, -1)], [*range(16, 24)]
GRAPH = MazeGraph(square_maze(8, 4, TOP + SECOND + THIRD, [20, 28, 29, 30], [17, 25], goal=23))
TO_FORK = [(0.5, 0.5), (7.5, 0.5), (7.5, 1.5), (0.5, 1.5), (0.5, 2.5), (4.5, 2.5)]
INTO_BRANCH = [*TO_FORK, (4.5, 3.5), (6.5, 3.5)]
LAPTOP, PHONE = 1 / 40, 1 / 9


def gesture(drawing, *points, pixel=LAPTOP, hints=True):
    pen = Pen(drawing, points[0], pixel, "touch" if pixel == PHONE else "mouse", hints=hints)
    for point in points[1:]:
        pen.move(point)
    pen.lift()
    return pen


def drawn(*points):
    drawing = Drawing(GRAPH)
    gesture(drawing, *points)
    return drawing


def crosses_a_wall(points):
    cells = [GRAPH.grid.cell_at(*point) for point in spaced(points, 0.01)]
    return any(b != a and b not in GRAPH.maze.exits(a) for a, b in itertools.pairwise(cells))


def test_coming_down_near_the_tip_continues_the_stroke():
    drawing = drawn(*TO_FORK)
    gesture(drawing, (5.4, 2.5), (7.5, 2.5))
    assert [stroke.status for stroke in drawing.strokes] == ["solved"]


@pytest.mark.parametrize(("pixel", "strokes"), [(LAPTOP, 2), (PHONE, 1)])
def test_a_pen_may_land_three_steps_ahead_or_on_small_cells_four(pixel, strokes):
    drawing = drawn((0.5, 0.5), (1.5, 0.5))
    gesture(drawing, (5.5, 0.5), (7.5, 0.5), pixel=pixel)
    assert len(drawing.strokes) == strokes


@pytest.mark.parametrize("pixel", [LAPTOP, PHONE])
@pytest.mark.parametrize("back", range(6))
def test_coming_down_anywhere_on_the_line_continues_it(back, pixel):
    drawing = drawn(*TO_FORK)
    starts = [(2.5, 2.5), (0.5, 1.5), (4.5, 1.5), (7.5, 1.0), (3.5, 0.5), (0.5, 0.5)]
    rest = TO_FORK[[5, 4, 3, 2, 1, 1][back] :]
    gesture(drawing, starts[back], *rest, (7.5, 2.5), pixel=pixel)
    assert [(stroke.solved, stroke.state.walls) for stroke in drawing.strokes] == [(True, 0)]


def test_the_join_goes_round_a_wall():
    drawing = drawn((0.5, 0.5), (6.5, 0.7))
    gesture(drawing, (6.5, 1.3), (4.5, 1.5))
    (stroke,) = drawing.strokes
    assert stroke.tip == (4.5, 1.5)
    assert not crosses_a_wall(stroke.line)


def test_a_far_corridor_behind_the_wall_is_not_joined():
    drawing = drawn((0.5, 0.5), (2.5, 0.7))
    gesture(drawing, (2.5, 1.3), (0.5, 1.5))
    assert [(stroke.is_note, stroke.tip) for stroke in drawing.strokes] == [
        (False, (2.5, 0.7)),
        (True, (0.5, 1.5)),
    ]


def test_a_finger_that_lands_behind_the_wall_may_slide_to_the_tip():
    drawing = drawn((0.5, 0.5), (2.5, 0.5))
    gesture(drawing, (2.5, 1.6), (2.6, 0.5), (5.5, 0.5), pixel=PHONE)
    (stroke,) = drawing.strokes
    assert stroke.tip == (5.5, 0.5)
    assert (stroke.trail.cell, stroke.state.walls) == (5, 0)


def test_a_finger_that_just_misses_the_dot_may_slide_to_it():
    drawing = Drawing(GRAPH)
    gesture(drawing, (0.6, 1.6), (0.5, 0.5), (4.5, 0.5), pixel=PHONE)
    assert [(s.is_note, s.trail.cell, s.state.walls) for s in drawing.strokes] == [(False, 4, 0)]


@pytest.mark.parametrize("x", [5.5, 4.5, 2.5])
def test_coming_down_at_before_or_just_past_the_fork_rewinds(x):
    drawing = drawn(*INTO_BRANCH)
    assert drawing.latest.status == "dead-end"
    gesture(drawing, (x, 2.5), (7.5, 2.5))
    (stroke,) = drawing.strokes
    assert (stroke.solved, stroke.coverage, stroke.offcuts[-1].wrong) == (True, 1, True)


def test_coming_down_on_the_wrong_branch_continues_the_red_line():
    drawing = drawn(*INTO_BRANCH)
    gesture(drawing, (4.5, 3.5), (5.0, 3.5))
    assert [stroke.status for stroke in drawing.strokes] == ["dead-end"]
    gesture(drawing, (4.6, 3.5), (4.5, 2.5), (7.5, 2.5))
    assert drawing.winner


def test_tracing_over_part_of_a_good_line_loses_none_of_it():
    drawing = drawn(*TO_FORK)
    line = list(drawing.main.line)
    gesture(drawing, (3.5, 0.5), (5.5, 0.5))
    assert [stroke.line for stroke in drawing.strokes] == [line]


def test_a_stretch_that_was_given_up_can_be_taken_up_again():
    drawing = drawn(*TO_FORK)
    gesture(drawing, (3.5, 0.5), (5.5, 0.5), hints=False)
    gesture(drawing, (4.5, 2.5), (7.5, 2.5), hints=False)
    assert drawing.winner
    assert not crosses_a_wall(drawing.winner.line)


def test_a_note_that_runs_through_the_tip_continues_the_line():
    drawing = drawn((0.5, 0.5), (2.5, 0.5))
    gesture(drawing, (7.5, 0.5), (2.5, 0.5), *TO_FORK[1:], (7.5, 2.5))
    assert [(s.is_note, s.solved) for s in drawing.strokes] == [(False, True), (True, False)]


def test_any_goal_will_do():
    graph = MazeGraph(replace(GRAPH.maze, goals=(23, 30)))
    drawing = Drawing(graph)
    gesture(drawing, *INTO_BRANCH)
    assert (drawing.winner.tip, drawing.winner.offcuts) == ((6.5, 3.5), [])


def test_without_hints_any_part_of_the_line_rewinds():
    drawing = drawn(*TO_FORK)
    gesture(drawing, (3.5, 0.5), (5.5, 0.5), hints=False)
    assert [stroke.tip for stroke in drawing.strokes] == [(5.5, 0.5)]


def test_a_tap_that_extends_nothing_leaves_nothing():
    drawing = drawn(*TO_FORK)
    gesture(drawing, (0.5, 0.5))
    gesture(drawing, (3.5, 0.5), hints=False)
    assert [stroke.tip for stroke in drawing.strokes] == [TO_FORK[-1]]


def test_starting_at_the_dot_solves_though_a_note_ends_there():
    route = [*TO_FORK, (7.5, 2.5)]
    drawing = drawn(*route[::-1])
    gesture(drawing, *route)
    assert drawing.winner


def test_a_line_that_slipped_out_of_the_maze_can_be_continued():
    drawing = drawn((0.5, 0.5), (3.5, 0.5), (3.5, -0.4))
    gesture(drawing, (3.5, 1.7), (3.5, 0.5), (5.5, 0.5), pixel=PHONE)
    assert [(s.tip, s.state.walls) for s in drawing.strokes] == [((5.5, 0.5), 0)]


def test_a_jump_over_a_wall_is_noticed_and_can_be_rewound():
    drawing = drawn((0.5, 0.5), (3.5, 0.5), (3.5, 1.5), *TO_FORK[3:])
    stroke = drawing.latest
    assert stroke.trails[stroke.way_back].cell == 3
    gesture(drawing, (3.5, 0.5), *TO_FORK[1:], (7.5, 2.5))
    assert stroke.solved


def test_a_tap_extends_the_line_as_far_as_the_next_fork():
    drawing = Drawing(GRAPH)
    assert gesture(drawing, (3.5, 2.5)).missed_tap
    for tap in [(1.5, 2.5), (4.4, 2.6), (7.5, 2.5)]:
        assert not gesture(drawing, tap).missed_tap
    assert drawing.winner
    assert not crosses_a_wall(drawing.winner.line)


def test_keys_stop_at_walls_and_backspace_goes_to_the_last_fork():
    drawing = drawn(*INTO_BRANCH)
    assert not drawing.step("up")
    stops = []
    while drawing.back(hints=True):
        stops.append((drawing.cell, drawing.latest.status))
    assert stops == [(20, "on-track"), (17, "on-track"), (0, "on-track")]
    assert drawing.step("right")
    assert drawing.latest.tip == (1.5, 0.5)


def test_a_fast_drag_across_triangles_is_judged():
    drawing = Drawing(MazeGraph(generate((19, 12), shape="triangle", seed=11)))
    gesture(drawing, (0.9, 1.0), (2.3, 0), (16.5, 17))
    assert not drawing.winner
    assert drawing.main.way_back is not None


def test_progress_counts_steps_by_corridor():
    assert (Drawing(GRAPH).progress, drawn(*TO_FORK).progress) == (0, 20)
