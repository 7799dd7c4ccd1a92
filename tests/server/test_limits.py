from contextlib import ExitStack

import httpx
import pytest
from django.test import Client
from django.urls import get_resolver

from games.common.meters import Allowance, Meter
from games.models import ChatMessage
from games.server.bridge import MAX_BODY_BYTES
from games.server.limits import middleware, policy
from games.server.limits.callers import Caller, OpenStreams
from games.server.limits.middleware import ANY_REQUEST, POSTS, WITH_CHAT
from games.server.request_head import MAX_HEAD_BYTES
from tests.support import cast
from tests.support.server import ROOT, wait_for
from tests.support.visitor import Visitor

pytestmark = [pytest.mark.usefixtures("rate_limits"), pytest.mark.sqlite]

TABLE = f"/t/{'a' * 24}/"
ROUTES = [
    (policy.SIGN_UPS, "post", "/accounts/signup/", {}),
    (policy.GUESTS, "post", "/accounts/guest/", {}),
    (policy.SIGN_INS, "post", "/accounts/login/", {}),
    (policy.SIGN_INS, "post", "/admin/login/", {}),
    (policy.RESETS, "post", "/accounts/reset/", {}),
    (policy.TABLES, "post", "/tables/", {}),
    (policy.CHAT, "post", TABLE, {"do": "say"}),
    (policy.MOVES, "post", TABLE, {"do": "hold"}),
    (policy.MOVES, "post", "/blackjack/", {"do": "hold"}),
    (policy.ODDS, "get", "/odds/", {}),
    (policy.DOWNLOADS, "get", "/history.csv", {}),
    (policy.DOWNLOADS, "get", "/admin/stats/players.csv", {}),
    (policy.SIMULATIONS, "get", "/simulate/", {"rounds": "none"}),
    (policy.ODDS, "post", "/practice/", {}),
    (policy.ODDS, "post", "/coach/hint/blackjack/", {}),
    (policy.MOVES, "get", f"/coach/verdict/{'a' * 24}/", {}),
]


def admitted(limit, caller, times):
    return sum(policy.admit(limit, caller) is None for _ in range(times))


@pytest.mark.parametrize(("limit", "method", "path", "data"), ROUTES)
def test_one_too_many_gets_a_429_without_a_query(
    as_ann, rate_limits, django_assert_num_queries, limit, method, path, data
):
    caller = Caller.at("127.0.0.1", as_ann.client.cookies["sessionid"].value)
    admitted(limit, caller, limit.a_sign_in.uses - 1)
    send = getattr(as_ann.client, method)
    assert send(path, data).status_code != 429
    with django_assert_num_queries(0):
        refused = send(path, data)
    assert refused.status_code == 429
    assert limit.title in refused.text
    assert getattr(Client(), method)(path, data).status_code != 429
    rate_limits.now += int(refused["Retry-After"])
    assert send(path, data).status_code != 429


def test_an_allowed_move_costs_no_query(db, rf, django_assert_num_queries):
    request = rf.post(TABLE, {"do": "hold"}, headers={"Cookie": f"sessionid={'a' * 32}"})
    with django_assert_num_queries(0):
        assert middleware.rate_limits(lambda request: "served")(request) == "served"
    assert len(policy.meter) == 2


def test_a_chatterer_is_stopped_and_can_still_play(ann, as_ann):
    as_ann.open(f"/t/{cast.shared_table(ann, ann).code}/")
    say, deal = as_ann.page.form("Say"), as_ann.page.form("Deal")
    for number in range(25):
        page = as_ann.send(say, htmx=True, text="hi", key=f"long-key-{number}")
    assert page.html == "Too many chat messages. Nothing was changed. Try again in 3 seconds."
    assert ChatMessage.objects.count() == 20
    assert as_ann.send(deal, htmx=True).cards("mine")


def test_forty_people_behind_one_address_fit_in_one_instant():
    each_needs = {
        policy.SIGN_UPS: 4,
        policy.GUESTS: 3,
        policy.SIGN_INS: 5,
        policy.RESETS: 2,
        policy.TABLES: 5,
        policy.CHAT: 20,
        policy.MOVES: 600,
        policy.ODDS: 60,
        policy.DOWNLOADS: 7,
        policy.SIMULATIONS: 7,
        policy.CONNECTIONS: 60,
    }
    for limit, times in each_needs.items():
        for person in range(40):
            assert admitted(limit, Caller.at("203.0.113.9", f"key{person}"), times) == times
        # An invented cookie gets nobody past the address's share.
        left = limit.a_network.uses - 40 * times
        invented = (Caller.at("203.0.113.9", f"invented{number}") for number in range(left + 1))
        assert sum(admitted(limit, caller, 1) for caller in invented) == left
        assert policy.admit(limit, Caller.at("203.0.113.10", "")) is None


def test_a_quick_player_is_never_stopped(rate_limits):
    for _ in range(600):
        rate_limits.now += 1
        assert admitted(policy.MOVES, Caller.at("203.0.113.9", "key"), 10) == 10


def test_refusals_use_up_nothing_and_are_logged_once(caplog):
    assert admitted(policy.CHAT, Caller.at("203.0.113.9", "noisy"), 5000) == 20
    assert admitted(policy.CHAT, Caller.at("203.0.113.9", "quiet"), 20) == 20
    assert caplog.messages == ["Too many chat messages from 203.0.113.9"]


def test_the_limits_can_be_switched_off(settings):
    settings.RATE_LIMITS = False
    assert admitted(policy.GUESTS, Caller.at("203.0.113.9", ""), 1000) == 1000


@pytest.mark.parametrize(
    ("address", "network"),
    [
        ("2001:db8:1:2:aaaa::1", "2001:db8:1:2::/64"),
        ("::ffff:203.0.113.9", "203.0.113.9"),
        ("unknown", "0.0.0.0"),
    ],
)
def test_an_address_counts_as_its_network(address, network):
    assert Caller.at(address, "").network == network


def test_memory_is_bounded_and_the_newest_are_kept():
    meter, once = Meter(most_keys=100), Allowance(1, 60)
    for key in range(1000):
        meter.spend({key: once}, now=0)
    assert (len(meter), meter.spend({999: once}, now=15)) == (100, 45)


def test_open_streams_count_by_network_and_leave_nothing_behind():
    streams = OpenStreams(a_sign_in=1, a_network=2)
    with streams.held_by(Caller("school", "")), streams.held_by(Caller("school", "")):
        assert not streams.has_room(Caller("school", "ann"))
        assert streams.has_room(Caller("home", ""))
    assert len(streams) == 0


def test_the_manual_states_every_limit():
    manual = (ROOT / "docs/settings.md").read_text()
    periods = {60: "a minute", 600: "in 10 minutes", 3600: "an hour"}
    for limit in (one for one in vars(policy).values() if isinstance(one, policy.Limit)):
        shares = " | ".join(f"{uses:,} {periods[seconds]}" for uses, seconds in limit[1:])
        what = limit.title.removeprefix("Too many ").removesuffix(".")
        assert f"| {what.capitalize()} | {shares} |" in manual


def test_a_server_limits_open_streams_and_request_size(ann, start_server):
    server, path = start_server(TENSPOT_RATE_LIMITS="on"), f"/t/{cast.shared_table(ann).code}/"
    guest = Visitor.guest(server.url)

    def one_more(visitor):
        with visitor.client.stream("GET", f"{server.url}{path}events") as response:
            return response.status_code, response.headers.get("Retry-After")

    with ExitStack() as tabs:
        for _ in range(policy.open_streams.a_sign_in):
            tabs.enter_context(guest.stream(path))
        assert one_more(guest) == (429, "5")
        assert one_more(Visitor(server.url)) == (200, None)
    wait_for(lambda: one_more(guest) == (200, None))

    body = b"a" * (MAX_BODY_BYTES + 1)
    for content in (body, iter([body[:100], body[100:]])):
        answer = guest.client.post(f"{server.url}/tables/", content=content)
        assert answer.status_code == 413
        assert "the most is 256 KB" in answer.text
    # On one connection: each request has the whole allowance.
    sizes = MAX_HEAD_BYTES - 1000, MAX_HEAD_BYTES - 1000, MAX_HEAD_BYTES
    answers = [guest.client.get(server.url, headers={"Padding": "a" * size}) for size in sizes]
    assert [answer.status_code for answer in answers] == [200, 200, 431]


@pytest.mark.parametrize(
    ("proxies", "counted_as"), [("", "203.0.113.9"), ("10.0.0.0/8", "127.0.0.1")]
)
def test_a_forwarded_address_is_believed_only_from_a_proxy(start_server, proxies, counted_as):
    server = start_server(TENSPOT_RATE_LIMITS="on", TENSPOT_TRUSTED_PROXIES=proxies)
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        for number in range(90):
            forwarded = {"X-Forwarded-For": f"198.51.100.{number}, 203.0.113.9"}
            answer = client.post("/accounts/reset/", headers=forwarded)
    assert answer.status_code == 429
    [line] = [line for line in server.output.splitlines() if "Too " in line]
    assert line.endswith(f"Too many password resets from {counted_as}")


@pytest.mark.parametrize("name", [*ANY_REQUEST, *POSTS, *WITH_CHAT])
def test_each_limited_route_exists(name):
    namespace, _, route = name.rpartition(":")
    resolver = get_resolver().namespace_dict[namespace][1] if namespace else get_resolver()
    assert route in resolver.reverse_dict
