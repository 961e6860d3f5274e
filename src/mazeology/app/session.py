"""One open page: its games, its save, and bringing both back after a crash."""

import json
from importlib import import_module

from mazeology.app.game import Game
from mazeology.app.jobs import Errand
from mazeology.app.save import write_save
from mazeology.app.schema import Json
from mazeology.app.store import Store
from mazeology.maze.errors import MazeError

# Imported on first use, so that a mode costs nothing until it is opened.
GAMES = {
    "settings": ("mazeology.app.settings", "SettingsGame"),
    "draw": ("mazeology.app.draw.game", "DrawGame"),
    "lab": ("mazeology.app.explore.game", "LabGame"),
    "light": ("mazeology.app.light.game", "LightGame"),
    "worksheets": ("mazeology.app.worksheets", "WorksheetsGame"),
    "cube": ("mazeology.app.explore.game", "CubeGame"),
    "infinite": ("mazeology.app.infinite.game", "InfiniteGame"),
}


class Session:
    """Answers the requests that are addressed to `engine`."""

    def __init__(self, store: Store | None = None) -> None:
        self.store = store or Store()
        self._games: dict[str, Game] = {}
        self.errand = Errand()
        self._touched: dict[str, Game] = {}

    def game(self, name: str) -> Game:
        if name not in self._games:
            module, kind = GAMES[name]
            self._games[name] = getattr(import_module(module), kind)(self.store)
        return self._games[name]

    def ask_ping(self) -> bool:
        return True

    def ask_proceed(self, ticket: int) -> float | None:
        return self.errand.proceed(ticket)

    def ask_collect(self, ticket: int) -> object:
        return self.errand.collect(ticket)

    def ask_play(self, moves: list[Json]) -> Json:
        """Make moves in order, and give one view of each game changed since the last views."""
        self.play(moves)
        touched, self._touched = self._touched, {}
        return {
            "views": {name: game.view() for name, game in touched.items()},
            "busy": any(game.busy for game in self._games.values()),
        }

    def ask_sync(self, stored: str | None) -> Json:
        """Bring the save up to date with storage and with the games, and snapshot them."""
        self.keep()
        return {
            **self.store.sync(stored),
            "settings": self.store.settings,
            "snapshots": json.dumps({name: game.snapshot() for name, game in self._games.items()}),
        }

    def ask_written(self, text: str) -> None:
        self.store.written(text)

    def ask_export(self) -> str:
        self.keep()
        return write_save(self.store.data)

    def ask_restore(self, snapshots: str) -> None:
        """Put the games back as they were at the last `sync`."""
        self.restore(json.loads(snapshots))

    def ask_recover(self, journal: str) -> bool:
        """Play what an earlier page had no time to save. False if it must be left where it is."""
        from mazeology.app.recovery import recover

        return recover(self.store, journal)

    def keep(self) -> None:
        for game in self._games.values():
            game.keep()

    def _touch(self, name: str) -> Game:
        return self._touched.setdefault(name, self.game(name))

    def restore(self, snapshots: Json) -> None:
        for name, snapshot in snapshots.items():
            if snapshot is not None:
                self._touch(name).restore(snapshot)

    def play(self, moves: list[Json]) -> None:
        for move in moves:
            arguments = {name: value for name, value in move.items() if name not in ("to", "do")}
            try:
                getattr(self._touch(move["to"]), f"on_{move['do']}")(**arguments)
            except MazeError as error:
                self.store.notices.append(str(error))
