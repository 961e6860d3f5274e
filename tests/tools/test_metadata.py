from collections import defaultdict
from xml.etree import ElementTree as ET

from tools.site.metadata import crawler_files, describing_tags, linked_data

PICTURES = defaultdict(lambda: "picture.png")


def test_no_address_is_invented():
    head = "".join(describing_tags(PICTURES, None))
    assert "http" not in head.replace("https://schema.org", "")
    assert "canonical" not in head
    assert "sitemap" not in str(crawler_files(None)).lower()


def test_a_given_address_reaches_every_place_that_needs_one():
    url = "https://example.org/cat&mouse/"
    head = "".join(describing_tags(PICTURES, url))
    assert '<link rel="canonical" href="https://example.org/cat&amp;mouse/">' in head
    assert head.count('content="https://example.org/cat&amp;mouse/picture.png"') == 2
    files = crawler_files(url)
    assert f"Sitemap: {url}sitemap.xml" in files["robots.txt"]
    assert ET.fromstring(files["sitemap.xml"]).findtext("{*}url/{*}loc") == url


def test_a_person_appears_only_when_one_is_named():
    assert "Person" not in str(linked_data(None, []))
    assert "{'@type': 'Person', 'name': 'Ada'}" in str(linked_data(None, ["Ada"]))
