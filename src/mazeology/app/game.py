"""What every mode's game has in common."""

from typing import ClassVar, Generic, TypeVar

from mazeology.app.schema import Json
from mazeology.app.store import Store
from mazeology.app.tasks import Tasks
from mazeology.maze.errors import OptionError

Step = TypeVar("Step")


class FieldError(OptionError):
    """A refusal that belongs beside one field of a form."""

    def __init__(self, field: str, reason: object) -> None:
        super().__init__(str(reason))
        self.field = field


class Game:
    """Takes moves, gives views, and can be put into a snapshot and taken out again.

    The move `{"do": "name", ...}` calls `on_name(...)`, and a question calls `ask_name(...)`.
    Moves are replayed after a crash, so all that they depend on (time, seeds) comes with them.
    """

    task_order: ClassVar[tuple[str, ...]] = ()
    """The names of the tasks that go before any others, in order."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.tasks = Tasks(*self.task_order)
        store.on_reset.append(self.forget)

    def work(self) -> None:
        """Do a slice of the tasks. The shell has this called for as long as there are any."""
        self.tasks.run()

    def forget(self) -> None:
        """The save has been erased: drop any progress that would otherwise find its way back."""

    @property
    def busy(self) -> bool:
        """Whether a hand is at work, so that saving had better wait."""
        return False

    def view(self) -> object:
        """What the shell needs to show, given all the views that it has had before."""

    def keep(self) -> None:
        """Put whatever should outlast the page into the save."""

    def snapshot(self) -> Json:
        """The game's state."""

    def restore(self, snapshot: Json) -> None:
        """Go back to a snapshot."""


class History(Generic[Step]):
    """Steps that can be undone and redone."""

    def __init__(self, done: list[Step] | None = None, undone: list[Step] | None = None) -> None:
        self.done, self.undone = done or [], undone or []

    def add(self, step: Step) -> None:
        self.done.append(step)
        self.undone.clear()

    def undo(self) -> bool:
        return self._shift(self.done, self.undone)

    def redo(self) -> bool:
        return self._shift(self.undone, self.done)

    @staticmethod
    def _shift(source: list[Step], target: list[Step]) -> bool:
        if not source:
            return False
        target.append(source.pop())
        return True
