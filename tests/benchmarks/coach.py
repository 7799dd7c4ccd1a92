"""The coach's speed against an earlier commit's, and the server's memory after many rule sets."""

import json
import random
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from itertools import product
from statistics import median

import httpx

from games.rules.ruleset import OPTIONS
from tests.benchmarks.measuring import empty_site, ms, report
from tests.support import process
from tests.support.server import ROOT, Server, environment_with

# It prices each up card, and each split, by itself.
SLOW_COMMIT = "8936bcf"
TURNS = 7
RULE_SETS, MOST_MEGABYTES = 200, 400

# No two of these share a shoe, so none finds a cached answer. The first also builds the lists of
# card sets, which then serve for every shoe.
TIMED = """
import json
from dataclasses import replace
from time import process_time
from games.coach.chart import strategy_chart
from games.coach.odds import move_values
from games.coach.returns import return_from
from games.coach.situation import situation
from games.rules.ruleset import CASINO

def seconds(work, *arguments):
    start = process_time()
    work(*arguments)
    return process_time() - start

print(json.dumps({
    "first": seconds(strategy_chart, replace(CASINO, decks=8)),
    "chart": seconds(strategy_chart, CASINO),
    "return": seconds(return_from, CASINO, (18, 19, 15, 17, 20, 18, 18, 20, 15, 74)),
    "hand": seconds(move_values, situation(replace(CASINO, decks=4), (2, 2), 1)),
}))
"""
# Each with the least ratio that it must reach, if any.
ROWS = {
    "chart": ("A six-deck chart", 6),
    "return": ("The return of a part-dealt shoe", 6),
    "first": ("A process's first chart", None),
    "hand": ("The slowest hand, 2,2 against A, cold", None),
}


@contextmanager
def slow_coach():
    """A folder with that commit's `games`."""
    with tempfile.TemporaryDirectory(prefix="tenspot-bench-") as folder:
        archive = subprocess.check_output(["git", "archive", SLOW_COMMIT, "games"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield folder


def cpu_seconds_in(folder):
    """By row, in a new process with one thread."""
    environment = environment_with({"PYTHONPATH": folder, "OPENBLAS_NUM_THREADS": 1})
    command = [sys.executable, "-c", TIMED]
    return json.loads(subprocess.check_output(command, cwd=folder, env=environment))


async def against_slow_coach(options):
    with slow_coach() as folder:
        turns = [(cpu_seconds_in(folder), cpu_seconds_in(ROOT)) for _ in range(TURNS)]
    for row, (title, least) in ROWS.items():
        before, now = (median(turn[row] for turn in side) for side in zip(*turns, strict=True))
        goal = (f">= {least}x", before / now >= least) if least else ()
        report(title, ms(now), f"{SLOW_COMMIT} {ms(before)}", before / now, *goal)


async def memory(options):
    """Each rule set gets a chart and a split. Every tenth lasts, and is simulated too."""
    options = {key: values for key, values in OPTIONS.items() if key != "penetration"}
    every = [dict(zip(options, values, strict=True)) for values in product(*options.values())]
    with (
        empty_site() as site,
        Server(site) as server,
        httpx.Client(base_url=server.url, timeout=60, trust_env=False) as client,
    ):
        edges = set()
        for number, chosen in enumerate(random.Random(1).sample(every, RULE_SETS)):
            rules = {"rules": "casino", **chosen, "penetration": 0 if number % 10 else 75}
            page = client.get("/odds/", params={**rules, "hand": "2,2", "up": "A"})
            edges.add(re.search(r"House edge.*?<dd>(.*?)<", page.raise_for_status().text, re.S)[1])
            if rules["penetration"]:
                client.get("/simulate/", params=rules).raise_for_status()
        # The addresses were understood.
        assert len(edges) > RULE_SETS * 0.8
        own = process.megabytes(server.process.pid)
        others = sum(map(process.megabytes, process.children(server.process.pid)))
    report(
        f"Memory after {RULE_SETS} rule sets",
        f"{own + others:.0f} MB",
        f"of which the worker {others:.0f} MB",
        target=f"< {MOST_MEGABYTES} MB",
        met=own + others < MOST_MEGABYTES,
    )
