import asyncio

import pytest

from games.rooms.kinds import Identity
from games.server.streams import listener


def relay(send, silence_first):
    async def run():
        one = listener.Listener("code", Identity(*[""] * len(Identity._fields)))
        task = asyncio.create_task(one.relay(send))
        if not silence_first:
            one.offer(b"table")
        for _ in range(2):
            await asyncio.sleep(0)
        one.keep_alive()
        await asyncio.sleep(0)
        one.end()
        await asyncio.wait([task], timeout=5)
        task.result()

    asyncio.run(run())


def test_a_quiet_stream_is_pinged(monkeypatch):
    monkeypatch.setattr(listener, "PING_SECONDS", -1)
    sent = []

    async def send(message):
        sent.append(message["body"])

    relay(send, silence_first=True)
    assert sent == [listener.PING, b""]


def test_a_stalled_reader_is_dropped(monkeypatch):
    monkeypatch.setattr(listener, "STALL_SECONDS", -1)
    with pytest.raises(TimeoutError):
        relay(lambda message: asyncio.Event().wait(), silence_first=False)
