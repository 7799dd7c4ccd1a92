import os
import signal
from pathlib import Path

import httpx
import pytest

from games.common import worker
from games.models import User
from tests.support import process
from tests.support.server import wait_for


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except (FileNotFoundError, ProcessLookupError):
        return True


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
def test_the_worker_starts_when_needed_and_ends_with_its_server(start_server, how):
    server = start_server()
    at_first = process.children(server.process.pid)
    httpx.get(f"{server.url}/simulate/", timeout=60, trust_env=False).raise_for_status()
    children = process.children(server.process.pid)
    assert len(children) == len(at_first) + 1
    server.process.send_signal(how)
    server.process.wait(20)
    wait_for(lambda: all(map(has_ended, children)))
    assert "Traceback" not in server.output
    assert how == signal.SIGKILL or "leaked" not in server.output
