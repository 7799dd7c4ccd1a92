"""What a change costs as its audience grows, and what a busy table costs the others."""

import asyncio
import re
import statistics
import time
from contextlib import suppress
from functools import partial
from itertools import cycle

from tests.benchmarks.crowd import LiveTable
from tests.benchmarks.measuring import empty_site, ms, report
from tests.benchmarks.throughput import reviews_done
from tests.support import process
from tests.support.bots import CONTROL, Bot, full_table
from tests.support.server import Server

TURNS = 5
MOVES_A_TURN = 70
RACE_TURNS = 40
QUIET_SECONDS = 0.05


async def watchers_of(port, path, count, languages=("en",)):
    """Each is signed in, and so has a wallet and forms of their own."""
    bots = [await Bot(port).arrive() for _ in range(count)]
    for bot, language in zip(bots, cycle(languages)):
        bot.wire.language = language
    return [await bot.wire.listen(path) for bot in bots]


async def reach(streams, version):
    """Gives the bytes of the last picture, over all streams."""
    return sum([len((await stream.reach(version)).encode()) for stream in streams])


async def cpu_for_each(server, moves):
    """Takes turns, so that a drifting machine slows each alike. The first only warms up.

    Reviews come afterwards. A turn ends once its own are done, or the next would pay for them.
    """
    spent = [[] for _ in moves]
    for _ in range(1 + TURNS):
        for move, its_times in zip(moves, spent, strict=True):
            before = process.cpu_seconds(server.process.pid)
            for _ in range(MOVES_A_TURN):
                await move()
            await reviews_done(server.site)
            its_times.append((process.cpu_seconds(server.process.pid) - before) / MOVES_A_TURN)
    return [statistics.mean(times[1:]) for times in spent]


async def watched_move(table, watchers):
    await table.move()
    await reach(watchers, max(bot.version for bot in table.bots))


async def watched(options):
    with empty_site() as site, Server(site) as server:
        moves = []
        for count, languages in ((0, ["en"]), (100, ["en"]), (100, ["en", "es", "de"])):
            table = LiveTable(await full_table(server.port, number=1))
            await table.connect()
            watchers = await watchers_of(server.port, table.bots[0].path, count, languages)
            moves.append(partial(watched_move, table, watchers))
        none, *watched_by = await cpu_for_each(server, moves)
    titles = {"CPU a move, 100 watchers": 2, "  in three languages": 2.5}
    for (title, most), cpu in zip(titles.items(), watched_by, strict=True):
        report(
            title, ms(cpu), f"with none {ms(none)}", cpu / none, f"<= {most}x", cpu <= most * none
        )


class Race:
    """Racers guess in turn and never find their number. The host starts again after ten each."""

    async def open(self, port, size):
        self.bots, self._guesses = [await Bot(port).arrive() for _ in range(size)], 0
        path = await self.bots[0].open_table(do="race", clock="600", maximum=str(10**12))
        for bot in self.bots:
            await bot.sit_at(path)
        self.streams = [await bot.wire.listen(path) for bot in self.bots]
        await self._start()
        return self

    async def guess(self):
        bot = self.bots[self._guesses % len(self.bots)]
        self._guesses += 1
        await self.press(bot, "answer", answer=str(self._guesses * 10**9))
        if self._guesses % (10 * len(self.bots)) == 0:
            await self.end()
            await self._start()

    async def press(self, bot, name, **fields):
        """Gives the bytes pushed."""
        steps = dict(CONTROL.findall(bot.html))
        if name not in steps:
            await bot.look()
            steps = dict(CONTROL.findall(bot.html))
        form = {"do": name, "step": steps[name], **fields}
        _, bot.html = await bot.wire.request(bot.path, form, htmx=True)
        assert re.search(r'id="notice"[^>]*>\s*<', bot.html), bot.html
        return await reach(self.streams, bot.version)

    async def end(self):
        await self.bots[0].look()
        await self.press(self.bots[0], "hurry")

    async def _start(self):
        for bot in self.bots:
            await self.press(bot, "rematch")
        await self.bots[0].look()
        await self.press(self.bots[0], "start")


async def races(options):
    with empty_site() as site, Server(site) as server:
        small, large = [await Race().open(server.port, size) for size in (5, 50)]
        spent = {small: [], large: []}
        # In fours, so that the median leaves out the starts between them.
        for _ in range(RACE_TURNS):
            for race, times in spent.items():
                for _ in range(10):
                    before = process.cpu_seconds(server.process.pid)
                    for _ in range(4):
                        await race.guess()
                    times.append((process.cpu_seconds(server.process.pid) - before) / 4)
        await large.end()
        pushed = await large.press(large.bots[0], "say", text="Well played", key="benchmark")
    few, many = map(statistics.median, spent.values())
    ratio = many / few
    report("CPU a guess, race of 50", ms(many), f"race of 5 {ms(few)}", ratio, "<= 3x", ratio <= 3)
    report("  a chat line afterwards pushes", f"{pushed / 1000:,.0f} KB")


async def neighbours(options):
    async def push_times(seconds):
        times, until = [], time.perf_counter() + seconds
        while time.perf_counter() < until:
            times.append(await quiet.move())
            await asyncio.sleep(QUIET_SECONDS)
        return times

    async def play_flat_out():
        while not is_over.is_set():
            await busy.move()

    with empty_site() as site, Server(site) as server:
        quiet, busy = [LiveTable(await full_table(server.port, number=1)) for _ in range(2)]
        for table in (quiet, busy):
            await table.connect()
        watchers = await watchers_of(server.port, busy.bots[0].path, 300)
        reading = [asyncio.create_task(stream.discard()) for stream in watchers]
        alone, beside = [], []
        for _ in range(TURNS):
            alone += await push_times(options.seconds / TURNS)
            is_over = asyncio.Event()
            playing = asyncio.create_task(play_flat_out())
            beside += await push_times(options.seconds / TURNS)
            is_over.set()
            await playing
        for task in reading:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
    calm, crowded = statistics.median(alone), statistics.median(beside)
    ratio = crowded / calm
    report(
        "A push beside 300 watchers", ms(crowded), f"quiet {ms(calm)}", ratio, "<= 3x", ratio <= 3
    )
