"""One open page: its games, its save, and bringing both back after a crash."""

import json
from importlib import import_module
from itertools import count
from typing import TypedDict

from mazeology.app.game import Game
from mazeology.app.requests import RequestError, call
from mazeology.app.save import write_save
from mazeology.app.schema import Json
from mazeology.app.store import Offer, Store
from mazeology.app.tasks import Answer
from mazeology.maze.errors import MazeError
from mazeology.maze.work import Work

# Imported on first use, so that a mode costs nothing until it is opened.
GAMES = {
    "settings": ("mazeology.app.settings", "SettingsGame"),
    "draw": ("mazeology.app.draw.game", "DrawGame"),
    "lab": ("mazeology.app.explore.game", "LabGame"),
    "light": ("mazeology.app.light.game", "LightGame"),
    "worksheets": ("mazeology.app.worksheets", "WorksheetsGame"),
    "cube": ("mazeology.app.explore.game", "CubeGame"),
    "infinite": ("mazeology.app.infinite.game", "InfiniteGame"),
    "opening": ("mazeology.app.opening.game", "OpeningGame"),
}


class Played(TypedDict):
    views: dict[str, object]
    """A view of each game that has changed since the last views."""
    busy: bool
    working: bool
    """Whether any task is unfinished, so that the shell should ask for `work`."""


class Worked(Played):
    shares: dict[int, float]
    """How far each question's task has got. One that is not here is over, and can be collected."""


class Synced(Offer):
    settings: dict[str, str | bool | float]
    snapshots: str


class Session:
    """Answers the requests that are addressed to `engine`."""

    def __init__(self, store: Store | None = None) -> None:
        self.store = store or Store()
        self._games: dict[str, Game] = {}
        self._answers: dict[int, Answer] = {}
        self._task_numbers, self._turns = count(1), count()
        self._touched: dict[str, Game] = {}

    def game(self, name: object) -> Game:
        if not isinstance(name, str) or name not in GAMES:
            raise RequestError(name)
        if name not in self._games:
            module, kind = GAMES[name]
            self._games[name] = getattr(import_module(module), kind)(self.store)
        return self._games[name]

    def ask_ping(self) -> bool:
        return True

    def ask_play(self, moves: list[object]) -> Played:
        """Make moves in order. One that is not understood is refused, and the rest are made."""
        for move in moves:
            try:
                self.play(move)
            except RequestError as error:
                self.store.notices.append(str(error))
        touched, self._touched = self._touched, {}
        return {
            "views": {name: game.view() for name, game in touched.items()},
            "busy": any(game.busy for game in self._games.values()),
            "working": bool(self._working()),
        }

    def begin(self, work: Work[object]) -> tuple[object, int | None]:
        """Work on a question for a slice. Give its answer, or else the number of its task."""
        answer = Answer(work)
        answer.run()
        if not answer.tasks:
            return answer.value(), None
        self._answers[number := next(self._task_numbers)] = answer
        return None, number

    def ask_work(self) -> Worked:
        """Work for a slice. The games and the questions that have tasks take turns."""
        if working := self._working():
            turn = working[next(self._turns) % len(working)]
            try:
                turn.run() if isinstance(turn, Answer) else self._touch(turn).work()
            except MazeError as error:
                self.store.notices.append(str(error))
        views = {number: answer.tasks.view() for number, answer in self._answers.items()}
        shares = {number: view["share"] for number, view in views.items() if view}
        return {**self.ask_play([]), "shares": shares}

    def ask_collect(self, task: int) -> object:
        """End a question's task, and give its answer if it has one."""
        answer = self._answers.pop(task, None)
        return answer.value() if answer else None

    def _working(self) -> list[Answer | str]:
        games = [name for name, game in self._games.items() if game.tasks]
        return [*games, *(answer for answer in self._answers.values() if answer.tasks)]

    def ask_sync(self, stored: str | None) -> Synced:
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
        game = self._touched[name] = self.game(name)
        return game

    def restore(self, snapshots: Json) -> None:
        for name, snapshot in snapshots.items():
            if snapshot is not None:
                self._touch(name).restore(snapshot)

    def play(self, move: Json) -> None:
        """Make a move. A player's mistake becomes a notice, but a `RequestError` is raised."""
        if not isinstance(move, dict):
            raise RequestError(move)
        arguments = {name: value for name, value in move.items() if name not in ("to", "do")}
        try:
            call(self._touch(move.get("to", "")), "on_", move.get("do"), arguments)
        except RequestError:
            raise
        except MazeError as error:
            self.store.notices.append(str(error))
