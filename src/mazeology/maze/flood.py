"""Breadth-first flooding, which the measures of a maze share."""

from array import array
from collections.abc import Callable

from mazeology.maze.grid import Cell
from mazeology.maze.model import Maze
from mazeology.maze.sides import straight_steps, unset
from mazeology.maze.work import SLICE, Work


class Flood:
    """Breadth-first distances, filled in one connected region at a time.

    `order` holds the last region's cells as they were reached, each from its `parent`.
    """

    def __init__(self, maze: Maze, share: Callable[[], float] | None = None) -> None:
        self.reached = 0
        self.share = share or (lambda: self.reached / maze.grid.cells)
        self.steps = straight_steps(maze)
        self.distance = unset(maze.grid.cells)
        self.parent = unset(maze.grid.cells)
        self.order = array("i")

    def spread(self, source: Cell) -> Work[Cell]:
        """Flood the region of `source`, and give the cell that is farthest from it."""
        steps, distance, parent, reached = self.steps, self.distance, self.parent, self.reached
        distance[source] = 0
        self.order = order = array("i", [source])
        for cell in order:
            further = distance[cell] + 1
            for step in steps(cell):
                if distance[neighbour := cell + step] < 0:
                    distance[neighbour] = further
                    parent[neighbour] = cell
                    order.append(neighbour)
            if not (reached := reached + 1) % SLICE:
                self.reached = reached
                yield self.share()
        self.reached = reached
        return cell
