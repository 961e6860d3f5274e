"""Listening, and stopping at once."""

import signal
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from mazeology.desktop.service.app import make_app
from mazeology.desktop.service.cache import Cache
from mazeology.desktop.service.workers import Workers
from mazeology.maze.errors import OptionError, quote


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn would wait for every request. Hanging up ends each, and its worker with it.
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
        return socket.create_server((host, port), family=family)
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise OptionError(f"Cannot listen on {quote(host)} at port {port}: {cause}.") from None


def serve(host: str, port: int, cache: Cache, tell: Callable[[str], None]) -> None:
    """Serve until Ctrl+C or SIGTERM."""
    with _listen(host, port) as listener, suppress(KeyboardInterrupt):
        # Uvicorn raises its signal again once it has stopped, and SIGTERM's default skips clean-up.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        config = uvicorn.Config(make_app(cache, Workers()), log_level="warning", lifespan="off")
        name = f"[{host}]" if ":" in host else host
        tell(f"Serving at http://{name}:{listener.getsockname()[1]}/ until Ctrl+C.")
        _Server(config).run([listener])
