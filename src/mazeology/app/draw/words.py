"""What Draw says about the state of a line."""

from mazeology.app.draw.daily import day_number
from mazeology.app.draw.types import Confirmation, Status
from mazeology.app.schema import Json
from mazeology.draw.drawing import Drawing
from mazeology.draw.stroke import Stroke

IDLE = "Draw from the dot to the ring."
MISSED_TAP = "Tap a cell no further than the next fork."
FIRST_TAP = "Start at the dot, or tap a cell no further than the first fork."
AUTO = "Solved by the machine."
AUTO_FORFEITED = "Solved by the machine, so it won’t count for your streak."

NO_RECORD = {
    "shown": "Solve was used",
    "repeated": "part of a solved line was reused",
    "crossed": "it takes a clean line",
}
TODAY = {
    "waiting": "Today’s maze is waiting.",
    "solved": "Today’s maze is solved.",
    "forfeited": "Solve was used on today’s maze. A new streak can start tomorrow.",
}

_MISSES = {
    "dead-end": "Not solved: the line is still in a dead end. Go back to the fork.",
    "coverage": "Not solved: too much of the line is outside the corridors.",
    "skipped": "Not solved: the line jumped a wall and skipped part of the route.",
}
_HINTS = {
    "dead-end": "Dead end. Go back to the fork.",
    "off-track": "Off track. Keep to the corridors.",
}


def daily(day: str, today: str, *, is_forfeited: bool) -> str:
    """What a day's maze is called today, while nothing is drawn on it."""
    age = day_number(today) - day_number(day)
    if age:
        return f"{'Yesterday’s' if age == 1 else 'Another day’s'} maze. Today’s is under More."
    if is_forfeited:
        return "Today’s maze. Solve was used, so it won’t count."
    return "Today’s maze, the same for everyone."


def forfeit_question(streak: int) -> Confirmation:
    """What to ask before Solve is used on a daily maze that could still count."""
    loss = f"your {streak}-day streak will end" if streak else "it can’t start a streak"
    return {
        "title": "Give up the daily maze?",
        "warning": f"Once the machine has shown the route, this maze won’t count, and {loss}.",
        "verb": "Solve anyway",
    }


def route_remarks(winner: Stroke) -> list[str]:
    """The walls that a solving line has crossed, and how it compares with the shortest route."""
    said = []
    if walls := winner.state.walls:
        said.append(f"{walls} {'wall' if walls == 1 else 'walls'} crossed")
    if (extra := winner.trail.steps - len(winner.graph.solution) + 1) > 0:
        said.append(f"{extra} {'cell' if extra == 1 else 'cells'} longer than the shortest")
    elif winner.graph.has_other_routes:
        said.append("Shortest route")
    return said


def remarks(award: Json) -> list[str]:
    """What a solve has earned, or why it has not."""
    said = [
        award.get("best") and "New best",
        award.get("streak") and f"{award['streak']}-day streak",
        "noRecord" in award and f"No record: {NO_RECORD[award['noRecord']]}",
    ]
    return [remark for remark in said if remark]


def verdict(drawing: Drawing, *, hints: bool) -> tuple[Status, str]:
    """The drawing's status, and the same in words."""
    stroke = drawing.latest
    if drawing.winner:
        return "solved", "Solved."
    if not stroke:
        return "idle", IDLE
    status = stroke.status if hints else "on-track"
    if stroke.is_note:
        trouble = {"dead-end": "Dead end. ", "off-track": "Off track. "}.get(status, "")
        advice = "carry on from the circle" if drawing.main else "start at the dot"
        if stroke.miss and not drawing.main:
            return status, "That reached the ring, but a solve has to start at the dot."
        return status, f"{trouble}A pencil note. To solve, {advice}."
    if stroke.miss:
        return status, _MISSES[stroke.miss]
    has_jumped = stroke.way_back is not None and stroke.trail.break_at is not None
    if hints and has_jumped and status != "off-track":
        return status, "The line jumped a wall. Go back to the red circle."
    return status, _HINTS.get(status, "On track." if hints else "Hints are off.")
