"""Works out golden cases. CPython imports this file, and Pyodide runs it as a script.

It imports only what the site ships, so that a case fails where the site would.
"""

import json
from pathlib import Path

import mazeology
from mazeology.app.dispatch import Dispatcher

FOLDER = Path("tests/golden")


def cases(folder: Path = FOLDER) -> dict[str, dict]:
    """Every case in the folder, by "file: name"."""
    found = {}
    for path in sorted(folder.glob("*.json")):
        for case in json.loads(path.read_text("utf-8")):
            label = f"{path.stem}: {case['name']}"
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
