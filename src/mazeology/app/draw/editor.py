"""A drawing together with the actions that made it, which is how it is undone and stored."""

from itertools import accumulate, pairwise, starmap
from math import dist

from mazeology.app.game import History
from mazeology.app.schema import Json
from mazeology.draw.drawing import Checkpoint, Drawing
from mazeology.draw.graph import MazeGraph
from mazeology.draw.pen import Pen
from mazeology.draw.tolerance import Pointer
from mazeology.maze.grid import Point

# Points are kept in whole thousandths of a cell, so a stored line is judged as the live one was.
GRAIN = 1000
# A pen may leave the board, but not by so much that measuring its line would take for ever.
MARGIN = 100
# In cells: the most that a finger draws before a pinch, and that a stray touch leaves.
MARK = 4
STRAY = 0.9

Grains = tuple[int, int]


def encode_line(points: list[Grains]) -> str:
    """Points as `x,y,x,y,...`, each relative to the one before."""
    return ",".join(f"{x - ax},{y - ay}" for (ax, ay), (x, y) in pairwise([(0, 0), *points]))


def decode_line(line: str) -> list[Grains]:
    numbers = [int(number) for number in line.split(",")]
    return list(zip(accumulate(numbers[::2]), accumulate(numbers[1::2]), strict=True))


def _pointer(action: Json) -> Pointer:
    """An action that names no pointer gets the benefit of the doubt."""
    pointer: Pointer = action.get("pointer", "touch")
    return pointer


class Editor:
    """The drawing is always what the actions in `history.done` give, since the last Clear."""

    def __init__(self, graph: MazeGraph, history: History[Json] | None = None) -> None:
        self.graph = graph
        self.history = history or History()
        self.pen: Pen | None = None
        self._points: list[Grains] = []
        self._undone_before: list[Json] = []
        self._replay()

    def down(self, point: Point, pixel: float, pointer: Pointer, *, hints: bool) -> None:
        self.lift()
        self._undone_before = list(self.history.undone)
        self.history.add({"do": "pen", "pixel": pixel, "pointer": pointer, "hints": hints})
        self._remember()
        self._points = [(round(point[0] * GRAIN), round(point[1] * GRAIN))]
        self.pen = Pen(self.drawing, self._place(self._points[0]), pixel, pointer, hints=hints)

    def move(self, point: Point) -> None:
        if self.pen:
            self._points.append((round(point[0] * GRAIN), round(point[1] * GRAIN)))
            self.pen.move(self._place(self._points[-1]))

    def lift(self) -> Pen | None:
        """Lift the pen, if it is down, and return it. A missed tap leaves no trace."""
        pen = self.pen
        if pen:
            self.history.done[-1] = self.actions()[-1]
            self.pen = None
            pen.lift()
            if pen.missed_tap:
                self.undo()
                self.history.undone = self._undone_before
        return pen

    def take_back(self) -> None:
        """Undo the line that the pen is drawing. A mere mark leaves no trace in the history."""
        if self.pen:
            is_mark = sum(starmap(dist, pairwise(self._points))) < MARK * GRAIN
            self.history.done[-1], self.pen = self.actions()[-1], None
            self.undo()
            if is_mark:
                self.history.undone = self._undone_before

    @property
    def is_worth_keeping(self) -> bool:
        """Whether there is more on the board than stray marks."""
        lines = [stroke.line for stroke in self.drawing.strokes]
        lines += [cut.points for stroke in self.drawing.strokes for cut in stroke.offcuts]
        lengths = (dist(a, b) for line in lines for a, b in pairwise(line))
        return any(total >= STRAY for total in accumulate(lengths))

    def act(self, action: Json) -> bool:
        """Make a move that needs no pen. False if it changed nothing."""
        self.lift()
        done = self._apply(action)
        if done:
            self.history.add(action)
        else:
            self._earlier.pop()
        return done

    def undo(self) -> None:
        self.lift()
        if not self.history.undo():
            return
        if self._earlier:
            self.drawing, checkpoint = self._earlier.pop()
            self.drawing.restore(checkpoint)
        else:
            self._replay()

    def redo(self) -> None:
        self.lift()
        if self.history.redo():
            self._apply(self.history.done[-1])

    def actions(self) -> list[Json]:
        """All that was done, with the pen's line as far as it has got."""
        done = list(self.history.done)
        if self.pen:
            done[-1] = {**done[-1], "line": encode_line(self._points)}
        return done

    def press_again(self) -> None:
        """Put the pen back down at the end of the last line, as it was when that was stored."""
        action, undone = self.history.done[-1], list(self.history.undone)
        self.undo()
        self.history.undone = undone
        first, *rest = map(self._place, decode_line(action["line"]))
        self.down(first, action["pixel"], _pointer(action), hints=action["hints"])
        for point in rest:
            self.move(point)

    def _place(self, point: Grains) -> Point:
        width, height = self.graph.grid.extent
        return (
            min(width + MARGIN, max(-MARGIN, point[0] / GRAIN)),
            min(height + MARGIN, max(-MARGIN, point[1] / GRAIN)),
        )

    def _replay(self) -> None:
        self.drawing = Drawing(self.graph)
        # The drawing before each of the latest actions, so that Undo need judge nothing again.
        self._earlier: list[tuple[Drawing, Checkpoint]] = []
        done = self.history.done
        first = max((n + 1 for n, action in enumerate(done) if action["do"] == "clear"), default=0)
        for action in done[first:]:
            self._apply(action)

    def _remember(self) -> None:
        self._earlier.append((self.drawing, self.drawing.checkpoint()))

    def _apply(self, action: Json) -> bool:
        self._remember()
        match action:
            case {"do": "pen", "line": line, "pixel": pixel, "hints": hints}:
                first, *rest = map(self._place, decode_line(line))
                pen = Pen(self.drawing, first, pixel, _pointer(action), hints=hints)
                for point in rest:
                    pen.move(point)
                pen.lift()
                return True
            case {"do": "step", "heading": heading}:
                return self.drawing.step(heading)
            case {"do": "back", "hints": hints}:
                return self.drawing.back(hints=hints)
            case {"do": "clear"} if self.drawing.strokes:
                self.drawing = Drawing(self.graph)
                return True
        return False
