"""What a visitor waits for while others sign in, download or simulate."""

import asyncio
import re
import statistics
import time
from collections import defaultdict
from contextlib import closing

from tests.benchmarks.measuring import PASSWORD, empty_site, ms, percentile, report
from tests.support.bots import Bot, solo_bots
from tests.support.server import Server, connect
from tests.support.wire import Wire

CLASS = 40
EXPORTS, EXPORTED_ROUNDS = 4, 50_000
SIMULATIONS = 4
# Three players of a million rounds each, two of them counting.
DEAR_QUESTION = "penetration=75&player1=chart&player2=count&player3=indices&rounds=10000"
QUIET_SECONDS = 3
BETWEEN_VISITS_SECONDS = 0.05


async def timed(wire, path):
    started = time.perf_counter()
    status, _ = await wire.request(path)
    assert status == 200, (path, status)
    return time.perf_counter() - started


async def visits_during(work, visits):
    """Gives the times of each kind of visit, and how long the work took."""
    times, started, working = defaultdict(list), time.perf_counter(), asyncio.ensure_future(work)
    while not working.done():
        for name, visit in visits.items():
            await asyncio.sleep(BETWEEN_VISITS_SECONDS)
            if not working.done():
                times[name].append(await visit())
    await working
    return times, time.perf_counter() - started


async def compare(title, work, visits):
    quiet, _ = await visits_during(asyncio.sleep(QUIET_SECONDS), visits)
    busy, seconds = await visits_during(work, visits)
    report(title, f"{seconds:.1f} s", "until the last is answered")
    for name in visits:
        usual, now = statistics.median(quiet[name]), statistics.median(busy[name])
        beside = f"quiet {ms(usual)}; p95 {ms(percentile(busy[name], 0.95))}"
        report(f"  {name}", ms(now), beside, now / usual, "<= 10x", now / usual <= 10)


def copy_rows(database, table, count, **changes):
    """Copies the first row. `changes` are SQL, in which n counts from 1."""
    names = [row[1] for row in database.execute(f"PRAGMA table_info(games_{table})")]
    values = ", ".join({"id": "1000000 + n", **changes}.get(name, name) for name in names)
    database.execute(
        f"WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < {count}) "
        f"INSERT INTO games_{table} SELECT {values} FROM up, games_{table} WHERE id = 1"
    )


async def veteran(server):
    """A member whose account is copied for the class, and whose one round for a long history."""
    bot = Bot(server.port)
    await bot.wire.request("/accounts/signup/")
    form = {"username": "veteran", "password1": PASSWORD, "password2": PASSWORD}
    assert (await bot.wire.request("/accounts/signup/", form))[0] == 302
    await bot.look()
    with closing(connect(server.site)) as database:
        while not database.execute("SELECT 1 FROM games_part").fetchall():
            await bot.move()
        copy_rows(database, "user", CLASS, username="'pupil' || n", name_key="'pupil' || n")
        copies = EXPORTED_ROUNDS - 1
        copy_rows(database, "round", copies, code="'copy' || n", number="-n", is_tallied="1")
        copy_rows(database, "part", copies, round_id="1000000 + n", is_reviewed="1")
    return bot.wire.cookies


async def sign_in(port, number):
    with closing(Wire(port, patience=300)) as wire:
        await wire.request("/accounts/login/")
        form = {"username": f"pupil{number}", "password": PASSWORD}
        assert (await wire.request("/accounts/login/", form))[0] == 302


async def export(port, cookies):
    with closing(Wire(port, patience=300)) as wire:
        wire.cookies = cookies
        status, text = await wire.request("/history.csv")
        assert (status, text.count("\n")) == (200, EXPORTED_ROUNDS + 1)


async def simulate(port, seed):
    with closing(Wire(port, patience=300)) as wire:
        await timed(wire, f"/simulate/?{DEAR_QUESTION}&seed={seed}")


async def together(jobs):
    await asyncio.gather(*jobs)


async def under_load(options):
    with empty_site(TENSPOT_RATE_LIMITS="on") as site, Server(site) as server:
        port, cookies = server.port, await veteran(server)
        wire, [bot] = Wire(port), await solo_bots(port, 1)
        style = re.search(r"/static/\S+\.css", (await wire.request("/rules/"))[1])[0]
        visits = {
            "a style sheet": lambda: timed(wire, style),
            "/healthz": lambda: timed(wire, "/healthz"),
            "/rules/": lambda: timed(wire, "/rules/"),
            "a move": bot.move,
        }
        loads = {
            f"{CLASS} sign in at once": (sign_in(port, 1 + number) for number in range(CLASS)),
            f"{EXPORTS} exports of {EXPORTED_ROUNDS:,} rounds": (
                export(port, cookies) for _ in range(EXPORTS)
            ),
            f"{SIMULATIONS} simulations": (simulate(port, seed) for seed in range(SIMULATIONS)),
        }
        for title, jobs in loads.items():
            await compare(title, together(jobs), visits)
