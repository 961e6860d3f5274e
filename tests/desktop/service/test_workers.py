import asyncio
import os
from functools import partial

import pytest

from mazeology.desktop.service import jobs
from mazeology.desktop.service.workers import WorkerLostError, Workers

ENDLESS = partial(jobs.generate, b'{"size": 4000, "algorithm": "aldous-broder"}', "")
SMALL = partial(jobs.generate, b'{"size": 3, "seed": 1}', "")


def test_a_cancelled_job_is_killed_and_makes_room_for_the_next():
    async def scene():
        workers = Workers(most=1)
        first, second = (asyncio.create_task(workers.run(job)) for job in (ENDLESS, SMALL))
        await asyncio.sleep(0.05)
        first.cancel()
        # The one thread is free again only once the first job's process has gone.
        return await asyncio.wait_for(second, 30)

    assert asyncio.run(scene()) == SMALL()


def test_a_worker_that_dies_is_reported():
    with pytest.raises(WorkerLostError):
        asyncio.run(Workers().run(partial(os._exit, 1)))
