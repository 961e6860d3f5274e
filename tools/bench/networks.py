"""Servers that stand for a poor network. Unlike the browser's throttle, they slow workers too."""

import time
from pathlib import Path
from threading import Event, Lock

from tools.bench.bench import CountingServer
from tools.server import PagesHandler, PagesServer

PACKET = 1460


class SlowServer(PagesServer):
    """Each request waits one round trip, and all the bodies take turns on one link."""

    def __init__(self, folder: Path, bits_a_second: float, round_trip: float) -> None:
        super().__init__(folder, "/mazeology/")
        self.rate = bits_a_second / 8
        self.round_trip = round_trip
        self._free_at = 0.0
        self._link = Lock()

    def read(self, path: str) -> bytes | None:
        time.sleep(self.round_trip)
        return super().read(path)

    def deliver(self, handler: PagesHandler, path: str, body: bytes) -> None:
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            with self._link:
                now = time.monotonic()
                self._free_at = max(self._free_at, now) + len(packet) / self.rate
                wait = self._free_at - now
            time.sleep(wait)
            handler.wfile.write(packet)


class WithholdingServer(CountingServer):
    """Never sends a file whose path holds one of the `withheld` parts, and counts the rest."""

    def __init__(self, folder: Path, withheld: tuple[str, ...]) -> None:
        super().__init__(folder, "/mazeology/")
        self.withheld = withheld
        self._closed = Event()

    def deliver(self, handler: PagesHandler, path: str, body: bytes) -> None:
        if any(part in path for part in self.withheld):
            self._closed.wait()
            raise ConnectionAbortedError
        super().deliver(handler, path, body)

    def server_close(self) -> None:
        self._closed.set()
        super().server_close()
