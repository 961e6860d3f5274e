"""Going from one real build to another."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect

from tests.browser.offline import (
    UPDATE_NOTICE,
    assert_plays,
    cached_paths,
    go_offline,
    install,
    wait_until,
)
from tools.environment import PYODIDE_TOOLS
from tools.project import CACHE, NODE_MODULES, ROOT, VENV

EDITS = {
    "web/src/main.ts": 'document.documentElement.dataset.edition = "second";',
    "src/mazeology/__init__.py": 'EDITION = "second"',
}


@pytest.fixture(scope="session")
def second(built, tmp_path_factory) -> Path:
    """A build of a copy of the project, in which both the page and the package have changed."""
    copy = tmp_path_factory.mktemp("second")
    unwanted = shutil.ignore_patterns("node_modules", "__pycache__", "draft")
    steps = [CACHE / step for step in ("stdlib", "fonts", "stock", "pictures", "sizes")]
    for folder in [ROOT / "src", ROOT / "tools", ROOT / "web", *filter(Path.exists, steps)]:
        shutil.copytree(folder, copy / folder.relative_to(ROOT), ignore=unwanted)
    locks = [lock.name for lock in ROOT.glob("*.lock")]
    for name in ("build.py", "pyproject.toml", "LICENSE", "README.md", *locks):
        shutil.copy(ROOT / name, copy)
    # Pyodide sees only what is really within the copy, and follows no link out of it.
    shutil.copytree(PYODIDE_TOOLS, copy / PYODIDE_TOOLS.relative_to(ROOT))
    for path in {*VENV.iterdir(), NODE_MODULES} - {PYODIDE_TOOLS}:
        (copy / path.relative_to(ROOT)).symlink_to(path, target_is_directory=path.is_dir())
    for name, line in EDITS.items():
        with (copy / name).open("a") as file:
            file.write(f"\n{line}\n")
    subprocess.run([sys.executable, copy / "build.py"], check=True)
    return copy / "dist"


def edition(page: Page) -> str:
    return page.locator("html").get_attribute("data-edition") or "first"


def look_for_update(page: Page) -> str:
    """Check as a browser does from time to time, and return the state in which that ends."""
    return page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker.state === "installing") {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      }
      return worker.state;
    }""")


def publish(visit, page: Page, build: Path) -> None:
    """Deploy a build, and wait until the page offers it."""
    visit.server.folder = build
    assert look_for_update(page) == "installed"
    expect(page.locator("#notices")).to_contain_text(UPDATE_NOTICE)


def test_an_update_is_offered_and_waits_for_the_player(visit, server, second):
    page = install(visit)
    page.evaluate("async () => (await caches.open('neighbour')).put('/x', new Response('theirs'))")
    old_files = cached_paths(page)
    maze = page.locator("#board").get_attribute("data-maze")
    server.sent.clear()

    publish(visit, page, second)
    assert_plays(page)
    assert (edition(page), page.locator("#board").get_attribute("data-maze")) == ("first", maze)
    assert any("/mazeology-" in path for path in server.sent)
    assert not any("/pyodide-" in path or "/stdlib-" in path for path in server.sent)

    go_offline(visit, page)
    page.get_by_role("button", name="Update").click()
    expect(page.locator("html")).to_have_attribute("data-edition", "second")
    visit.ready(page)
    assert_plays(page)
    expect(page.locator("#notices")).not_to_contain_text(UPDATE_NOTICE)

    # The old build's files go once no tab can need them.
    server.offline = False
    server.extra["/elsewhere.html"] = b"<link rel=icon href=elsewhere.html>"
    page.goto(server.origin + "/elsewhere.html")
    dropped = {path for path in old_files if not (second / path.split("/", 2)[2]).exists()}
    assert dropped
    wait_until(page, lambda: not dropped & cached_paths(page))
    assert page.evaluate("async () => (await caches.match('/x')).text()") == "theirs"
    go_offline(visit, page)
    assert_plays(visit.tab(page))


def test_a_plain_reload_applies_a_waiting_update(visit, second):
    page = install(visit)
    publish(visit, page, second)
    page.evaluate("location.hash = '#/draw'")
    visit.reload(page)
    assert edition(page) == "second"
    assert_plays(page)


def test_an_open_tab_keeps_its_own_build_when_another_moves_on(visit, second):
    old = install(visit)
    old_files = cached_paths(old)
    publish(visit, old, second)
    new = visit.tab(old)
    assert_plays(new)
    assert (edition(old), edition(new)) == ("first", "second")

    # The server no longer has the old files, and the old tab may yet need any of them.
    go_offline(visit, old)
    fetch_all = "(paths) => Promise.all(paths.map(async (path) => (await fetch(path)).ok))"
    assert all(old.evaluate(fetch_all, sorted(old_files)))
    old.get_by_role("button", name="Update").click()
    expect(old.locator("html")).to_have_attribute("data-edition", "second")


def test_a_download_cut_off_halfway_leaves_the_old_build_working(visit, server, second):
    visit.allow("ERR_CONTENT_LENGTH_MISMATCH", "Failed to fetch")
    page = install(visit)
    server.folder = second
    server.cut.add("/mazeology-")
    assert look_for_update(page) == "redundant"

    go_offline(visit, page)
    visit.reload(page)
    assert edition(page) == "first"
    assert_plays(page)
    expect(page.locator("#notices")).not_to_contain_text(UPDATE_NOTICE)

    server.offline = False
    server.cut.clear()
    publish(visit, page, second)
    visit.reload(page)
    assert edition(page) == "second"
