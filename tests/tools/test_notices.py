from tools.site import notices


def test_every_licence_kept_for_the_runtime_is_carried_whole(monkeypatch):
    # The core tests run without web/node_modules.
    monkeypatch.setattr(notices, "version", lambda _: "1.0")
    monkeypatch.setattr(notices, "licence_file", lambda _: notices.ROOT / "LICENSE")
    text = notices.notices([])
    for holder in ("Expat maintainers", "Stefan Krah", "Meta Platforms"):
        assert holder in text
    for path in notices.LICENCES.iterdir():
        assert path.read_text("utf-8").strip() in text
