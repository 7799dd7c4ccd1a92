import asyncio
import re
import threading
from contextlib import closing

import httpx
import pytest
from django.http import HttpResponse
from django.urls import get_resolver

from games.server import bridge, lanes
from games.server.routes import DOWNLOADS, WITH_PASSWORD
from tests.support.server import connect
from tests.support.wire import Wire

pytestmark = pytest.mark.sqlite

CODE = "a" * 24


@pytest.mark.parametrize(
    ("request_line", "lane"),
    [
        (f"POST /t/{CODE}/", lanes.MOVES),
        (f"GET /t/{CODE}/", lanes.PAGES),
        (f"GET /t/{CODE}.csv", lanes.SLOW_WORK),
        ("GET /history.csv", lanes.SLOW_WORK),
        ("GET /admin/stats/players.csv", lanes.SLOW_WORK),
        ("GET /admin/stats/", lanes.SLOW_WORK),
        ("GET /simulate/", lanes.SLOW_WORK),
        ("POST /admin/login/", lanes.PASSWORDS),
        ("POST /admin/games/user/7/password/", lanes.PASSWORDS),
        ("POST /accounts/signup/", lanes.PASSWORDS),
        ("GET /accounts/login/", lanes.PAGES),
        ("POST /accounts/guest/", lanes.PAGES),
        ("POST /join/", lanes.PAGES),
        ("HEAD /healthz", lanes.FILES_AND_HEALTH),
        ("GET /static/there.css", lanes.FILES_AND_HEALTH),
        ("GET /static/missing.css", lanes.PAGES),
    ],
)
def test_each_request_has_its_lane(request_line, lane):
    assert lanes.lane_for(*request_line.split(), {"/static/there.css"}) is lane


@pytest.mark.parametrize("name", sorted(DOWNLOADS | WITH_PASSWORD))
def test_each_costly_route_exists(name):
    namespace, _, route = name.rpartition(":")
    resolver = get_resolver().namespace_dict[namespace][1] if namespace else get_resolver()
    assert route in resolver.reverse_dict


class Stuck:
    """A lane of one thread, on which nothing finishes until `go` is set."""

    def __init__(self, most_requests=10, seconds=30):
        self.go, self.served = threading.Event(), []
        self._bridge = bridge.Bridge(self._django, lanes.Lane("test", 1, most_requests, seconds))

    def _django(self, environ, start_response):
        self.served.append(environ["PATH_INFO"])
        assert self.go.wait(30)
        start_response("200 OK", [])
        return SimpleResponse()

    async def ask(self, path, accept=b"*/*", hangs_up=False):
        incoming, sent = asyncio.Queue(), asyncio.Queue()
        for kind in ("http.request", "http.disconnect")[: 1 + hangs_up]:
            incoming.put_nowait({"type": kind})
        scope = {"method": "POST", "path": path, "query_string": b"", "http_version": "1.1"}
        await self._bridge({**scope, "headers": [(b"accept", accept)]}, incoming.get, sent.put)
        if not sent.empty():
            return sent.get_nowait()["status"], sent.get_nowait()["body"].decode()

    async def begin(self, path):
        asking = asyncio.create_task(self.ask(path))
        while not self.served:
            await asyncio.sleep(0.001)
        return asking


class SimpleResponse(HttpResponse):
    def close(self):
        """Django's own would look at this thread's database connection."""


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(bridge, "PATIENCE_SECONDS", 0.01)


def test_a_full_queue_refuses_at_once_and_has_room_again_later():
    async def story(lane):
        first = await lane.begin("/first")
        second = asyncio.create_task(lane.ask("/second"))
        await asyncio.sleep(0)
        plain, page = await lane.ask("/third"), await lane.ask("/third", b"text/html")
        assert plain[0] == page[0] == 503
        assert plain[1].startswith("The server is too busy. Nothing was changed")
        assert "<h1>The server is too busy.</h1>" in page[1]
        lane.go.set()
        assert await first == await second == await lane.ask("/fourth") == (200, "")
        assert lane.served == ["/first", "/second", "/fourth"]

    asyncio.run(story(Stuck(most_requests=2)))


def test_a_request_that_waits_too_long_or_is_abandoned_never_runs(impatient):
    async def story(lane):
        first = await lane.begin("/first")
        assert (await lane.ask("/late"))[0] == 503
        assert await lane.ask("/abandoned", hangs_up=True) is None
        lane.go.set()
        # It had started, so it must not be told that nothing was changed.
        assert await first == await lane.ask("/next") == (200, "")
        assert lane.served == ["/first", "/next"]

    asyncio.run(story(Stuck(seconds=0.5)))


def test_files_and_health_answer_while_every_page_waits_for_the_database(server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        style = re.search(r"/static/\S+\.css", client.get("/rules/").text)[0]
        assert client.get("/healthz", headers={"Host": "172.17.0.2:8000"}).text == "ok\n"
        assert client.get("/rules/", headers={"Host": "172.17.0.2:8000"}).status_code == 400

    async def story(database):
        wires = [Wire(server.port) for _ in range(2 * lanes.PAGES.threads)]
        for wire in wires:
            await wire.request("/accounts/login/")
        is_sqlite = "DATABASE_URL" not in server.site
        database.execute("BEGIN IMMEDIATE" if is_sqlite else "BEGIN; LOCK games_user")
        guests = [asyncio.create_task(wire.request("/accounts/guest/", {})) for wire in wires]
        await asyncio.sleep(0.2)
        wires.append(Wire(server.port))
        assert [(await wires[-1].request(path))[0] for path in (style, "/healthz")] == [200, 200]
        assert not any(guest.done() for guest in guests)
        database.execute("ROLLBACK")
        assert {status for status, _ in await asyncio.gather(*guests)} == {302}
        for wire in wires:
            wire.close()

    with closing(connect(server.site)) as database:
        asyncio.run(story(database))
