"""Against the real server, over HTTP."""

from datetime import timedelta

import httpx
import pytest
from django.utils import timezone

from games.blackjack.state import blackjack_of
from games.history.audit import mismatches
from games.models import Player, Round, SignIn, Table, TableMember
from games.tables import services as tables
from games.tables.state import TableKey, load_table
from tests.support.cast import at_once, plant_seed
from tests.support.server import wait_for
from tests.support.visitor import Visitor


def until(events, wanted):
    return next(page for page in events if wanted(page))


def is_plain_deal(game):
    return game.phase == "playing" and all(s.hands[0].total.points < 12 for s in game.seats)


def seat_two(first_url, second_url):
    first, second = Visitor.guest(first_url), Visitor.guest(second_url)
    first.open("/tables/")
    path = first.press("Open a table", rules="casino", clock="60").path
    first.press("Sit down")
    second.open(path)
    second.press("Sit down")
    plant_seed(Table.objects.get(owner=None), "none:none", is_plain_deal)
    return path, first, second


@pytest.mark.sqlite
def test_a_stream_carries_each_move_and_nothing_hidden(server):
    path, first, second = seat_two(server.url, server.url)
    with Visitor(server.url).stream(path) as events:
        pages = [next(events)]
        first.press("Bet", True, amount="2")
        pages.append(next(events))
        assert "Bet $2" in pages[-1].text("#seat-0")
        second.press("Bet", True)
        pages.append(next(events))
        first.open(path)
        first.press("Draw Card", True)
        pages.append(next(events))
        assert (len(pages[-1].cards("other")), pages[-1].cards("dealer")[1]) == (5, "back")
        assert not pages[-1].offers("Hold")
    versions = [int(page.attribute("data-version")) for page in pages]
    assert versions == sorted(set(versions))
    state = load_table(TableKey(path.split("/")[2]))
    shown = {card["data-card"] for page in pages for card in page.soup.select("[data-card]")}
    assert shown == {*blackjack_of(state).visible_cards, "back"}
    for seed in (state.live.log.server_seed, state.table.next_seed):
        assert not any(seed in page.html for page in pages)


@pytest.mark.sqlite
def test_a_pushed_form_works_and_chat_stays_text(server):
    path, first, second = seat_two(server.url, server.url)
    TableMember.objects.update(name="<u>Zed")
    with second.stream(path) as events:
        next(events)
        first.open(path)
        first.press("Say", text="<script>hi\r\nevent: closed")
        page = next(events)
    assert page.text("#chat") == "<u>Zed <script>hi event: closed"
    assert second.send(page.form("Bet"), amount="3").balance == 700


def test_streams_end_with_the_sign_in_or_the_table(server):
    path, first, second = seat_two(server.url, server.url)
    with first.stream(path) as hosts, second.stream(path) as others:
        next(hosts), next(others)
        SignIn.objects.filter(pk__in=list(second.client.cookies.values())).delete()
        assert list(others) == ["signed-out"]
        first.open(path)
        first.press("Close the table")
        *_, last_picture, farewell = hosts
    assert ("This table is closed" in last_picture.text(), farewell) == (True, "closed")


@pytest.mark.sqlite
def test_only_shared_tables_stream(server):
    guest = Visitor.guest(server.url)
    for code in (Table.objects.get().code, "a" * 24):
        with pytest.raises(httpx.HTTPStatusError, match="404"), guest.stream(f"/t/{code}/"):
            pass


def test_a_change_that_wakes_nobody_still_arrives(server, ann):
    path, _, second = seat_two(server.url, server.url)
    with second.stream(path) as events:
        next(events)
        tables.sit_down(TableKey(path.split("/")[2]), ann)
        assert "Ann" in next(events).text("#seat-2")


def test_the_clock_runs_with_nobody_connected(server):
    _, first, second = seat_two(server.url, server.url)
    Table.objects.filter(owner=None).update(clock_seconds=1)
    first.press("Bet", True)
    second.press("Bet", True)
    wait_for(Round.objects.exists)
    assert mismatches() == []


@pytest.mark.sqlite
def test_a_restart_resumes_the_round_and_costs_nobody_their_turn(server):
    path, first, second = seat_two(server.url, server.url)
    first.press("Bet")
    second.press("Bet")
    before = first.open(path)
    server.kill()
    Table.objects.filter(owner=None).update(deadline=timezone.now() - timedelta(minutes=10))
    server.start()
    page = first.send(before.form("Draw Card"))
    assert (page.cards("mine")[:2], len(page.cards("mine"))) == (before.cards("mine"), 3)


def test_requests_at_once_cannot_spend_the_same_dollar(server):
    guest = Visitor.guest(server.url)
    classic = guest.press("Deal").form("Bet")
    casino = guest.open("/blackjack/casino/").form("Bet")
    plant_seed(Table.objects.get(game="casino"), "none", is_plain_deal)
    sends = [
        lambda form=form: guest.send(form, True, amount="10") for form in [classic, casino] * 4
    ]
    assert {page.status for page in at_once(*sends)} == {200}
    stakes = Player.objects.get().ledger.filter(reason="stake").count()
    # A two-card 21 in Classic is settled at once, and its winnings may be staked again.
    assert stakes == 1 or Round.objects.exists()
    assert mismatches() == []


@pytest.mark.postgresql
def test_two_processes_share_a_table_and_outlive_each_other(start_server):
    one, other = start_server(), start_server()
    path, first, second = seat_two(one.url, other.url)
    with first.stream(path) as firsts, second.stream(path) as seconds:
        first.press("Bet", True, amount="2")
        until(seconds, lambda page: "Bet $2" in page.text("#seat-0"))
        second.press("Bet", True)
        hold = until(firsts, lambda page: page.offers("Hold")).form("Hold")
        one.kill()
        first.url = other.url
        first.send(hold, True)
        hold = until(seconds, lambda page: page.offers("Hold")).form("Hold")
    assert len(second.send(hold, True).outcomes) == 1
    assert mismatches() == []
