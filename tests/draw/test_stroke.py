from collections import Counter
from itertools import pairwise
from random import Random

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeology
from mazeology.draw.course import Course
from mazeology.draw.stroke import Stroke
from mazeology.maze.geometry import between
from tests.lines import branches, centre_line, draw, jumps, square_maze, trials, wobbly
from tests.strategies import seeds, square_mazes

COURSE = Course(mazeology.generate(15, seed=3))
SOLUTION = COURSE.solution
FORK, BRANCH = list(branches(COURSE, 4))[1]


def line(*cells):
    return centre_line(COURSE, [cell for part in cells for cell in part])


def test_the_worked_example():
    # A corridor along the top row. The row below is walled off, and so is off the solution.
    course = Course(square_maze(400, 2, range(400), goal=399))
    x, stroke, seen = 0.5, Stroke(course, (0.5, 0.999)), []
    for length, share in [(48, 1), (52, 0.9), (30, 0.5), (41, 1), (22, 1)]:
        for part, y in [(length * (1 - share), 1.001), (length * share, 0.999)]:
            if part:
                stroke.add((x, y))
                stroke.add((x := x + part, y))
                stroke.lift()
        seen.append((stroke.coverage.ratio, stroke.status))
    ratios, statuses = zip(*seen, strict=True)
    assert ratios == pytest.approx([1.000, 0.948, 0.845, 0.882, 0.895], abs=0.001)
    assert statuses == ("on-track", "on-track", "off-track", "off-track", "off-track")
    stroke.add((x + 20, 0.999))
    assert stroke.status == "on-track"


def test_beyond_the_right_edge_is_outside_not_the_next_row():
    course = Course(square_maze(3, 2, [0, 1, 2], [0, 3], goal=2))
    stroke, _ = draw(course, [(3.2, 0.5), (3.9, 0.5)])
    assert stroke.coverage.total == 0


def test_nothing_greys_in_the_first_two_cells():
    course = Course(square_maze(9, 2, range(9), goal=8))
    assert draw(course, [(0.5, 0.9), (0.5, 1.5), (1.8, 1.5)])[0].status == "on-track"
    assert draw(course, [(0.5, 0.9), (0.5, 1.5), (2.3, 1.5)])[0].status == "off-track"


def test_a_solve_ends_in_the_ring_and_locks():
    stroke, _ = draw(COURSE, line(SOLUTION))
    stroke.add((0.5, 0.5))
    assert (stroke.status, stroke.tip, stroke.coverage.ratio) == ("solved", (14.5, 14.5), 1)


@pytest.mark.parametrize(("side", "mazes"), [(15, 30), (25, 6), (40, 3)])
def test_honest_lines_solve_wrong_ones_turn_red_and_cheats_fail(side, mazes):
    wrong = Counter(
        kind
        for seed in range(mazes)
        for kind, right in trials(mazeology.generate(side, seed=seed), seed).items()
        if not right
    )
    assert not wrong


def test_the_reasons_for_no_solve():
    before, after = next(jumps(COURSE, 5))
    lines = {
        "note": line(SOLUTION[1:]),
        "skipped": line(SOLUTION[: before + 1]) + line(SOLUTION[after:]),
        "dead-end": [
            *line(SOLUTION[: FORK + 1], BRANCH),
            (-1, -1),
            (16, -1),
            (16, 14.5),
            (14.5, 14.5),
        ],
    }
    assert {miss: draw(COURSE, points)[0].miss for miss, points in lines.items()} == {
        miss: miss for miss in lines
    }
    walled = Course(square_maze(9, 2, range(9), goal=8))
    assert draw(walled, [(0.5, 0.5), (0.5, 1.5), (8.5, 1.5), (8.5, 0.5)])[0].miss == "coverage"


def test_working_backward_from_the_ring_is_a_note_that_never_turns_red():
    stroke, was_red = draw(COURSE, line(SOLUTION[::-1]))
    assert (stroke.is_note, stroke.status, was_red) == (True, "on-track", False)
    assert draw(COURSE, line(SOLUTION[FORK:][::-1], BRANCH))[0].status == "dead-end"


def test_going_back_along_the_trail_is_no_dead_end():
    stroke, was_red = draw(COURSE, line(SOLUTION[:30], SOLUTION[5:29][::-1], SOLUTION[6:]))
    assert stroke.solved
    assert not was_red


def test_a_graze_is_no_dead_end():
    fork, mouth = map(COURSE.grid.centre, (SOLUTION[FORK], BRANCH[0]))
    points = [*line(SOLUTION[: FORK + 1]), between(fork, mouth, 0.6), *line(SOLUTION[FORK:])]
    stroke, was_red = draw(COURSE, points)
    assert stroke.solved
    assert not was_red


def test_a_cell_behind_a_wall_does_not_join_the_trail():
    course = Course(square_maze(6, 2, range(6), [2, 8, 9, 10], goal=5))
    stroke, was_red = draw(course, [(0.5, 0.5), (3.5, 0.5), (3.5, 1.5)])
    assert (stroke.trail.tip, was_red) == (3, False)


def test_red_stays_red_wherever_it_wanders():
    beyond = line(SOLUTION[FORK + 8 : FORK + 30])
    outside = [(-1, -1)]
    stroke, _ = draw(COURSE, line(SOLUTION[: FORK + 1], BRANCH) + outside + beyond)
    assert stroke.status == "dead-end"


def test_the_pen_is_picked_up_again_after_a_wall():
    before, after = next((a, b) for a, b in jumps(COURSE, 5) if b < FORK)
    jumped = line(SOLUTION[: before + 1]) + line(SOLUTION[after : FORK + 1])
    assert draw(COURSE, jumped)[0].status == "on-track"
    assert draw(COURSE, jumped + line(BRANCH))[0].status == "dead-end"


def test_backing_out_leaves_the_branch_behind_uncounted():
    there_and_back = line(SOLUTION[: FORK + 1], BRANCH, BRANCH[-2::-1], SOLUTION[FORK:])
    stroke, _ = draw(COURSE, there_and_back)
    (offcut,) = stroke.offcuts
    assert (stroke.solved, offcut.wrong) == (True, True)
    assert stroke.coverage.total == pytest.approx(len(SOLUTION) - 1.5, abs=1)
    assert {COURSE.grid.cell_at(*point) for point in stroke.line} == set(SOLUTION)
    assert {COURSE.grid.cell_at(*point) for point in offcut.points} == {SOLUTION[FORK], *BRANCH}


@given(square_mazes(3, 9), seeds, st.booleans())
def test_a_wrong_turn_is_what_a_fresh_search_calls_one(maze, seed, from_start):
    course, random, graph = Course(maze), Random(seed), nx.Graph(maze.passages())
    trail = [maze.start if from_start else random.randrange(maze.grid.cells)]
    while onward := [cell for cell in maze.exits(trail[-1]) if cell not in trail]:
        cell = random.choice(onward)
        reachable = nx.node_connected_component(nx.restricted_view(graph, trail, []), cell)
        assert course.is_wrong_turn(trail[-1], cell) == reachable.isdisjoint({0, maze.goal})
        trail.append(cell)


@given(square_mazes(2, 8), seeds)
def test_an_explorer_who_crosses_no_wall_always_solves(maze, seed):
    course, random = Course(maze), Random(seed)
    walk, stack, seen = [0], [0], {0}
    while stack[-1] != maze.goal:
        fresh = [cell for cell in maze.exits(stack[-1]) if cell not in seen]
        stack = [*stack, random.choice(fresh)] if fresh else stack[:-1]
        seen.add(stack[-1])
        walk.append(stack[-1])
    # Anywhere in one cell to anywhere in the next: two open squares make a convex room.
    points = [
        (x + random.uniform(-0.49, 0.49), y + random.uniform(-0.49, 0.49))
        for x, y in map(maze.grid.centre, walk)
    ]
    assert draw(course, points)[0].solved


@given(seeds, st.integers(2, 9))
def test_the_verdict_does_not_depend_on_the_event_rate(seed, parts):
    cells = [*SOLUTION[: FORK + 1], *BRANCH, *BRANCH[-2::-1], *SOLUTION[FORK : FORK + 20]]
    sparse = wobbly(line(cells), 0.3, 1.3, Random(seed))
    dense = [between(a, b, n / parts) for a, b in pairwise(sparse) for n in range(parts)]
    one, other = draw(COURSE, sparse)[0], draw(COURSE, [*dense, sparse[-1]])[0]
    assert (one.status, one.trail) == (other.status, other.trail)
    assert one.coverage == pytest.approx(other.coverage)


def test_a_maze_with_loops_or_no_route_is_refused():
    with pytest.raises(mazeology.OptionError, match="loops"):
        Course(square_maze(2, 2, [0, 1, 3, 2, 0]))
    with pytest.raises(mazeology.OptionError, match="no route"):
        Course(square_maze(2, 2, [0, 1]))
