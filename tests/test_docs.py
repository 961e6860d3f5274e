"""The examples in the docs and in `--help` run, and give what they say.

In a `python` block, a comment that is a literal is the value of the expression before it. In a
`console` block, the lines under each command are its notes and then its output. The blocks of one
page share their names and their folder.
"""

import ast
import re
from contextlib import suppress
from pathlib import Path

import pytest

import mazeology
from mazeology.desktop.cli.app import app
from tests.desktop.shell import shell
from tests.grids import temporary_shapes

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^```(python|console|sh)\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = {
    page.relative_to(ROOT).as_posix(): blocks
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
    if (blocks := BLOCK.findall(page.read_text("utf-8")))
}
HELP = {entry.name: entry.epilog for entry in app.registered_commands}


@pytest.fixture(autouse=True)
def _with_the_files_that_examples_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mazeology.save(mazeology.generate(8, seed=7), "picture.png")
    mazeology.save(mazeology.generate(8, seed=7), "photo.jpg")
    Path("arena.map").write_text("type octile\nheight 20\nwidth 30\nmap\n" + f"{'.' * 30}\n" * 20)


@pytest.fixture(autouse=True)
def _without_keeping_the_shapes_that_examples_register():
    with temporary_shapes():
        yield


def run_python(block, names):
    for statement in ast.parse(block).body:
        source = ast.unparse(statement)
        if not isinstance(statement, ast.Expr):
            exec(source, names)
            continue
        value, comment = eval(source, names), block.splitlines()[statement.end_lineno - 1]
        expected = value
        with suppress(SyntaxError, ValueError):
            expected = ast.literal_eval(comment.partition("  # ")[2])
        assert value == expected, source


def run_commands(lines):
    for line in lines:
        if line.startswith("mazeology ") and not line.startswith("mazeology serve"):
            result = shell(line)
            assert result.status == 0, f"{line}\n{result.err}"


@pytest.mark.parametrize("page", PAGES)
def test_a_page_s_examples(page):
    names = {}
    for language, block in PAGES[page]:
        if language == "python":
            run_python(block, names)
        elif language == "sh":
            run_commands(block.splitlines())
        else:
            for line, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
                result = shell(line)
                assert (result.err + result.out).splitlines() == shown.splitlines(), line


@pytest.mark.parametrize("command", HELP)
def test_a_command_s_help(command):
    assert f"mazeology {command}" in shell(f"{command} --help").out.partition("Examples")[2]
    run_commands(HELP[command].splitlines())


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))], ids=lambda page: page.name
)
def test_a_page_s_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https:)([^)]+)\)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings], link


def test_the_manual_needs_no_deep_import():
    imports = {
        name
        for page, blocks in PAGES.items()
        if page.startswith(("README", "docs/manual/"))
        for _, block in blocks
        for name in re.findall(r"^(?:from|import) (mazeology[\w.]*)", block, re.MULTILINE)
    }
    assert imports == {"mazeology"}
