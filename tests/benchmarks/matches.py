"""A hall of 200 behind one address, with the rate limits on; and the daily hands on a busy day."""

import asyncio
import random
import re
import statistics
import time
from contextlib import closing

from tests.benchmarks.measuring import empty_site, ms, report
from tests.support import process
from tests.support.bots import CONTROL, Bot, solo_bots
from tests.support.server import Server, connect

HANDS = 10
# First moves a second, in a room of any size: 200 decide within five seconds.
DECIDING_RATE = 40
SOLO_PAUSE_SECONDS = 0.15
DAILY_REQUESTS = 60


class Pupil(Bot):
    async def join(self, code, name):
        await self.wire.request("/join/")
        status, _ = await self.wire.request("/join/", {"code": code, "nickname": name})
        assert status == 302, status
        self.path = self.wire.location
        status, _ = await self.wire.request(self.path)
        assert status == 200, status
        self.stream = await self.wire.listen(self.path)

    async def wait_for(self, phase, number):
        """Gives the moment at which it was pushed."""
        wanted = f'data-round="{number}" data-phase="{phase}"'
        while wanted not in (html := (await self.stream.picture())[1]):
            pass
        self.html = html
        return time.perf_counter()

    async def play_hand(self, number, thinking):
        """Gives its number of moves, when it sent the last, and when the reveal reached it."""
        await self.wait_for("play", number)
        await asyncio.sleep(thinking)
        moves = 0
        while self.choose():
            sent, moves = time.perf_counter(), moves + 1
            await self.move()
        return moves, sent, await self.wait_for("reveal", number)


async def host_presses(host, name="go-on"):
    await host.look()
    form = {"do": name, "step": dict(CONTROL.findall(host.html))[name]}
    status, _ = await host.wire.request(host.path, form, htmx=True)
    assert status == 200, status


async def gather_room(server, size):
    host = await Bot(server.port).arrive()
    await host.wire.request("/matches/", {"clock": "300"})
    host.path = host.wire.location
    code = re.search(r'data-join-code="(\w+)"', (await host.wire.request(host.path))[1])[1]
    pupils = [Pupil(server.port, number) for number in range(size)]
    for start in range(0, size, 20):
        arriving = list(enumerate(pupils))[start : start + 20]
        await asyncio.gather(*(one.join(code, f"Pupil {number}") for number, one in arriving))
    return host, pupils


async def play_match(server, host, pupils):
    """Gives the server's CPU time for each move, and how long each reveal took to reach all."""
    chance, spread = random.Random(1), len(pupils) / DECIDING_RATE
    moves, reveals, cpu = 0, [], process.cpu_seconds(server.process.pid)
    for number in range(1, HANDS + 1):
        await host_presses(host)
        hands = (one.play_hand(number, chance.uniform(0, spread)) for one in pupils)
        counts, sent, reached = zip(*await asyncio.gather(*hands), strict=True)
        moves += sum(counts)
        reveals.append(max(reached) - max(sent))
    cpu = process.cpu_seconds(server.process.pid) - cpu
    await host_presses(host)
    for one in pupils:
        await one.wait_for("ended", HANDS)
        one.stream.close()
    return cpu / moves, reveals


async def play_alone(bot, times):
    while True:
        times.append(await bot.move())
        await asyncio.sleep(SOLO_PAUSE_SECONDS)


async def alone_during(bot, work):
    times = []
    playing = asyncio.create_task(play_alone(bot, times))
    result = await work
    assert not playing.done(), playing.exception()
    playing.cancel()
    await asyncio.wait([playing])
    await bot.look()
    return statistics.median(times), result


async def hall(options):
    with empty_site(TENSPOT_RATE_LIMITS="on") as site, Server(site) as server:
        [solo] = await solo_bots(server.port, 1)
        # The first match also fills the coach's caches.
        await play_match(server, *await gather_room(server, 10))
        small, _ = await play_match(server, *await gather_room(server, 10))
        quiet, _ = await alone_during(solo, asyncio.sleep(options.seconds))
        room = await gather_room(server, 200)
        # The solo player's moves are counted against the large match.
        busy, (large, reveals) = await alone_during(solo, play_match(server, *room))
    report("200 behind one address, ten hands", "all in", "no 429 or 5xx", None, "all", True)
    ratio = large / small
    report(
        "  CPU time a move", ms(large), f"in a match of 10 {ms(small)}", ratio, "<= 2x", ratio <= 2
    )
    beside, ratio = f"unloaded move {ms(quiet)}", max(reveals) / quiet
    report(
        "  slowest reveal, to the last", ms(max(reveals)), beside, ratio, "<= 100x", ratio <= 100
    )
    ratio = busy / quiet
    report("  a solo move meanwhile, median", ms(busy), beside, ratio, "<= 3x", ratio <= 3)


def copy_daily_player(site, copies):
    """Adds players who finished as the first one did."""
    with closing(connect(site)) as database:
        database.execute("BEGIN IMMEDIATE")
        [(last,)] = database.execute("SELECT MAX(id) FROM games_player")
        for table, own in (("games_player", "user_id"), ("games_matchentry", "player_id")):
            names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            columns = ", ".join(f'"{name}"' for name in names if name not in ("id", own))
            database.executemany(
                f"INSERT INTO {table} ({own}, {columns}) SELECT ?, {columns} FROM {table} "
                "WHERE id = 1",
                [(last + 1 + n if own == "player_id" else None,) for n in range(copies)],
            )
        for table in ("games_dailyscore", "games_dailyfirstmove"):
            database.execute(f"UPDATE {table} SET players = players + ?", [copies])
        database.execute("COMMIT")


async def daily_hands(options):
    with empty_site() as site, Server(site) as server:
        bot = await Bot(server.port, path="/daily/").arrive()
        await bot.look()
        bot.path = re.search(r'action="(/m/\w+/)"', bot.html)[1]
        await bot.wire.request(bot.path, {"do": "join"})
        await bot.look()
        while bot.choose():
            await bot.move()
        medians = []
        for copies, others in ((999, "999"), (9000, "9,999")):
            copy_daily_player(site, copies)
            times = []
            for _ in range(DAILY_REQUESTS):
                started = time.perf_counter()
                _, html = await bot.wire.request("/daily/")
                times.append(time.perf_counter() - started)
            assert f"the {others} others" in html
            medians.append(statistics.median(times))
    few, many = medians
    beside, ratio = f"with 1,000 {ms(few)}", many / few
    report("/daily/ with 10,000 players done", ms(many), beside, ratio, "<= 1.5x", ratio <= 1.5)
