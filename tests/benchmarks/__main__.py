"""`make bench`. docs/performance.md explains each figure."""

import argparse
import asyncio
import resource

from tests.benchmarks import (
    classes,
    coach,
    computers,
    crowd,
    indices,
    matches,
    population,
    pushes,
    responsive,
    reviews,
    simulator,
    throughput,
    weight,
)

PARTS = {
    "moves": throughput.against_baseline,
    "crowd": crowd.busy_tables,
    "watchers": pushes.watched,
    "race": pushes.races,
    "computers": computers.against_people,
    "neighbours": pushes.neighbours,
    "match": matches.hall,
    "classes": classes.a_full_class,
    "daily": matches.daily_hands,
    "streams": crowd.idle_streams,
    "processes": throughput.two_processes,
    "responsive": responsive.under_load,
    "reviews": reviews.shared_out,
    "shoes": reviews.lasting_shoes,
    "coach": coach.against_slow_coach,
    "memory": coach.memory,
    "simulator": simulator.simulator,
    "indices": indices.indices,
    "weight": weight.weight,
    "players": population.on_sqlite,
    "players-postgresql": population.on_postgresql,
}
LONGEST_PART_SECONDS = 3600

parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
parser.add_argument("--seconds", type=int, default=15, help="how long each load runs")
arguments = parser.parse_args()
if unknown := set(arguments.parts) - set(PARTS):
    parser.error(f"there is no part named {unknown.pop()}")

_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
for name in arguments.parts or PARTS:
    asyncio.run(asyncio.wait_for(PARTS[name](arguments), LONGEST_PART_SECONDS))
