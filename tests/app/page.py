"""A stand-in for the shell: it talks to a door in JSON, and keeps the storage in a dict."""

import json
from itertools import count

from mazeology.app.dispatch import Dispatcher
from mazeology.draw.graph import MazeGraph
from mazeology.formats.codes import read_code
from tests.lines import centre_line

EASY = "square.15x15.backtracker.3"
_NAMES = count(1000)
TODAY = "2026-03-01"


def waypoints(graph, cells):
    """Points that follow a corridor. On squares there is one for each cell."""
    if graph.grid.shape == "square":
        return [graph.grid.centre(cell) for cell in cells]
    return centre_line(graph, cells)


class Page:
    def __init__(self, storage=None):
        self.dispatch = Dispatcher()
        self.storage = {} if storage is None else storage
        self.notices = []
        self.now = 0
        self.sync()

    def ask(self, to, do, **arguments):
        """An answer, after any task that it takes."""
        reply = self.dispatch(json.dumps({"to": to, "do": do, **arguments}))
        if isinstance(reply, bytes):
            return reply
        reply = json.loads(reply)
        self.notices += reply["notices"]
        if "task" in reply:
            while str(reply["task"]) in self.ask("engine", "work")["shares"]:
                pass
            return self.ask("engine", "collect", task=reply["task"])
        return reply.get("answer", reply)

    def play(self, to, do, **arguments):
        return self.ask("engine", "play", moves=[{"to": to, "do": do, **arguments}])["views"][to]

    def finish(self, game):
        """Work until no task is left, and give the game's views on the way."""
        slices = [self.ask("engine", "work")]
        while slices[-1]["working"]:
            slices.append(self.ask("engine", "work"))
        return [each["views"][game] for each in slices if game in each["views"]]

    def sync(self):
        synced = self.ask("engine", "sync", stored=self.storage.get("save"))
        self.storage |= {f"damaged.{name}": text for name, text in synced["originals"].items()}
        if synced["write"]:
            if synced["setAside"]:
                self.storage["aside"] = self.storage["save"]
            self.storage["save"] = synced["write"]
            self.ask("engine", "written", text=synced["write"])
        return synced

    def saved(self):
        self.sync()
        return json.loads(self.storage["save"])

    def originals(self):
        self.sync()
        return [text for name, text in self.storage.items() if name.startswith("damaged.")]

    def set(self, name, value):
        self.play("settings", "set", name=name, value=value)

    def open(self, code=EASY, today=TODAY, **arguments):
        view = self.play(
            "draw", "open", code=code, today=today, seed=str(next(_NAMES)), **arguments
        )
        graph = MazeGraph(read_code(view["maze"]["code"]).carve())
        self.route = waypoints(graph, graph.solution)
        return view

    def act(self, do, **arguments):
        return self.play("draw", do, at=self.now, **arguments)

    def drag(self, points, milliseconds=1000, *, lift=True):
        (x, y), *rest = points
        self.act("down", x=x, y=y, pixel=0.025)
        self.now += milliseconds
        view = self.act("move", points=[value for point in rest for value in point])
        return self.act("up") if lift else view

    def lines(self):
        return [
            stroke.line
            for stroke in self.dispatch.session.game("draw").attempt.editor.drawing.strokes
        ]
