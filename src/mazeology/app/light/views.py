"""Levels and traces as the shell draws them."""

from collections import Counter
from dataclasses import asdict

from mazeology.app.schema import Json
from mazeology.light.level import Level
from mazeology.light.pieces import Lens, Piece
from mazeology.light.tracer import Segment


def _kind_name(piece: Piece) -> str:
    if isinstance(piece, Lens):
        return "Convex lens" if piece.focal > 0 else "Concave lens"
    return piece.kind.title()


def level_view(number: int, level: Level, *, debug: bool) -> Json:
    """All of a level that a player may see, which is neither its solution nor yet its hints."""
    pieces = [*level.fixed, *level.movable.values()]
    totals, seen = Counter(map(_kind_name, pieces)), Counter[str]()
    views = []
    for piece in pieces:
        name, is_movable = _kind_name(piece), piece.id in level.movable
        seen[name] += 1
        view = asdict(piece)
        pose = [view.pop("x"), view.pop("y"), piece.angle]
        view |= {
            "kind": piece.kind,
            "name": f"{name} {seen[name]}" if totals[name] > 1 else name,
            "movable": is_movable,
            "pose": None if is_movable and piece.id not in level.start else pose,
            "body": piece.body(),
        }
        views.append(view)
    about = ("title", "chapter", "idea", "par", "measure", "limit")
    return {"number": number, "debug": debug, "pieces": views} | {
        n: getattr(level, n) for n in about
    }


def rays_view(segments: list[Segment]) -> list[Json]:
    """Each ray in each band, as one line. Whole numbers are far quicker to write than fractions."""
    rays: dict[tuple[str, str, int], Json] = {}
    at_lamp: dict[str, float] = {}
    for start, (x, y), band, brightness, met, _, lamp, number, _ in segments:
        ray = rays.get((lamp, band, number))
        if ray is None:
            ray = rays[lamp, band, number] = {"lamp": lamp, "band": band, "ray": number}
            ray |= {"tenths": [round(10 * n) for n in start], "met": [], "percents": []}
            at_lamp[lamp] = brightness
        ray["tenths"] += round(10 * x), round(10 * y)
        ray["met"].append(met)
        ray["percents"].append(round(100 * brightness / at_lamp[lamp]))
    return list(rays.values())
