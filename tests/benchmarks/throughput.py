"""16 players clicking flat out: against stock Django, and on one process against two."""

import asyncio
import sys
import time
from contextlib import closing
from dataclasses import dataclass, field

from tests.benchmarks.measuring import empty_site, ms, percentile, report
from tests.support import postgres, process
from tests.support.bots import solo_bots
from tests.support.server import ROOT, Server, connect
from tests.support.wire import Wire

PLAYERS = 16
TURNS = 6
WARM_UP_SECONDS = 3


@dataclass
class Pace:
    times: list = field(default_factory=list)
    seconds: float = 0
    busy: float = 0
    rounds: int = 0
    # Rounds not yet reviewed as each turn ended.
    backlog: int = 0

    @property
    def per_second(self):
        return len(self.times) / self.seconds

    @property
    def p99(self):
        return percentile(self.times, 0.99)


async def flat_out(clicks, seconds):
    times, until = [], time.perf_counter() + seconds

    async def keep_clicking(click):
        while time.perf_counter() < until:
            times.append(await click())

    await asyncio.gather(*map(keep_clicking, clicks))
    return times


def rounds_in(site, condition="TRUE"):
    with closing(connect(site)) as database:
        return database.execute(f"SELECT COUNT(*) FROM games_part WHERE {condition}").fetchone()[0]


async def reviews_done(site):
    while rounds_in(site, "NOT is_reviewed"):
        await asyncio.sleep(0.05)


async def take_turn(site, clicks, seconds, pace):
    await asyncio.sleep(1)
    rounds_before = rounds_in(site)
    started, reading = time.perf_counter(), process.busy_share_since()
    pace.times += await flat_out(clicks, seconds)
    ended = time.perf_counter()
    pace.seconds += ended - started
    pace.busy += process.busy_share_since(reading) / TURNS
    pace.rounds += rounds_in(site) - rounds_before
    pace.backlog += rounds_in(site, "NOT is_reviewed")
    # Left running, the coach's reviews would take a core from the next turn.
    await reviews_done(site)


async def take_turns(site, groups, seconds):
    """Alternates between the groups, so that a drifting machine slows each alike."""
    for clicks in groups:
        await take_turn(site, clicks, WARM_UP_SECONDS, Pace())
    paces = [Pace() for _ in groups]
    for _ in range(TURNS):
        for clicks, pace in zip(groups, paces, strict=True):
            await take_turn(site, clicks, 2 * seconds / TURNS, pace)
    return paces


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
        ours, base = await take_turns(site, [await players(server), writers], options.seconds)
    ratio = ours.per_second / base.per_second
    beside = f"baseline {base.per_second:,.0f}/s"
    report("Moves a second", f"{ours.per_second:,.0f}/s", beside, ratio, ">= 1.1x", ratio >= 1.1)
    ratio = ours.p99 / base.p99
    report("p99 of a move", ms(ours.p99), f"baseline {ms(base.p99)}", ratio, "<= 1.0x", ratio <= 1)
    played = f"of {ours.rounds:,}, in {len(ours.times):,} moves"
    report("  rounds left to review afterwards", f"{ours.backlog:,}", played)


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
            site, [await players(first), await players(first, second)], options.seconds
        )
    beside, ratio = f"one process {one.per_second:,.0f}/s", two.per_second / one.per_second
    report("Two processes on PostgreSQL", f"{two.per_second:,.0f}/s", beside, ratio)
    report("  share of all cores in use", f"{two.busy:.0%}", f"one process {one.busy:.0%}")
