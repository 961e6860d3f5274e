import gzip
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tools.preview import listen
from tools.server import PagesServer


@pytest.fixture
def server(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("page")
    (tmp_path / "site" / "data.bin").write_text("data")
    (tmp_path / "outside.txt").write_text("private")
    with PagesServer(tmp_path / "site", "/maze/").running() as server:
        yield server


def get(server, path, headers=()):
    with closing(HTTPConnection("127.0.0.1", server.server_port)) as connection:
        connection.request("GET", path, headers=dict(headers))
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def test_it_gzips_by_type_for_those_who_ask(server):
    accept = {"Accept-Encoding": "gzip"}
    assert gzip.decompress(get(server, "/maze/?x=1", accept)[2]) == b"page"
    assert get(server, "/maze/")[2] == b"page"
    assert get(server, "/maze/data.bin", accept)[2] == b"data"


def test_a_reload_gets_the_file_again_only_if_it_has_changed(server):
    _, headers, _ = get(server, "/maze/")
    assert headers["Cache-Control"] == "max-age=600"
    known = {"If-None-Match": headers["ETag"]}
    assert get(server, "/maze/", known)[0] == 304
    (server.folder / "index.html").write_text("edit")
    assert get(server, "/maze/", known)[2] == b"edit"


def test_the_address_without_its_slash_leads_to_the_site(server):
    status, headers, _ = get(server, "/maze")
    assert (status, headers["Location"]) == (301, "/maze/")


@pytest.mark.parametrize(
    "path", ["/index.html", "/maze/../outside.txt", "/maze/%2e%2e/outside.txt", "/maze/%00"]
)
def test_nothing_outside_the_site_is_found(server, path):
    assert get(server, path)[0] == 404


def test_a_busy_port_is_passed_over(server):
    with listen(server.folder, server.server_port) as other:
        assert other.server_port != server.server_port
