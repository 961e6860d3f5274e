"""`build.py serve`: the site on loopback, built again whenever a source changes."""

import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from tools.cache import files_in
from tools.project import CACHE, NODE_MODULES, PACKAGE, PYTHON, ROOT, TOOLS, WEB, BuildError, say
from tools.server import PagesServer

POLL_SECONDS = 0.4
PORTS_TRIED = 20


def listen(folder: Path, port: int) -> PagesServer:
    """A server on this port, or the next that is free."""
    for candidate in range(port, min(port + PORTS_TRIED, 65536)):
        with suppress(OSError):
            return PagesServer(folder, port=candidate)
    return PagesServer(folder)


def source_times() -> dict[Path, int]:
    """When each file that the build reads was last changed."""
    web = [path for path in WEB.iterdir() if path != NODE_MODULES]
    times = {}
    for file in files_in(PACKAGE, TOOLS, ROOT / "pyproject.toml", *web):
        with suppress(FileNotFoundError):  # Editors save through files that soon vanish.
            times[file] = file.stat().st_mtime_ns
    return times


def rebuild(out: Path) -> bool:
    """Build in a new process, which sees the Python sources as they are now."""
    return subprocess.call([PYTHON, ROOT / "build.py", "--preview", "--out", out]) == 0


def serve(port: int) -> None:
    """Serve until interrupted. dist/ is left alone, since a preview is not meant to be deployed."""
    with listen(CACHE, port) as server:
        server.folder = CACHE / "preview" / str(server.server_port)
        seen = source_times()
        if not rebuild(server.folder):
            raise BuildError("There is nothing to serve.")
        try:
            with server.running():
                print(f"Mazeology is at {server.url} (Ctrl+C stops it)", flush=True)
                while True:
                    time.sleep(POLL_SECONDS)
                    before, seen = seen, source_times()
                    if seen != before and not rebuild(server.folder):
                        say("Still serving the last build that worked.")
        finally:
            shutil.rmtree(server.folder, ignore_errors=True)
