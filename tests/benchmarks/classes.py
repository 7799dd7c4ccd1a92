"""A class of 200 behind one address, with the rate limits on."""

import asyncio
import json
import re
import statistics
import subprocess
import sys
import time

from tests.benchmarks.measuring import PASSWORD, empty_site, ms, report
from tests.support.bots import solo_bots
from tests.support.server import ROOT, Server, environment_with
from tests.support.wire import Wire

PUPILS = 200


async def class_with_cards(port):
    teacher = Wire(port)
    await teacher.request("/accounts/signup/")
    account = {"username": "teacher", "password1": PASSWORD, "password2": PASSWORD}
    await teacher.request("/accounts/signup/", account)
    await teacher.request("/classes/", {"name": "A hall"})
    names = "\n".join(f"Pupil {number}" for number in range(PUPILS))
    _, page = await teacher.request(teacher.location, {"do": "add", "names": names})
    return re.findall(r'data-card-code="(\w+)"', page)


async def sign_in(port, code):
    wire = Wire(port)
    form = {"code": code, "nickname": ""}
    answers = [await wire.request(*request) for request in (["/join/"], ["/join/", form], ["/"])]
    wire.close()
    return [status for status, _ in answers] == [200, 302, 200] and "Hello" in answers[-1][1]


async def a_full_class(options):
    with empty_site(TENSPOT_RATE_LIMITS="on") as site:
        with Server(site) as server:
            [solo] = await solo_bots(server.port, 1)
            move = statistics.median([await solo.move() for _ in range(200)])
            codes = await class_with_cards(server.port)
            started = time.perf_counter()
            got_in = sum(await asyncio.gather(*(sign_in(server.port, code) for code in codes)))
            seconds = time.perf_counter() - started
        command = [sys.executable, "-m", "tests.benchmarks.large_class"]
        output = subprocess.check_output(command, env=environment_with(site), cwd=ROOT, timeout=300)
    held, small, large, page_seconds = json.loads(output.splitlines()[-1])
    is_met = got_in == PUPILS and seconds <= 60
    beside = f"{got_in} in, with no 429"
    report("200 sign in by card at once", f"{seconds:.1f} s", beside, None, "<= 60 s", is_met)
    ratio = held / move
    report("  write lock, adding 200", ms(held), f"a move {ms(move)}", ratio, "<= 20x", ratio <= 20)
    beside = f"20 by 5: {small}"
    report(
        "  queries, gradebook of 200 by 50", str(large), beside, large / small, "1x", large == small
    )
    report("  that page", ms(page_seconds), f"a move {ms(move)}", page_seconds / move)
