"""Steps shared by the tests of offline use and of updates."""

from playwright.sync_api import Page, expect

OFFLINE_NOTICE = "Ready to play offline."
UPDATE_NOTICE = "A new version is ready."


def install(visit) -> Page:
    """Make a first visit, and wait until the site is kept."""
    page = visit(service_workers=True)
    expect(page.locator("#notices")).to_contain_text(OFFLINE_NOTICE)
    return page


def go_offline(visit, page: Page) -> None:
    """Cut the network, and empty the HTTP cache, which could stand in for it for ten minutes."""
    visit.server.offline = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def assert_plays(page: Page) -> None:
    """The page has a maze, and Python can solve it."""
    expect(page.locator("#board[data-maze]")).to_be_visible()
    page.keyboard.press("a")
    expect(page.locator("#board")).to_have_attribute("data-status", "auto-solved")


def cached_paths(page: Page) -> set[str]:
    """The paths of all the files in our caches."""
    return set(
        page.evaluate("""async () => {
          const names = (await caches.keys()).filter((name) => name.startsWith("mazeology"));
          const keys = await Promise.all(names.map(async (n) => (await caches.open(n)).keys()));
          return keys.flat().map((request) => new URL(request.url).pathname);
        }""")
    )


def wait_until(page: Page, condition) -> None:
    """Wait for something that the service worker does in its own time."""
    for _ in range(300):
        if condition():
            return
        page.wait_for_timeout(100)
    raise AssertionError("The condition never came true.")
