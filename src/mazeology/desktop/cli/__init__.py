"""The command line: a file for each command, and a few for what they share."""

from enum import IntEnum


class Status(IntEnum):
    """Exit statuses. Scripts rely on 1 meaning nothing but that no route exists."""

    DONE = 0
    NO_ROUTE = 1
    BAD_INPUT = 2
    BUG = 70
    INTERRUPTED = 130
    PIPE_CLOSED = 141


class Stop(Exception):  # noqa: N818
    """Ends a command that has nothing more to say."""

    def __init__(self, status: Status) -> None:
        self.status = status


def main() -> int:
    """Run the command line, and return its exit status."""
    try:
        # Imported here so that Ctrl+C is quiet from the first moment.
        from mazeology.desktop.cli.app import run

        return run()
    except KeyboardInterrupt:
        return Status.INTERRUPTED
