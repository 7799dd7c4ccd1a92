"""FAULT_KILLS=300 gives the long version."""

import os
import random
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from games.models import Table
from tests.support.load import Load
from tests.support.server import connect, is_free, wait_for
from tests.support.visitor import Visitor

KILLS = int(os.environ.get("FAULT_KILLS", 3))


def test_killed_at_random_moments(server):
    chance = random.Random(7)
    with Load(server) as load:
        for number in range(KILLS):
            # A new process needs a chart before its first reveal, which outlasts the sleep.
            if number % 3 == 2:
                load.wait_for_everyone()
            time.sleep(chance.uniform(0.1, 0.8))
            server.kill()
            server.start()
    assert len(load.setbacks) >= KILLS


def in_flight(threads, guest, form):
    """Sends the form, and returns once the server has taken it in."""
    is_sent = threading.Event()

    def trace(step, details):
        if step.endswith("send_request_body.complete"):
            is_sent.set()

    guest.client.event_hooks["request"] = [lambda request: request.extensions.update(trace=trace)]
    move = threads.submit(guest.send, form, True)
    assert is_sent.wait(30)
    # One loop reads every request, so it has read the earlier one by now.
    Visitor(guest.url).open("/healthz")
    return move


@pytest.mark.sqlite
def test_sigterm_finishes_a_move_in_flight_and_exits_with_streams_open(server):
    guest = Visitor.guest(server.url)
    deal = guest.page.form("Deal")
    guest.open("/tables/")
    path = guest.press("Open a table").path
    hold_up = "BEGIN; LOCK games_table" if "DATABASE_URL" in server.site else "BEGIN IMMEDIATE"
    with guest.stream(path) as events, closing(connect(server.site)) as other:
        next(events)
        other.execute(hold_up)
        with ThreadPoolExecutor() as threads:
            move = in_flight(threads, guest, deal)
            server.process.send_signal(signal.SIGTERM)
            assert list(events) == []
            # Its port closes once the stop is under way.
            wait_for(lambda: is_free(server.port))
            other.execute("COMMIT")
        server.process.wait(5)
    assert len(move.result().cards("mine")) == 2
    assert Table.objects.get(host=None).rounds_started == 1


def test_a_request_that_outlasts_the_stop_is_told_to_try_again(start_server):
    server = start_server()
    guest = Visitor.guest(server.url)
    deal = guest.page.form("Deal")
    hold_up = "BEGIN; LOCK games_table" if "DATABASE_URL" in server.site else "BEGIN IMMEDIATE"
    with closing(connect(server.site)) as other, ThreadPoolExecutor() as threads:
        other.execute(hold_up)
        move = in_flight(threads, guest, deal)
        server.process.send_signal(signal.SIGTERM)
        answer = move.result()
    server.process.wait(10)
    assert (answer.status, "try again" in answer.html) == (503, True)
    assert "CancelledError" not in server.output


@pytest.mark.sqlite
def test_sigterm_under_load_loses_nothing(server):
    with Load(server) as load:
        server.process.terminate()
        server.process.wait(5)
        server.stop()
        server.start()
    assert load.setbacks
