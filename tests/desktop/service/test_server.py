"""The real command, on a loopback port of its own."""

import http.client
import os
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import httpx
import pytest

import mazeology
from mazeology.desktop.masks import load_mask
from tests.desktop.shell import shell
from tests.silhouettes import picture_of, ring

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Needs POSIX signals")
ENDLESS = '{"size": 4000, "algorithm": "aldous-broder"}'


@contextmanager
def serving(folder):
    command = [sys.executable, "-m", "mazeology", "serve", "--port", "0", "--cache", folder]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, process_group=0) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", process.stderr.readline())[0]
            with httpx.Client(
                base_url=address, timeout=30, trust_env=False, verify=False
            ) as client:
                yield process, client
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("cache")) as (_, client):
        yield client


def begin(client, path, body=None, headers=None):
    """A request that has been sent, and whose answer has not been waited for."""
    connection = http.client.HTTPConnection("127.0.0.1", client.base_url.port, timeout=30)
    connection.request("POST", path, body, headers or {})
    return closing(connection)


@pytest.mark.parametrize("accept", ["application/json", "application/octet-stream"])
def test_what_it_generates_it_solves(client, accept):
    options = {"size": "7x5", "shape": "hex", "seed": str(2**64 - 1), "braid": 20}
    made = client.post("/generate", json=options, headers={"Accept": accept})
    maze = mazeology.generate((7, 5), shape="hex", seed=2**64 - 1, braid=20)
    assert (made.headers["Content-Type"], mazeology.loads(made.content)) == (accept, maze)
    solved = client.post("/solve?algorithm=astar&to=3,1", content=made.content)
    assert solved.json()["path"] == mazeology.solve(maze, "astar", goals=[10]).path


def test_it_fills_outlines_words_and_pictures(client):
    for options in ({"outline": "cat", "ends": "centre"}, {"text": "Zoë", "size": 40}):
        made = client.post("/generate", json=options | {"seed": 7})
        assert made.json()["code"] == mazeology.generate(**options, seed=7).code
        assert client.post("/solve", content=made.content).json()["solved"]
    picture, kind = picture_of(ring), {"Content-Type": "image/png"}
    made = client.post("/generate?size=20&seed=7&braid=9&ends=3,40", content=picture, headers=kind)
    expected = mazeology.generate(20, mask=load_mask(picture), seed=7, braid=9, ends=(3, 40))
    assert mazeology.loads(made.content) == expected
    # A request must never name a file on the service's machine.
    assert "no option" in client.post("/generate", json={"size": 9, "mask": "a.png"}).text


def test_it_solves_a_picture_between_pixels(client):
    picture = mazeology.dumps(mazeology.generate(5, seed=1), "jpeg")
    for goal in ([111, 111], [31, 91]):
        query = "/solve?from_pixel=31,31&to_pixel={},{}".format(*goal)
        points = client.post(query, content=picture).json()["points"]
        assert (points[0], points[-1]) == (
            pytest.approx([31, 31], abs=1),
            pytest.approx(goal, abs=1),
        )


def test_equal_requests_at_the_same_moment_search_once(client):
    def ask(_):
        return client.post("/solve", content="square.99x99.prim.1").headers["X-Cache"]

    with ThreadPoolExecutor(3) as pool:
        assert sorted(pool.map(ask, range(3))) == ["hit", "hit", "miss"]


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/generate", "{", 400, "not JSON"),
        ("/generate", "[" * 5000, 400, "not JSON"),
        ("/generate", "[]", 400, "with a size"),
        ("/generate", '{"size": null}', 400, "whole numbers"),
        ("/generate", '{"size": 9999}', 400, "too large"),
        ("/generate", '{"size": 3, "shape": []}', 400, "string"),
        ("/generate", r'{"size": 3, "\ud800": 1}', 400, "no option"),
        ("/generate", " " * 20_000, 413, "too large"),
        ("/solve?speed=9", "square.3x3.prim.1", 400, "no option"),
        ("/solve?to=3,3", "square.3x3.prim.1", 400, "outside"),
        ("/other", "", 404, "POST /solve"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_is_told_why(client, path, body, status, cause):
    response = client.post(path, content=body)
    assert response.status_code == status
    assert cause in response.json()["error"]


def test_too_much_is_refused_whether_announced_or_not(client):
    with begin(client, "/solve", headers={"Content-Length": "100000001"}) as connection:
        assert connection.getresponse().status == 413
    assert client.post("/generate", content=iter([b" " * 6000] * 2)).status_code == 413


def test_a_web_page_is_refused(client):
    page = {"Origin": str(client.base_url)}
    assert client.post("/generate", json={"size": 3}, headers=page).status_code == 403


def test_a_port_in_use_is_a_plain_error(client):
    result = shell(f"serve --port {client.base_url.port}")
    assert result.status == 2
    assert "in use" in result.err


@pytest.mark.skipif(not hasattr(os, "killpg"), reason="Needs os.killpg")
def test_a_large_job_blocks_neither_a_small_one_nor_ctrl_c(tmp_path):
    with (
        serving(tmp_path) as (process, client),
        begin(client, "/generate", ENDLESS),
        begin(client, "/solve", headers={"Content-Length": "5"}),
    ):
        assert client.post("/generate", json={"size": 3}).json()["cells"] == 9
        os.killpg(process.pid, signal.SIGINT)
        # The pipe ends only when the last process that inherited it has gone, workers included.
        assert process.communicate(timeout=30) == (None, "")
        assert process.returncode == 0
