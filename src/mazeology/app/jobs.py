"""Long work, done a slice at a time so that it shows progress and can be cancelled."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from mazeology.app.schema import Json
from mazeology.maze.work import Work

Result = TypeVar("Result")

SLICE_SECONDS = 0.03


class Job(NamedTuple):
    label: str
    work: Work[Any]
    done: Callable[[Any], None]


class Jobs:
    """At most one job of each kind. Of the `kinds`, earlier ones go first."""

    def __init__(self, *kinds: str) -> None:
        self._kinds = kinds
        self._jobs: dict[str, Job] = {}
        self._shares: dict[str, float] = {}

    def __contains__(self, kind: str) -> bool:
        return kind in self._jobs

    def start(
        self, kind: str, label: str, work: Work[Result], done: Callable[[Result], None]
    ) -> None:
        """Queue a job, in place of any of its kind. One without a label is not shown."""
        self._jobs[kind], self._shares[kind] = Job(label, work, done), 0.0

    def cancel(self, *kinds: str) -> None:
        for kind in kinds:
            self._jobs.pop(kind, None)

    def run(self) -> None:
        """Work for one slice of time. A job that raises is over."""
        deadline = perf_counter() + SLICE_SECONDS
        while (kind := self._first()) and perf_counter() < deadline:
            job = self._jobs.pop(kind)
            try:
                self._shares[kind] = next(job.work)
            except StopIteration as stop:
                job.done(stop.value)
            else:
                self._jobs[kind] = job

    def view(self) -> Json:
        kind = self._first()
        return {"label": self._jobs[kind].label, "share": self._shares[kind]} if kind else None

    def _first(self) -> str | None:
        return next((kind for kind in self._kinds if kind in self._jobs), None)
