"""The walker's place in Infinite or Giant, and the questions that the map asks."""

from contextlib import suppress
from math import isfinite

from mazeology.app.game import FieldError, Game
from mazeology.app.infinite import words
from mazeology.app.infinite.atlas import Atlas
from mazeology.app.infinite.place import Position, from_record, read_position
from mazeology.app.infinite.views import (
    InfiniteEvents,
    InfiniteView,
    LegStart,
    LegView,
    MazeName,
    RouteView,
    ScaleView,
    Waypoint,
)
from mazeology.app.save.infinite import INFINITE
from mazeology.app.schema import Json
from mazeology.app.steering import open_ways
from mazeology.app.store import Store
from mazeology.infinite.world import MAX_DIGITS, STEPS, ZONE_SIDE
from mazeology.maze.errors import OptionError
from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST
from mazeology.maze.work import Work

_SIDES = {"up": NORTH, "right": EAST, "down": SOUTH, "left": WEST}


def _read_zoom(text: str) -> float:
    with suppress(ValueError):
        if isfinite(zoom := float(text)):
            return zoom
    return 0


class InfiniteGame(Game):
    """A place is saved once it has been walked or ridden to. A link alone saves nothing."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.here: Position | None = None
        self._atlas: Atlas | None = None
        self._is_unsaved = False
        self._events: InfiniteEvents = {}

    def on_open(self, fresh: str, link: dict[str, str]) -> None:
        """Follow a link, or without one go back to the last place. `fresh` is a spare seed."""
        usual = self.here or next(iter(self._saved()), Position(int(fresh), giant=False))
        if not link.keys() & {"seed", "at", "giant"}:
            return self._arrive(usual)
        x, _, y = link.get("at", "0,0").partition(",")
        seed, giant = link.get("seed", str(usual.seed)), link.get("giant") == "1"
        try:
            linked = read_position(seed, x, y, giant=giant)
        except FieldError as error:
            self.store.notices.append(f"That link cannot be followed. {error}")
            return None if self.here else self._arrive(usual)
        known = self._known(linked.seed, giant=giant)
        # The page's own address says where the camera was, and the walker may be elsewhere.
        stays = known[:4] == linked[:4] or ("own" in link and known.steps > 0)
        self._arrive(known if stays else linked, _read_zoom(link.get("zoom", "")))
        if stays and known[:4] != linked[:4]:
            self._events["arrival"]["look"] = str(linked.x), str(linked.y)
        return None

    def on_go(self, x: str, y: str) -> None:
        if self.here:
            try:
                self._arrive(read_position(str(self.here.seed), x, y, giant=self.here.giant))
                # Only a step from the new place gives up a journey.
                self._is_unsaved = not self._known(self.here.seed, giant=self.here.giant).steps
            except FieldError as error:
                self._refuse(error)

    def on_choose(self, seed: str, giant: bool) -> None:
        """Change to a maze, at the place where it was left."""
        try:
            self.keep()
            known = self._known(read_position(seed, "0", "0", giant=giant).seed, giant=giant)
            self._arrive(known)
            # A maze that is only looked at must not push a journey out of the save.
            self._is_unsaved = any(known[2:])
        except FieldError as error:
            self._refuse(error)

    def on_resume(self) -> None:
        self.keep()
        if saved := self._saved():
            self._arrive(saved[0])
        else:
            self.store.notices.append("No place is saved yet. Take a step, and it will be.")

    def on_step(self, heading: str) -> None:
        if not (here := self.here):
            return
        if heading not in self._ways(here):
            self._events["blocked"] = True
            return
        dx, dy = STEPS[_SIDES[heading]]
        x, y = self._atlas_of(here.seed, here.giant).world.check(here.x + dx, here.y + dy)
        self.here, self._is_unsaved = here._replace(x=x, y=y, steps=here.steps + 1), True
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
            self.here = read_position(str(self.here.seed), x, y, giant=self.here.giant, steps=steps)
            self._is_unsaved = True
            if ahead and speed:
                self._events["left"] = words.duration(ahead / speed)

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
        width = self._atlas_of(here.seed, here.giant).world.width
        is_at_exit = here.x + 1 == here.y + 1 == width
        return {
            **events,
            **here.record(),
            "digits": len(str(width - 1)) if width else MAX_DIGITS,
            "solved": is_at_exit,
            "earned": is_at_exit and here.steps > 0,
            "ways": open_ways(self._ways(here), blocked="blocked" in events),
        }

    def keep(self) -> None:
        if not (here := self.here) or not self._is_unsaved:
            return
        self._is_unsaved, latest = False, here.record()

        def change(data: Json) -> None:
            places = data["infinite"]["places"]
            others = [p for p in places if (p["seed"], p["giant"]) != (latest["seed"], here.giant)]
            data["infinite"] = INFINITE.merge(
                data["infinite"] | {"places": others}, {"places": [latest]}
            )

        self.store.change(change)

    def forget(self) -> None:
        self._is_unsaved = False
        if self.here:
            self._arrive(Position(self.here.seed, self.here.giant))

    def snapshot(self) -> Json:
        return self.here and self.here.record()

    def restore(self, snapshot: Json) -> None:
        self.here = from_record(snapshot)

    def _arrive(self, place: Position, zoom: float = 0) -> None:
        self.keep()
        self.here, self._events = place, {"arrival": {"zoom": zoom}}

    def _refuse(self, error: FieldError) -> None:
        self._events["refusal"] = {"field": error.field, "reason": str(error)}

    def _saved(self) -> list[Position]:
        """The saved places that exist, newest first."""
        places = []
        for record in reversed(self.store.data["infinite"]["places"]):
            with suppress(OptionError):
                places.append(from_record(record))
        return places

    def _known(self, seed: int, *, giant: bool) -> Position:
        self.keep()
        return next((p for p in self._saved() if p[:2] == (seed, giant)), Position(seed, giant))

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
