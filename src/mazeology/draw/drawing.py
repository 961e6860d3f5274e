"""All the ink on one maze, and what keys and taps do to it."""

from typing import NamedTuple

from mazeology.draw.graph import MAX_CELLS, MazeGraph
from mazeology.draw.stroke import State, Stroke
from mazeology.maze.grid import OUTSIDE, Cell, Point
from mazeology.maze.moves import key_moves


class Checkpoint(NamedTuple):
    strokes: list[tuple[Stroke, tuple[State, int]]]
    latest: Stroke | None


class Drawing:
    """The main line, which begins at the dot, and any notes. `latest` was last drawn on."""

    def __init__(self, graph: MazeGraph) -> None:
        self.graph = graph
        self.strokes: list[Stroke] = []
        self.latest: Stroke | None = None

    @property
    def main(self) -> Stroke | None:
        return next((stroke for stroke in self.strokes if not stroke.is_note), None)

    @property
    def winner(self) -> Stroke | None:
        main = self.main
        return main if main and main.solved else None

    @property
    def cell(self) -> Cell:
        """Where the main line stands."""
        return self.main.trail.cell if self.main else self.graph.maze.start

    @property
    def progress(self) -> int:
        """How many steps the main line has come by corridor. Scribbling earns none."""
        return self.main.progress if self.main else 0

    def begin(self, point: Point, cell: Cell, *, is_note: bool = False) -> Stroke:
        """Start a new stroke."""
        self.latest = Stroke(self.graph, point, cell, is_note=is_note)
        self.strokes.append(self.latest)
        return self.latest

    def checkpoint(self) -> Checkpoint:
        return Checkpoint([(stroke, stroke.checkpoint()) for stroke in self.strokes], self.latest)

    def restore(self, checkpoint: Checkpoint) -> None:
        """Forget all that came after a checkpoint."""
        self.strokes = [stroke for stroke, _ in checkpoint.strokes]
        self.latest = checkpoint.latest
        for stroke, state in checkpoint.strokes:
            stroke.restore(state)

    def step(self, heading: str) -> bool:
        """Move the main line one cell, as an arrow key does. False if a wall is in the way."""
        return self.extend(key_moves(self.graph.maze, self.cell).get(heading, OUTSIDE), 1)

    def extend(self, cell: Cell, limit: int = MAX_CELLS) -> bool:
        """Lead the main line to a cell, if it gets there without passing a fork."""
        graph, centre = self.graph, self.graph.grid.centre
        routes = graph.routes_from(self.cell, limit, lambda c: graph.is_fork(c) or c in graph.goals)
        route = routes.get(cell, [])
        if self.winner or len(route) < 2:
            return False
        stroke = self.latest = self.main or self.begin(centre(route[0]), route[0])
        stroke.walk(route[:1], centre(route[0]))
        stroke.walk(route, centre(cell))
        return True

    def back(self, *, hints: bool) -> bool:
        """Rewind the main line to where it went wrong, or else to the last fork that it passed."""
        stroke = self.main
        if not stroke or stroke.solved:
            return False
        trails = stroke.trails
        passed = list(trails.back_from(stroke.trail.before))
        forks = [number for number in passed if self.graph.is_fork(trails[number].cell)]
        places = [stroke.way_back if hints else None, *forks, stroke.trail.break_at, *passed[-1:]]
        number = next((place for place in places if place is not None), None)
        if number is None:
            return False
        self.latest = stroke
        stroke.rewind(number)
        stroke.walk([stroke.trail.cell], self.graph.grid.centre(stroke.trail.cell))
        return True
