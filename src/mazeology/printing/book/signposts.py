"""The words "Start" and "Finish": beside an arrow through the gap, or else in a key to the sign."""

from math import ceil

from mazeology.maze.grid import OUTSIDE, Cell, FlatGrid, Point
from mazeology.maze.model import Maze
from mazeology.printing.book.boxes import BLACK, Box
from mazeology.printing.figure.marks import Mark, Text
from mazeology.printing.figure.signs import arrow, gap, goal_signs, start_sign

# In ems.
_WIDTHS, _CAPITAL = {"Start": 2.4, "Finish": 2.8}, 0.72
# Where a word may stand from its arrow, the likeliest first. "Finish" tries the mirror images.
_PLACES: list[Point] = [
    *((across, down) for down in (0, -0.15, -0.5, -1, 1) for across in (1, -1, 0)),
    *(
        (across, down)
        for down in (-1.4, 1.4, -2, 2, -2.6, 2.6)
        for across in (0, 0.25, -0.25, 0.5, -0.5)
    ),
]
# How far a word may stand out at a panel's side, which is less than an arrow does.
_OVERHANG = 1.4


class Signposts:
    """Places signs in a panel, clear of the maze in `frame` and of whatever is `taken`."""

    def __init__(
        self, maze: Maze, panel: Box, frame: Box, cell: float, em: float, wall: float
    ) -> None:
        self.maze, self.frame, overhang = maze, frame, _OVERHANG * em
        self.panel = panel._replace(left=panel.left - overhang, width=panel.width + 2 * overhang)
        self.has_unnamed_arrow = False
        self.cell, self.em, self.wall = cell, em, wall
        self.taken: list[Box] = []
        self.marks: list[Mark] = []
        self.texts: list[Text] = []
        self._arrows: tuple[Box | None, Box | None] = None, None

    def point_at_ends(self) -> None:
        """Draw an arrow into the start's gap, and one out of the goal's."""
        maze = self.maze
        self._arrows = self._arrow(maze.start, inward=True), self._arrow(maze.goal, inward=False)

    def name_ends(self, captions: Box) -> None:
        """Name both ends. A key goes at the top left of `captions`, or at the bottom right."""
        em, (start, goal) = self.em, self._arrows
        if not (start and self._word("Start", start, 1)):
            y = captions.top - 0.6 * em - self.wall / 2
            self.marks.append(start_sign((captions.left + 0.35 * em, y - 0.35 * em), em / 2, BLACK))
            self.texts.append(Text("Start", captions.left + 1.1 * em, y, em, BLACK))
        if not (goal and self._word("Finish", goal, -1)):
            y = captions.bottom + 1.4 * em
            star = (captions.right - 0.5 * em, y - 0.34 * em)
            self.marks.append(goal_signs([star], 0.55 * em, BLACK))
            self.texts.append(Text("Finish", captions.right - 1.4 * em, y, em, BLACK, align=1))

    def _arrow(self, at: Cell, *, inward: bool) -> Box | None:
        """Draw an arrow outside a cell's gap, if it has one and there is room. Give its bounds."""
        if not (isinstance(self.maze.grid, FlatGrid) and (found := gap(self.maze, at))):
            return None
        ((x, y), (dx, dy)), em = found, self.em
        x, y = self.frame.left + x * self.cell, self.frame.top + y * self.cell
        shaft = [(x + dx * reach * em, y + dy * reach * em) for reach in (0.3, 0.9, 1.55)]
        near, _, far = shaft
        corner = min(near[0], far[0]), min(near[1], far[1])
        bounds = Box(*corner, abs(far[0] - near[0]), abs(far[1] - near[1]))
        if any(map(self._in_maze, shaft)) or any(map(bounds.grown(0.3 * em).meets, self.taken)):
            return None
        self.marks.append(arrow(*((far, near) if inward else (near, far)), 0.13 * em, BLACK))
        self.taken.append(bounds.grown(0.4 * em))
        return bounds

    def _word(self, word: str, beside: Box, sense: int) -> bool:
        """Write a word near an arrow, if there is room."""
        em = self.em
        width, height = _WIDTHS[word] * em, _CAPITAL * em
        reach = (beside.width + width) / 2 + 0.8 * em, (beside.height + height) / 2 + 0.55 * em
        for across, down in _PLACES:
            left = beside.left + (beside.width - width) / 2 + sense * across * reach[0]
            top = beside.top + (beside.height - height) / 2 + sense * down * reach[1]
            if self._is_free(place := Box(left, top, width, height)):
                self.texts.append(Text(word, left + width / 2, place.bottom, em, BLACK, align=0.5))
                self.taken.append(place.grown(0.3 * em))
                return True
        self.has_unnamed_arrow = True
        return False

    def _is_free(self, place: Box) -> bool:
        if not self.panel.holds(place) or any(map(place.meets, self.taken)):
            return False
        left, top, width, height = place.grown(0.3 * self.em + self.wall / 2)
        steps = ceil(width / min(1.5, max(0.6, self.cell / 2)))
        return not any(
            self._in_maze((left + width * across / steps, top + height * down / 3))
            for across in range(steps + 1)
            for down in range(4)
        )

    def _in_maze(self, point: Point) -> bool:
        x, y = (point[0] - self.frame.left) / self.cell, (point[1] - self.frame.top) / self.cell
        return self.maze.flat.cell_at(x, y) != OUTSIDE
