"""The walker's place in Infinite or Giant, and the questions that the map asks."""

from contextlib import suppress
from math import isfinite

from mazeology.app.game import FieldError, Game
from mazeology.app.infinite import words
from mazeology.app.infinite.atlas import Atlas
from mazeology.app.infinite.journeys import Journeys
from mazeology.app.infinite.place import Position, from_record, read_position
from mazeology.app.infinite.views import (
    InfiniteEvents,
    InfiniteView,
    JourneyList,
    LegStart,
    LegView,
    MazeName,
    PositionRecord,
    Preferences,
    RouteView,
    ScaleView,
    Waypoint,
)
from mazeology.app.save.infinite import INFINITE
from mazeology.app.schema import Json
from mazeology.app.steering import open_ways
from mazeology.app.store import Store
from mazeology.infinite.world import MAX_DIGITS, STEPS, ZONE_SIDE
from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST
from mazeology.maze.work import Work

_SIDES = {"up": NORTH, "right": EAST, "down": SOUTH, "left": WEST}


def _read_zoom(text: str) -> float:
    with suppress(ValueError):
        if isfinite(zoom := float(text)):
            return zoom
    return 0


class InfiniteGame(Game):
    """Steps add to a journey. A jump leaves that as it is, and the next step begins another."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.here: Position | None = None
        self._journeys = Journeys(store)
        self._atlas: Atlas | None = None
        self._is_unsaved = self._has_opened = False
        self._fresh = ""
        self._events: InfiniteEvents = {}

    def on_open(self, fresh: str, link: dict[str, str]) -> None:
        """Follow a link, or without one go back to the last place. `fresh` is a spare seed."""
        self.keep()
        self._fresh, self._has_opened = fresh, True
        walked, jumped = self._journeys.walked, self._journeys.jumped
        usual = self.here or [*walked, *jumped, Position(int(fresh), giant=False)][0]
        if not link.keys() & {"seed", "at", "giant"}:
            return self._arrive(usual)
        x, _, y = link.get("at", "0,0").partition(",")
        seed, giant = link.get("seed", str(usual.seed)), link.get("giant") == "1"
        try:
            linked = read_position(seed, x, y, giant=giant)
        except FieldError as error:
            self.store.notices.append(f"That link cannot be followed. {error}")
            return None if self.here else self._arrive(usual)
        known = [place for place in (*jumped, *walked) if place[:2] == linked[:2]]
        there = [place for place in known if place[:4] == linked[:4]]
        # The page's own address says where the camera was, and the walker may be elsewhere.
        walker = [*there, *(known if "own" in link else ()), linked][0]
        self._arrive(walker, _read_zoom(link.get("zoom", "")))
        if walker[:4] != linked[:4]:
            self._events["arrival"]["look"] = str(linked.x), str(linked.y)
        return None

    def on_go(self, x: str, y: str) -> None:
        if here := self.here:
            try:
                place = read_position(str(here.seed), x, y, giant=here.giant)
                self._arrive(here if place[:4] == here[:4] else place)
            except FieldError as error:
                self._refuse(error)

    def on_choose(self, seed: str, giant: bool) -> None:
        """Change to a maze, at the end of the latest journey in it."""
        try:
            self.keep()
            start = read_position(seed, "0", "0", giant=giant)
            self._arrive(next((p for p in self._journeys.walked if p[:2] == start[:2]), start))
        except FieldError as error:
            self._refuse(error)

    def on_resume(self, journey: PositionRecord | None = None) -> None:
        """Take up a journey, by default the latest."""
        self.keep()
        if place := self._journeys.find(from_record(journey)) if journey else None:
            self._arrive(place)
        elif not journey and (walked := self._journeys.walked):
            self._arrive(walked[0])
        else:
            self.store.notices.append("There is no such journey in your save.")

    def on_prefer(self, preferences: Preferences) -> None:
        valid = {name: INFINITE.fields[name].read(value) for name, value in preferences.items()}
        self.store.change(lambda data: data["infinite"].update(valid))

    def on_step(self, heading: str) -> None:
        if not (here := self.here):
            return
        if heading not in self._ways(here):
            self._events["blocked"] = True
            return
        dx, dy = STEPS[_SIDES[heading]]
        x, y = self._atlas_of(here.seed, here.giant).world.check(here.x + dx, here.y + dy)
        self._advance(here, x, y, here.steps + 1)
        self._events["walked"] = True

    def on_travel(self, leg: LegStart, along: int, cell: int, speed: float) -> None:
        """Autopilot is `along` steps into a leg, at this `cell` of its zone.

        The move brings the cell with it, because far out a new worker would take many seconds
        to find the leg again.
        """
        (zone_x, zone_y), (row, column) = map(int, leg["zone"]), divmod(cell, ZONE_SIDE)
        x, y = zone_x * ZONE_SIDE + column, zone_y * ZONE_SIDE + row
        ahead = None if leg["ahead"] is None else leg["ahead"] - along
        self.on_ride(str(x), str(y), leg["before"] + along, ahead, speed)

    def on_ride(self, x: str, y: str, steps: int, ahead: float | None, speed: float) -> None:
        """Autopilot has come this far, with about `ahead` steps left, at `speed` a second.

        Stored journals hold this move, so its name and arguments are fixed.
        """
        if self.here:
            place = read_position(str(self.here.seed), x, y, giant=self.here.giant)
            self._advance(self.here, place.x, place.y, steps)
            if ahead and speed:
                self._events["left"] = words.duration(ahead / speed)

    def ask_journeys(self) -> JourneyList:
        self.keep()
        walked = self._journeys.walked
        return {
            "journeys": [place.record() for place in walked],
            "current": walked.index(self.here) if self.here in walked else None,
        }

    def ask_zone(self, maze: MazeName, level: int, x: str, y: str) -> bytes:
        """The open sides of each cell of a zone."""
        return bytes(self._atlas_named(maze).world.zone_with_doors(level, int(x), int(y)))

    def ask_route(self, maze: MazeName, level: int, x: str, y: str) -> Work[RouteView]:
        return self._atlas_named(maze).route(level, int(x), int(y))

    def ask_leg(self, maze: MazeName, start: Waypoint) -> Work[LegView]:
        return self._atlas_named(maze).leg(int(start["x"]), int(start["y"]), start["steps"])

    def ask_scale(self, power: float) -> ScaleView:
        """A view that is 10 ** `power` cells wide, at a metre a cell."""
        return {"length": words.length(power), "likeness": words.likeness(power)}

    def view(self) -> InfiniteView | None:
        events, self._events = self._events, {}
        if not (here := self.here):
            return None
        if self._has_opened:
            self._has_opened, saved = False, self.store.data["infinite"]
            events["preferences"] = {"speed": int(saved["speed"]), "route": saved["route"]}
        width = self._atlas_of(here.seed, here.giant).world.width
        return {
            **events,
            **here.record(),
            "digits": len(str(width - 1)) if width else MAX_DIGITS,
            "solved": here.x + 1 == here.y + 1 == width,
            "ways": open_ways(self._ways(here), blocked="blocked" in events),
        }

    def keep(self) -> None:
        if self.here and self._is_unsaved:
            self._is_unsaved = False
            self._journeys.keep(self.here)

    def forget(self) -> None:
        self._is_unsaved = False
        if self.here:
            self.here = Position(self.here.seed, self.here.giant)
            self._events, self._has_opened = {"arrival": {"zoom": 0}}, True

    def snapshot(self) -> Json:
        return self.here and {**self.here.record(), "fresh": self._fresh}

    def restore(self, snapshot: Json) -> None:
        self.here, self._fresh = from_record(snapshot), snapshot.get("fresh", "")

    def _advance(self, here: Position, x: int, y: int, steps: int) -> None:
        """Go on with the journey, unless there is none yet or another tab has taken it further."""
        if not self._is_unsaved or not here.steps:
            saved = self._journeys.find(here)
            if not here.steps or (saved and saved.steps > here.steps):
                here = self._journeys.branch(here, self._fresh)
        self.here, self._is_unsaved = here._replace(x=x, y=y, steps=steps), True

    def _arrive(self, place: Position, zoom: float = 0) -> None:
        self.keep()
        self.here, self._is_unsaved, self._events = place, True, {"arrival": {"zoom": zoom}}

    def _refuse(self, error: FieldError) -> None:
        self._events["refusal"] = {"field": error.field, "reason": str(error)}

    def _ways(self, here: Position) -> list[str]:
        world = self._atlas_of(here.seed, here.giant).world
        return [name for name, side in _SIDES.items() if world.is_open(0, here.x, here.y, side)]

    def _atlas_named(self, maze: MazeName) -> Atlas:
        return self._atlas_of(int(maze["seed"]), maze["giant"])

    def _atlas_of(self, seed: int, giant: bool) -> Atlas:
        atlas = self._atlas
        if not atlas or (atlas.world.seed, bool(atlas.world.width)) != (seed, giant):
            atlas = self._atlas = Atlas(Position(seed, giant).world())
        return atlas
