"""16 players clicking flat out: against stock Django, and on one process against two."""

import asyncio
import sys
import time
from typing import NamedTuple

from tests.benchmarks.measuring import empty_site, ms, percentile, report
from tests.support import postgres, process
from tests.support.bots import solo_bots
from tests.support.server import ROOT, Server
from tests.support.wire import Wire

PLAYERS = 16
TURNS = 3
WARM_UP_SECONDS = 3


class Pace(NamedTuple):
    per_second: float
    p99: float
    busy: float


async def flat_out(clicks, seconds):
    times, until = [], time.perf_counter() + seconds

    async def keep_clicking(click):
        while time.perf_counter() < until:
            times.append(await click())

    await asyncio.gather(*map(keep_clicking, clicks))
    return times


async def take_turns(groups, seconds):
    """Alternates between the groups, so that a drifting machine slows each alike."""
    for clicks in groups:
        await flat_out(clicks, WARM_UP_SECONDS)
    times, spent, busy = [[] for _ in groups], [0] * len(groups), [0] * len(groups)
    for _ in range(TURNS):
        for index, clicks in enumerate(groups):
            await asyncio.sleep(1)
            started, reading = time.perf_counter(), process.busy_share_since()
            times[index] += await flat_out(clicks, seconds / TURNS)
            spent[index] += time.perf_counter() - started
            busy[index] += process.busy_share_since(reading) / TURNS
    return [
        Pace(len(one) / took, percentile(one, 0.99), share)
        for one, took, share in zip(times, spent, busy, strict=True)
    ]


async def players(*servers):
    bots = [bot for one in servers for bot in await solo_bots(one.port, PLAYERS // len(servers))]
    return [bot.move for bot in bots]


async def baseline_writer(port):
    wire = Wire(port)
    await wire.request("/sign-in")

    async def write():
        started = time.perf_counter()
        assert (await wire.request("/write", {}))[0] == 200
        return time.perf_counter() - started

    return write


async def against_baseline(options):
    command = [sys.executable, "-m", "tests.benchmarks.baseline"]
    with (
        empty_site() as site,
        empty_site(PYTHONPATH=ROOT) as stock_site,
        Server(site) as server,
        Server(stock_site, command=command) as stock,
    ):
        writers = [await baseline_writer(stock.port) for _ in range(PLAYERS)]
        ours, base = await take_turns([await players(server), writers], options.seconds)
    ratio = ours.per_second / base.per_second
    beside = f"baseline {base.per_second:,.0f}/s"
    report("Moves a second", f"{ours.per_second:,.0f}/s", beside, ratio, ">= 1.0x", ratio >= 1)
    ratio = ours.p99 / base.p99
    report("p99 of a move", ms(ours.p99), f"baseline {ms(base.p99)}", ratio, "<= 1.0x", ratio <= 1)


async def two_processes(options):
    if postgres.programs() is None:
        return print(postgres.HOW_TO_GET)
    with (
        postgres.Cluster(durable=True) as cluster,
        empty_site(DATABASE_URL=cluster.url) as site,
        Server(site) as first,
        Server(site) as second,
    ):
        one, two = await take_turns(
            [await players(first), await players(first, second)], options.seconds
        )
    beside, ratio = f"one process {one.per_second:,.0f}/s", two.per_second / one.per_second
    report("Two processes on PostgreSQL", f"{two.per_second:,.0f}/s", beside, ratio)
    report("  share of all cores in use", f"{two.busy:.0%}", f"one process {one.busy:.0%}")
