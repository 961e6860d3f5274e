"""A web server on loopback that behaves like GitHub Pages."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, Self
from urllib.parse import unquote

from tools.site.output import content_hash, gzipped

COMPRESSIBLE = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json; charset=utf-8",
    ".xml": "application/xml",
}
TYPES = COMPRESSIBLE | {".png": "image/png", ".woff2": "font/woff2", ".zip": "application/zip"}

gzipped_once = lru_cache(maxsize=256)(gzipped)


class PagesServer(ThreadingHTTPServer):
    """Serves `folder` under the path `prefix`. Port 0 stands for any that is free."""

    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, folder: Path, prefix: str = "/", port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), PagesHandler)
        self.folder = folder
        self.prefix = prefix

    @property
    def origin(self) -> str:
        return f"http://127.0.0.1:{self.server_port}"

    @property
    def url(self) -> str:
        return self.origin + self.prefix

    @contextmanager
    def running(self) -> Iterator[Self]:
        """Serve in the background for the length of a `with` block."""
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield self
        finally:
            self.shutdown()
            self.server_close()

    def read(self, path: str) -> bytes | None:
        """The contents of the file at a URL's path, if there is one."""
        if not path.startswith(self.prefix):
            return None
        try:
            file = (self.folder / path.removeprefix(self.prefix)).resolve()
            return file.read_bytes() if file.is_relative_to(self.folder.resolve()) else None
        except (OSError, ValueError):
            return None

    def deliver(self, handler: "PagesHandler", path: str, body: bytes) -> None:
        """Send a file's body. The tests and benchmarks override this to watch or to hinder it."""
        handler.wfile.write(body)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A browser may hang up at any time.
            super().handle_error(request, client_address)


class PagesHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: PagesServer

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0])
        if f"{path}/" == self.server.prefix:
            self.respond(HTTPStatus.MOVED_PERMANENTLY, {"Location": self.server.prefix})
            return
        if path.endswith("/"):
            path += "index.html"
        body = self.server.read(path)
        if body is None:
            self.respond(HTTPStatus.NOT_FOUND, {})
            return

        suffix = Path(path).suffix
        headers = {
            "Content-Type": TYPES.get(suffix, "application/octet-stream"),
            "Cache-Control": "max-age=600",
            "ETag": f'W/"{content_hash(body)}"',
            "Vary": "Accept-Encoding",
        }
        if self.headers["If-None-Match"] == headers["ETag"]:
            self.respond(HTTPStatus.NOT_MODIFIED, headers)
            return
        if suffix in COMPRESSIBLE and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = gzipped_once(body)
            headers["Content-Encoding"] = "gzip"
        self.respond(HTTPStatus.OK, headers, len(body))
        if self.command == "GET":
            self.server.deliver(self, path, body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def respond(self, status: HTTPStatus, headers: dict[str, str], length: int = 0) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(length))
        self.end_headers()

    def log_message(self, *_: object, **__: object) -> None:
        """Say nothing: a line for each request would bury the build's messages."""
