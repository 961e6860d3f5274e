"""Writes web/src/boundary/ from the Python types of the moves, questions and views.

With `--check` it writes nothing, and fails if those files are not what it would write.
"""

import inspect
import json
import sys
from collections import defaultdict
from collections.abc import Callable, Generator, Mapping, Sequence
from importlib import import_module
from pkgutil import walk_packages
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import mazeology.app
from mazeology.app.session import GAMES, Session
from tools.project import NODE_MODULES, WEB, BuildError, run

FOLDER = WEB / "src" / "boundary"
MODES = ("draw", "explore", "infinite", "light", "opening")
HEADER = "// Generated from Python's types by `python3 build.py types`. Do not edit.\n"
SIMPLE: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    type(None): "null",
    bytes: "Uint8Array<ArrayBuffer>",
    object: "unknown",
}
HELPERS = """
export type Game = Exclude<keyof Games, "engine">;
export type MoveOf<To extends Game> = Games[To]["move"];
export type Move = { [To in Game]: { to: To } & MoveOf<To> }[Game];
export type ViewOf<To extends Game> = Games[To]["view"];
"""


def file_of(module: str) -> str:
    """The name of the TypeScript file for what a Python module defines."""
    return next((part for part in module.split(".") if part in MODES), "shared")


class Writer:
    """Turns Python types into TypeScript, and collects the declarations of each file."""

    def __init__(self) -> None:
        self.declarations: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self.imports: defaultdict[str, set[str]] = defaultdict(set)
        self._declared: set[type] = set()

    def declare(self, file: str, name: str, text: str) -> None:
        if self.declarations[file].setdefault(name, text) != text:
            raise BuildError(f"Two things in {file}.ts would be called {name}.")

    def named(self, name: str, home: str, file: str) -> str:
        """How `file` refers to something that is declared in `home`."""
        if home == file:
            return name
        self.imports[file].add(home)
        return f"{home}.{name}"

    def type_of(self, hint: Any, file: str) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in SIMPLE:
            return SIMPLE[hint]
        if is_typeddict(hint):
            return self._interface(hint, file)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin is Generator:
            return self.type_of(parts[2], file)
        types = [self.type_of(part, file) for part in parts if part is not ...]
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(types))
        if origin is tuple and ... not in parts:
            return f"readonly [{', '.join(types)}]"
        if origin in (list, tuple, Sequence):
            return f"({types[0]})[]"
        if origin in (dict, Mapping):
            return f"Record<{types[0]}, {types[1]}>"
        raise BuildError(f"{hint} cannot cross the boundary. Use a TypedDict, or plain JSON types.")

    def _interface(self, hint: Any, file: str) -> str:
        home = file_of(hint.__module__)
        if hint not in self._declared:
            self._declared.add(hint)
            fields = self._fields(get_type_hints(hint), hint.__optional_keys__, home)
            self.declare(home, hint.__name__, f"export interface {hint.__name__} {{\n{fields}}}")
        return self.named(hint.__name__, home, file)

    def _fields(self, hints: dict[str, Any], optional: set[str], file: str) -> str:
        return "".join(
            f"{json.dumps(name)}{'?' * (name in optional)}: {self.type_of(hint, file)}; "
            for name, hint in hints.items()
        )

    def _signature(self, method: Callable[..., object], file: str) -> tuple[str, str]:
        """A method's arguments as fields, and what it returns."""
        hints, parameters = get_type_hints(method), inspect.signature(method).parameters
        optional = {name for name, each in parameters.items() if each.default is not each.empty}
        answer = self.type_of(hints.pop("return"), file)
        return self._fields(hints, optional, file), answer

    def game(self, kind: Any) -> str:
        """Declare a class's moves, questions and view, and return the name that holds them."""
        file, moves, questions = file_of(kind.__module__), [], []
        for name, method in inspect.getmembers(kind, inspect.isfunction):
            prefix, _, request = name.partition("_")
            if prefix == "on":
                moves.append(f'{{ do: "{request}"; {self._signature(method, file)[0]}}}')
            elif prefix == "ask":
                fields, answer = self._signature(method, file)
                arguments = f"{{ {fields}}}" if fields else "Record<string, never>"
                questions.append(f"{request}: {{ args: {arguments}; answer: {answer} }};")
        view = self._signature(kind.view, file)[1] if hasattr(kind, "view") else "never"
        asked = f"{{\n{''.join(questions)}}}" if questions else "Record<never, never>"
        body = f"move: {' | '.join(moves) or 'never'}; questions: {asked}; view: {view};"
        self.declare(file, kind.__name__, f"export interface {kind.__name__} {{\n{body}}}")
        return self.named(kind.__name__, file, "index")


def sources() -> dict[str, str]:
    """The text of each file, before it is formatted."""
    writer = Writer()
    for found in walk_packages(mazeology.app.__path__, "mazeology.app."):
        for name, value in vars(import_module(found.name)).get("SHARED_CONSTANTS", {}).items():
            text = f"export const {name} = {json.dumps(value)}"
            text += " as const;" if isinstance(value, dict | list | tuple) else ";"
            writer.declare(file_of(found.name), name, text)
    kinds = {name: getattr(import_module(module), kind) for name, (module, kind) in GAMES.items()}
    kinds = {"engine": Session, **kinds}
    games = "".join(f"{name}: {writer.game(kind)};" for name, kind in kinds.items())
    writer.declare("index", "Games", f"export interface Games {{\n{games}}}\n{HELPERS}")
    texts = {}
    for file, declarations in writer.declarations.items():
        imports = [f'import type * as {to} from "./{to}";\n' for to in sorted(writer.imports[file])]
        body = [text for _, text in sorted(declarations.items())]
        texts[f"{file}.ts"] = "\n\n".join([HEADER, "".join(imports), *body])
    return texts


def generate(*, check: bool = False) -> None:
    biome = NODE_MODULES / "@biomejs" / "biome" / "bin" / "biome"
    stale = []
    for name, source in sources().items():
        path = FOLDER / name
        text = run("format types", "node", biome, "format", "--stdin-file-path", path, stdin=source)
        if not path.exists() or path.read_text("utf-8") != text:
            stale.append(name)
            if not check:
                path.write_text(text, "utf-8", newline="\n")
    if check and stale:
        raise BuildError(f"Stale in web/src/boundary: {', '.join(stale)}. Run build.py types.")


if __name__ == "__main__":
    try:
        generate(check="--check" in sys.argv)
    except BuildError as error:
        sys.exit(str(error))
