"""The engine's worker on its own, spoken to from an empty page."""

import json
import re

import pytest

START = """async (url) => {
  window.worker = new Worker(url, { type: "module" });
  window.heard = [];
  window.next = () => new Promise((resolve) => {
    worker.onmessage = ({ data }) => (data.kind === "progress" ? heard.push(data) : resolve(data));
  });
  return next();
}"""
ASK = "(request) => { worker.postMessage({ id: 7, request }); return next(); }"

# Runs ahead of the worker, and adds to each of its messages the built-ins that have been replaced.
WATCHER = """
const builtIns = () => [
  ...["fetch", "WebAssembly", "Response"].map((name) => [name, self[name]]),
  ...Object.getOwnPropertyNames(WebAssembly).map((name) => [name, WebAssembly[name]]),
];
const before = new Map(builtIns());
const replaced = () =>
  builtIns().filter(([name, value]) => value !== before.get(name)).map(([name]) => name);
const post = self.postMessage.bind(self);
self.postMessage = (message) => post({ ...message, replaced: replaced() });
"""
SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605"


@pytest.fixture
def start(visit, server, built):
    """Starts the worker, and returns the page and the first message that is not progress."""

    def start():
        server.extra["/mazeology/index.html"] = b"<link rel=icon href=robots.txt>"
        page = visit(ready=False)
        (worker,) = built.glob("maze-assets/worker-*.js")
        return page, page.evaluate(START, f"maze-assets/{worker.name}")

    return start


def test_it_reports_progress_then_answers_and_owns_up_to_an_error(start):
    page, first = start()
    assert first == {"kind": "ready"}
    shares = [message["share"] for message in page.evaluate("heard")]
    assert shares == sorted(set(shares))
    assert 0 < shares[0] < shares[-1] == 1

    answer = page.evaluate(ASK, json.dumps({"to": "engine", "do": "ping"}))
    assert (answer["kind"], answer["id"]) == ("reply", 7)
    assert json.loads(answer["reply"])["answer"] is True

    death = page.evaluate(ASK, "not JSON")
    assert death["kind"] == "died"
    assert "JSONDecodeError" in death["reason"]


def test_it_puts_back_the_built_ins_that_it_replaced_for_the_loader(visit, server, built):
    (worker,) = built.glob("maze-assets/worker-*.js")
    wrapper = f'import "./watcher.js"; import "./{worker.name}";'
    server.extra["/mazeology/index.html"] = b"<link rel=icon href=robots.txt>"
    server.extra["/mazeology/maze-assets/watcher.js"] = WATCHER.encode()
    server.extra["/mazeology/maze-assets/wrapper.js"] = wrapper.encode()
    page = visit(ready=False, user_agent=SAFARI)  # It replaces the most there.
    assert page.evaluate(START, "maze-assets/wrapper.js") == {"kind": "ready", "replaced": []}
    assert set(page.evaluate("heard[0].replaced")) == {"compile", "Module"}


@pytest.mark.parametrize("fault", ["missing", "cut", "garbled"])
@pytest.mark.parametrize("name", ["pyodide-*.wasm", "pyodide-*.js", "stdlib-*", "mazeology-*"])
def test_it_fails_rather_than_hangs(start, visit, server, built, name, fault):
    (file,) = built.glob(f"maze-assets/{name}")
    visit.allow(re.escape(file.name))
    if fault == "garbled":
        server.extra[f"/mazeology/maze-assets/{file.name}"] = bytes(file.stat().st_size)
    else:
        getattr(server, fault).add(file.name)
    _, first = start()
    assert first["kind"] == "failed"
    assert first["reason"]
