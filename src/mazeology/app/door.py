"""The one function that the page calls."""

import json

from mazeology.app.session import Session
from mazeology.maze.errors import MazeError


class Door:
    """Turns the request `{"to": game, "do": question, ...}` into an answer.

    The reply is bytes if the answer is, and otherwise JSON: `{"answer": ...}`, or
    `{"error": message}` for a user's mistake, with any `notices` that the player should see.
    """

    def __init__(self) -> None:
        self.session = Session()

    def __call__(self, request: str) -> str | bytes:
        arguments = json.loads(request)
        name, question = arguments.pop("to"), arguments.pop("do")
        try:
            asked = self.session if name == "engine" else self.session.game(name)
            answer = getattr(asked, f"ask_{question}")(**arguments)
            if isinstance(answer, bytes):
                return answer
            reply = {"answer": answer}
        except MazeError as error:
            reply = {"error": str(error)}
        store = self.session.store
        reply["notices"], store.notices = store.notices, []
        return json.dumps(reply, separators=(",", ":"))


handle = Door()
