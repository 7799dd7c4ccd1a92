"""The reports on a site, and on one with ten times the players."""

import asyncio
import statistics
import subprocess
import sys
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta

from tests.benchmarks.measuring import empty_site, ms, report, signed_in
from tests.support import postgres, process
from tests.support.server import ROOT, Server, connect, environment_with

SIZES = 20_000, 200_000
PAGES = ("/admin/stats/", "/leaderboard/", "/leaderboard/?period=all")
SAMPLES = 15


def process_ids(server):
    """The server's, and those of its connections to PostgreSQL."""
    if "DATABASE_URL" not in server.site:
        return [server.process.pid]
    with closing(connect(server.site)) as database:
        others = database.execute(
            "SELECT pid FROM pg_stat_activity "
            "WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        return [server.process.pid, *(pid for (pid,) in others)]


async def cpu_of(server, bot, path):
    pids = process_ids(server)
    before = sum(map(process.cpu_seconds, pids))
    status, html = await bot.wire.request(path)
    assert status == 200
    assert "catching up" not in html
    return sum(map(process.cpu_seconds, pids)) - before


async def compare(database, sites):
    for site, size in zip(sites, SIZES, strict=True):
        command = [sys.executable, "-m", "tests.benchmarks.many_players", str(size)]
        subprocess.run(command, env=environment_with(site), cwd=ROOT, check=True, timeout=3000)
    week = f"/admin/stats/?start={datetime.now(UTC).date() - timedelta(6)}"
    with Server(sites[0]) as small, Server(sites[1]) as large:
        visits = [(server, await signed_in(server, "/rules/")) for server in (small, large)]
        await asyncio.sleep(2)
        for path in (*PAGES, week):
            samples = [[await cpu_of(*visit, path) for visit in visits] for _ in range(SAMPLES)]
            few, many = map(statistics.median, zip(*samples, strict=True))
            name = f"{'/admin/stats/ for 7 days' if path == week else path}, {database}"
            target = () if path == week else ("<= 1.5x", many / few <= 1.5)
            report(name, ms(many), f"at {SIZES[0]:,} players: {ms(few)}", many / few, *target)


async def on_sqlite(options):
    with empty_site() as small, empty_site() as large:
        await compare("SQLite", [small, large])


async def on_postgresql(options):
    if postgres.programs() is None:
        return print(postgres.HOW_TO_GET)
    with ExitStack() as stack:
        urls = [stack.enter_context(postgres.Cluster()).url for _ in SIZES]
        sites = [stack.enter_context(empty_site(DATABASE_URL=url)) for url in urls]
        await compare("PostgreSQL", sites)
