"""Many open streams: what they cost while idle, and how soon a move reaches a whole table."""

import asyncio
import itertools
import statistics
import time

from tests.benchmarks.measuring import empty_site, ms, percentile, report
from tests.support import process
from tests.support.bots import full_table
from tests.support.server import Server

TABLES = 200
MOVES_A_SECOND = 20
IDLE_STREAMS = 2000
UNLOADED_MOVES = 200


class LiveTable:
    def __init__(self, bots):
        self.bots, self._streams = bots, []

    async def connect(self):
        self._streams = [await bot.wire.listen(bot.path) for bot in self.bots]
        for bot, stream in zip(self.bots, self._streams, strict=True):
            _, bot.html = await stream.picture()

    async def move(self):
        """The time from sending a move until all five streams have carried it."""
        mover = next(bot for bot in self.bots if bot.choose())
        started = time.perf_counter()
        await mover.move()
        wanted = mover.version
        for bot, stream in zip(self.bots, self._streams, strict=True):
            version = 0
            while version < wanted:
                version, bot.html = await stream.picture()
        return time.perf_counter() - started

    async def move_unwatched(self):
        for bot in self.bots:
            await bot.look()
            if bot.choose():
                await asyncio.sleep(1 / MOVES_A_SECOND)
                return await bot.move()

    def close(self):
        for stream in self._streams:
            stream.close()


async def at_a_steady_rate(tables, seconds):
    moves, started = [], time.perf_counter()
    for number, table in zip(range(seconds * MOVES_A_SECOND), itertools.cycle(tables)):
        await asyncio.sleep(started + number / MOVES_A_SECOND - time.perf_counter())
        moves.append(asyncio.create_task(table.move()))
    return await asyncio.gather(*moves)


async def busy_tables(options):
    with empty_site() as site, Server(site) as server:
        tables = [LiveTable(await full_table(server.port, number)) for number in range(TABLES)]
        unloaded = statistics.median(
            [await tables[number % 2].move_unwatched() for number in range(UNLOADED_MOVES)]
        )
        for number, table in enumerate(tables):
            await table.connect()
            # So that the tables are at different points of their rounds.
            for _ in range(number % 17):
                await table.move()
        cpu = process.cpu_seconds(server.process.pid)
        times = await at_a_steady_rate(tables, 2 * options.seconds)
        cpu = process.cpu_seconds(server.process.pid) - cpu
        for table in tables:
            table.close()
    p95, median = percentile(times, 0.95), statistics.median(times)
    beside, ratio = f"unloaded move {ms(unloaded)}", p95 / unloaded
    report("Move to whole table, p95, 1,000 players", ms(p95), beside, ratio, "<= 6x", ratio <= 6)
    report("  median", ms(median), beside, median / unloaded)
    report("  all the server's CPU time, a move", ms(cpu / len(times)))


async def idle_streams(options):
    with empty_site() as site, Server(site) as server:
        tables = [await full_table(server.port, number) for number in range(TABLES)]
        gauges, pid = (
            (process.megabytes, process.threads, process.open_databases),
            server.process.pid,
        )
        before = [gauge(pid) for gauge in gauges]
        bots = itertools.islice(itertools.cycle(itertools.chain(*tables)), IDLE_STREAMS)
        streams = [await bot.wire.listen(bot.path) for bot in bots]
        for stream in streams:
            await stream.picture()
        await asyncio.sleep(options.seconds / 2)
        memory, threads, databases = (g(pid) - was for g, was in zip(gauges, before, strict=True))
        for stream in streams:
            stream.close()
    beside = f"with none {before[0]:.0f} MB"
    report(
        "2,000 idle streams: memory", f"{memory:+.0f} MB", beside, None, "< 100 MB", memory < 100
    )
    for name, added, was in (("threads", threads, before[1]), ("databases", databases, before[2])):
        report(f"  {name}", f"{added:+}", f"with none {was}", None, "none each", added < 20)
