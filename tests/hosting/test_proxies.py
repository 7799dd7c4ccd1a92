import shutil
import socket

import httpx
import pytest

from games.models import Table
from games.server.limits.policy import GUESTS
from tests.hosting.proxies import Caddy, Nginx
from tests.support import cast
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite


@pytest.fixture(params=[Nginx, Caddy])
def proxy(request, start_server, tmp_path):
    proxy = request.param(tmp_path)
    if not (proxy.PROGRAM and shutil.which("openssl")):
        pytest.skip(f"A program is missing. On Debian: apt-get install {proxy.PACKAGE} openssl")
    proxy.server = start_server(TENSPOT_URL=proxy.url, TENSPOT_RATE_LIMITS="on")
    process = proxy.start(proxy.server.port)
    yield proxy
    process.terminate()
    process.wait(20)


def test_a_shared_table_is_played_through_the_shipped_proxy(proxy):
    _two_players_and_a_watcher_play_over_tls(proxy)
    _it_speaks_http2_redirects_and_passes_on_refusals(proxy)


def _two_players_and_a_watcher_play_over_tls(proxy):
    host, friend = (Visitor.guest(proxy.url, verify=proxy.tls()) for _ in range(2))
    assert [cookie.secure for cookie in host.client.cookies.jar] == [True, True]
    host.open("/tables/")
    path = host.press("Open a table").path
    assert f"{proxy.url}{path}" in host.page.html
    table = Table.objects.get(owner=None)
    cast.plant_seed(table, "a:b", _nobody_has_21)

    with Visitor(proxy.url, verify=proxy.tls()).stream(path) as pushes:
        assert next(pushes).cards("other") == []
        for player in (host, friend):
            if player.open(path).offers("Sit down"):
                player.press("Sit down")
        for player, seed in ((host, "a"), (friend, "b")):
            player.open(path)
            player.press("Deal", htmx=True, seed=seed)
        # Each arrives while the stream is open, which it would not through a buffer.
        assert next(page for page in pushes if page.cards("other"))
        for label, typed in (("Bet", {"amount": "1"}), ("Hold", {})):
            for player in (host, friend):
                player.open(path)
                player.press(label, htmx=True, **typed)
        last = next(page for page in pushes if page.soup.select("[data-outcome]"))
    assert "back" not in last.cards("dealer")
    assert host.open(path).cards("dealer") == last.cards("dealer")
    assert sorted(part.bet for part in table.rounds.get().parts.all()) == [100, 100]


def _nobody_has_21(game):
    return all(dealt_seat.hands[0].total.points < 21 for dealt_seat in game.seats)


def _it_speaks_http2_redirects_and_passes_on_refusals(proxy):
    tls = proxy.tls()
    tls.set_alpn_protocols(["h2", "http/1.1"])
    with tls.wrap_socket(socket.create_connection(proxy.address), server_hostname="127.0.0.1") as s:
        assert s.selected_alpn_protocol() == "h2"

    with httpx.Client(verify=proxy.tls(), trust_env=False) as client:
        plain = client.get(f"http://127.0.0.1:{proxy.plain_port}/rules/")
        assert plain.headers["Location"] == f"{proxy.url}/rules/"
        assert client.get(f"{proxy.server.url}/healthz").text == "ok\n"
        # What a visitor says about themselves does not get past the proxy.
        claims = {"X-Forwarded-Proto": "http", "X-Forwarded-For": "203.0.113.9"}
        path, tries = f"{proxy.url}/accounts/guest/", range(2 * GUESTS.a_network.uses)
        assert any(client.post(path, headers=claims).status_code == 429 for _ in tries)
    assert "Too many new guests from 127.0.0.1" in proxy.server.output
