"""The server behind the browser tests: like GitHub Pages, but it can be made to misbehave."""

from pathlib import Path
from threading import Event

from tools.server import PagesHandler, PagesServer

RUNTIME = ".wasm"


class Server(PagesServer):
    """Each of `held`, `cut` and `missing` is a set of parts of paths, such as ".wasm"."""

    def __init__(self, folder: Path, prefix: str = "/mazeology/") -> None:
        super().__init__(folder, prefix)
        self.sent: list[str] = []  # The path of every body sent, in order.
        self.held: set[str] = set()  # These stop halfway until `release`.
        self.cut: set[str] = set()  # These stop halfway for good.
        self.missing: set[str] = set()  # These are not found.
        self.extra: dict[str, bytes] = {}  # More files, or other contents, by whole path.
        self.offline = False  # Nothing is answered, whoever asks.
        self._released = Event()

    def release(self) -> None:
        """Send the rest of whatever is held."""
        self.held.clear()
        released, self._released = self._released, Event()
        released.set()

    def read(self, path: str) -> bytes | None:
        if self.offline:
            raise ConnectionAbortedError
        if any(part in path for part in self.missing):
            return None
        return self.extra[path] if path in self.extra else super().read(path)

    def deliver(self, handler: PagesHandler, path: str, body: bytes) -> None:
        self.sent.append(path)
        released, half = self._released, len(body) // 2
        handler.wfile.write(body[:half])
        if any(part in path for part in self.held):
            released.wait()
        if any(part in path for part in self.cut):
            raise ConnectionAbortedError
        handler.wfile.write(body[half:])
