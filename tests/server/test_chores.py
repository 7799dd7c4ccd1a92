import threading
from types import SimpleNamespace

import pytest
from django.db import OperationalError

from games.server import chores


def test_a_lasting_database_fault_is_logged_once_a_minute(transactional_db, monkeypatch, caplog):
    stop, clock = threading.Event(), SimpleNamespace(now=0.0)
    clock.monotonic = lambda: clock.now
    monkeypatch.setattr(chores, "time", clock)

    def tick():
        clock.now += 0.25
        if clock.now >= 150:
            stop.set()
        raise OperationalError("It is gone.")

    chores.run([chores.Chore(0, tick)], stop)
    assert caplog.messages == ["tick must wait for the database: It is gone."] * 3


@pytest.mark.parametrize(("is_busy", "rests"), [(False, [0, 0, 0]), (True, [0, 10, 10])])
def test_a_chore_with_more_to_do_rests_only_while_moves_wait(monkeypatch, is_busy, rests):
    monkeypatch.setattr(chores, "time", SimpleNamespace(monotonic=lambda: 0.0))
    monkeypatch.setattr(chores, "outside_request", lambda work: work())
    waits = []
    stop = SimpleNamespace(wait=lambda seconds: waits.append(seconds) or len(waits) == 3)

    chores.run([chores.Chore(7, lambda: True)], stop, lambda: is_busy)
    assert waits == rests
