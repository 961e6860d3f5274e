"""The one function that the page calls."""

import json
from types import GeneratorType
from typing import Any

from mazeology.app.session import Session
from mazeology.maze.errors import MazeError


class Dispatcher:
    """Turns the request `{"to": game, "do": question, ...}` into an answer.

    The reply is bytes if the answer is, and otherwise JSON: `{"answer": ...}`, or
    `{"error": message}` for a user's mistake, with any `notices` that the player should see.
    An answer that is long work becomes an errand, and its ticket is given instead.
    """

    def __init__(self) -> None:
        self.session = Session()

    def __call__(self, request: str, attachment: Any = None) -> str | bytes:
        arguments = json.loads(request)
        name, question = arguments.pop("to"), arguments.pop("do")
        if attachment is not None:
            # In the browser it is a JavaScript array.
            arguments["attachment"] = getattr(attachment, "to_bytes", lambda: attachment)()
        try:
            asked = self.session if name == "engine" else self.session.game(name)
            answer = getattr(asked, f"ask_{question}")(**arguments)
            if isinstance(answer, bytes):
                return answer
            if isinstance(answer, GeneratorType):
                answer = {"ticket": self.session.errand.start(answer)}
            reply = {"answer": answer}
        except MazeError as error:
            reply = {"error": str(error)}
        store = self.session.store
        reply["notices"], store.notices = store.notices, []
        return json.dumps(reply, separators=(",", ":"))


handle = Dispatcher()
