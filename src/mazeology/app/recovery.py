"""Playing the journal that an earlier page left into the save, whatever the journal holds.

Its steps are tried on a copy of the save. Only a trial that ends validly reaches the real one.
"""

import json
from bisect import bisect_left
from contextlib import suppress
from typing import NamedTuple

from mazeology.app.save import read_save, write_save
from mazeology.app.schema import Json
from mazeology.app.session import GAMES, Session
from mazeology.app.store import Store

JOURNAL_VERSION = 1
MAX_TRIALS = 8

_FAILED = "Part of your last visit could not be recovered, and is set aside. The rest is kept."


class Step(NamedTuple):
    """A move, or the snapshots of one game."""

    value: Json
    is_move: bool = True


class Trial(NamedTuple):
    """A copy of the save after some steps, and the numbers of the steps that raised."""

    store: Store
    raised: set[int]
    is_valid: bool


def recover(store: Store, journal: str) -> bool:
    """Play a journal. False if it is from a later release, and must be left where it is."""
    record = _read_object(journal) or {}
    version, moves = record.get("version"), record.get("moves")
    if type(version) is int and version > JOURNAL_VERSION:
        return False
    snapshots = _read_object(record.get("snapshots"))
    steps = _steps(snapshots or {}, moves) if isinstance(moves, list) else []
    is_whole = version == JOURNAL_VERSION and isinstance(moves, list) and snapshots is not None
    for _ in range(MAX_TRIALS):
        trial = _try(store, steps)
        if trial.is_valid:
            store.adopt(trial.store)
            for original in trial.store.originals.values():
                store.set_aside(original, _FAILED)
            break
        faulty = trial.raised or {_first_to_spoil(store, steps)}
        steps, is_whole = [step for n, step in enumerate(steps) if n not in faulty], False
    if not is_whole:
        store.set_aside(journal, _FAILED)
    return True


def _read_object(text: Json) -> Json:
    with suppress(ValueError, TypeError, RecursionError):
        if isinstance(value := json.loads(text), dict):
            return value
    return None


def _steps(snapshots: Json, moves: list[Json]) -> list[Step]:
    """The snapshots of the games that were played, and then the moves."""
    played = [move.get("to") for move in moves if isinstance(move, dict)]
    games = [{name: snapshots.get(name)} for name in GAMES if name in played]
    return [*(Step(game, is_move=False) for game in games), *map(Step, moves)]


def _try(store: Store, steps: list[Step]) -> Trial:
    session, raised = Session(store.copy()), set()
    for number, (value, is_move) in enumerate(steps):
        try:
            if is_move:
                session.play(value)
            else:
                session.restore(value)
        except Exception:
            raised.add(number)
    return Trial(session.store, raised, not raised and _ends_valid(session))


def _ends_valid(session: Session) -> bool:
    """Whether the games can be shown and kept, and leave a save that reads back whole."""
    try:
        session.ask_play([])
        session.keep()
        return read_save(write_save(session.store.data)).state == "valid"
    except Exception:
        return False


def _first_to_spoil(store: Store, steps: list[Step]) -> int:
    """The number of the step that raises nothing itself, but after which a trial is invalid."""
    numbers = range(len(steps))
    return bisect_left(numbers, True, key=lambda n: not _try(store, steps[: n + 1]).is_valid)
