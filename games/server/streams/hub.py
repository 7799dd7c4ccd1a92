"""The streams that this process holds. Everything here runs on the event loop."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db import DatabaseError, InterfaceError

from games.accounts.selectors import live_session_keys
from games.server.database import outside_request
from games.server.streams.listener import Listener
from games.server.streams.source import Source, TickingSource

SAFETY_NET_SECONDS = 3.0
TICK_SECONDS = 1.0
# After a push, a table rests this long for each of its streams, and then skips to the newest.
REST_SECONDS_A_STREAM = 0.0005
# Other tables get a turn after this many.
SENT_AT_ONCE = 20

SIGNED_OUT = b"event: signed-out\ndata:\n\n"
CLOSED = b"event: closed\ndata:\n\n"

T = TypeVar("T")

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class _Watched:
    listeners: set[Listener] = field(default_factory=set)
    # The newest version heard of.
    version: int = 0
    drawing: asyncio.Task[None] | None = None
    rests_until: float = 0
    # That version as this process saved it, which spares reading it back.
    state: object = None
    # What a TickingSource last gave.
    progress: str = ""

    def behind(self) -> list[Listener]:
        return [one for one in self.listeners if one.version < self.version and not one.is_ending]


class Hub:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._tables: dict[str, _Watched] = {}
        self._thread = ThreadPoolExecutor(1, "streams")
        self.is_closing = False

    async def query(self, work: Callable[..., T], *args: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(
            self._thread, outside_request, work, *args
        )

    async def exists(self, code: str) -> bool:
        return self.is_watched(code) or code in await self.query(self._source.versions, [code])

    async def note_arrival(self, listener: Listener) -> None:
        await self.query(self._source.note_arrival, listener.code, listener.identity)

    def is_watched(self, code: str) -> bool:
        return code in self._tables

    def add(self, listener: Listener) -> None:
        self._tables.setdefault(listener.code, _Watched()).listeners.add(listener)
        if self.is_closing:
            listener.end()
        self.wake(listener.code, 0)

    def remove(self, listener: Listener) -> None:
        watched = self._tables[listener.code]
        watched.listeners.remove(listener)
        if not watched.listeners:
            del self._tables[listener.code]

    def wake(self, code: str, version: int, state: object = None) -> None:
        if watched := self._tables.get(code):
            if version > watched.version:
                watched.version, watched.state = version, state
            if watched.drawing is None and watched.behind():
                watched.drawing = asyncio.create_task(self._draw(code, watched))

    def close(self) -> None:
        """Ends every stream: an open one would hold up the shutdown."""
        self.is_closing = True
        for listener in self._listeners():
            listener.end()

    async def keep_watch(self) -> None:
        """Pings, catches a lost wake-up, and ends the streams of sign-ins that have ended."""
        while True:
            await asyncio.sleep(SAFETY_NET_SECONDS)
            for listener in self._listeners():
                listener.keep_alive()
            try:
                await self._check()
            except (DatabaseError, InterfaceError):
                continue

    async def keep_ticking(self) -> None:
        while isinstance(self._source, TickingSource):
            await asyncio.sleep(TICK_SECONDS)
            if not (codes := list(self._tables)):
                continue
            try:
                ticks = await self.query(self._source.tick, codes)
            except (DatabaseError, InterfaceError):
                continue
            for code, (version, progress) in ticks.items():
                self.wake(code, version)
                if (watched := self._tables.get(code)) and watched.progress != progress:
                    watched.progress = progress
                    for listener in watched.listeners:
                        listener.offer_progress(f"event: progress\ndata: {progress}\n\n".encode())

    async def _check(self) -> None:
        if not self._tables:
            return
        versions = await self.query(self._source.versions, list(self._tables))
        for code, version in versions.items():
            self.wake(code, version)
        signed_in = [one for one in self._listeners() if one.identity.session_key]
        alive = await self.query(live_session_keys, {one.identity.session_key for one in signed_in})
        for listener in signed_in:
            if listener.identity.session_key not in alive:
                listener.end(SIGNED_OUT)
        present = defaultdict(set)
        for listener in signed_in:
            present[listener.code].add(listener.identity.session_key)
        await self.query(self._source.note_present, present)

    async def _draw(self, code: str, watched: _Watched) -> None:
        try:
            while watched.behind():
                await asyncio.sleep(watched.rests_until - time.monotonic())
                heard, behind = watched.version, watched.behind()
                identities = {one.identity for one in behind}
                state, watched.state = watched.state, None
                pictures = await self.query(self._source.draw, code, identities, state)
                watched.rests_until = time.monotonic() + REST_SECONDS_A_STREAM * len(behind)
                for count, listener in enumerate(behind, 1):
                    listener.version = max(heard, pictures.version)
                    if html := pictures.html.get(listener.identity):
                        listener.offer(b"id: %d\ndata: %s\n\n" % (pictures.version, html))
                    if not html or pictures.is_closed:
                        listener.end(CLOSED if html else SIGNED_OUT)
                    if count % SENT_AT_ONCE == 0:
                        await asyncio.sleep(0)
        except (DatabaseError, InterfaceError) as error:
            # The safety net tries again.
            logger.warning("A table could not be sent: %s", error)
        except Exception:
            logger.exception("A table could not be drawn")
        finally:
            watched.drawing = None

    def _listeners(self) -> list[Listener]:
        return [one for watched in self._tables.values() for one in watched.listeners]
