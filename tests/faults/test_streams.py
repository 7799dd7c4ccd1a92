import asyncio
import re
import resource
import socket

import pytest

from games.models.tokens import new_code
from tests.support import process
from tests.support.bots import full_table

MESSAGES = 350
STREAMS = 1000


@pytest.mark.sqlite
def test_a_stalled_reader_is_not_queued_for(server):
    async def chatter():
        [bot] = await full_table(server.port, seats=1)
        with socket.socket() as stalled:
            stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            stalled.connect(("127.0.0.1", server.port))
            stalled.sendall(bot.wire.message(f"{bot.path}events"))
            stream = await bot.wire.listen(bot.path)
            before = process.megabytes(server.process.pid)
            for _ in range(MESSAGES):
                # A full chat of these makes each picture about 30 KB.
                said = {"do": "say", "text": "🂡" * 200, "key": new_code()}
                _, bot.html = await bot.wire.request(bot.path, said, htmx=True)
                while (await stream.picture())[0] < bot.version:
                    pass
            growth = process.megabytes(server.process.pid) - before
            stalled.settimeout(30)
            received = bytearray()
            while b"id: %d\n" % bot.version not in received[-100_000:]:
                received += (chunk := stalled.recv(65536))
                assert chunk
        stream.close()
        return growth, len(re.findall(rb"id: \d+\n", received))

    growth, pictures = asyncio.run(chatter())
    assert pictures < MESSAGES / 2
    assert growth < 20


@pytest.mark.postgresql
def test_a_thousand_streams_reconnect_at_once(server):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))

    async def connect(bot):
        stream = await bot.wire.listen(bot.path)
        await stream.picture()
        return stream

    async def storm():
        tables = [await full_table(server.port, number) for number in range(10)]
        crowd = [bot for table in tables for bot in table] * (STREAMS // 50)
        first = await asyncio.gather(*map(connect, crowd))
        server.stop()
        server.start()
        for stream in first:
            stream.close()
        streams = await asyncio.gather(*map(connect, crowd))
        for table in tables:
            await table[0].move_despite_faults()
        versions = {table[0].path: table[0].version for table in tables}
        pushed = [(await stream.picture())[0] for stream in streams]
        threads = process.threads(server.process.pid)
        for stream in streams:
            stream.close()
        return pushed, [versions[bot.path] for bot in crowd], threads

    pushed, expected, threads = asyncio.run(asyncio.wait_for(storm(), 180))
    assert pushed == expected
    assert threads < 40
