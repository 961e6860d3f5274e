"""What Draw says about the state of a line."""

from mazeology.draw.drawing import Drawing

IDLE = "Draw from the dot to the ring."
DAILY = "Today’s maze, the same for everyone."
MISSED_TAP = "Tap a cell no further than the next fork."
FIRST_TAP = "Start at the dot, or tap a cell no further than the first fork."
AUTO = "Solved by the machine."

_MISSES = {
    "note": "That reached the ring, but a solve has to start at the dot.",
    "dead-end": "Not solved: the line is still in a dead end. Go back to the fork.",
    "coverage": "Not solved: too much of the line is off the route.",
    "skipped": "Not solved: the line jumped a wall and skipped part of the route.",
}
_HINTS = {
    "dead-end": "Dead end. Go back to the fork.",
    "off-track": "Off track. Keep to the corridors.",
}


def verdict(drawing: Drawing, *, hints: bool) -> tuple[str, str]:
    """The drawing's status, and the same in words."""
    stroke = drawing.latest
    if drawing.winner:
        return "solved", "Solved."
    if not stroke:
        return "idle", IDLE
    status = stroke.status if hints else "on-track"
    if stroke.miss:
        return status, _MISSES[stroke.miss]
    if hints and status == "on-track" and stroke.jumped_from() is not None:
        return status, "The line jumped a wall. Go back to the red circle."
    if stroke.is_note:
        trouble = {"dead-end": "Dead end. ", "off-track": "Off track. "}.get(status, "")
        return status, f"{trouble}A pencil note. To solve, start at the dot."
    return status, _HINTS.get(status, "On track." if hints else "Hints are off.")
