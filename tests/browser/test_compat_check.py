"""The check that holds styles and scripts to the oldest browsers. It needs Node, not a browser."""

import json
import subprocess

from tools.project import WEB

TOO_NEW_CSS = {
    "a { anchor-name: --a }": "css.properties.anchor-name",
    "b { width: round(1.5px, 1vw) }": "css.types.round",
    "i { height: 1rcap }": "css.types.length.rcap",
    "p { word-break: auto-phrase }": "css.properties.word-break.auto-phrase",
    "q { --c: rgb(from var(--ink) r g b / 50%) }": "css.types.color.rgb.relative_syntax",
    "s:popover-open { top: 0 }": "css.selectors.popover-open",
    "@starting-style { u { top: 0 } }": "css.at-rules.starting-style",
    "@media (prefers-reduced-transparency) { u { top: 0 } }": (
        "css.at-rules.media.prefers-reduced-transparency"
    ),
}
TOO_NEW_SCRIPT = {
    "Promise.withResolvers();": "javascript.builtins.Promise.withResolvers",
    "new Set().union(new Set());": "javascript.builtins.Set.union",
    "const { groupBy } = Object;": "javascript.builtins.Object.groupBy",
    "[1].values().toArray();": "javascript.builtins.Iterator.toArray",
    "requestIdleCallback(() => {});": "api.Window.requestIdleCallback",
    "document.querySelector('a')?.showPopover();": "api.HTMLElement.showPopover",
    "URL.canParse('');": "api.URL.canParse_static",
    "new CSSScopeRule();": "api.CSSScopeRule",
    "document.createElement('canvas').getContext('2d')?.reset();": (
        "api.CanvasRenderingContext2D.reset"
    ),
}


def check(folder, css, script):
    """The exit status, and the features complained of."""
    options = {"lib": ["esnext", "dom"], "strict": True, "types": []}
    (folder / "tsconfig.json").write_text(json.dumps({"compilerOptions": options}))
    (folder / "sample.css").write_text(css)
    (folder / "sample.ts").write_text(script)
    command = ["node", WEB / "scripts" / "compat" / "check.mjs", "sample.css", "tsconfig.json"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    complaints = [line for line in result.stdout.splitlines() if "is missing from" in line]
    return result.returncode, {line.split()[1] for line in complaints}


def test_it_names_each_feature_that_is_too_new(tmp_path):
    status, features = check(tmp_path, "\n".join(TOO_NEW_CSS), "\n".join(TOO_NEW_SCRIPT))
    assert status == 1
    assert features == {*TOO_NEW_CSS.values(), *TOO_NEW_SCRIPT.values()}


def test_it_passes_what_is_old_enough_lowered_optional_or_our_own(tmp_path):
    css = "a { color: light-dark(red, blue); user-select: none; & b { text-wrap: balance } }"
    script = "[1].findLast(Boolean); const ours = { showPopover() {} }; ours.showPopover();"
    assert check(tmp_path, css, script) == (0, set())
