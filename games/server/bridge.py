"""Runs Django's WSGI handler on a few long-lived threads.

A thread gets a request only once all of it has arrived, and hands back all of the answer, so a
slow connection cannot hold one. A long streaming answer is handed back in a temporary file.
"""

import asyncio
import logging
import threading
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from a2wsgi.wsgi import build_environ
from django.core.handlers.wsgi import WSGIHandler
from django.utils.translation import gettext, gettext_noop, override

from games.server.busy import send_busy
from games.server.lanes import Lane
from games.server.language import language_of
from games.server.protocol import Headers, Receive, Scope, Send, send_text, send_whole

MAX_BODY_BYTES = 256 * 1024
UPLOAD_SECONDS = 30
# The most of a streaming answer that is held in memory.
CHUNK_BYTES = 512 * 1024
# After this long, a request keeps its place in the queue only while its sender is still there.
PATIENCE_SECONDS = 1
# A few people who happen to press together do not make a queue this long.
LONG_QUEUE = 8

TOO_SLOW = gettext_noop("The request took too long to arrive.")
TOO_LARGE = gettext_noop("That request is too large: the most is %(most)s KB.")
STOPPING = gettext_noop("The server is stopping. Please try again in a moment.")

Answer = tuple[int, Headers, bytes | IO[bytes]]

logger = logging.getLogger(__name__)


class _HungUp(Exception):
    pass


class Bridge:
    def __init__(self, django: WSGIHandler, lane: Lane) -> None:
        self._django, self._lane = django, lane
        self._threads = ThreadPoolExecutor(lane.threads, lane.name)
        self._jobs: set[asyncio.Future[Answer | None]] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            async with asyncio.timeout(UPLOAD_SECONDS):
                body = await _read_body(receive)
        except TimeoutError:
            return await _refuse(scope, send, 408, TOO_SLOW)
        if body is None:
            return None
        if len(body) > MAX_BODY_BYTES:
            return await _refuse(scope, send, 413, TOO_LARGE, most=MAX_BODY_BYTES // 1024)
        if len(self._jobs) >= self._lane.most_requests:
            return await send_busy(self._lane, scope, send)
        try:
            answer = await self._queue(scope, body, receive)
        except asyncio.CancelledError:
            # A stopping server has waited long enough. Let through, this would be a 500.
            logger.warning("Stopping before a request for %s was answered", self._lane.name)
            return await _refuse(scope, send, 503, STOPPING)
        except _HungUp:
            return None
        await (_send_answer(send, *answer) if answer else send_busy(self._lane, scope, send))

    def has_long_queue(self) -> bool:
        return len(self._jobs) - self._lane.threads >= LONG_QUEUE

    async def _queue(self, scope: Scope, body: bytes, receive: Receive) -> Answer | None:
        """None if no thread started it in time."""
        # Taken by the thread that starts the request, or else here to withdraw it.
        claim, loop = threading.Lock(), asyncio.get_running_loop()
        job = loop.run_in_executor(self._threads, self._answer, scope, body, claim)
        self._jobs.add(job)
        job.add_done_callback(self._jobs.remove)
        try:
            await asyncio.wait([job], timeout=PATIENCE_SECONDS)
            if not job.done():
                await self._wait_longer(job, receive)
        finally:
            is_withdrawn = claim.acquire(blocking=False)
        return None if is_withdrawn else await job

    async def _wait_longer(self, job: asyncio.Future[Any], receive: Receive) -> None:
        """Waits until the job is done, its sender hangs up, or the lane's time is up."""
        hang_up = asyncio.ensure_future(receive())
        seconds = self._lane.longest_wait_seconds - PATIENCE_SECONDS
        done, _ = await asyncio.wait(
            [job, hang_up], timeout=seconds, return_when=asyncio.FIRST_COMPLETED
        )
        hang_up.cancel()
        if hang_up in done:
            raise _HungUp

    def _answer(self, scope: Any, body: bytes, claim: threading.Lock) -> Answer | None:
        if not claim.acquire(blocking=False):
            return None
        stream: Any = BytesIO(body)
        environ: Any = build_environ(scope, stream)
        environ["CONTENT_LENGTH"] = str(len(body))
        started: list[Any] = []
        start_response: Any = lambda status, headers: started.extend((status, headers))  # noqa: E731
        response: Any = self._django(environ, start_response)
        try:
            content = _spooled(response) if response.streaming else b"".join(response)
        finally:
            response.close()
        status, headers = started
        encoded = [(name.encode(), value.strip().encode("latin1")) for name, value in headers]
        return int(status[:3]), encoded, content


async def _refuse(scope: Scope, send: Send, status: int, message: str, **figures: int) -> None:
    with override(language_of(scope)):
        text = gettext(message) % figures
    await send_text(send, status, text)


def _spooled(chunks: Iterable[bytes]) -> IO[bytes]:
    file = SpooledTemporaryFile(CHUNK_BYTES)  # noqa: SIM115
    # `writelines` would hold them all in memory before it turned to the disk.
    for chunk in chunks:
        file.write(chunk)
    file.seek(0)
    return file


async def _send_answer(send: Send, status: int, headers: Headers, body: bytes | IO[bytes]) -> None:
    if isinstance(body, bytes):
        return await send_whole(send, status, headers, body)
    with body:
        await send({"type": "http.response.start", "status": status, "headers": headers})
        while chunk := body.read(CHUNK_BYTES):
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
        await send({"type": "http.response.body"})


async def _read_body(receive: Receive) -> bytes | None:
    """Stops just past the limit. None if the sender hung up."""
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if not message.get("more_body") or len(body) > MAX_BODY_BYTES:
            return bytes(body)
    return None
