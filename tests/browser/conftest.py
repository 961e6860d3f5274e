"""Fixtures that drive the built site in Chromium. See docs/building.md."""

import json
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, BrowserContext, Page, expect, sync_playwright

from tests.browser.server import RUNTIME, Server
from tools.cache import lock
from tools.chromium import MISSING, find_chromium, launch
from tools.project import NODE_MODULES
from tools.site.build import build

LAPTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}

REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`))"""

# Generous, because no test is about speed and the machine may be busy.
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(MISSING)
        yield launch(playwright, path)


@pytest.fixture(scope="session")
def built(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The site's folder: MAZEOLOGY_SITE if that is set, or else one build for all workers."""
    if given := os.environ.get("MAZEOLOGY_SITE"):
        return Path(given).resolve()
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    with lock("test-site"):
        if not folder.exists():
            build(folder)
    return folder


@pytest.fixture
def server(built: Path) -> Iterator[Server]:
    """This test's own server, and so its own origin."""
    with Server(built).running() as server:
        yield server
        server.release()


@pytest.fixture
def site(server: Server) -> str:
    """The site's address, which ends in /mazeology/."""
    return server.url


class Visitor:
    """Opens the site, each time in a fresh profile, and notes all that goes wrong there."""

    def __init__(self, browser: Browser, server: Server) -> None:
        self.browser = browser
        self.server = server
        self.contexts: list[BrowserContext] = []
        self.problems: list[str] = []
        self.allowed: list[str] = []

    def __call__(
        self,
        hash: str = "",  # noqa: A002 - the name that a URL gives it
        *,
        phone: bool = False,
        ready: bool = True,
        service_workers: bool = False,
        storage: dict[str, Any] | None = None,
        init_script: str | None = None,
        held: bool = False,
        **context_options: Any,
    ) -> Page:
        """Open the site and, if `ready`, wait for the engine.

        `storage` fills localStorage once; values other than strings go in as JSON. `held` stops
        the runtime's download halfway, until `release`.
        """
        options = (PHONE if phone else LAPTOP) | context_options
        if storage:
            items = [
                {"name": key, "value": value if isinstance(value, str) else json.dumps(value)}
                for key, value in storage.items()
            ]
            origins = [{"origin": self.server.origin, "localStorage": items}]
            options["storage_state"] = {"cookies": [], "origins": origins}
        context = self.browser.new_context(
            service_workers="allow" if service_workers else "block", **options
        )
        self.contexts.append(context)
        self._watch(context)
        if init_script:
            context.add_init_script(init_script)
        if held:
            self.server.held.add(RUNTIME)
        return self._open(context, hash, ready=ready and not held)

    def tab(self, beside: Page, hash: str = "", *, ready: bool = True) -> Page:  # noqa: A002
        """Open the site in another tab of the same profile."""
        return self._open(beside.context, hash, ready=ready)

    def reload(self, page: Page) -> None:
        """Reload, and wait for the engine."""
        page.reload()
        self.ready(page)

    def ready(self, page: Page) -> None:
        """Wait for the engine."""
        expect(page.locator("html")).to_have_attribute("data-engine", "ready", timeout=60_000)

    def release(self, page: Page) -> None:
        """Let a held download finish, and wait for the engine."""
        self.server.release()
        self.ready(page)

    def allow(self, *patterns: str) -> None:
        """Expect errors that match these regular expressions, so that they fail nothing."""
        self.allowed += patterns

    def unexpected(self) -> list[str]:
        return [
            problem
            for problem in self.problems
            if not any(re.search(pattern, problem) for pattern in self.allowed)
        ]

    def _open(self, context: BrowserContext, fragment: str, *, ready: bool) -> Page:
        page = context.new_page()
        page.goto(self.server.url + fragment)
        if ready:
            self.ready(page)
        return page

    def _watch(self, context: BrowserContext) -> None:
        def console(message: Any) -> None:
            if message.type == "error":
                self.problems.append(f"Console: {message.text} ({message.location['url']})")

        def request(request: Any) -> None:
            if not request.url.removeprefix("blob:").startswith(f"{self.server.origin}/"):
                self.problems.append(f"Request to another origin: {request.url}")

        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", console)
        context.on("request", request)
        context.on("weberror", lambda error: self.problems.append(f"Uncaught: {error.error}"))


@pytest.fixture
def visit(browser: Browser, server: Server) -> Iterator[Visitor]:
    """Fails the test on a console error, an uncaught error, a CSP violation or a stray request."""
    visitor = Visitor(browser, server)
    yield visitor
    for context in visitor.contexts:
        context.close()
    if problems := visitor.unexpected():
        pytest.fail("\n".join(problems), pytrace=False)


@pytest.fixture(scope="session")
def axe() -> Callable[[Page], None]:
    """`axe(page)` asserts that axe-core finds nothing in the page as it is now."""
    source = (NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8")

    def check(page: Page) -> None:
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {source} }}")
        # Text that is still fading in would be judged by a colour that it does not keep.
        page.evaluate(
            """Promise.allSettled(document.getAnimations()
              .filter((each) => each.playState === "running")
              .filter((each) => each.effect.getComputedTiming().endTime < 5000)
              .map((each) => each.finished))"""
        )
        # The rule on the size of targets belongs to WCAG 2.2, and is off unless asked for.
        options = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
        violations = page.evaluate("(options) => axe.run(options)", options)["violations"]
        found = [
            f"{violation['id']} at {node['target']}: {node['failureSummary']}"
            for violation in violations
            for node in violation["nodes"]
        ]
        assert not found, "\n".join(found)

    return check
