import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import httpx
import pytest

from games.coach import deals
from games.coach.chart import strategy_chart
from games.coach.returns import round_return
from games.common import worker, worker_queue
from games.common.worker_queue import WorkerBusy, WorkerQueue
from games.models import User
from games.rules.ruleset import CASINO
from games.simulator import context
from tests.support import process
from tests.support.process import has_ended
from tests.support.server import wait_for


def meet(path):
    """Runs in the worker, until the test has seen it start and lets it go."""
    path.touch()
    wait_for(lambda: not path.exists(), 60)
    return time.monotonic()


def test_outside_a_server_the_work_is_done_in_place():
    assert worker.in_worker(os.getpid) == os.getpid()


def test_one_worker_of_low_priority_does_the_work_and_is_replaced_if_it_dies():
    with worker.available():
        first = worker.in_worker(os.getpid)
        assert worker.in_worker(os.getpid) == first != os.getpid()
        assert worker.in_worker(os.nice, 0) > os.nice(0)
        with pytest.raises(ValueError, match="invalid literal"):
            worker.in_worker(int, "ten")
        os.kill(first, signal.SIGKILL)
        second = worker.in_worker(os.getpid)
        assert second not in (first, os.getpid())
    assert has_ended(second)


def fail_with_a_lock():
    raise ValueError(threading.Lock())


@pytest.mark.slow
def test_a_job_that_kills_the_worker_or_does_not_pickle_holds_up_no_other():
    with worker.available():
        with pytest.raises(WorkerBusy, match="died twice"):
            worker.in_worker(os._exit, 1)
        with pytest.raises(TypeError, match="cannot pickle"):
            worker.in_worker(threading.Lock)
        with pytest.raises(RuntimeError, match="ValueError"):
            worker.in_worker(fail_with_a_lock)
        assert worker.in_worker(int, "10") == 10


@pytest.mark.slow
def test_charts_and_returns_come_from_the_worker_even_during_a_long_job(tmp_path, monkeypatch):
    rules = replace(CASINO, decks=3)
    # This process could not work them out.
    monkeypatch.delattr(deals, "showdown")
    with ThreadPoolExecutor() as threads, worker.available():
        long_job = threads.submit(worker.in_worker, meet, started := tmp_path / "started")
        wait_for(started.exists, 60)
        chart, returns = strategy_chart(rules), round_return(rules)
        assert not long_job.done()
        started.unlink()
        long_job.result()
    monkeypatch.undo()
    assert chart == strategy_chart.__wrapped__(rules)
    assert returns == round_return.__wrapped__(rules)


def test_a_page_goes_before_a_chore_and_a_full_queue_refuses(monkeypatch):
    monkeypatch.setattr(worker_queue, "MOST_WAITING", 3)
    queue, served = WorkerQueue(), []

    def ask(name):
        with queue.turn(is_chore=name == "chore"):
            served.append(name)

    with ThreadPoolExecutor() as threads, queue.turn(is_chore=True):
        for waiting, name in enumerate(["chore", "first page", "second page"], 1):
            threads.submit(ask, name)
            wait_for(lambda waiting=waiting: len(queue) == waiting)
        with pytest.raises(WorkerBusy, match="full"):
            ask("one too many")
    assert served == ["first page", "second page", "chore"]


def test_a_wait_for_the_worker_has_an_end(monkeypatch):
    monkeypatch.setattr(worker_queue, "LONGEST_WAIT_SECONDS", 0.01)
    queue = WorkerQueue()
    with queue.turn(is_chore=False), pytest.raises(WorkerBusy), queue.turn(is_chore=False):
        pass
    assert len(queue) == 0


def test_a_page_that_the_worker_has_no_room_for_is_told_to_try_again(db, client, monkeypatch):
    def refuse(*job):
        raise WorkerBusy("its queue is full")

    monkeypatch.setattr(context, "in_worker", refuse)
    response = client.get("/simulate/")
    assert (response.status_code, response["Retry-After"]) == (503, "2")
    assert "The server is too busy." in response.text


@pytest.mark.parametrize("path", ["/history.csv", "/admin/stats/players.csv"])
def test_a_download_from_the_worker_is_the_same_as_one_made_in_place(server, client, path):
    boss = User.objects.create_superuser("boss")
    client.force_login(boss, "django.contrib.auth.backends.ModelBackend")
    with httpx.Client(base_url=server.url, timeout=60, trust_env=False) as browser:
        browser.cookies["sessionid"] = client.session.session_key
        served = browser.get(path).raise_for_status()
    in_place = client.get(path)
    assert served.content == in_place.content
    assert served.headers["Content-Disposition"] == in_place["Content-Disposition"]


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
@pytest.mark.sqlite
def test_the_worker_starts_when_needed_and_ends_with_its_server(start_server, how):
    server = start_server()
    assert process.children(server.process.pid) == []
    httpx.get(f"{server.url}/simulate/", timeout=60, trust_env=False).raise_for_status()
    children = process.children(server.process.pid)
    assert process.worker_of(server.process.pid) in children
    server.process.send_signal(how)
    server.process.wait(20)
    wait_for(lambda: all(map(has_ended, children)))
    assert "Traceback" not in server.output
    assert how == signal.SIGKILL or "leaked" not in server.output
