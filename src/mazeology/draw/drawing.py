"""All the ink on one maze, and what each way of drawing does to it."""

from mazeology.draw.course import Course
from mazeology.draw.stroke import Stroke
from mazeology.maze.grid import OUTSIDE, Cell, Point
from mazeology.maze.moves import key_moves

JOIN_STEPS = 4


class Drawing:
    """Strokes on a maze. `latest` is the one last drawn on, whose state the page shows."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.strokes: list[Stroke] = []
        self.latest: Stroke | None = None

    @property
    def winner(self) -> Stroke | None:
        return next((stroke for stroke in self.strokes if stroke.solved), None)

    @property
    def main(self) -> Stroke | None:
        """The line that keys and taps extend: the last one used that began at the start."""
        candidates = [*self.strokes, *filter(None, [self.latest])]
        return next((s for s in reversed(candidates) if not s.is_note), None)

    @property
    def cell(self) -> Cell:
        """Where the main line stands."""
        return self.main.trail.pen if self.main else self.course.maze.start

    @property
    def progress(self) -> int:
        """How many steps the main line has come by corridor. Scribbling earns none."""
        trail = self.main.trail if self.main else None
        return max(0, len(self.course.route(trail.root, trail.pen)) - 1) if trail else 0

    def begin(self, point: Point, lead_in: float = 0.0) -> Stroke:
        """Start a new stroke."""
        self.latest = Stroke(self.course, point, lead_in)
        self.strokes.append(self.latest)
        return self.latest

    def step(self, heading: str) -> bool:
        """Move the main line one cell, as an arrow key does. False if a wall is in the way."""
        return self.extend(key_moves(self.course.maze, self.cell).get(heading, OUTSIDE))

    def extend(self, cell: Cell) -> bool:
        """Lead the main line to a cell, if it gets there without passing a fork."""
        route = self.course.route(self.cell, cell)
        if self.winner or len(route) < 2 or any(map(self.course.is_fork, route[1:-1])):
            return False
        centre = self.course.grid.centre
        stroke = self.latest = self.main or self.begin(centre(route[0]))
        stroke.add(centre(route[0]))
        stroke.walk(route, centre(cell))
        stroke.lift()
        return True

    def back(self, *, hints: bool) -> bool:
        """Rewind the main line to the fork where it went wrong, or else to the last it passed."""
        stroke = self.main
        if not stroke or self.winner:
            return False
        trail = stroke.trail
        if hints and (jump := stroke.jumped_from()) is not None:
            self.latest = stroke
            stroke.rewind(jump)
            return True
        passed = self.course.route(trail.root, trail.pen)[:-1]
        if trail.wrong and (hints or trail.wrong.mouth not in passed):
            fork = trail.wrong.fork
        elif passed:
            fork = next((c for c in reversed(passed) if self.course.is_fork(c)), passed[0])
        else:
            return False
        self.latest = stroke
        stroke.rewind(stroke.last_visit(fork))
        stroke.join(self.course.grid.centre(fork), JOIN_STEPS)
        stroke.lift()
        return True
