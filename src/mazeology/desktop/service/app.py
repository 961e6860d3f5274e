"""The two routes, and how a failure becomes a status."""

import asyncio
from collections.abc import Coroutine
from functools import partial
from hashlib import sha256
from typing import Any
from weakref import WeakValueDictionary

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from mazeology.desktop.service import jobs
from mazeology.desktop.service.cache import Cache
from mazeology.desktop.service.workers import WorkerLostError, Workers
from mazeology.formats.opened import DESKTOP
from mazeology.maze.errors import MazeError

LONGEST_OPTIONS = 10_000


async def _body(request: Request, limit: int) -> bytes:
    # Any page in the user's browser may post to loopback, and only browsers send this header.
    if "origin" in request.headers:
        raise HTTPException(403, "This service is for programs, not for web pages.")
    too_large = HTTPException(413, f"That request is too large: the limit is {limit:,} bytes.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)


async def _respond(request: Request, work: Coroutine[Any, Any, jobs.Reply]) -> Response:
    """Wait for the work, but only as long as its client does."""
    working, leaving = asyncio.create_task(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
    finally:
        working.cancel()
        leaving.cancel()
    body, media_type, cached = working.result()
    headers = {} if cached is None else {"X-Cache": "hit" if cached else "miss"}
    return Response(body, headers=headers, media_type=media_type)


async def _refuse(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException(status_code=404 | 405):
            cause = "This service has POST /generate and POST /solve."
            return JSONResponse({"error": cause}, error.status_code, error.headers)
        case HTTPException():
            return JSONResponse({"error": error.detail}, error.status_code)
        case WorkerLostError():
            return JSONResponse({"error": "The job died, perhaps for lack of memory."}, 500)
    # A message may quote half of a surrogate pair, which JSON allows and UTF-8 does not.
    return JSONResponse({"error": str(error).encode(errors="replace").decode()}, 400)


def make_app(cache: Cache, workers: Workers) -> Starlette:
    turns: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    async def generate(request: Request) -> Response:
        accept = request.headers.get("accept", "")
        if request.headers.get("content-type", "").lower().startswith("image/"):
            picture = await _body(request, DESKTOP.bytes)
            job = partial(jobs.fill, picture, dict(request.query_params), accept)
            return await _respond(request, workers.run(job))
        body = await _body(request, LONGEST_OPTIONS)
        if request.query_params:
            raise HTTPException(400, "The options of /generate go in the body, as JSON.")
        return await _respond(request, workers.run(partial(jobs.generate, body, accept)))

    async def solve_in_turn(body: bytes, query: dict[str, str]) -> jobs.Reply:
        """Equal requests go one at a time, so that all but the first find the cache filled."""
        digest = await asyncio.to_thread(sha256, body)
        async with turns.setdefault((digest.digest(), frozenset(query.items())), asyncio.Lock()):
            return await workers.run(partial(jobs.solve, body, query, cache))

    async def solve(request: Request) -> Response:
        body = await _body(request, DESKTOP.bytes)
        return await _respond(request, solve_in_turn(body, dict(request.query_params)))

    failures = (HTTPException, MazeError, WorkerLostError, ClientDisconnect)
    return Starlette(
        routes=[Route(f"/{end.__name__}", end, methods=["POST"]) for end in (generate, solve)],
        exception_handlers=dict.fromkeys(failures, _refuse),
    )
