"""After one visit the site works without a network, and it leaves its neighbours alone."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.drawing import Player
from tests.browser.offline import (
    OFFLINE_NOTICE,
    UPDATE_NOTICE,
    assert_plays,
    cached_paths,
    go_offline,
    install,
    wait_until,
)


@pytest.mark.parametrize("prefix", ["/mazeology/", "/"])
def test_one_visit_is_enough_to_play_offline(visit, server, prefix):
    server.prefix = prefix
    page = install(visit)
    go_offline(visit, page)
    visit.reload(page)
    assert_plays(page)
    expect(page.locator("#notices")).not_to_contain_text(OFFLINE_NOTICE)
    expect(page.locator("#notices")).not_to_contain_text(UPDATE_NOTICE)

    visit.allow("/shapes-")
    player = Player(page)
    player.more("Triangle")
    expect(player.board).to_have_attribute("data-maze", re.compile("^triangle"))
    player.more("Square")
    expect(player.board).to_have_attribute("data-maze", re.compile("^square"))
    player.saved('"shape":"square"')

    assert_plays(visit.tab(page, "index.html?from=a-friend#/draw"))
    for file in ("manifest.webmanifest", "notices.txt"):
        assert "Mazeology" in page.evaluate("async (url) => (await fetch(url)).text()", file)


def test_the_first_visit_keeps_every_asset_that_play_needs_and_fetches_none_twice(
    visit, server, built
):
    page = install(visit)
    assert [path for path, times in Counter(server.sent).items() if times > 1] == []
    assets = {
        server.prefix + file.relative_to(built).as_posix()
        for file in (built / "maze-assets").rglob("*.*")
        if not file.name.startswith("card-") and not file.parent.name.startswith("shapes-")
    }
    assert cached_paths(page) == assets | {"/mazeology/notices.txt"}
    assert all(name.startswith("mazeology") for name in page.evaluate("caches.keys()"))


def test_at_the_root_other_projects_get_their_own_files(visit, server):
    server.prefix = "/"
    server.extra["/other/index.html"] = b"<title>Other</title><link rel=icon href=sw.js>"
    server.extra["/other/sw.js"] = b""
    page = install(visit)
    response = page.goto(f"{server.origin}/other/")
    assert page.title() == "Other"
    assert not response.from_service_worker
    with page.expect_response("**/other/sw.js?again") as asked:
        page.evaluate("void fetch('sw.js?again')")
    assert not asked.value.from_service_worker


def test_a_cache_that_another_project_deleted_is_filled_again(visit):
    page = install(visit)
    kept = cached_paths(page)
    page.evaluate("async () => { for (const n of await caches.keys()) await caches.delete(n) }")
    visit.reload(page)
    wait_until(page, lambda: cached_paths(page) == kept)
    go_offline(visit, page)
    visit.reload(page)
    assert_plays(page)


@pytest.mark.parametrize(
    "obstacle",
    [
        "delete Navigator.prototype.serviceWorker",
        "if (isSecureContext) navigator.serviceWorker.register = () => Promise.reject(Error())",
    ],
    ids=["missing", "blocked"],
)
def test_play_goes_on_quietly_without_a_service_worker(visit, obstacle):
    page = visit(service_workers=True, init_script=obstacle)
    assert_plays(page)
    expect(page.locator("#notices")).not_to_contain_text(OFFLINE_NOTICE)
