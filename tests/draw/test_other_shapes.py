"""The judge on hexagons, triangles and circles."""

from itertools import pairwise
from math import dist
from random import Random

import pytest

from mazeology import generate
from mazeology.draw.course import Course
from mazeology.draw.drawing import Drawing
from mazeology.maze.geometry import between
from mazeology.maze.moves import key_moves
from mazeology.maze.shapes.sizes import LEVEL_SIZES
from tests.lines import branches, centre_line, draw, exploring, trials

shapes = pytest.mark.parametrize("shape", ["hex", "triangle", "circle"])


def easy(shape, seed):
    return generate(LEVEL_SIZES[shape]["easy"], shape=shape, seed=seed)


@shapes
def test_honest_lines_solve_wrong_ones_turn_red_and_cheats_fail(shape):
    results = [trials(easy(shape, seed), seed) for seed in range(12)]
    assert [kind for result in results for kind, right in result.items() if not right] == []


@shapes
def test_an_explorer_who_crosses_no_wall_always_solves(shape):
    for seed in range(40):
        maze = generate(2 + seed % 4, shape=shape, seed=seed)
        assert draw(Course(maze), exploring(maze, Random(seed)))[0].solved, seed


@pytest.mark.parametrize("shape", ["square", "hex", "triangle"])
def test_a_line_that_hugs_the_ends_of_walls_solves(shape):
    for seed in range(6):
        course = Course(easy(shape, seed))
        doors = [course.grid.door(*step) for step in pairwise(course.solution)]
        line = [course.grid.centre(course.maze.start)]
        for door in doors:
            ends = (between(door.start, door.end, share) for share in (0.02, 0.98))
            line.append(min(ends, key=lambda end: dist(end, line[-1])))
        assert draw(course, [*line, course.grid.centre(course.maze.goal)])[0].solved, seed


@shapes
def test_keys_solve(shape):
    course = Course(easy(shape, 1))
    drawing = Drawing(course)
    for cell in course.solution[1:]:
        moves = key_moves(course.maze, drawing.cell)
        assert drawing.step(next(heading for heading, to in moves.items() if to == cell))
    assert drawing.winner.coverage.ratio == 1


def test_two_narrow_cells_from_the_start_are_enough_for_a_dead_end():
    courses = (Course(generate(4, shape="circle", seed=seed)) for seed in range(20))
    strokes = [
        draw(course, centre_line(course, [course.maze.start, *branch]))[0]
        for course in courses
        for place, branch in branches(course, 2)
        if place == 0
    ]
    assert min(stroke.coverage.total for stroke in strokes) < 2
    assert {stroke.status for stroke in strokes} == {"dead-end"}
