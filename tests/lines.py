"""Lines through mazes, exact and unsteady."""

from itertools import pairwise
from math import dist, exp, sqrt

from mazeology.maze.geometry import between
from mazeology.maze.model import Maze
from mazeology.maze.shapes.square import SquareGrid


def square_maze(width, height, *corridors, goal=None):
    """A square maze whose only passages run along the given lists of cells."""
    grid = SquareGrid(width, height)
    sides = bytearray(grid.cells)
    for corridor in corridors:
        for a, b in pairwise(corridor):
            sides[a] |= 1 << grid.side_towards(a, b)
            sides[b] |= 1 << grid.side_towards(b, a)
    return Maze(grid, bytes(sides), 0, (grid.cells - 1 if goal is None else goal,))


def centre_line(graph, cells):
    """Points along a corridor, through the middle of each door and each cell."""
    grid, points = graph.grid, [graph.grid.centre(cells[0])]
    for step in pairwise(cells):
        points += [grid.doorway(*step), grid.centre(step[1])]
    return points


def spaced(points, spacing):
    """The same line, sampled every `spacing` of its length, and at its end."""
    samples, along = [points[0]], spacing
    for a, b in pairwise(points):
        length = dist(a, b)
        while along <= length:
            samples.append(between(a, b, along / length))
            along += spacing
        along -= length
    return [*samples, points[-1]]


def wobbly(points, sigma, spacing, random):
    """A line with smooth noise of deviation `sigma` on each axis, correlated over about a cell.

    The noise is Gaussian-filtered white noise, whose correlation falls to 1/e in one cell.
    """
    samples = spaced(points, spacing)
    knots = int(len(samples) * spacing * 2) + 12
    noise = [(random.gauss(0, sigma), random.gauss(0, sigma)) for _ in range(knots)]
    line = []
    for index, (x, y) in enumerate(samples):
        at = index * spacing * 2 + 4
        near = range(int(at) - 3, int(at) + 5)
        weights = [exp(-((knot - at) ** 2) / 2) for knot in near]
        scale = 1 / sqrt(sum(w * w for w in weights))
        dx = sum(w * noise[knot][0] for w, knot in zip(weights, near, strict=True))
        dy = sum(w * noise[knot][1] for w, knot in zip(weights, near, strict=True))
        line.append((x + dx * scale, y + dy * scale))
    return line


def exploring(maze, random, margin=0.02):
    """A line that wanders to the goal depth first, by way of anywhere in each cell and door."""
    grid = maze.flat
    walk, stack, seen = [maze.start], [maze.start], {maze.start}
    while stack[-1] != maze.goal:
        fresh = [cell for cell in maze.exits(stack[-1]) if cell not in seen]
        stack = [*stack, random.choice(fresh)] if fresh else stack[:-1]
        seen.add(stack[-1])
        walk.append(stack[-1])

    def along(wall):
        return between(wall.start, wall.end, random.uniform(margin, 1 - margin))

    def stays_in(cells, a, b):
        return all(grid.cell_at(*between(a, b, n / 16)) in cells for n in range(17))

    points = [grid.centre(maze.start)]
    for step in pairwise(walk):
        cell = step[1]
        edge = along(grid.wall(cell, random.randrange(len(grid.neighbours(cell)))))
        target = between(grid.centre(cell), edge, (1 - margin) * sqrt(random.random()))
        way = [points[-1], along(grid.door(*step)), target]
        # A cell on a ring is not convex.
        if not all(stays_in(step, a, b) for a, b in pairwise(way)) or grid.cell_at(*target) != cell:
            way = [points[-1], grid.centre(step[0]), grid.doorway(*step), grid.centre(cell)]
        points += way[1:]
    return points


def branches(graph, depth, random=None):
    """Each wrong branch that goes `depth` cells deep: (its fork's place on the solution, cells)."""
    on_solution = set(graph.solution)
    for place, fork in enumerate(graph.solution[:-1]):
        routes = graph.routes_from(fork, depth, on_solution.__contains__).values()
        if deep := [r[1:] for r in routes if len(r) > depth and r[-1] not in on_solution]:
            yield place, random.choice(deep) if random else deep[0]


def jumps(graph, skipped):
    """Each pair of places on the solution that are neighbours, with `skipped` or more between."""
    places = {cell: place for place, cell in enumerate(graph.solution)}
    for cell, place in places.items():
        for neighbour in graph.grid.neighbours(cell):
            if places.get(neighbour, -1) > place + skipped:
                yield place, places[neighbour]
