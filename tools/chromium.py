"""Finding and starting the Chromium that tests and benchmarks drive."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright

from tools.cache import lock

NAMES = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome"]
MISSING = "There is no Chromium on PATH, and Playwright could not fetch its own."


def find_chromium(playwright: Playwright) -> str | None:
    """A Chromium on PATH, or else Playwright's own, which is downloaded if need be."""
    for name in NAMES:
        if path := shutil.which(name):
            return path
    own = Path(playwright.chromium.executable_path)
    with lock("chromium"):
        if not own.exists():
            install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
            subprocess.run(install, check=False)
    return str(own) if own.exists() else None


def launch(playwright: Playwright, path: str) -> Browser:
    """Start Chromium without a window."""
    return playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
