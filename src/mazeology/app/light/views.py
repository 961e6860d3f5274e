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
    """Each ray in each band, as one line. Rounding to places would cost more than tracing."""
    rays: dict[tuple[str, str, int], Json] = {}
    at_lamp: dict[str, float] = {}
    for start, end, band, brightness, met, _, lamp, number, _ in segments:
        ray = rays.get((lamp, band, number))
        if ray is None:
            ray = rays[lamp, band, number] = {"lamp": lamp, "band": band, "ray": number}
            ray |= {
                "points": [round(start[0] * 10) / 10, round(start[1] * 10) / 10],
                "met": [],
                "brightness": [],
            }
        ray["points"] += (round(end[0] * 10) / 10, round(end[1] * 10) / 10)
        ray["met"].append(met)
        ray["brightness"].append(
            round(100 * brightness / at_lamp.setdefault(lamp, brightness)) / 100
        )
    return list(rays.values())
