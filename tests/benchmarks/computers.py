"""What a round with three computer players costs, beside a round of four people."""

import asyncio
import statistics

from tests.benchmarks.measuring import empty_site, ms, report
from tests.benchmarks.throughput import reviews_done, rounds_in
from tests.support import process
from tests.support.bots import Bot
from tests.support.server import Server

# Many tables play at once, so that the idle clock's ticks during the pauses weigh little.
TABLES = 16
TURNS = 3


async def table_of(port, number, people):
    """Gives each person with their stream. Computers fill the table up to four."""
    bots = [await Bot(port, 4 * number + seat).arrive() for seat in range(people)]
    path = await bots[0].open_table(rules="casino")
    for bot in bots:
        await bot.sit_at(path)
    for changes in range(4 - people):
        await bots[0].wire.request(path, {"do": "add-computer", "step": changes}, htmx=True)
    streams = [await bot.wire.listen(path) for bot in bots]
    for bot, stream in zip(bots, streams, strict=True):
        _, bot.html = await stream.picture()
    return bots, streams


async def play_round(bots, streams):
    """Every change reaches every stream before the next is made."""
    is_dealt = False
    while True:
        if mover := next((bot for bot in bots if bot.choose()), None):
            await mover.move()
        version = mover.version if mover else bots[0].version + 1
        for bot, stream in zip(bots, streams, strict=True):
            bot.html = await stream.reach(version)
        is_dealt = is_dealt or "<small>Bet " not in bots[0].html
        if is_dealt and 'data-phase="reveal"' in bots[0].html:
            return


def rounds_played(server):
    """A person has the first seat at every table, so this counts each round once."""
    return rounds_in(server.site, "seat = 0")


async def cpu_a_round(server, tables):
    """It includes the pushes, the reviews, and the clock's ticks during the pauses."""
    rounds, before = rounds_played(server), process.cpu_seconds(server.process.pid)
    await asyncio.gather(*(play_round(*table) for table in tables))
    await reviews_done(server.site)
    spent = process.cpu_seconds(server.process.pid) - before
    return spent / (rounds_played(server) - rounds)


async def against_people(options):
    with empty_site() as site, Server(site) as server:
        mixed, human = [
            [await table_of(server.port, number, people) for number in range(TABLES)]
            for people in (1, 4)
        ]
        turns = [
            (await cpu_a_round(server, mixed), await cpu_a_round(server, human))
            for _ in range(1 + TURNS)
        ]
    # The first turn only warms up.
    computers, people = map(statistics.mean, zip(*turns[1:], strict=True))
    ratio, beside = computers / people, f"four people {ms(people)}"
    report("CPU a round, three computers", ms(computers), beside, ratio, "<= 1x", ratio <= 1)
