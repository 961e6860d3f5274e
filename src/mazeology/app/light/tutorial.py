"""The steps of the first level. They follow the bench, so nothing has to be dismissed."""

from typing import Literal, TypedDict

from mazeology.app.light.play import Play

LEVEL = 1

StepName = Literal["place", "carry", "turn", "aim"]

_GOAL = "The beam must reach the receiver, marked Any."
_AIM = "Slide and turn it until the beam enters the receiver and fills its meter."
_WORDS: dict[StepName, tuple[str, str]] = {
    "place": (
        f"{_GOAL} Click the mirror in the tray to begin.",
        f"{_GOAL} Tap the mirror in the tray to begin.",
    ),
    "carry": (
        "Drag the mirror into the beam. The arrow keys move it too.",
        "Drag the mirror into the beam.",
    ),
    "turn": (
        "Turn the mirror: drag its ring, roll the wheel, or press Q or E.",
        "Turn the mirror: drag its ring, or use the turn buttons.",
    ),
    "aim": (_AIM, _AIM),
}


class TutorialStep(TypedDict):
    """What to do next, in words for a `mouse` and for a `finger`."""

    name: StepName
    title: str
    mouse: str
    finger: str


def next_step(play: Play) -> TutorialStep | None:
    """The first step that is not done, or None in a level that has no tutorial."""
    if play.number != LEVEL:
        return None
    name = _first_not_done(play)
    mouse, finger = _WORDS[name]
    title = f"Step {list(_WORDS).index(name) + 1} of {len(_WORDS)}"
    return {"name": name, "title": title, "mouse": mouse, "finger": finger}


def _first_not_done(play: Play) -> StepName:
    mirror = next(iter(play.level.movable.values()))
    pose = play.poses.get(mirror.id)
    if pose is None:
        return "place"
    segments, _ = play.light()
    if not any(segment.met == mirror.id for segment in segments):
        return "carry"
    return "turn" if pose.angle == mirror.angle else "aim"
