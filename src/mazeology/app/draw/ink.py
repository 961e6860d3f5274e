"""The ink as the shell shows it, sent as changes so that a long line costs no more than a short."""

from collections.abc import Iterator

from mazeology.app.draw.editor import Editor
from mazeology.app.draw.types import InkChanges, PieceChange, Tone
from mazeology.draw.stroke import Stroke
from mazeology.maze.grid import Point

Piece = tuple[str, Tone, list[Point]]


def _tone(stroke: Stroke, *, hints: bool) -> Tone:
    if stroke.solved or (hints and stroke.status != "on-track"):
        return stroke.status
    return "note" if stroke.is_note else "on-track"


def pieces(editor: Editor, *, hints: bool) -> Iterator[Piece]:
    """Each piece of line, with a lasting name and the tone to draw it in."""
    for number, stroke in enumerate(editor.drawing.strokes):
        for cut, (points, wrong) in enumerate(stroke.offcuts):
            if points:
                yield f"{number}.{cut}", "wrong" if wrong and hints else "spare", points
        yield str(number), _tone(stroke, hints=hints), stroke.line
    if editor.pen and editor.pen.waiting:
        yield "pen", "on-track", editor.pen.waiting


def _common_length(a: list[Point], b: list[Point]) -> int:
    if a == b[: len(a)]:
        return len(a)
    return next((n for n, (p, q) in enumerate(zip(a, b, strict=False)) if p != q), len(b))


class InkView:
    """Remembers what the shell has, and tells it the difference."""

    def __init__(self) -> None:
        self._sent: dict[str, tuple[str, list[Point]]] = {}
        self._fresh = True

    def changes(self, editor: Editor, *, hints: bool) -> InkChanges:
        """Pieces to drop, and for each changed one how many points to keep and which to add."""
        earlier, self._sent = self._sent, {}
        changed: list[PieceChange] = []
        for name, tone, points in pieces(editor, hints=hints):
            old_tone, old = earlier.pop(name, ("", []))
            keep = _common_length(old, points)
            if (tone, keep, keep) != (old_tone, len(old), len(points)):
                added = old[keep:] = points[keep:]
                flat = [round(value, 3) for point in added for value in point]
                changed.append({"name": name, "tone": tone, "keep": keep, "add": flat})
            self._sent[name] = tone, old
        fresh, self._fresh = self._fresh, False
        return {"fresh": fresh, "gone": list(earlier), "changed": changed}
