"""`simulate` beside an open peer, and what /simulate/ costs: itself, and to others' moves."""

import asyncio
import itertools
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

from tests.benchmarks.coach import SLOW_COMMIT, cpu_seconds_in, slow_coach
from tests.benchmarks.crowd import LiveTable
from tests.benchmarks.measuring import empty_site, ms, report
from tests.support import process
from tests.support.bots import full_table
from tests.support.server import ROOT, Server, environment_with

PEER, PEER_VERSION = "@blackjacktrainer/blackjack-simulator", "0.34.0"
ROUNDS = 10_000_000
MOST_MEGABYTES = 300
SMALLEST_QUESTION = "player1=chart&rounds=1&seed=other"
TURNS = 5
QUIET_SECONDS = 0.05

# The same game for both: six decks, 75% dealt, and bets of 1, 1, 4, 7 and 10 units.
OURS = ["--rules", json.dumps({"name": "casino", "penetration": 75}), "--spread", "1,1,4,7,10"]
THEIRS = [
    "--deck-count",
    "6",
    "--hit-soft17",
    "false",
    "--allow-late-surrender",
    "true",
    "--penetration",
    "0.75",
    "--player-bet-spread",
    "$10,$10,$40,$70,$100",
]
# Each of ours, and the peer's nearest.
STRATEGIES = {
    "chart": "basic-strategy",
    "indices": "basic-strategy-i18-fab4",
    "never-bust": "basic-strategy",
}


async def simulator(options):
    against_the_peer()
    default_question()
    await moves_beside_it(options.seconds)


def on_one_core(command, site):
    """Rounds for each second of processor time, start-up included, and the peak memory in MB."""
    core = str(min(os.sched_getaffinity(0)))
    child = subprocess.Popen(
        ["taskset", "--cpu-list", core, *map(str, command)],
        env=environment_with({**site, "CORES": 1}),
        stdout=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    assert child.returncode == 0, command
    return ROUNDS / (usage.ru_utime + usage.ru_stime), usage.ru_maxrss / 1024


def against_the_peer():
    if not shutil.which("npm"):
        print("The simulator's peer needs Node.js and npm, so that comparison is left out.")
        return
    with tempfile.TemporaryDirectory(prefix="tenspot-peer-") as folder, empty_site() as site:
        quietly = ["--silent", "--no-save", "--no-package-lock", "--ignore-scripts", "--no-audit"]
        install = ["npm", "install", "--prefix", folder, *quietly, f"{PEER}@{PEER_VERSION}"]
        subprocess.run(install, check=True)
        peer = ["node", Path(folder, "node_modules", PEER, "bin/cli.js"), "simulate", *THEIRS]
        simulate = [sys.executable, ROOT / "manage.py", "simulate", *OURS, "--seed", 1]
        peers = {}
        for strategy, nearest in STRATEGIES.items():
            if nearest not in peers:
                command = [*peer, "--player-strategy", nearest, "--hands", ROUNDS]
                peers[nearest] = on_one_core(command, site)
            rate, peak = on_one_core([*simulate, "--strategy", strategy, "--rounds", ROUNDS], site)
            peers_rate, peers_peak = peers[nearest]
            ratio, beside = rate / peers_rate, f"peer {peers_rate:,.0f}"
            report(
                f"Rounds a second, {strategy}", f"{rate:,.0f}", beside, ratio, ">= 2x", ratio >= 2
            )
            report(
                f"Peak memory, {strategy}",
                f"{peak:.0f} MB",
                f"peer {peers_peak:.0f} MB",
                target=f"< {MOST_MEGABYTES} MB",
                met=peak < MOST_MEGABYTES,
            )


def default_question():
    """Each turn has a new server, whose worker has played one other question."""
    charts, pages = [], []
    with empty_site() as site, slow_coach() as folder:
        for _ in range(TURNS):
            charts.append(cpu_seconds_in(folder)["first"])
            with Server(site) as server, httpx.Client(timeout=60, trust_env=False) as client:
                # This starts the worker, and has it work out the chart.
                client.get(f"{server.url}/simulate/?{SMALLEST_QUESTION}").raise_for_status()
                before = process.cpu_seconds(server.process.pid)
                client.get(f"{server.url}/simulate/").raise_for_status()
                pages.append(process.cpu_seconds(server.process.pid) - before)
    page, chart = statistics.median(pages), statistics.median(charts)
    beside = f"a chart at {SLOW_COMMIT} {ms(chart)}"
    report("/simulate/, default question", ms(page), beside, page / chart, "<= 1x", page <= chart)


async def moves_beside_it(seconds):
    async def push_times():
        times, until = [], time.perf_counter() + seconds / TURNS
        while time.perf_counter() < until:
            times.append(await table.move())
            await asyncio.sleep(QUIET_SECONDS)
        return times

    async def ask_the_largest():
        while not is_over.is_set():
            query = {"seed": next(seeds), "rounds": 10_000, "decks": next(decks), "penetration": 75}
            (await client.get(f"{server.url}/simulate/", params=query)).raise_for_status()

    seeds, decks = itertools.count(), itertools.cycle((1, 2, 4, 6, 8))
    alone, beside = [], []
    with empty_site() as site, Server(site) as server:
        table = LiveTable(await full_table(server.port, number=1))
        await table.connect()
        async with httpx.AsyncClient(timeout=120, trust_env=False) as client:
            for _ in range(TURNS):
                alone += await push_times()
                is_over = asyncio.Event()
                asking = asyncio.gather(*(ask_the_largest() for _ in range(2)))
                beside += await push_times()
                is_over.set()
                await asking
        table.close()
    calm, busy = statistics.median(alone), statistics.median(beside)
    ratio = busy / calm
    report("A push beside simulations", ms(busy), f"quiet {ms(calm)}", ratio, "<= 2x", ratio <= 2)
