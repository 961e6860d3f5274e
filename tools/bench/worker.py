"""The DevTools protocol for the engine's worker, to which Playwright offers no session."""

import json
from itertools import count
from typing import Any

from tools.bench.player import Player, require


class WorkerSession:
    """Relays each command through the page's session."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._numbers = count(1)
        self._replies: dict[int | None, dict[str, Any]] = {}
        targets = player.cdp.send("Target.getTargets")["targetInfos"]
        workers = [target["targetId"] for target in targets if target["type"] == "worker"]
        require(len(workers) == 1, "one worker")
        attached = player.cdp.send("Target.attachToTarget", {"targetId": workers[0]})
        self._session = attached["sessionId"]
        player.cdp.on("Target.receivedMessageFromTarget", self._receive)

    def send(self, method: str, params: dict[str, Any] | None = None) -> dict[str, Any]:
        number = next(self._numbers)
        message = json.dumps({"id": number, "method": method, "params": params or {}})
        relayed = {"sessionId": self._session, "message": message}
        self._player.cdp.send("Target.sendMessageToTarget", relayed)
        for _ in range(1500):
            if number in self._replies:
                break
            self._player.page.wait_for_timeout(20)
        reply = self._replies.pop(number, {})
        require("result" in reply, f"the worker to answer {method}")
        return dict(reply["result"])

    def _receive(self, event: dict[str, Any]) -> None:
        reply = json.loads(event["message"])
        self._replies[reply.get("id")] = reply
