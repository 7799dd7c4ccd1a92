"""What a rule set's index plays cost, beside its chart at an earlier commit's speed."""

import json
import subprocess
import sys
from statistics import median

from tests.benchmarks.coach import slow_coach
from tests.benchmarks.measuring import ms, report
from tests.support.server import ROOT, environment_with

TURNS, MOST_CHARTS = 3, 5
GAMES = {
    "6 decks, Hi-Lo": ({"h17": True}, "hi-lo"),
    "2 decks, Omega II": ({"decks": 2, "h17": True}, "omega-2"),
    "1 deck, Zen": ({"decks": 1, "h17": True, "resplit_aces": True}, "zen"),
}
TIMED = """
from dataclasses import replace
from time import process_time
from games.rules.ruleset import CASINO
{imports}
rules, times = replace(CASINO, **{options}), []
for _ in range(2):
    start = process_time()
    {work}
    times.append(process_time() - start)
print(times)
"""
CHART = {"imports": "from games.coach.chart import strategy_chart", "work": "strategy_chart(rules)"}
INDICES = (
    "from games.coach.count import SYSTEMS; from games.coach.indices.ranking import index_list"
)


def cpu_seconds_in(folder, **blanks):
    """Asked for the first time and then again, in a new process with one thread."""
    environment = environment_with({"PYTHONPATH": folder, "OPENBLAS_NUM_THREADS": 1})
    command = [sys.executable, "-c", TIMED.format(**blanks)]
    return json.loads(subprocess.check_output(command, cwd=folder, env=environment))


async def indices(_options):
    with slow_coach() as slow:
        for name, (options, count) in GAMES.items():
            work, turns = f"index_list(rules, SYSTEMS[{count!r}])", []
            for _ in range(TURNS):
                chart, _ = cpu_seconds_in(slow, options=options, **CHART)
                turns.append(
                    (chart, *cpu_seconds_in(ROOT, options=options, imports=INDICES, work=work))
                )
            chart, first, again = map(median, zip(*turns, strict=True))
            ratio, beside = first / chart, f"chart {ms(chart)}, kept {ms(again)}"
            report(
                f"Indices, {name}",
                ms(first),
                beside,
                ratio,
                f"<= {MOST_CHARTS}x",
                ratio <= MOST_CHARTS,
            )
