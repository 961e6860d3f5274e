"""A process for each job: a thread would slow the rest through the GIL, and cannot be stopped."""

import asyncio
import multiprocessing
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection

from mazeology.desktop.service.jobs import Reply
from mazeology.maze.errors import MazeError

Job = Callable[[], Reply]

if sys.platform == "win32":
    _CONTEXT = multiprocessing.get_context("spawn")
else:
    # Forked from a process that has imported the jobs already, a worker starts in milliseconds.
    _CONTEXT = multiprocessing.get_context("forkserver")
    _CONTEXT.set_forkserver_preload([__name__])


class WorkerLostError(Exception):
    """A worker ended without an answer."""


def _work(pipe: Connection) -> None:
    # A terminal sends Ctrl+C to every process, but it is for the server to stop them.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        job: Job = pipe.recv()
        try:
            pipe.send(job())
        except MazeError as error:
            pipe.send(error)


def _converse(pipe: Connection, job: Job) -> Reply:
    try:
        with pipe:
            pipe.send(job)
            outcome: Reply | MazeError = pipe.recv()
    except (EOFError, OSError):
        raise WorkerLostError from None
    if isinstance(outcome, MazeError):
        raise outcome
    return outcome


class Workers:
    """Runs jobs side by side, and queues those over `most`.

    That is far more than the cores, so that a small job gets its share among large ones.
    """

    def __init__(self, most: int = 32) -> None:
        self._places = asyncio.Semaphore(most)
        self._threads = ThreadPoolExecutor(most)

    async def run(self, job: Job) -> Reply:
        """The job's reply. Cancelling this kills its process."""
        async with self._places:
            ours, theirs = _CONTEXT.Pipe()
            worker = _CONTEXT.Process(target=_work, args=(theirs,), daemon=True)
            with theirs:
                worker.start()
            try:
                return await asyncio.wrap_future(self._threads.submit(_converse, ours, job))
            finally:
                if worker.is_alive():
                    worker.kill()
