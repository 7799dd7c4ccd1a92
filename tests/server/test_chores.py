import threading
from types import SimpleNamespace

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
