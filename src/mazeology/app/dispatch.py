"""The one function that the page calls."""

import json
from types import GeneratorType
from typing import Any

from mazeology.app.requests import call
from mazeology.app.session import Session
from mazeology.maze.errors import MazeError


class Dispatcher:
    """Turns the request `{"to": game, "do": question, ...}` into an answer.

    The reply is bytes if the answer is, and otherwise JSON with any `notices` for the player. It
    has the `answer`, or an `error` in a user's words, or the number of a `task` if the answer
    needs more than one slice of work.
    """

    def __init__(self) -> None:
        self.session = Session()

    def __call__(self, request: str, attachment: Any = None) -> str | bytes:
        session, arguments = self.session, json.loads(request)
        name, question = arguments.pop("to", None), arguments.pop("do", None)
        if attachment is not None:
            # In the browser it is a JavaScript array.
            arguments["attachment"] = getattr(attachment, "to_bytes", lambda: attachment)()
        reply: dict[str, object]
        try:
            asked = session if name == "engine" else session.game(name)
            answer, task = call(asked, "ask_", question, arguments), None
            if isinstance(answer, GeneratorType):
                answer, task = session.begin(answer)
            if isinstance(answer, bytes):
                return answer
            reply = {"task": task} if task else {"answer": answer}
        except MazeError as error:
            reply = {"error": str(error)}
        reply["notices"], session.store.notices = session.store.notices, []
        return json.dumps(reply, separators=(",", ":"))


handle = Dispatcher()
