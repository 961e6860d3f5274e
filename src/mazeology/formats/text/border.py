"""Outer walls that look damaged. Lost rows and lost characters leave what could pass for gaps."""

import re
from dataclasses import replace

from mazeology.formats.opened import Opened
from mazeology.formats.planes import OPENING, edge, rims_of
from mazeology.formats.text.legend import Legend
from mazeology.formats.text.lines import Line
from mazeology.formats.text.page import Page
from mazeology.maze.model import Maze
from mazeology.maze.search import searching
from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST
from mazeology.maze.work import Work, finish, stage

_CAPTION = b"This maze is whole.\n"
_ADVICE = 'If the maze is meant so, write “whole” on a line below it, or "whole": true in JSON.'
_WHOLE = re.compile(r"\W*(this maze is )?whole\W*", re.IGNORECASE)


def checking_border(opened: Opened, page: Page, legend: Legend, *, marked: bool) -> Work[None]:
    """Refuse damaged rows, unless a caption denies the damage or gives their size."""
    border, size = _Border(opened.maze), sorted(map(str, opened.maze.grid.size))
    for text in page.captions:
        if _WHOLE.fullmatch(text) or sorted(re.split("[ ,x]+", text.strip())) == size:
            return
    if line := border.shortened(page.rows):
        cause = "this row stops short of the right wall. Has it lost its last character?"
        raise line.fault(f"{cause} {_ADVICE}", len(line.text))
    if (side := border.ragged()) is not None:
        line, name = (page.rows[0], "top") if side == NORTH else (page.rows[-1], "bottom")
        doubt = f"{name} wall is far more open than the others. Is a line missing, or one too many?"
        if not legend and not (yield from border.excusing(side, marked=marked)):
            raise line.fault(f"the {doubt} {_ADVICE}")
        if legend or sum(border.gaps.values()) > 2 or border.is_wide(side):
            opened.notes.append(f"The {doubt}")
    elif line := border.third_gap(page.rows):
        note = f"Line {line.number} stops short of the right wall, and that is taken as a gap."
        opened.notes.append(note)


def caption(maze: Maze) -> bytes:
    """What must be written below a maze whose border would otherwise be doubted."""
    border = _Border(maze)
    if (side := border.ragged()) is None:
        return b""
    excused = bool(maze.goals) and finish(border.excusing(side, marked=True))
    return b"" if excused else _CAPTION


class _Border:
    """The four sides of a square maze, 1 where they are open."""

    def __init__(self, maze: Maze) -> None:
        self.maze, (width, height) = maze, maze.grid.size
        self.rims = rims_of(width, height, maze.sides)
        for side in (WEST, EAST) if maze.tiles else ():
            self.rims[side] = self.rims[side][1:-1]
        self.gaps = {side: len(OPENING.findall(rim)) for side, rim in self.rims.items()}

    def is_wide(self, side: int) -> bool:
        return self.rims[side].count(1) > max(2, len(self.rims[side]) // 2)

    def _is_wall(self, side: int) -> bool:
        rim = self.rims[side]
        closed = 0 in rim or not self.maze.tiles
        return closed and self.gaps[side] < 2 and rim.count(1) <= max(1, len(rim) // 3)

    def _is_floor(self, side: int) -> bool:
        """Whether a map of some height has a whole row of floor there, as a rule of dots is."""
        return self.maze.tiles and 0 not in self.rims[side] and len(self.rims[WEST]) > 3

    def ragged(self) -> int | None:
        """The top or the bottom, if it looks like an inner row while the other sides are walls."""
        if self._is_wall(WEST) and self._is_wall(EAST):
            for side, opposite in ((SOUTH, NORTH), (NORTH, SOUTH)):
                wider = self.rims[side].count(1) > max(1, self.rims[opposite].count(1))
                if (wider or self.gaps[side] > 1) and self._is_wall(opposite):
                    return side
            if self._is_floor(NORTH) and self._is_floor(SOUTH):
                return NORTH
        return None

    def excusing(self, side: int, *, marked: bool) -> Work[bool]:
        """Whether the ends and any few doors are joined up, as a cut would seldom leave them."""
        maze, (width, height) = self.maze, self.maze.grid.size
        row = range(width * height)[edge(width, height, side)]
        if self._is_floor(side) and not any(end in row for end in (maze.start, *maze.goals)):
            return False
        if not marked and (self.is_wide(side) or self.gaps[side] > 2):
            return False
        doors = [] if marked else [(row[run.start()],) for run in OPENING.finditer(self.rims[side])]
        for goals in (maze.goals, *doors):
            if not (yield from stage(searching(replace(maze, goals=goals)), 1, 1)).solved:
                return False
        return True

    def shortened(self, rows: list[Line]) -> Line | None:
        """A row that opens an odd gap on the right by being just one character short.

        Trimming takes all of a row's last spaces, so one that keeps some has lost something else.
        """
        gaps = sum(self.gaps.values()) - self.gaps[EAST] + self.rims[EAST].count(1)
        if gaps not in (1, 3) or not all(map(self._is_wall, (NORTH, SOUTH))):
            return None
        length = max(len(line.text) for line in rows)
        padded = [line for line in rows if line.padding]
        if any(len(line.text) == length for line in padded):
            return None
        return next((line for line in padded if len(line.text) + line.padding == length - 1), None)

    def third_gap(self, rows: list[Line]) -> Line | None:
        """A trimmed row without whose gap there would be two."""
        if sum(self.gaps.values()) != 3 or self.rims[EAST].count(1) != 1:
            return None
        length = max(len(line.text) for line in rows)
        return next((line for line in rows if len(line.text) + line.padding < length), None)
