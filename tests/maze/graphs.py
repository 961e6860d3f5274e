"""Mazes as networkx sees them."""

import networkx as nx


def graph_of(maze):
    graph = nx.empty_graph(maze.grid.cells)
    graph.add_edges_from(maze.passages(), weight=1)
    return graph


def count_dead_ends(maze):
    return sum(len(maze.exits(cell)) == 1 for cell in range(maze.grid.cells))
