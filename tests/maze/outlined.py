"""A maze's holes and gaps, found without the code that made them."""

import networkx as nx

from mazeology.maze.grid import OUTSIDE
from tests.maze.graphs import graph_of


def outside_and_holes(grid):
    """The cells of the whole that the outside reaches, with OUTSIDE, and each hole's cells."""
    graph = nx.empty_graph([OUTSIDE])
    for cell in (cell for cell in range(grid.whole.cells) if not grid.mask[cell]):
        graph.add_node(cell)
        around = grid.whole.neighbours(cell)
        graph.add_edges_from((cell, n) for n in around if n == OUTSIDE or not grid.mask[n])
    parts = sorted(nx.connected_components(graph), key=min)
    return parts[0], parts[1:]


def gaps_of(maze):
    return [
        (cell, side)
        for cell in range(maze.grid.cells)
        for side in maze.grid.outer_sides(cell)
        if maze.sides[cell] >> side & 1
    ]


def checked_holes(maze):
    """The number of holes, once the maze is seen to be perfect, with its ends in the outer wall."""
    grid, (outside, holes) = maze.grid, outside_and_holes(maze.grid)
    assert nx.is_tree(graph_of(maze))
    assert [cell for cell, _ in gaps_of(maze)] == sorted([maze.start, maze.goal])
    for cell, side in gaps_of(maze):
        assert grid.whole.neighbours(grid.kept[cell])[side] in outside
    return len(holes)
