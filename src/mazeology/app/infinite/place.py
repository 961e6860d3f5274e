"""Where the walker stands, as it is typed, linked to and saved."""

import re
from typing import NamedTuple

from mazeology.app.game import FieldError
from mazeology.app.infinite.views import PositionRecord
from mazeology.app.schema import Json
from mazeology.infinite.positions import read_coordinate
from mazeology.infinite.world import World
from mazeology.maze.errors import OptionError


class Position(NamedTuple):
    """A cell of one maze, and the steps that were taken to it on the journey of that `name`."""

    seed: int
    giant: bool
    x: int = 0
    y: int = 0
    steps: int = 0
    name: str = ""

    @property
    def journey(self) -> tuple[int, bool, str]:
        """What tells its journey from all others."""
        return self.seed, self.giant, self.name

    def world(self) -> World:
        return World.giant(self.seed) if self.giant else World(self.seed)

    def record(self) -> PositionRecord:
        seed, x, y = str(self.seed), str(self.x), str(self.y)
        return {
            "seed": seed,
            "giant": self.giant,
            "x": x,
            "y": y,
            "steps": self.steps,
            "name": self.name,
        }


def read_position(seed: str, x: str, y: str, *, giant: bool) -> Position:
    """A place from text, or the reason why there is no such place."""
    number = int(seed) if re.fullmatch(r"\s*\d{1,20}\s*", seed, re.ASCII) else -1
    try:
        world = Position(number, giant).world()
    except OptionError as error:
        raise FieldError("seed", error) from None

    def read(field: str, text: str) -> int:
        try:
            return world.check(read_coordinate(text), 0)[0]
        except OptionError as error:
            raise FieldError(field, error) from None

    return Position(number, giant, read("x", x), read("y", y))


def from_record(record: Json) -> Position:
    seed, x, y = record["seed"], record["x"], record["y"]
    place = read_position(seed, x, y, giant=record["giant"])
    return place._replace(steps=int(record["steps"]), name=record.get("name", ""))
