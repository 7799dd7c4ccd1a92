import asyncio
import time
from dataclasses import dataclass, field

from games.rooms.kinds import Identity
from games.server.protocol import Send

PING_SECONDS = 15
STALL_SECONDS = 30
PING = b"event: ping\ndata:\n\n"


@dataclass(eq=False, slots=True)
class Listener:
    """One open stream. It holds only the newest message, so a stalled reader costs no more."""

    code: str
    identity: Identity
    version: int = -1
    # It is known from the first push on.
    language: str = ""
    is_ending: bool = False
    _pending: bytes = b""
    _progress: bytes = b""
    # Done while there is something to send. It is lighter than an Event, for a crowd.
    _ready: asyncio.Future[None] = field(default_factory=asyncio.Future)
    _patience: asyncio.Timeout | None = None
    _last_sent: float = field(default_factory=time.monotonic)
    _is_sending: bool = False

    def offer(self, message: bytes) -> None:
        if not self.is_ending:
            self._pending, self._progress = message, b""
            self._wake()

    def offer_progress(self, message: bytes) -> None:
        """It follows a message that is waiting, and never takes its place."""
        if not self.is_ending:
            self._progress = message
            self._wake()

    def end(self, farewell: bytes = b"") -> None:
        self.offer(self._pending + farewell)
        self.is_ending = True

    async def relay(self, send: Send) -> None:
        """Until it is ended. Raises TimeoutError if the reader stalls."""
        async with asyncio.timeout(None) as self._patience:
            more = True
            while more:
                await self._ready
                self._ready = asyncio.Future()
                body, more = self._pending + self._progress, not self.is_ending
                self._pending = self._progress = b""
                self._last_sent, self._is_sending = time.monotonic(), True
                await send({"type": "http.response.body", "body": body, "more_body": more})
                self._is_sending = False

    def keep_alive(self) -> None:
        """Called every few seconds: a timer for each message would cost as much as sending it."""
        waited = time.monotonic() - self._last_sent
        if not self._is_sending:
            if waited > PING_SECONDS and not self._ready.done():
                self.offer(PING)
        elif waited > STALL_SECONDS and self._patience and not self._patience.expired():
            self._patience.reschedule(0)

    def _wake(self) -> None:
        if not self._ready.done():
            self._ready.set_result(None)
