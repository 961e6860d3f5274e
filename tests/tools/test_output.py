import pytest

from tools.project import BuildError
from tools.site.output import Site


def test_a_build_replaces_the_last_one_whole(tmp_path):
    out = tmp_path / "dist"
    for contents in (b"old", b"new"):
        site = Site()
        address = site.add_asset("app.js", contents)
        site.write(out)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [out / address]
    assert (out / address).read_bytes() == b"new"


@pytest.mark.parametrize("out", [".", "letter.txt"])
def test_a_build_never_replaces_anything_else(tmp_path, out):
    (tmp_path / "letter.txt").write_text("precious")
    with pytest.raises(BuildError, match="other than a build"):
        Site().write(tmp_path / out)
    assert (tmp_path / "letter.txt").read_text() == "precious"
