"""The verdict on one contact."""

from itertools import pairwise
from random import Random

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeology
from mazeology.draw.graph import MazeGraph
from mazeology.draw.matcher import Visit
from mazeology.draw.stroke import Stroke
from mazeology.draw.tolerance import tolerance
from mazeology.draw.trail import Trails
from mazeology.maze.geometry import between
from tests.lines import branches, centre_line, exploring, jumps, square_maze, wobbly
from tests.strategies import seeds

GRAPH = MazeGraph(mazeology.generate(15, seed=3))
SOLUTION = GRAPH.solution
FORK, BRANCH = list(branches(GRAPH, 4))[1]
MOUSE, FINGER = tolerance(GRAPH, "mouse", 1 / 40), tolerance(GRAPH, "touch", 1 / 9)
SHAPES = ["square", "hex", "triangle", "circle"]


def line(*cells):
    return centre_line(GRAPH, [cell for part in cells for cell in part])


def draw(graph, points, hand=MOUSE):
    """Draw one stroke. Return it, and whether it was ever red."""
    cell = graph.grid.cell_at(*points[0])
    stroke = Stroke(graph, points[0], cell, hand, is_note=cell != graph.maze.start)
    for point in points[1:]:
        stroke.add(point)
    stroke.lift()
    return stroke, bool(stroke.offcuts) or stroke.status == "dead-end"


def hairpins(depth, count):
    """A corridor of hairpins, and lines that hop the wall at the mouth of the first so many."""
    width, cells = 2 * count + 2, []
    for x in range(0, 2 * count, 2):
        down = [y * width + x for y in range(depth + 1)]
        cells += down + [cell + 1 for cell in reversed(down)]
    cells += [width - 2, width - 1]
    graph = MazeGraph(square_maze(width, depth + 1, cells, goal=width - 1))

    def hopping(hops):
        kept = [cell for cell in cells if cell < width or cell % width >= 2 * hops]
        return [graph.grid.centre(cell) for cell in kept]

    return graph, hopping


def test_coverage_is_the_progress_that_stray_ink_has_not_spoilt():
    # A corridor along the top row, with nothing but walls below.
    graph = MazeGraph(square_maze(400, 2, range(400), goal=399))
    stroke, _ = draw(graph, [(0.5, 0.5), (20.5, 0.5), (20.5, 1.3), (24.5, 1.3), (24.5, 0.5)])
    assert (stroke.coverage, stroke.status) == (pytest.approx(0.82, abs=0.03), "off-track")
    before = stroke.coverage
    for x in [24.3, 24.7] * 500:
        stroke.add((x, 0.5))
    assert stroke.coverage == before
    stroke.add((60.5, 0.5))
    assert (stroke.coverage, stroke.status) == (pytest.approx(0.93, abs=0.01), "on-track")


@pytest.mark.parametrize(("hand", "y"), [(MOUSE, 1.1), (FINGER, 1.55)])
def test_ink_within_the_tolerance_of_the_corridor_is_inside_it(hand, y):
    graph = MazeGraph(square_maze(9, 3, range(9), goal=8))
    stroke, _ = draw(graph, [(0.5, 0.5), (1.5, y), (7.5, y), (8.5, 0.5)], hand)
    assert (stroke.solved, stroke.coverage, stroke.state.walls) == (True, 1, 0)


def test_beyond_the_right_edge_is_outside_not_the_next_row():
    graph = MazeGraph(square_maze(3, 2, [0, 1, 2], [0, 3], goal=3))
    stroke, _ = draw(graph, [(0.5, 0.5), (9.5, 0.5)])
    assert (stroke.trail.cell, stroke.coverage) == (2, 1)


def test_a_solve_ends_in_the_ring_and_locks():
    stroke, _ = draw(GRAPH, line(SOLUTION))
    stroke.add((0.5, 0.5))
    assert (stroke.status, stroke.tip, stroke.coverage) == ("solved", (14.5, 14.5), 1)


@pytest.mark.parametrize(("hand", "solves"), [(MOUSE, False), (FINGER, True)])
def test_only_a_finger_on_small_cells_may_lift_a_cell_short(hand, solves):
    assert draw(GRAPH, line(SOLUTION[:-1]), hand)[0].solved == solves


@pytest.mark.parametrize(
    ("depth", "hops", "walls"), [(2, 0, 0), (2, 1, 1), (2, 2, 2), (2, 3, None), (3, 1, None)]
)
def test_a_slip_or_two_solves_and_is_counted(depth, hops, walls):
    graph, hopping = hairpins(depth, 12)
    stroke, _ = draw(graph, hopping(hops))
    assert (stroke.state.walls if stroke.solved else None) == walls


def test_the_reasons_for_no_solve():
    before, after = next(jumps(GRAPH, 5))
    round_the_outside = [(-3, -3), (18, -3), (18, 14.5), (14.5, 14.5)]
    lines = {
        "note": line(SOLUTION[1:]),
        "skipped": line(SOLUTION[: before + 1]) + line(SOLUTION[after:]),
        "dead-end": line(SOLUTION[: FORK + 1], BRANCH) + round_the_outside,
    }
    assert {miss: draw(GRAPH, points)[0].miss for miss, points in lines.items()} == {
        miss: miss for miss in lines
    }
    walled = MazeGraph(square_maze(9, 2, range(9), goal=8))
    points = [(0.5, 0.5), (0.5, 1.3), (4.5, 1.3), (4.5, 0.5), (8.5, 0.5)]
    assert draw(walled, points)[0].miss == "coverage"


def test_working_backward_from_the_ring_is_a_note_that_never_turns_red():
    stroke, was_red = draw(GRAPH, line(SOLUTION[::-1]))
    assert (stroke.is_note, stroke.status, was_red) == (True, "on-track", False)
    assert draw(GRAPH, line(SOLUTION[FORK:][::-1], BRANCH))[0].status == "dead-end"


def test_going_back_along_the_trail_is_no_dead_end():
    stroke, was_red = draw(GRAPH, line(SOLUTION[:30], SOLUTION[5:29][::-1], SOLUTION[6:]))
    assert stroke.solved
    assert not was_red


def test_a_graze_is_no_dead_end():
    fork, mouth = map(GRAPH.grid.centre, (SOLUTION[FORK], BRANCH[0]))
    points = [*line(SOLUTION[: FORK + 1]), between(fork, mouth, 0.9), *line(SOLUTION[FORK:])]
    stroke, was_red = draw(GRAPH, points)
    assert stroke.solved
    assert not was_red


def test_a_cell_behind_a_wall_does_not_join_the_trail():
    graph = MazeGraph(square_maze(6, 2, range(6), [0, 6, 7, 8, 9, 10], goal=5))
    stroke, was_red = draw(graph, [(0.5, 0.5), (3.5, 0.5), (3.5, 1.5)])
    assert (stroke.trail.cell, was_red) == (3, False)


def test_red_stays_red_wherever_it_wanders():
    beyond = line(SOLUTION[FORK + 20 : FORK + 40])
    stroke, _ = draw(GRAPH, [*line(SOLUTION[: FORK + 1], BRANCH), (-3, -3), *beyond])
    assert stroke.status == "dead-end"


def test_a_jump_marks_the_way_back_and_the_pen_is_picked_up_again():
    before, after = next((a, b) for a, b in jumps(GRAPH, 5) if b < FORK)
    jumped = line(SOLUTION[: before + 1]) + line(SOLUTION[after : FORK + 1])
    stroke, _ = draw(GRAPH, jumped)
    assert (stroke.status, stroke.trails[stroke.way_back].cell) == ("on-track", SOLUTION[before])
    assert draw(GRAPH, jumped + line(BRANCH))[0].status == "dead-end"


def test_backing_out_leaves_the_branch_behind_uncounted():
    there_and_back = line(SOLUTION[: FORK + 1], BRANCH, BRANCH[-2::-1], SOLUTION[FORK:])
    stroke, _ = draw(GRAPH, there_and_back)
    (offcut,) = (cut for cut in stroke.offcuts if cut.points)
    assert (stroke.solved, offcut.wrong, stroke.coverage) == (True, True, 1)
    assert {GRAPH.grid.cell_at(*point) for point in stroke.line} == set(SOLUTION)
    assert set(BRANCH) < {GRAPH.grid.cell_at(*point) for point in offcut.points}


@given(st.sampled_from(SHAPES), seeds, st.sampled_from([0, 30, 100]), st.booleans())
def test_a_dead_end_is_what_a_fresh_search_calls_one(shape, seed, braid, from_start):
    maze, random = mazeology.generate(5, shape=shape, seed=seed, braid=braid), Random(seed)
    trails, network = Trails(MazeGraph(maze), is_note=True), nx.Graph(maze.passages())
    ends = {maze.start, maze.goal}
    cells = [maze.start if from_start else random.randrange(maze.grid.cells)]
    visit = Visit(cells[0], 0, 0.0)
    while onward := [cell for cell in maze.exits(cells[-1]) if cell not in cells]:
        visit = Visit(random.choice(onward), 0, 0.0, visit)
        reachable = nx.node_connected_component(nx.restricted_view(network, cells, []), visit.cell)
        assert (trails[trails.of(visit, 4)].fork is not None) == reachable.isdisjoint(ends)
        cells.append(visit.cell)


@given(st.sampled_from(SHAPES), st.integers(2, 6), seeds, st.sampled_from([0, 50]))
def test_an_explorer_who_crosses_no_wall_always_solves_cleanly(shape, size, seed, braid):
    maze = mazeology.generate(size, shape=shape, seed=seed, braid=braid)
    graph = MazeGraph(maze)
    stroke, _ = draw(graph, exploring(maze, Random(seed)), tolerance(graph, "mouse", 1 / 40))
    assert (stroke.solved, stroke.state.walls) == (True, 0)


def test_a_loop_solves_either_way_round_and_is_red_once_it_only_leads_back():
    graph = MazeGraph(square_maze(5, 3, [0, 1, 2, 3, 4], [1, 6, 11, 12, 13, 8, 3], goal=4))
    short, _ = draw(graph, centre_line(graph, [0, 1, 2, 3, 4]))
    long, was_red = draw(graph, centre_line(graph, [0, 1, 6, 11, 12, 13, 8, 3, 4]))
    assert (short.solved, short.progress, long.solved, long.progress) == (True, 4, True, 8)
    assert not was_red
    round_again = [0, 1, 2, 3, 8, 13, 12, 11, 6]
    assert draw(graph, centre_line(graph, round_again))[0].status == "dead-end"
    assert draw(graph, centre_line(graph, [*round_again, 1, 2, 3, 4]))[0].solved


def test_a_room_can_be_crossed_at_any_angle():
    rows = [range(8 * y, 8 * y + 8) for y in range(6)]
    graph = MazeGraph(square_maze(8, 6, *rows, *zip(*rows, strict=True)))
    stroke, was_red = draw(graph, [(0.5, 0.5), (3.2, 4.1), (7.5, 5.5)])
    assert (stroke.solved, stroke.progress, stroke.state.walls, was_red) == (True, 12, 0, False)


@given(seeds, st.integers(2, 9), st.sampled_from([MOUSE, FINGER]))
def test_the_verdict_does_not_depend_on_the_event_rate(seed, parts, hand):
    cells = [*SOLUTION[: FORK + 1], *BRANCH, *BRANCH[-2::-1], *SOLUTION[FORK : FORK + 20]]
    sparse = [(0.5, 0.5), *wobbly(line(cells), 0.3, 1.3, Random(seed))]
    dense = [between(a, b, n / parts) for a, b in pairwise(sparse) for n in range(parts)]
    one, other = draw(GRAPH, sparse, hand)[0], draw(GRAPH, [*dense, sparse[-1]], hand)[0]
    assert (one.status, one.trail.cells) == (other.status, other.trail.cells)
    assert one.coverage == pytest.approx(other.coverage)


def test_a_maze_with_no_route_is_refused():
    with pytest.raises(mazeology.OptionError, match="no route"):
        MazeGraph(square_maze(2, 2, [0, 1]))
