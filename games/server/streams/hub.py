"""The streams that this process holds for one kind of room. All of it runs on the event loop."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypeVar

from django.db import DatabaseError, InterfaceError

from games.accounts.sessions import player_ids_by_sign_in
from games.rooms import host, streams
from games.rooms.kinds import RoomKind
from games.server.database import outside_request
from games.server.streams.listener import Listener

POLL_SECONDS = 1.0
POLLS_BETWEEN_CHECKS = 3
# After a push, a room rests this long for each of its streams, and then skips to the newest.
REST_SECONDS_A_STREAM = 0.0005
# Other rooms get a turn after this many.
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
    pushing: asyncio.Task[None] | None = None
    rests_until: float = 0
    # By language.
    progress: dict[str, str] = field(default_factory=dict)

    def behind(self) -> list[Listener]:
        waiting = (listener for listener in self.listeners if not listener.is_ending)
        return [listener for listener in waiting if listener.version < self.version]


class Hub:
    def __init__(self, kind: RoomKind[Any]) -> None:
        self.kind, self.is_closing = kind, False
        self._rooms: dict[str, _Watched] = {}
        self._thread = ThreadPoolExecutor(1, "streams")

    async def query(self, work: Callable[..., T], *args: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(
            self._thread, outside_request, work, *args
        )

    def is_watched(self, code: str) -> bool:
        return code in self._rooms

    def add(self, listener: Listener) -> None:
        self._rooms.setdefault(listener.code, _Watched()).listeners.add(listener)
        if self.is_closing:
            listener.end()
        self.wake(listener.code, 0)

    def remove(self, listener: Listener) -> None:
        watched = self._rooms[listener.code]
        watched.listeners.remove(listener)
        if not watched.listeners:
            del self._rooms[listener.code]

    def wake(self, code: str, version: int) -> None:
        if watched := self._rooms.get(code):
            watched.version = max(watched.version, version)
            if watched.pushing is None and watched.behind():
                watched.pushing = asyncio.create_task(self._push(code, watched))

    def close(self) -> None:
        """Ends every stream, since an open one would hold up the shutdown."""
        self.is_closing = True
        for listener in self._listeners():
            listener.end()

    async def keep_watch(self) -> None:
        for polls in count(1):
            await asyncio.sleep(POLL_SECONDS)
            with suppress(DatabaseError, InterfaceError):
                if self._rooms and polls % POLLS_BETWEEN_CHECKS == 0:
                    await self._check_listeners()
                if self._rooms:
                    await self._poll()

    async def _poll(self) -> None:
        """Finds the changes that woke nobody."""
        languages = {
            code: {listener.language for listener in watched.listeners if listener.language}
            for code, watched in self._rooms.items()
        }
        found = await self.query(streams.poll, self.kind, languages)
        for erased in (self._rooms.keys() & languages.keys()) - found.keys():
            for listener in self._rooms[erased].listeners:
                listener.end(SIGNED_OUT)
        for code, (version, progress) in found.items():
            self.wake(code, version)
            if (watched := self._rooms.get(code)) and watched.progress != progress:
                watched.progress = progress
                for listener in watched.listeners:
                    if html := progress.get(listener.language):
                        listener.offer_progress(f"event: progress\ndata: {html}\n\n".encode())

    async def _check_listeners(self) -> None:
        """Pings, ends the streams of sign-ins that have ended, and notes which hosts are here."""
        for listener in self._listeners():
            listener.keep_alive()
        signed_in = [listener for listener in self._listeners() if listener.identity.session_key]
        keys = {listener.identity.session_key for listener in signed_in}
        player_ids, present = await self.query(player_ids_by_sign_in, keys), defaultdict(set)
        for listener in signed_in:
            if listener.identity.session_key in player_ids:
                present[listener.code].add(player_ids[listener.identity.session_key])
            else:
                listener.end(SIGNED_OUT)
        await self.query(host.note_present, self.kind, present)

    async def _push(self, code: str, watched: _Watched) -> None:
        try:
            while watched.behind():
                await asyncio.sleep(watched.rests_until - time.monotonic())
                heard, behind = watched.version, watched.behind()
                identities = {listener.identity for listener in behind}
                push = await self.query(streams.render, self.kind, code, identities)
                watched.rests_until = time.monotonic() + REST_SECONDS_A_STREAM * len(behind)
                for sent, listener in enumerate(behind, 1):
                    listener.version = max(heard, push.version)
                    if html := push.html.get(listener.identity):
                        listener.language = push.languages[listener.identity]
                        listener.offer(f"id: {push.version}\ndata: {html}\n\n".encode())
                    if not html or push.is_last:
                        listener.end(CLOSED if html else SIGNED_OUT)
                    if sent % SENT_AT_ONCE == 0:
                        await asyncio.sleep(0)
        except (DatabaseError, InterfaceError) as error:
            # The next poll tries again.
            logger.warning("A room could not be sent: %s", error)
        except Exception:
            logger.exception("A room could not be rendered")
        finally:
            watched.pushing = None

    def _listeners(self) -> list[Listener]:
        return [listener for watched in self._rooms.values() for listener in watched.listeners]
