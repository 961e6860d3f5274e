"""Long work, done a slice at a time so that it shows progress and can be cancelled."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, NamedTuple, TypedDict, TypeVar

from mazeology.maze.errors import MazeError
from mazeology.maze.work import Work

Result = TypeVar("Result")

SLICE_SECONDS = 0.03


class TaskView(TypedDict):
    label: str
    share: float


class Task(NamedTuple):
    label: str
    work: Work[Any]
    done: Callable[[Any], None]


class Tasks:
    """At most one task of each name. Those named in `order` go first, and the rest oldest first."""

    def __init__(self, *order: str) -> None:
        self._order = order
        self._tasks: dict[str, Task] = {}
        self._share: dict[str, float] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._tasks

    def __bool__(self) -> bool:
        return bool(self._tasks)

    def start(
        self, name: str, label: str, work: Work[Result], done: Callable[[Result], None]
    ) -> None:
        """Queue a task, in place of any of its name. One without a label is not shown."""
        self._tasks[name], self._share[name] = Task(label, work, done), 0.0

    def cancel(self, *names: str) -> None:
        for name in names:
            self._tasks.pop(name, None)

    def run(self) -> None:
        """Work for one slice of time. A task that raises is over."""
        deadline = perf_counter() + SLICE_SECONDS
        while (name := self._first()) and perf_counter() < deadline:
            task = self._tasks[name]
            try:
                self._share[name] = next(task.work)
            except StopIteration as stop:
                self.cancel(name)
                task.done(stop.value)
            except MazeError:
                self.cancel(name)
                raise

    def view(self) -> TaskView | None:
        """The task in hand."""
        name = self._first()
        return {"label": self._tasks[name].label, "share": self._share[name]} if name else None

    def _first(self) -> str | None:
        return next((name for name in (*self._order, *self._tasks) if name in self._tasks), None)


class Answer:
    """The answer to a question that takes long work, once its one task is over."""

    def __init__(self, work: Work[object]) -> None:
        self.tasks = Tasks()
        self.tasks.start("answer", "", work, self._take)
        self._value: object = None

    def _take(self, value: object) -> None:
        self._value = value

    def run(self) -> None:
        try:
            self.tasks.run()
        except MazeError as error:
            self._value = error

    def value(self) -> object:
        if isinstance(self._value, MazeError):
            raise self._value
        return self._value
