import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeology.draw.course import Course
from mazeology.draw.drawing import Drawing
from mazeology.draw.pen import Pen
from mazeology.maze.moves import HEADINGS
from tests.lines import spaced, square_maze
from tests.strategies import square_mazes

# The solution runs along the top row, back along the second and along the third to the goal.
# Wrong branches hang from the forks at cells 17 and 20.
TOP, SECOND, THIRD = [*range(8)], [*range(15, 7, -1)], [*range(16, 24)]
COURSE = Course(square_maze(8, 4, TOP + SECOND + THIRD, [20, 28, 29, 30], [17, 25], goal=23))
TO_FORK = [(0.5, 0.5), (7.5, 0.5), (7.5, 1.5), (0.5, 1.5), (0.5, 2.5), (4.5, 2.5)]
INTO_BRANCH = [*TO_FORK, (4.5, 3.5), (6.5, 3.5)]
LAPTOP, PHONE = 1 / 40, 1 / 9


def gesture(drawing, *points, pixel=LAPTOP, hints=True):
    pen = Pen(drawing, points[0], pixel, hints=hints)
    for point in points[1:]:
        pen.move(point)
    pen.lift()
    return pen


def drawn(*points):
    drawing = Drawing(COURSE)
    gesture(drawing, *points)
    return drawing


def crosses_a_wall(points):
    cells = [COURSE.grid.cell_at(*point) for point in spaced(points, 0.01)]
    return any(b != a and b not in COURSE.maze.exits(a) for a, b in itertools.pairwise(cells))


def test_coming_down_near_the_tip_continues_the_stroke():
    drawing = drawn(*TO_FORK)
    gesture(drawing, (5.4, 2.5), (7.5, 2.5))
    assert [stroke.status for stroke in drawing.strokes] == ["solved"]


@pytest.mark.parametrize(("pixel", "strokes"), [(LAPTOP, 2), (PHONE, 1)])
def test_reach_is_a_cell_or_22_pixels(pixel, strokes):
    drawing = drawn((0.5, 0.5), (2.5, 0.5))
    gesture(drawing, (4.7, 0.5), (6.5, 0.5), pixel=pixel)
    assert len(drawing.strokes) == strokes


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
    assert not crosses_a_wall(stroke.line)


def test_a_finger_that_just_misses_the_dot_may_slide_to_it():
    drawing = Drawing(COURSE)
    gesture(drawing, (0.6, 1.6), (0.5, 0.5), (4.5, 0.5), pixel=PHONE)
    assert not drawing.latest.is_note
    assert not crosses_a_wall(drawing.latest.line)


@pytest.mark.parametrize("x", [4.5, 2.5])
def test_coming_down_at_or_before_the_fork_rewinds(x):
    drawing = drawn(*INTO_BRANCH)
    assert drawing.latest.status == "dead-end"
    gesture(drawing, (x, 2.5), (7.5, 2.5))
    (stroke,) = drawing.strokes
    assert (stroke.solved, stroke.coverage.ratio, stroke.offcuts[0].wrong) == (True, 1, True)


def test_coming_down_on_the_wrong_branch_or_on_a_sound_stroke_starts_a_note():
    red, sound = drawn(*INTO_BRANCH), drawn(*TO_FORK)
    gesture(red, (4.5, 3.5), (5.0, 3.5))
    gesture(sound, (3.5, 0.5), (5.5, 0.5))
    assert [s.is_note for s in red.strokes] == [s.is_note for s in sound.strokes] == [False, True]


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


def test_a_tip_outside_the_maze_is_not_joined_through_a_wall():
    drawing = drawn((0.5, 0.5), (3.5, 0.5), (3.5, -0.4))
    gesture(drawing, (3.5, 1.7), (3.5, 0.5), (5.5, 0.5), pixel=PHONE)
    assert [(s.tip, crosses_a_wall(s.line)) for s in drawing.strokes] == [((5.5, 0.5), False)]


def test_a_jump_over_a_wall_is_noticed_and_can_be_rewound():
    drawing = drawn((0.5, 0.5), (3.5, 0.5), (3.5, 1.5), *TO_FORK[3:])
    stroke = drawing.latest
    assert stroke.samples[stroke.jumped_from()].touch.cell == 3
    gesture(drawing, (3.5, 0.5), *TO_FORK[1:], (7.5, 2.5))
    assert stroke.solved


def test_a_tap_extends_the_line_as_far_as_the_next_fork():
    drawing = Drawing(COURSE)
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


points = st.tuples(st.floats(-1, 7), st.floats(-1, 7))
moves = st.lists(points, min_size=1, max_size=6) | st.sampled_from([*HEADINGS, "back"])


@given(
    square_mazes(1, 6),
    st.lists(moves, max_size=14),
    st.sampled_from([LAPTOP, PHONE]),
    st.booleans(),
)
def test_whatever_was_scribbled_the_true_route_still_solves(maze, scribbles, pixel, hints):
    drawing = Drawing(Course(maze))
    for move in scribbles:
        if move == "back":
            drawing.back(hints=hints)
        elif isinstance(move, str):
            drawing.step(move)
        else:
            gesture(drawing, *move, pixel=pixel, hints=hints)
    stroke = drawing.begin((0.5, 0.5))
    stroke.walk(drawing.course.solution, maze.grid.centre(maze.goal))
    assert stroke.solved


def test_progress_counts_steps_by_corridor():
    assert (Drawing(COURSE).progress, drawn(*TO_FORK).progress) == (0, 20)
