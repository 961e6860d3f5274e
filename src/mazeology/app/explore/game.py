"""The game behind Lab and Cube."""

from array import array
from typing import ClassVar

from mazeology.app.explore import films
from mazeology.app.explore.form import FieldError, Room, fields_of, size_fields
from mazeology.app.explore.walk import Hints, Walk
from mazeology.app.game import Game
from mazeology.app.jobs import Jobs
from mazeology.app.schema import Json
from mazeology.app.steering import open_ways, steps_meant
from mazeology.app.store import Store
from mazeology.draw.course import MAX_CELLS as MAX_DRAWN_CELLS
from mazeology.maze.errors import MazeError
from mazeology.maze.generators import GENERATORS, Recipe, generators_for
from mazeology.maze.grid import FlatGrid
from mazeology.maze.model import Maze
from mazeology.maze.search import SEARCHES
from mazeology.maze.statistics import Statistics, measuring

SNAPSHOT_VERSION = 1
RACERS = ["dfs", "bfs", "astar"]


class Explorer(Game):
    """One maze, a walk through it, and one show at a time: a film or the heat map.

    A view holds only what is new since the last. Bulky things are parcels, which it names by
    number and the shell fetches as bytes. While it reports a job, the shell sends `work`.
    """

    room: ClassVar[Room]

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._jobs = Jobs("maze", "hint", "show", "statistics")
        self._news: Json = {}
        self._parcels: dict[int, bytes] = {}
        self._parcel_count = 0
        self._recipe: Recipe | None = None
        self._coming: Json = None
        self._walk: Walk | None = None
        self._early_steps: list[list[str]] = []
        self._eight_way = False
        self._hint: array[int] | None = None
        self._hint_at = 0

    # Choosing a maze

    def on_open(self, code: str | None, seed: str) -> None:
        """Follow a link. Without a sound code, and with no maze to stay on, take a fresh one."""
        try:
            if code is not None:
                self._carve(self.room.read_code(code))
                return
        except MazeError as error:
            instead = "" if self._walk else " Here is a fresh maze instead."
            self.store.notices.append(f"{error}{instead}")
        if self._walk:
            self._news["stays"] = True
        else:
            self._carve(self.room.fresh(seed))

    def on_type_code(self, code: str) -> None:
        try:
            self._carve(self.room.read_code(code))
        except MazeError as error:
            self._news["refusal"] = {"field": "code", "message": str(error)}

    def on_build(self, fields: dict[str, str]) -> None:
        try:
            self._carve(self.room.read_fields(fields))
        except FieldError as error:
            self._news["refusal"] = {"field": error.field, "message": str(error)}

    def _carve(self, recipe: Recipe, walked: Json = None) -> None:
        if recipe.grid.shape not in self.room.shapes:
            mode = "lab" if isinstance(recipe.grid, FlatGrid) else "cube"
            self._news["elsewhere"] = {"mode": mode, "code": recipe.code}
            return

        def done(maze: Maze) -> None:
            self._adopt(maze, recipe, walked)

        self._coming = {"code": recipe.code, "walk": walked}
        self._news["refusal"] = None
        self._jobs.start("maze", "Carving", recipe.carving(), done)

    def _adopt(self, maze: Maze, recipe: Recipe | None, walked: Json = None) -> None:
        self._jobs.cancel("hint", "show")
        self._recipe, self._coming, self._hints = recipe, None, Hints(maze)
        self._parcels.clear()
        self._news = {
            "maze": {
                "plan": _plan(maze),
                "sides": self._parcel(maze.sides),
                "fields": recipe and fields_of(recipe),
            }
        }
        self._begin_walk(maze, walked)
        self._jobs.start("statistics", "", measuring(maze), self._measured)
        for headings in self._early_steps if walked else []:
            self.on_step(headings)
        self._early_steps = []

    def _measured(self, statistics: Statistics) -> None:
        self._news["statistics"] = statistics._asdict() | {
            "longest_is_exact": statistics.longest_is_exact
        }

    # Long work

    def on_work(self) -> None:
        self._jobs.run()

    def on_cancel(self, seed: str) -> None:
        was_carving = "maze" in self._jobs
        self._jobs.cancel("maze", "hint", "show")
        self._coming = None
        if was_carving:
            self.on_open(None, seed)

    # Shows

    def on_watch(self, kind: str, algorithm: str) -> None:
        if not self._walk:
            return
        maze = self._walk.maze
        self._drop_hint()

        def filmed(reels: list[films.Film]) -> None:
            self._news["show"] = {"kind": kind, "films": [self._film(film) for film in reels]}

        def heated(heat: tuple[bytes, int]) -> None:
            self._news["show"] = {"kind": kind, "paint": self._parcel(heat[0]), "farthest": heat[1]}

        if kind == "heat":
            self._jobs.start("show", "Measuring", films.heat(maze), heated)
        elif kind != "carve":
            algorithms = RACERS if kind == "race" else [algorithm]
            work = films.searches(maze, algorithms, self._diagonal)
            self._jobs.start("show", "Searching", work, filmed)
        elif self._recipe:
            self._jobs.start("show", "Carving", films.carving(self._recipe), filmed)
        else:
            raise MazeError("This maze was opened from a file, so there is no carving to watch.")

    def _film(self, film: films.Film) -> Json:
        view = {
            "algorithm": film.algorithm,
            "changes": self._parcel(film.changes),
            "steps": film.steps,
        }
        if (solution := film.solution) is not None:
            view["answer"] = {
                "route": self._parcel(array("I", solution.path).tobytes()),
                "solved": solution.solved,
                "gaveUp": solution.gave_up,
                "cost": solution.cost,
                "expanded": solution.expanded,
            }
        return view

    # Walking

    @property
    def _diagonal(self) -> str:
        is_square = self._walk and self._walk.maze.grid.shape == "square"
        return "either" if self._eight_way and is_square else "none"

    def on_eight_way(self, on: bool) -> None:
        self._eight_way = on
        self._drop_hint()

    def on_restart(self) -> None:
        if self._walk:
            self._begin_walk(self._walk.maze)

    def _begin_walk(self, maze: Maze, walked: Json = None) -> None:
        walk = self._walk = Walk(maze)
        if walked:
            walk.trail, walk.steps, walk.arrived = walked
        self._trail_sent = 0
        self._drop_hint()

    def on_step(self, headings: list[str]) -> None:
        walk = self._walk
        if not walk:
            self._early_steps.append(headings)
            return
        moved, had_arrived = False, walk.arrived
        for heading in steps_meant(headings, walk.moves(self._diagonal)):
            if walk.step(heading, self._diagonal):
                moved = True
                self._trail_sent = min(self._trail_sent, len(walk.trail) - 1)
                self._follow_hint(walk.cell)
        self._news["ways"] = open_ways(walk.moves(self._diagonal), blocked=not moved)
        if walk.arrived and not had_arrived:
            self._news["arrival"] = True

    def on_hint(self) -> None:
        """Show the best route from where the walker stands, or hide it if it is shown."""

        def found(route: "array[int]") -> None:
            if not route:
                raise MazeError("There is no route from here to the goal.")
            self._hint, self._hint_at = route, 0
            self._news["hint"] = self._parcel(route.tobytes())

        if self._walk and self._hint is None:
            work = self._hints.route(self._walk.cell, self._diagonal)
            self._jobs.start("hint", "Searching", work, found)
        else:
            self._drop_hint()

    def _follow_hint(self, cell: int) -> None:
        """A hint lasts for as long as the walker keeps to it."""
        at = self._hint_at
        nearby = range(max(0, at - 1), min(len(self._hint or ()), at + 3))
        places = [place for place in nearby if self._hint and self._hint[place] == cell]
        if places:
            self._hint_at = places[0]
        else:
            self._drop_hint()

    def _drop_hint(self) -> None:
        self._jobs.cancel("hint")
        self._hint = None

    # Showing and saving

    def _parcel(self, content: bytes) -> int:
        self._parcel_count += 1
        self._parcels[self._parcel_count] = content
        return self._parcel_count

    def ask_parcel(self, number: int) -> bytes | None:
        """A parcel's bytes, once. None if a later maze has made it stale."""
        return self._parcels.pop(number, None)

    def ask_catalogue(self) -> Json:
        return {
            "shapes": {
                shape: {"sizes": size_fields(shape), "generators": list(generators_for(shape))}
                for shape in self.room.shapes
            },
            "generators": {name: each.summary for name, each in GENERATORS.items()},
            "searches": {name: each.summary for name, each in SEARCHES.items()},
        }

    def ask_drawable(self) -> str | None:
        """The maze's code, if Draw can take it."""
        maze = self._walk.maze if self._walk else None
        if not maze or maze.grid.cells > MAX_DRAWN_CELLS:
            raise MazeError(f"Draw takes mazes of up to {MAX_DRAWN_CELLS:,} cells.")
        if len(maze.passages()) >= maze.grid.cells:
            raise MazeError("This maze has loops. Draw needs one with a single route: no braiding.")
        return maze.code

    def view(self) -> Json:
        view, self._news = self._news, {}
        view["job"] = self._jobs.view()
        if walk := self._walk:
            keep, self._trail_sent = self._trail_sent, len(walk.trail)
            view["walk"] = {
                "keep": keep,
                "add": walk.trail[keep:],
                "steps": walk.steps,
                "arrived": walk.arrived,
                "hintAt": None if self._hint is None else self._hint_at,
            }
        return view

    @property
    def busy(self) -> bool:
        return self._jobs.view() is not None

    def snapshot(self) -> Json:
        walk = self._walk
        present = walk and {"code": walk.maze.code, "walk": [walk.trail, walk.steps, walk.arrived]}
        return {
            "version": SNAPSHOT_VERSION,
            "maze": self._coming or present,
            "eight": self._eight_way,
        }

    def restore(self, snapshot: Json) -> None:
        self._eight_way = snapshot["eight"]
        if maze := snapshot["maze"]:
            self._carve(self.room.read_code(maze["code"]), maze["walk"])


def _plan(maze: Maze) -> Json:
    grid = maze.grid
    plan = {"code": maze.code, "shape": grid.shape, "size": grid.size, "cells": grid.cells}
    plan |= {"start": maze.start, "goals": maze.goals}
    if isinstance(grid, FlatGrid):
        return plan | {"extent": grid.extent, "layout": grid.layout()}
    return plan


class LabGame(Explorer):
    room = Room(("square", "hex", "triangle", "circle"), longest_side=1000, usual_side=20)


class CubeGame(Explorer):
    room = Room(("cube",), longest_side=20, usual_side=6)
