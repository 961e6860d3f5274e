"""What the groups measure with: the built site, its server and a browser."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from tools.chromium import MISSING, find_chromium, launch
from tools.project import BuildError
from tools.server import PagesHandler, PagesServer
from tools.site.build import build

READY = "html[data-engine=ready]"


class CountingServer(PagesServer):
    """Notes the path and the size on the wire of every body that it sends."""

    def __init__(self, folder: Path, prefix: str) -> None:
        super().__init__(folder, prefix)
        self.sent: list[tuple[str, int]] = []

    def deliver(self, handler: PagesHandler, path: str, body: bytes) -> None:
        self.sent.append((path, len(body)))
        super().deliver(handler, path, body)


class Bench(ExitStack):
    """Each part is made when first used, so a group that needs no browser starts none."""

    @cached_property
    def site(self) -> Path:
        """The built site's folder: MAZEOLOGY_SITE if that is set, or else a fresh build."""
        if given := os.environ.get("MAZEOLOGY_SITE"):
            return Path(given)
        folder = self.scratch() / "site"
        build(folder)
        return folder

    @cached_property
    def server(self) -> CountingServer:
        return self.enter_context(CountingServer(self.site, "/mazeology/").running())

    @cached_property
    def browser(self) -> Browser:
        playwright = self.enter_context(sync_playwright())
        path = find_chromium(playwright)
        if path is None:
            raise BuildError(MISSING)
        return launch(playwright, path)

    def scratch(self) -> Path:
        """An empty folder that lasts as long as the bench."""
        return Path(self.enter_context(TemporaryDirectory()))

    @contextmanager
    def cold_page(self) -> Iterator[Page]:
        """A blank laptop-sized page, in a profile that has never seen the site."""
        with self.browser.new_context(viewport={"width": 1440, "height": 900}) as context:
            yield context.new_page()
