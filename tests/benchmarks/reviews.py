"""Reviews: beside people who play lasting shoes, and cleared by one process and by two."""

import asyncio
import re
import statistics
import time
from contextlib import ExitStack, closing
from math import isclose

from tests.benchmarks.measuring import empty_site, ms, report
from tests.benchmarks.throughput import flat_out, players, rounds_in
from tests.support import postgres
from tests.support.bots import Bot, solo_bots
from tests.support.server import Server, connect

ROUNDS = 1200
TURNS = 2
COUNTERS, ROUND_SECONDS = 10, 5
MOST_SECONDS_BEHIND = 5
# What reviews write, each with a sum that a round missed or counted twice would change.
TOTALS = {
    "review": "1",
    "houseday": "bets + wagered + net + worth + mistakes",
    "blackjacktotal": "rounds + wagered + net + worth + mistakes",
    "standing": "net + decisions + best",
    "mistake": "times + cost",
    "weakness": "owed",
    "networthday": "net_worth",
}


def sums(site):
    with closing(connect(site)) as database:
        return [
            float(database.execute(f"SELECT SUM({figures}) FROM games_{table}").fetchone()[0])
            for table, figures in TOTALS.items()
        ]


def agree(found, right):
    """Fractions of a cent are added up in another order each time."""
    return all(isclose(*pair, abs_tol=1e-4) for pair in zip(found, right, strict=True))


async def until_left(site, rounds):
    with closing(connect(site)) as database:
        waiting = "SELECT COUNT(*) FROM games_part WHERE NOT is_reviewed"
        while (left := database.execute(waiting).fetchone()[0]) > rounds:
            await asyncio.sleep(0.05)
    return left


async def clear(site, processes, *, with_kill=False):
    """Gives rounds a second. The processes are new, so the coach remembers none of the hands."""
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(site)) for _ in range(processes)]
        with closing(connect(site)) as database:
            tables = ", ".join(f"games_{table}" for table in TOTALS)
            database.execute(f"TRUNCATE {tables}; UPDATE games_part SET is_reviewed = FALSE")
            database.execute("ANALYZE games_part")
        # Each looks for work once a second, so the time starts when all must have begun.
        await asyncio.sleep(1)
        left, started = rounds_in(site, "NOT is_reviewed"), time.perf_counter()
        if with_kill:
            await until_left(site, left // 2)
            servers[0].kill()
        await until_left(site, 0)
        return left / (time.perf_counter() - started)


async def shared_out(options):
    if postgres.programs() is None:
        return print(postgres.HOW_TO_GET)
    with postgres.Cluster(durable=True) as cluster, empty_site(DATABASE_URL=cluster.url) as site:
        with Server(site) as first, Server(site) as second:
            clicks = await players(first, second)
            while rounds_in(site) < ROUNDS:
                await flat_out(clicks, 1)
            await until_left(site, 0)
        right, paces, is_same = sums(site), {1: 0, 2: 0}, []
        for processes in (1, 2) * TURNS:
            paces[processes] += await clear(site, processes) / TURNS
            is_same.append(agree(sums(site), right))
        await clear(site, 2, with_kill=True)
        is_same.append(agree(sums(site), right))
    beside, ratio = f"one process {paces[1]:,.0f}/s", paces[2] / paces[1]
    report("Reviews by two processes", f"{paces[2]:,.0f}/s", beside, ratio, ">= 1.5x", ratio >= 1.5)
    same = f"{sum(is_same)} of {len(is_same)}"
    report("  runs with the same totals", same, "the last with a kill", None, "all", all(is_same))


async def counter(port, number):
    """Someone alone at a six-deck shoe."""
    bot = await Bot(port, number, "/blackjack/casino/").arrive()
    await bot.look()
    _, bot.html = await bot.wire.request(bot.path, {"do": "rules", "penetration": "75"}, htmx=True)
    assert "A new shoe" in bot.html
    return bot


async def play_rounds(bot, first_at, rounds):
    """With Count open, so each round is followed by its verdict and the next one's edge."""
    for number in range(rounds):
        await asyncio.sleep(first_at + number * ROUND_SECONDS - time.perf_counter())
        await bot.move()
        while 'data-card="back"' in bot.html:
            await bot.move()
        for path in re.findall(r'hx-get="(/coach/[^"]+)"', bot.html):
            assert (await bot.wire.request(path, htmx=True))[0] == 200


async def longest_wait(site, playing):
    """The longest that any round was seen unreviewed, until the play ends and all are reviewed."""
    first_seen, longest = {}, 0
    with closing(connect(site)) as database:
        while first_seen or not playing.done():
            await asyncio.sleep(0.05)
            now = time.perf_counter()
            longest = max(longest, now - min(first_seen.values(), default=now))
            waiting = database.execute("SELECT id FROM games_part WHERE NOT is_reviewed")
            first_seen = {part: first_seen.get(part, now) for part in waiting}
    return longest


async def moves_during(bot, work):
    times = []
    while not work.done():
        times.append(await bot.move())
        await asyncio.sleep(0.2)
    await work
    return times


async def lasting_shoes(options):
    quiet, busy, behind = [], [], 0
    rounds = max(1, options.seconds // ROUND_SECONDS)
    with empty_site() as site, Server(site) as server:
        counters = [await counter(server.port, number) for number in range(COUNTERS)]
        [other] = await solo_bots(server.port, 1)
        for _ in range(TURNS):
            quiet += await moves_during(other, asyncio.ensure_future(asyncio.sleep(ROUND_SECONDS)))
            now, apart = time.perf_counter(), ROUND_SECONDS / COUNTERS
            playing = asyncio.gather(
                *(play_rounds(bot, now + n * apart, rounds) for n, bot in enumerate(counters))
            )
            times, wait = await asyncio.gather(
                moves_during(other, playing), longest_wait(site, playing)
            )
            busy, behind = busy + times, max(behind, wait)
        with closing(connect(site)) as database:
            [(played,)] = database.execute("SELECT COUNT(*) FROM games_round WHERE game = 'casino'")
    target, is_met = f"<= {MOST_SECONDS_BEHIND} s", behind <= MOST_SECONDS_BEHIND
    beside = f"{played} rounds by {COUNTERS} people"
    report("Longest wait for a shoe's review", f"{behind:.1f} s", beside, None, target, is_met)
    usual, now = statistics.median(quiet), statistics.median(busy)
    ratio = now / usual
    report("  another player's move", ms(now), f"quiet {ms(usual)}", ratio, "<= 1.5x", ratio <= 1.5)
