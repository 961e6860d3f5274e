"""Works out golden cases. CPython imports this file, and Pyodide runs it as a script.

It imports only what the site ships, so that a case fails where the site would.
"""

# ruff: noqa: PTH118, PTH123, PTH208  # The site ships no pathlib.

import json
import os

import mazeology
from mazeology.app.dispatch import Dispatcher

FOLDER = "tests/golden"


def cases(folder: str | os.PathLike[str] = FOLDER) -> dict[str, dict]:
    """Every case in the folder, by "file: name"."""
    found = {}
    for name in sorted(name for name in os.listdir(folder) if name.endswith(".json")):
        with open(os.path.join(folder, name), encoding="utf-8") as file:
            listed = json.load(file)
        for case in listed:
            label = f"{name.removesuffix('.json')}: {case['name']}"
            if label in found:
                raise ValueError(f"Two cases are called {label!r}.")
            found[label] = case
    return found


def evaluate(case: dict) -> str:
    """The result of a case, as JSON. Bytes are written in hexadecimal."""
    if "requests" in case:
        dispatch = Dispatcher()
        replies = [dispatch(json.dumps(request)) for request in case["requests"]]
        result = [json.loads(reply) if isinstance(reply, str) else reply for reply in replies]
    else:
        names = {"mazeology": mazeology}
        exec("\n".join(case.get("setup", [])), names)
        result = eval(case["expression"], names)
    return json.dumps(result, sort_keys=True, default=lambda data: data.hex())


def outcome(case: dict) -> dict[str, str]:
    """A result or an error, so that one broken case does not hide the others."""
    try:
        return {"result": evaluate(case)}
    except Exception as error:
        return {"error": repr(error)}


if __name__ == "__main__":
    print(json.dumps({label: outcome(case) for label, case in cases().items()}))
