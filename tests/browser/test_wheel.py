"""The site publishes the wheel, at no cost to a visitor."""

from io import BytesIO
from urllib.request import urlopen
from zipfile import ZipFile

from tests.browser.offline import install
from tools.project import pyproject


def test_it_is_served_but_no_visit_fetches_it(visit, server, site):
    name = f"mazeology-{pyproject()['project']['version']}-py3-none-any.whl"
    install(visit)
    assert not [path for path in server.sent if name in path]
    with urlopen(site + name) as response:
        assert "mazeology/__init__.py" in ZipFile(BytesIO(response.read())).namelist()
